/* Each fit makes the moves of the games as likely as it can, by stochastic gradient descent, prints
 * how well it foresees those of `unseen`, and appends the text of a C file. False for lack of
 * memory. */
#ifndef FIT_FIT_H
#define FIT_FIT_H

#include "games.h"
#include "kit/buffer.h"

bool fit_shapes(const Games *games, const Games *unseen, Buffer *source);
bool fit_prior(const Games *games, const Games *unseen, Buffer *source);

/* How well a model has foreseen the moves so far. */
typedef struct Marks {
    int moves;
    int first_guesses;
    double surprise;
} Marks;

/* Turns the moves' log odds into chances, and marks the model on the one that was played. */
void marks_add(Marks *marks, float *odds, int count, int played);

/* Prints them, and starts afresh. */
void marks_print(Marks *marks, const char *title);

/* Appends the values times `scale`, rounded, each with a comma, in lines of at most 100 letters. */
void write_numbers(Buffer *source, const float *values, int count, int scale);

#endif
