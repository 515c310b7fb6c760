/* What a language model is told and how it answers, in play and in training data alike. It is in
 * English, whatever the user's language. */
#ifndef KIT_PROMPT_H
#define KIT_PROMPT_H

#include "kit/prompt_events.h"

/* The system message of every request. */
const char *prompt_instructions(void);

/* The user's message for a move. `rejected` is the lines on this turn's earlier tries, or "". */
void prompt_add_question(Buffer *out, const TengenPosition *position, const Events *events,
                         const char *rejected);

/* The same for a board with one stone of `to_move`, which is to be found. */
void prompt_add_search(Buffer *out, const TengenPosition *position);

/* The answer that a model should give for a point or TENGEN_PASS. */
void prompt_add_answer(Buffer *out, int width, int point);

typedef enum PromptReading { PROMPT_UNREADABLE, PROMPT_OFF_BOARD, PROMPT_READ } PromptReading;

typedef struct PromptAnswer {
    PromptReading reading;
    int point; /* or TENGEN_PASS; TENGEN_NO_POINT unless it was read */
    int row;   /* as given, even if off the board */
    int column;
    char plan[EVENT_TEXT_CAPACITY];
} PromptAnswer;

/* Takes the last "MOVE 03,15" in any case and with any decoration, or else the last line that holds
 * a move and nothing more. What is inside <think> does not count. */
PromptAnswer prompt_read_answer(const char *text, int width, int height);

#endif
