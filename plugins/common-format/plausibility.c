#include "common-format/plausibility.h"

enum {
    LETTER_BITS = 6,
    ODD_BITS = 13,  /* a single byte that is a sign, or a letter in the wrong company */
    RARE_BITS = 21, /* a double-byte character outside the usual zones */
    FAULT_BITS = 40,
    FAMILIAR_BITS = 4 /* taken off for a character that records often have */
};

/* Double-byte codes of one kind, which standards list in order of use. */
typedef struct Zone {
    uint16_t first;
    uint16_t last;
    int bits;
} Zone;

typedef struct DoubleByteSet {
    const char *charset;
    uint8_t least_trail; /* of the zones; the rest are later extensions */
    Zone zones[4];
    const char *familiar; /* words of Go and of dates, common words, and parts of names */
} DoubleByteSet;

static const char simplified[] =
    "黑白棋围段级胜负中盘目半子贴先让手局赛届第轮杯战名人年月日时分秒初一二三四五六七八九十"
    "的是不了在有这好大小上下活死正解失败图变化劫，。"
    "王李张刘陈杨黄赵周吴徐孙马朱胡郭何林高罗郑谢唐韩常古柯江聂孔范连芈朴金崔申"
    "明华文国平志伟东海强晓生光天云龙宇杰俊";
static const char traditional[] =
    "黑白棋圍段級勝負中盤目半子貼先讓手局賽屆第輪盃戰名人年月日時分秒初一二三四五六七八九十"
    "的是不了在有這好大小上下活死正解失敗圖變化劫，。"
    "王李張劉陳楊黃趙周吳徐孫馬朱胡郭何林高羅鄭謝許蔡蕭賴曾"
    "明華文國平志偉東海強生光天雲龍宇傑俊";
static const char japanese[] =
    "黒白碁棋段級勝中押目半先番手局戦期第回杯名人本因坊聖王座年月日時間分秒初一二三四五六七八九十"
    "院山田井川藤木林村野小大高下上石佐加武宮松原島谷橋郎太子雄夫正秀";
static const char korean[] =
    "흑백바둑단급승패집반불계수국전기회배년월일시간분초한의는을를가에다고하지니"
    "김이박최정강조윤장임오서신권황안송유홍원변목허"
    "민준현영진훈호성재동상우석철창세환희은미";

static const DoubleByteSet double_byte_sets[] = {
    {"GB18030",
     0xA1,
     {{0xB0A1, 0xD7F9, 13}, {0xA1A1, 0xA1FE, 12}, {0xA3A1, 0xA3FE, 12}, {0xD8A1, 0xF7FE, 17}},
     simplified},
    {"BIG5-HKSCS",
     0x40,
     {{0xA440, 0xC67E, 14}, {0xA140, 0xA1FE, 12}, {0xA2AF, 0xA343, 14}, {0xC940, 0xF9D5, 19}},
     traditional},
    {"CP932",
     0x40,
     {{0x889F, 0x9872, 13}, {0x8140, 0x829A, 11}, {0x829F, 0x8396, 8}, {0x989F, 0xEAA4, 18}},
     japanese},
    {"EUC-JP",
     0xA1,
     {{0xB0A1, 0xCFD3, 13}, {0xA1A1, 0xA3FE, 12}, {0xA4A1, 0xA5F6, 8}, {0xD0A1, 0xF4A6, 18}},
     japanese},
    {"CP949",
     0xA1,
     {{0xB0A1, 0xC8FE, 12}, {0xA1A1, 0xA1FE, 13}, {0xA3A1, 0xA4D3, 14}, {0xCAA1, 0xFDFE, 18}},
     korean}};

/* Takes one character off the front of valid UTF-8. */
static uint32_t take_character(Span *text) {
    uint32_t code = (uint8_t)*text->start++;
    int more = (code >= 0xC0) + (code >= 0xE0) + (code >= 0xF0);
    code &= more ? 0x3FU >> more : 0x7FU;
    for (; more > 0 && !span_is_empty(*text); more--) {
        code = code << 6 | ((uint8_t)*text->start++ & 0x3FU);
    }
    return code;
}

static int pair_bits(const DoubleByteSet *set, uint8_t lead, uint8_t trail) {
    int code = lead << 8 | trail;
    for (int i = 0; i < COUNT_OF(set->zones) && trail >= set->least_trail; i++) {
        if (code >= set->zones[i].first && code <= set->zones[i].last) {
            return set->zones[i].bits;
        }
    }
    return RARE_BITS;
}

static int double_byte_surprise(const DoubleByteSet *set, Span bytes, Span text) {
    bool has_narrow_kana = text_equal(set->charset, "CP932");
    int bits = 0;
    while (!span_is_empty(bytes)) {
        uint8_t lead = (uint8_t)*bytes.start++;
        if (lead < 0x80) {
            bits += ASCII_BITS;
        } else if (span_is_empty(bytes) || (has_narrow_kana && lead >= 0xA0 && lead < 0xE0)) {
            bits += ODD_BITS - 2;
        } else {
            bits += pair_bits(set, lead, (uint8_t)*bytes.start++);
        }
    }
    while (!span_is_empty(text)) {
        char character[5] = {0};
        const char *start = text.start;
        uint32_t code = take_character(&text);
        memcpy(character, start, (size_t)(text.start - start));
        if (code == 0xFFFD) {
            bits += FAULT_BITS;
        } else if (code >= 0x80 && strstr(set->familiar, character)) {
            bits -= FAMILIAR_BITS;
        }
    }
    return bits;
}

typedef enum Sort { SORT_PLAIN, SORT_ASCII_LETTER, SORT_SIGN, SORT_ACCENTED, SORT_FOREIGN } Sort;

static Sort sort_of(uint32_t code) {
    if (code < 0x80) {
        return is_lower(to_lower((char)code)) ? SORT_ASCII_LETTER : SORT_PLAIN;
    }
    if (code < 0xC0 || code == 0xD7 || code == 0xF7 || (code >= 0x2000 && code < 0x3000)) {
        return SORT_SIGN;
    }
    return code < 0x250 ? SORT_ACCENTED : SORT_FOREIGN;
}

/* Accented letters stand among plain ones, and the letters of other alphabets among their own. */
static int letter_bits(uint32_t code, Sort before) {
    switch (sort_of(code)) {
    case SORT_ASCII_LETTER:
        return before == SORT_FOREIGN ? ODD_BITS : ASCII_BITS;
    case SORT_ACCENTED:
        return before >= SORT_SIGN ? ODD_BITS : LETTER_BITS;
    case SORT_SIGN:
        return before == SORT_PLAIN || (before == SORT_ASCII_LETTER && code >= 0x2000)
                   ? ODD_BITS - 4
                   : ODD_BITS;
    case SORT_FOREIGN: {
        bool cyrillic_capital_or_rare =
            (code >= 0x400 && code < 0x430) || (code > 0x451 && code < 0x500);
        bool misplaced = before == SORT_FOREIGN ? cyrillic_capital_or_rare : before != SORT_PLAIN;
        return code >= 0x3000 ? ODD_BITS + 2 : misplaced ? ODD_BITS - 1 : LETTER_BITS;
    }
    default:
        return ASCII_BITS;
    }
}

static const DoubleByteSet *find_set(const char *charset) {
    for (int i = 0; i < COUNT_OF(double_byte_sets); i++) {
        if (text_equal(charset, double_byte_sets[i].charset)) {
            return &double_byte_sets[i];
        }
    }
    return NULL;
}

bool is_double_byte(const char *charset) { return find_set(charset) != NULL; }

int text_surprise(const char *charset, Span bytes, Span text) {
    const DoubleByteSet *set = find_set(charset);
    if (set) {
        return double_byte_surprise(set, bytes, text);
    }
    int bits = 0;
    for (Sort before = SORT_PLAIN; !span_is_empty(text);) {
        uint32_t code = take_character(&text);
        bool fault = code == 0xFFFD || (code >= 0x80 && code < 0xA0);
        bits += fault ? FAULT_BITS : letter_bits(code, before);
        before = sort_of(code);
    }
    return bits;
}
