#include "teach/answer_marks.h"

#include "game/node.h"
#include "kit/text.h"

static bool is_letter(char c) { return is_upper(c) || is_lower(c); }

static bool is_word_at(const char *text, const char *at, const char *word) {
    return (at == text || !is_letter(at[-1])) && text_starts_with(at, word) &&
           !is_letter(at[strlen(word)]);
}

static bool has_keyword(const char *text, const char *keyword) {
    for (const char *at = strstr(text, keyword); at; at = strstr(at + 1, keyword)) {
        if (is_word_at(text, at, keyword)) {
            return true;
        }
    }
    return false;
}

/* What follows the first of the phrases that starts the text, in any case; or the text itself. */
static const char *after_any(const char *text, const char *const *phrases) {
    for (; *phrases; phrases++) {
        size_t length = 0;
        while ((*phrases)[length] && to_lower(text[length]) == (*phrases)[length]) {
            length++;
        }
        if (!(*phrases)[length] && !is_letter(text[length])) {
            return text + length + strspn(text + length, " ");
        }
    }
    return text;
}

/* "Correct." is a verdict, and "Correct is A" or "Right side first" is not. */
static bool has_verdict(const char *text, const char *const *words) {
    static const char *const openings[] = {"also", "that is", "that's", "this is", NULL};
    static const char *const nouns[] = {"answer", "solution", "move", "line", "variation", NULL};
    for (const char *at = skip_spaces(text); *at; at = skip_spaces(at + (*at != '\0'))) {
        const char *word = after_any(at, openings);
        const char *rest = after_any(word, words);
        char next = *after_any(rest, nouns);
        if (rest != word && next != '?' && !is_letter(next)) {
            return true;
        }
        at += strcspn(at, ".!\n");
    }
    return false;
}

static bool holds_any(const char *text, const char *const *parts) {
    for (; *parts; parts++) {
        if (strstr(text, *parts)) {
            return true;
        }
    }
    return false;
}

/* The other words are Chinese, Japanese and Korean. */
static int mark_of_text(const char *text) {
    static const char *const right[] = {"correct", "right", "success", "solved", "solution", NULL};
    static const char *const wrong[] = {"wrong", "incorrect", "failure", "not correct", NULL};
    static const char *const right_parts[] = {"正解", "정답", "정해", NULL};
    static const char *const wrong_parts[] = {"不正解", "失敗", "失败", "오답", "실패", NULL};
    if (!text) {
        return 0;
    }
    if (has_keyword(text, "RIGHT") || has_keyword(text, "CORRECT")) {
        return MARKED_RIGHT;
    }
    if (has_keyword(text, "WRONG") || has_verdict(text, wrong) || holds_any(text, wrong_parts)) {
        return MARKED_WRONG;
    }
    return has_verdict(text, right) || holds_any(text, right_parts) ? MARKED_RIGHT : 0;
}

int answer_mark(const Record *record, int node, int learner) {
    bool is_learners = node_move(record, node, 0, 0).colour == learner;
    if (record_get(record, node, "WV") || (is_learners && record_get(record, node, "BM")) ||
        record_get(record, node, learner == TENGEN_BLACK ? "GW" : "GB")) {
        return MARKED_WRONG;
    }
    if ((is_learners && record_get(record, node, "TE")) ||
        record_get(record, node, learner == TENGEN_BLACK ? "GB" : "GW")) {
        return MARKED_RIGHT;
    }
    int mark = mark_of_text(record_get(record, node, "C"));
    return mark ? mark : mark_of_text(record_get(record, node, "N"));
}

void add_without_keywords(Buffer *out, const char *comment) {
    static const char *const keywords[] = {"RIGHT", "WRONG", "CHOICE", "FORCE", "NOTTHIS"};
    for (const char *at = comment; *at;) {
        size_t length = 0;
        for (int i = 0; i < COUNT_OF(keywords); i++) {
            length = is_word_at(comment, at, keywords[i]) ? strlen(keywords[i]) : length;
        }
        if (length > 0) {
            at += length + strspn(at + length, ".!: ");
        } else {
            buffer_add_char(out, *at++);
        }
    }
}
