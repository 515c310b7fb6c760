#include "review/mistakes.h"

#include "review/grades.h"
#include "review/search.h"

#include <string.h>

enum { MIN_POINTS = 150, MIN_MISSED_FOR = 6, MISS = 2 * TENGEN_POINT, MOVES_OF_A_FIGHT = 12 };

int32_t mistakes_weight(const Review *review, Outlook loss) {
    int32_t for_winrate = loss.winrate * TENGEN_POINT / (12 * TENGEN_CERTAIN / 100);
    return review_severity(review, loss) + (review->has_lead ? for_winrate : 0);
}

/* A beginner learns nothing from a loss of three points. Without a rank, the play itself tells. */
static int32_t threshold(const Review *review, int colour) {
    int kyu = review->kyu[colour];
    if (kyu != KYU_UNKNOWN) {
        return kyu >= 20 ? 800 : kyu >= 10 ? 600 : kyu >= 1 ? 400 : 250;
    }
    SideSummary summary = review_summarise(review, colour);
    int64_t loss = 0;
    int moves = 1;
    for (int part = 0; part < PART_COUNT; part++) {
        loss += summary.loss[part];
        moves += summary.moves[part];
    }
    int64_t twice_the_mean = 2 * loss / moves;
    return (int32_t)(twice_the_mean < 400 ? 400 : twice_the_mean > 800 ? 800 : twice_the_mean);
}

bool mistakes_is_notable(const Review *review, int moment) {
    const Moment *it = &review->moments[moment];
    return it->has_loss && it->better != TENGEN_NO_POINT &&
           review_severity(review, it->loss) >= MIN_POINTS &&
           mistakes_weight(review, it->loss) >= threshold(review, it->move.colour);
}

int mistakes_quota(const Review *review) {
    int quota = 3 + review->moment_count / 80;
    return quota < REVIEW_MAX_MISTAKES / 2 ? quota : REVIEW_MAX_MISTAKES / 2;
}

static bool is_beside(const Review *review, int a, int b) {
    return a == b || (a >= 0 && b >= 0 && points_apart(review->copy->facts.width, a, b) <= 1);
}

/* The last moment, going from this one by `step`, before a move beside its better point. */
static int untouched_until(const Review *review, int moment, int step) {
    int point = review->moments[moment].better;
    if (is_beside(review, review->moments[moment].move.point, point)) {
        return moment;
    }
    while (moment + step > 0 && moment + step < review->moment_count &&
           !is_beside(review, review->moments[moment + step].move.point, point)) {
        moment += step;
    }
    return moment;
}

/* Such a blunder has a fault of its own, whatever else both sides were missing at the time. */
static bool is_punished_on_the_spot(const Review *review, int moment) {
    const Moment *it = &review->moments[moment];
    return review_grade(review, moment) == TENGEN_GRADE_BLUNDER &&
           is_beside(review, it->best, it->move.point) && !is_beside(review, it->best, it->better);
}

bool mistakes_has_fight(const Review *review, int moment) {
    if (is_punished_on_the_spot(review, moment)) {
        return false;
    }
    int first = untouched_until(review, moment, -1);
    int last = untouched_until(review, moment, 1);
    for (const Mistake *told = review->mistakes; told < review->mistakes + review->mistake_count;
         told++) {
        if (told->moment >= first && told->moment <= last &&
            !is_punished_on_the_spot(review, told->moment) &&
            is_beside(review, told->better_line.points[0], review->moments[moment].better)) {
            return true;
        }
    }
    return false;
}

int mistakes_missed_for(const Review *review, int moment) {
    int first = 0;
    int last = 0;
    int misses[3] = {0};
    int end = untouched_until(review, moment, 1);
    for (int i = untouched_until(review, moment, -1); i <= end; i++) {
        const Moment *it = &review->moments[i];
        if (it->has_loss && review_severity(review, it->loss) >= MISS &&
            is_beside(review, it->better, review->moments[moment].better)) {
            first = first ? first : i;
            last = i;
            misses[it->move.colour]++;
        }
    }
    int span = last - first + 1;
    bool by_both = misses[TENGEN_BLACK] > 0 && misses[TENGEN_WHITE] > 0;
    bool is_steady = 3 * (misses[TENGEN_BLACK] + misses[TENGEN_WHITE]) >= span;
    bool is_long = by_both && is_steady && span >= MIN_MISSED_FOR;
    return is_long && !is_punished_on_the_spot(review, moment) ? span : 0;
}

int64_t mistakes_worth(const Review *review, int moment) {
    const MoveNotes *notes = &review->search->notes[moment];
    Outlook sure = review->moments[moment].loss;
    /* A quick search may overlook the worst blunder, so half of the mean always counts. */
    sure.lead = notes->least_loss > sure.lead / 2 ? notes->least_loss : sure.lead / 2;
    return (int64_t)mistakes_weight(review, sure) * (100 + notes->emphasis);
}

/* There is less to learn from a mistake that has no reason. */
static int64_t worth_as_told(const Review *review, const Mistake *mistake) {
    return mistakes_worth(review, mistake->moment) / (mistake->reason.kind ? 1 : 2);
}

/* The one that would make way for the moment's, or -1 while that side's list has room. */
static int least_worth_telling(const Review *review, int moment) {
    int least = -1;
    int listed = 0;
    for (int i = 0; i < review->mistake_count; i++) {
        if (review_mistake_colour(review, i) == review->moments[moment].move.colour &&
            (listed++ == 0 || worth_as_told(review, &review->mistakes[i]) <
                                  worth_as_told(review, &review->mistakes[least]))) {
            least = i;
        }
    }
    return listed < mistakes_quota(review) ? -1 : least;
}

bool mistakes_has_place(const Review *review, int moment) {
    int least = least_worth_telling(review, moment);
    return least < 0 ||
           mistakes_worth(review, moment) > worth_as_told(review, &review->mistakes[least]);
}

static bool share_stones(const Reason *a, const Reason *b) {
    for (int point = 0; a->stones > 0 && b->stones > 0 && point < TENGEN_MAX_POINTS; point++) {
        if (a->marked[point] && b->marked[point]) {
            return true;
        }
    }
    return false;
}

/* The one that it competes with, or -1. A side is told of one fight over some stones only once. */
static int rival_of(const Review *review, const Mistake *mistake) {
    for (int i = 0; i < review->mistake_count; i++) {
        const Mistake *told = &review->mistakes[i];
        if (review_mistake_colour(review, i) == review->moments[mistake->moment].move.colour &&
            abs(told->moment - mistake->moment) <= MOVES_OF_A_FIGHT &&
            share_stones(&told->reason, &mistake->reason)) {
            return i;
        }
    }
    return least_worth_telling(review, mistake->moment);
}

void mistakes_add(Review *review, const Mistake *mistake) {
    int rival = rival_of(review, mistake);
    if (rival >= 0) {
        Mistake *other = &review->mistakes[rival];
        if (worth_as_told(review, mistake) <= worth_as_told(review, other)) {
            return;
        }
        memmove(other, other + 1, (size_t)(--review->mistake_count - rival) * sizeof *other);
    }
    int at = review->mistake_count++;
    for (; at > 0 && review->mistakes[at - 1].moment > mistake->moment; at--) {
        review->mistakes[at] = review->mistakes[at - 1];
    }
    review->mistakes[at] = *mistake;
}

int review_mistake_at(const Review *review, int moment) {
    for (int i = 0; review->step == STEP_DONE && i < review->mistake_count; i++) {
        if (review->mistakes[i].moment == moment) {
            return i;
        }
    }
    return -1;
}
