#include "names.h"

static int second_index(char letter) { return is_upper(letter) ? letter - 'A' : 26; }

void kinds_init(Kinds *kinds) {
    static const char *const names[] = {
        [KIND_MOVE] = "B  W  ",
        [KIND_POINTS] = "AB AE AW CR DD MA SL SQ TB TR TW VW M  ",
        [KIND_PROSE] = "C  GC ",
        [KIND_LINE] = "AN BR BT CP DT EV GN N  ON OT PB PC PW RE RO RU SO US WR WT ",
        [KIND_OTHER] = ("AP AR BL BM CA DM DO FF FG GB GM GW HA HO IT KM KO LB LN MN OB OW PL PM "
                        "ST SZ TE TM UC V  WL BS WS ID RD L  ")};
    *kinds = (Kinds){0};
    for (int kind = KIND_MOVE; kind < COUNT_OF(names); kind++) {
        for (const char *name = names[kind]; *name; name += 3) {
            kinds->of[name[0] - 'A'][second_index(name[1])] = (uint8_t)kind;
        }
    }
}

Kind kind_of(const Kinds *kinds, const char *name) {
    bool is_short = is_upper(name[0]) && (!name[1] || (is_upper(name[1]) && !name[2]));
    return is_short ? (Kind)kinds->of[name[0] - 'A'][second_index(name[1])] : KIND_UNKNOWN;
}

const char *after_word(const char *at, const char *end) {
    if (at < end && is_letter(*at)) {
        do {
            at++;
        } while (at < end && (is_letter(*at) || is_digit(*at) || *at == '_'));
    }
    return at;
}

bool name_of_word(Span word, Name *name) {
    bool has_capital = false;
    for (const char *at = word.start; at < word.end && !has_capital; at++) {
        has_capital = is_upper(*at);
    }
    int length = 0;
    const char *at = word.start;
    for (; at < word.end && length < LONGEST_NAME; at++) {
        if (!has_capital) {
            name->text[length++] = (char)(is_lower(*at) ? *at - 'a' + 'A' : *at);
        } else if (is_upper(*at) || (length > 0 && !is_lower(*at))) {
            name->text[length++] = *at;
        }
    }
    name->text[length] = '\0';
    return has_capital && at == word.end;
}

bool is_sgf_name(const char *name) {
    int length = 0;
    while (is_upper(name[length]) || is_digit(name[length]) || name[length] == '_') {
        length++;
    }
    return is_upper(name[0]) && !name[length] && length <= LONGEST_NAME;
}
