/* Reading a model's answer. It is lenient about form, and never guesses at a move. */
#include "kit/prompt.h"

#include "kit/text.h"

enum { LARGEST_NUMBER = 9999 };

/* A run of letters or of digits on one line. Past the line's last, it has no length. */
typedef struct Word {
    const char *start;
    size_t length;
} Word;

static bool is_letter(char c) { return is_upper(c) || is_lower(c); }

static Word word_from(const char *text) {
    while (*text && *text != '\n' && !is_letter(*text) && !is_digit(*text)) {
        text++;
    }
    size_t length = 0;
    while (is_digit(*text) ? is_digit(text[length]) : is_letter(text[length])) {
        length++;
    }
    return (Word){text, length};
}

static Word word_after(Word word) { return word_from(word.start + word.length); }

static bool word_is(Word word, const char *small) {
    bool same = word.length == strlen(small);
    for (size_t i = 0; same && i < word.length; i++) {
        same = to_lower(word.start[i]) == small[i];
    }
    return same;
}

/* A dash between two numbers is no minus sign. */
static bool read_number(Word word, const char *line, int *number) {
    *number = 0;
    for (size_t i = 0; i < word.length && is_digit(word.start[0]); i++) {
        *number = *number > LARGEST_NUMBER ? *number : *number * 10 + (word.start[i] - '0');
    }
    bool negative = word.start > line && word.start[-1] == '-' &&
                    (word.start == line + 1 || !is_digit(word.start[-2]));
    *number = negative ? -*number : *number;
    return is_digit(word.start[0]);
}

/* Reads "pass", "03,15" or "row 3, column 15", and leaves *word after it. A third number, as in
 * "Move 12: 03,15", would make it a guess. */
static bool read_move(Word *word, const char *line, PromptAnswer *move) {
    if (word_is(*word, "pass")) {
        *word = word_after(*word);
        move->point = TENGEN_PASS;
        return true;
    }
    Word row = word_is(*word, "row") ? word_after(*word) : *word;
    Word column = word_after(row);
    column = word_is(column, "column") || word_is(column, "col") ? word_after(column) : column;
    *word = word_after(column);
    move->point = TENGEN_NO_POINT;
    return read_number(row, line, &move->row) && read_number(column, line, &move->column) &&
           !is_digit(word->start[0]);
}

static void read_plan(Word label, char *plan) {
    const char *text = label.start + label.length;
    text += strspn(text, " \t:*\"=");
    size_t length = strcspn(text, "\r\n");
    length = length < EVENT_TEXT_CAPACITY ? length : EVENT_TEXT_CAPACITY - 1;
    length = utf8_valid_length(text, length);
    memcpy(plan, text, length);
    plan[length] = '\0';
}

typedef enum Certainty { NO_MOVE, BARE_MOVE, LABELLED_MOVE } Certainty;

static void read_answer_line(const char *line, PromptAnswer *answer, Certainty *certainty) {
    PromptAnswer move = {0};
    Word end = word_from(line);
    bool found = *certainty <= BARE_MOVE && read_move(&end, line, &move) && end.length == 0;
    *certainty = found ? BARE_MOVE : *certainty;
    for (Word word = word_from(line); word.length > 0; word = word_after(word)) {
        PromptAnswer labelled = {0};
        end = word_after(word);
        if (word_is(word, "move") && read_move(&end, line, &labelled)) {
            move = labelled;
            found = true;
            *certainty = LABELLED_MOVE;
        } else if (word_is(word, "plan") && (found || word.start == word_from(line).start)) {
            read_plan(word, answer->plan);
            break;
        }
    }
    if (found) {
        answer->point = move.point;
        answer->row = move.row;
        answer->column = move.column;
    }
}

static const char *after_thinking(const char *text) {
    for (const char *end = strstr(text, "</think>"); end; end = strstr(text, "</think>")) {
        text = end + strlen("</think>");
    }
    return strstr(text, "<think>") ? "" : text;
}

PromptAnswer prompt_read_answer(const char *text, int width, int height) {
    PromptAnswer answer = {.point = TENGEN_NO_POINT};
    Certainty certainty = NO_MOVE;
    for (const char *line = after_thinking(text); *line;) {
        read_answer_line(line, &answer, &certainty);
        line += strcspn(line, "\n");
        line += *line == '\n';
    }
    if (certainty == NO_MOVE || answer.point == TENGEN_PASS) {
        answer.reading = certainty == NO_MOVE ? PROMPT_UNREADABLE : PROMPT_READ;
    } else if (answer.row < 0 || answer.row >= height || answer.column < 0 ||
               answer.column >= width) {
        answer.reading = PROMPT_OFF_BOARD;
    } else {
        answer.reading = PROMPT_READ;
        answer.point = answer.row * width + answer.column;
    }
    return answer;
}
