/* The ways in which problem files mark a move as right or wrong. */
#ifndef TEACH_ANSWER_MARKS_H
#define TEACH_ANSWER_MARKS_H

#include "game/record.h"
#include "kit/buffer.h"

enum { MARKED_RIGHT = 1, MARKED_WRONG = 2 };

/* One of the two, or 0. */
int answer_mark(const Record *record, int node, int learner);

/* Appends a comment without the words that are meant for the program, such as RIGHT. */
void add_without_keywords(Buffer *out, const char *comment);

#endif
