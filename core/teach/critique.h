/* The review of a game's moves: how it stood after each, and the biggest mistakes. It is called a
 * critique in the code, since game/review.h is about dead stones and the count.
 *
 * An analyst takes a quick look at every position. The sharpest drops are only suspects: each is
 * searched again, more deeply, and is a mistake only if the position after a better move proves
 * clearly better than the one after the move that was played. */
#ifndef TEACH_CRITIQUE_H
#define TEACH_CRITIQUE_H

#include "game/game.h"
#include "host/engine.h"
#include "teach/critique_reason.h"
#include "teach/outlook.h"

enum { CRITIQUE_MOST_MOVES = 1000, CRITIQUE_MOST_CHECKS = 8, CRITIQUE_MOST_MISTAKES = 5 };
enum { CRITIQUE_LONGEST_LINE = 4 };

/* The start, or the position after a move and any nodes without one that follow it. */
typedef struct Moment {
    int move_node; /* these two are nodes of the game's own record */
    int last_node;
    int copy_node;
    int number;
    TengenMove move;
    bool is_plain; /* only one move, made in turn, separates it from the moment before */
    bool is_known;
    bool was_checked;
    Outlook outlook;
    int best; /* the analyst's move here */
} Moment;

typedef struct Mistake {
    int moment;      /* after the move; never 0 */
    bool is_decided; /* the winner was hardly in doubt, so only the points count */
    Outlook better;
    Outlook played;
    int line_length;
    int line[CRITIQUE_LONGEST_LINE]; /* the better move, and legal play after it */
    Reason reason;
} Mistake;

typedef struct CritiquePlan {
    int colour;          /* whose mistakes are wanted, or TENGEN_EMPTY for both sides' */
    TengenSearch search; /* for the quick look; without limits, the usual ones */
} CritiquePlan;

typedef enum CritiqueStep {
    STEP_LOOK,
    STEP_FIND_BETTER,
    STEP_BETTER,
    STEP_PLAYED,
    STEP_DONE
} CritiqueStep;

typedef struct Critique {
    Game *copy; /* of the line, in which to try moves */
    CritiquePlan plan;
    uint64_t fingerprint;
    Moment *moments;
    int moment_count;
    int moment_capacity;
    bool has_lead;
    Mistake mistakes[CRITIQUE_MOST_CHECKS]; /* when it is done, in the order of play */
    int mistake_count;

    CritiqueStep step;
    bool is_asked;
    int answers;
    int looked;
    int checks;
    Mistake suspect;
    int better_node;
    int32_t komi_shift;
} Critique;

/* Of the line through `node`, up to its end or its result. NULL after a report. */
Critique *critique_create(const Game *game, int node, const CritiquePlan *plan,
                          const TengenReporter *reporter);
void critique_destroy(Critique *critique);

/* False once the game's komi, or the line's moves or stones, are not those that were reviewed. */
bool critique_fits(const Critique *critique, const Game *game);

/* Asks the next question, or waits up to `wait_ms` for its answer. ENGINE_DONE at the very end. */
EngineStatus critique_poll(Critique *critique, Engine *analyst, int wait_ms,
                           const TengenReporter *reporter);

int critique_percent(const Critique *critique);

/* Which mistake led to this moment, or -1. None is known until the critique is done. */
int critique_mistake_at(const Critique *critique, int moment);

#endif
