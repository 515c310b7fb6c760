#include "trial.h"

#define SGF "format-sgf"

/* The tree is the text itself, once it is decoded. */
#define CHECK_DECODES(charset, text, warning)                                                      \
    check_encoded(SGF, charset, text, text, warning, __FILE__, __LINE__)

static void unicode_is_told_by_its_first_bytes(void) {
    static const char *const charsets[] = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"};
    for (int i = 0; i < COUNT_OF(charsets); i++) {
        check_encoded(SGF, charsets[i], "\xEF\xBB\xBF(;PB[수진😀])", "(;PB[수진😀])", "", __FILE__,
                      __LINE__);
    }
    CHECK_DECODES("UTF-16LE", "(;CA[UTF-8]PB[小林])", "");
    CHECK_DECODES("UTF-16BE", "(;SZ[9]PB[小林])", "");
}

static void a_right_label_is_believed(void) {
    CHECK_DECODES("GBK", "(;CA[gb2312]PB[陳詩])", "");
    CHECK_DECODES("GBK", "(;CA[GBK]PB[谢石])", ""); /* valid as UTF-8 too */
    CHECK_DECODES("BIG5", "(;CA[Big5]PB[許功])", "");
    CHECK_DECODES("CP932", "(;CA[Shift_JIS]PB[能]C[①表])", "");
    CHECK_DECODES("CP949", "(;CA[ks_c_5601-1987]PB[똠방])", "");
    CHECK_DECODES("CP1252", "(;CA[ISO-8859-1]PB[Åsa]C[“Öö Üü Ää Éé Èè”])", "");
    CHECK_DECODES("ISO-8859-2", "(;CA[ISO-8859-2]PB[Łukasz Wąs])", "");
    CHECK_DECODES("KOI8-R", "(;CA[KOI8-R]PB[Иван])", "");
    CHECK_DECODES("ISO-2022-JP", "(;CA[ISO-2022-JP]PB[山田])", "");
}

static void two_names_are_enough_without_a_label(void) {
    CHECK_DECODES("UTF-8", "(;PB[Zoë]PW[小林])", "");
    CHECK_DECODES("GBK", "(;PB[王小川]PW[刘芳])",
                  "names no character set, and was read as GB18030");
    CHECK_DECODES("BIG5", "(;PB[許家功]PW[陳美玲])", "BIG5");
    CHECK_DECODES("CP932", "(;PB[山本能]PW[中村十])", "CP932");
    CHECK_DECODES("EUC-JP", "(;PB[山本さくら]PW[中村一郎])", "EUC-JP");
    CHECK_DECODES("EUC-KR", "(;PB[김하늘]PW[박서준])", "CP949");
    CHECK_DECODES("CP1252", "(;PB[René]PW[Jürgen Groß])", "CP1252");
    CHECK_DECODES("CP1251", "(;PB[Иван Петров]PW[Ольга])", "CP1251");
}

static void a_wrong_label_is_overruled(void) {
    CHECK_DECODES("EUC-KR", "(;CA[UTF-8]PB[김하늘]PW[박서준])", "“UTF-8”, but was read as CP949");
    CHECK_DECODES("CP1252", "(;CA[UTF-8]PB[René])", "CP1252");
    CHECK_DECODES("UTF-8", "(;CA[GB2312]PB[王小川])", "“GB2312”, but was read as UTF-8");
    CHECK_DECODES("UTF-8", "(;CA[ISO-8859-1]PB[René])", "read as UTF-8");
    CHECK_DECODES("GBK", "(;CA[ISO-8859-1]PB[王小川]PW[刘芳])", "GB18030");
    CHECK_DECODES("CP932", "(;CA[EUC-KR]PB[山本能]PW[中村十])", "CP932");
    CHECK_DECODES("GBK", "(;CA[UTF-16]PB[王小川]PW[刘芳])", "GB18030");
    CHECK_DECODES("GBK", "(;CA[no such set]PB[王小川]PW[刘芳])", "GB18030");
}

static void each_game_of_a_collection_has_its_own_set(void) {
    CHECK_READS(SGF, "(;CA[GBK]PB[\xCD\xF5])\n(;GM[1]CA[UTF-8]PB[王])(;CA[latin1]PB[Zo\xEB])",
                "(;CA[GBK]PB[王])(;GM[1]CA[UTF-8]PB[王])(;CA[latin1]PB[Zoë])", "");
}

static void valid_utf8_that_says_so_is_never_guessed_at(void) {
    CHECK_DECODES("UTF-8", "(;CA[UTF-8]C[\033$Bab])", "");
    CHECK_DECODES("UTF-8", "(;CA[UTF-8]C[)(;CA[GBK]PB[Zoë])", "");
}

static void damage_costs_only_the_damaged_characters(void) {
    CHECK_READS(SGF, "(;CA[UTF-8]PB[王小\xE5\xB7]PW[Bo])", "(;CA[UTF-8]PB[王小�]PW[Bo])",
                "Line 1, column 17: Some characters are damaged");
    CHECK_READS(SGF, "(;PB[王小\xE5]PW[刘芳])", "(;PB[王小�]PW[刘芳])", "damaged");
    CHECK_READS(SGF, "(;PB[A\0da])\0\0", "(;PB[Ada])", "zero bytes");
    CHECK_READS(SGF, "(;PB[Ada])\r\n\x1A", "(;PB[Ada])", "");
}

TEST_MAIN(TEST(unicode_is_told_by_its_first_bytes), TEST(a_right_label_is_believed),
          TEST(two_names_are_enough_without_a_label), TEST(a_wrong_label_is_overruled),
          TEST(each_game_of_a_collection_has_its_own_set),
          TEST(valid_utf8_that_says_so_is_never_guessed_at),
          TEST(damage_costs_only_the_damaged_characters))
