/* The state of a review's searches. Private to this folder. */
#ifndef REVIEW_SEARCH_H
#define REVIEW_SEARCH_H

#include "review/review.h"

/* What is known of a move besides its Moment. */
typedef struct MoveNotes {
    int natural; /* the policy's first choice in its place, or TENGEN_NO_POINT */
    int32_t natural_lead;
    int32_t prior; /* its own */
    int emphasis;  /* the percent by which it is more worth telling of than its loss says */
    bool has_raw_lead;
    int32_t raw_lead; /* after it */
    int32_t loss_sum; /* of the raw loss and each step's; nothing without a raw one */
    int loss_count;
    int32_t least_loss; /* that a step found, of those that count */
    bool was_best;      /* in the latest pass through the game */
    bool is_suspect;
    bool was_explained;
} MoveNotes;

/* The position after a move is set against that after another, each searched as deeply. */
typedef struct Comparison {
    int moment; /* 0 while none is under way */
    bool is_decided;
    int32_t komi_shift;
    bool seeks_better; /* the position before the move is being searched, for the alternative */
    int trying;        /* else the move whose position is being searched */
    int answers;
    int other; /* the best alternative so far */
    Evaluation after_played;
    Evaluation after_other;
} Comparison;

typedef struct ReviewSearch {
    Query *query; /* the one that is open, or NULL */
    int answers;
    int next;         /* the moment that the step has reached */
    int explained[3]; /* by colour, with those that proved no mistake */
    Comparison comparison;
    struct RankAssessment *assessment;
    bool has_assessed;
    MoveNotes notes[]; /* by moment */
} ReviewSearch;

/* False if a deeper one is shown already. */
bool moment_show(Moment *moment, const Evaluation *evaluation);

/* Once for each moment, in the order of play, and before any other measure of its move. */
void loss_note_raw(Review *review, int moment, const Evaluation *evaluation);
/* A step's measure: the drop between the outlooks as they stand, or a comparison's loss. */
void loss_note_drop(Review *review, int moment);
void loss_note(Review *review, int moment, Outlook loss);

/* Leaves the copy's view on the position after a move in place of the moment's. */
bool review_view_instead(Review *review, int moment, int point);

/* Starts the next comparison of a check or an explanation, or else the next step. */
void comparison_begin_next(Review *review);
/* These two are false for lack of memory. */
bool comparison_view(Review *review);
bool comparison_take(Review *review, const Evaluation *evaluation);

static inline Outlook outlook_of(const Evaluation *evaluation) {
    return (Outlook){evaluation->winrate, evaluation->lead};
}

static inline int best_move(const Evaluation *evaluation) {
    return evaluation->candidate_count > 0 ? evaluation->candidates[0].point : TENGEN_NO_POINT;
}

static inline Outlook at_least_nothing(Outlook loss) {
    return (Outlook){loss.winrate > 0 ? loss.winrate : 0, loss.lead > 0 ? loss.lead : 0};
}

#endif
