/* How the steps' measures become a loss, and which losses are listed. */
#include "kit/text.h"
#include "review/mistakes.h"
#include "review/search.h"
#include "support/check.h"

enum { MOMENTS = 12, PLAYED = 5, ELSEWHERE = 9 };

/* Black plays every odd move. */
static Review new_review(void) {
    Moment *moments = calloc(MOMENTS, sizeof *moments);
    ReviewSearch *search = calloc(1, sizeof *search + MOMENTS * sizeof(MoveNotes));
    REQUIRE(moments && search);
    for (int i = 0; i < MOMENTS; i++) {
        moments[i] = (Moment){.move = {i % 2 ? TENGEN_BLACK : TENGEN_WHITE, PLAYED},
                              .is_plain = true,
                              .best = ELSEWHERE};
    }
    return (Review){
        .moments = moments, .moment_count = MOMENTS, .has_lead = true, .search = search};
}

static void end(Review *review) {
    free(review->moments);
    free(review->search);
}

/* Of the first move, whose raw lead drops by 12 points, its searched one by 6, and which a
 * comparison then finds to cost `compared`. */
static int32_t loss_after(bool has_raw, int best, int32_t compared) {
    Review review = new_review();
    review.moments[0].best = best;
    review.moments[1].outlook.lead = -600;
    loss_note_raw(&review, 0, &(Evaluation){.has_lead = true, .has_raw = has_raw, .raw_lead = 200});
    loss_note_raw(&review, 1,
                  &(Evaluation){.has_lead = true, .has_raw = has_raw, .raw_lead = -1000});
    loss_note_drop(&review, 1);
    CHECK_INT(review.moments[1].loss.lead, best == PLAYED ? 0 : has_raw ? 900 : 600);
    loss_note(&review, 1, (Outlook){.lead = compared});
    int32_t loss = review.moments[1].loss.lead;
    end(&review);
    return loss;
}

static void a_networks_measures_are_averaged(void) {
    CHECK_INT(loss_after(true, ELSEWHERE, 300), 700);
    CHECK_INT(loss_after(true, ELSEWHERE, -900), 600);
}

static void of_other_engines_the_deepest_stands(void) {
    CHECK_INT(loss_after(false, ELSEWHERE, 300), 300);
    CHECK_INT(loss_after(false, ELSEWHERE, -900), 0);
}

static void the_engines_own_choice_is_not_blamed_for_a_drop(void) {
    CHECK_INT(loss_after(true, PLAYED, -400), 0);
}

static void a_loss_competes_with_the_least_that_was_found_or_half_the_mean(void) {
    Review review = new_review();
    for (int i = 0; i <= 3; i++) {
        loss_note_raw(&review, i, &(Evaluation){.has_lead = true, .has_raw = true});
    }
    const int32_t losses[][2] = {{2000, 900}, {200, 1000}, {2600, 1100}};
    for (int step = 0; step < COUNT_OF(losses); step++) {
        loss_note(&review, 1, (Outlook){.lead = losses[step][0]});
        loss_note(&review, 3, (Outlook){.lead = losses[step][1]});
    }
    CHECK(review.moments[1].loss.lead == 1200 && review.moments[3].loss.lead == 750);
    CHECK_INT((int)mistakes_worth(&review, 1) / 100, 600);
    CHECK_INT((int)mistakes_worth(&review, 3) / 100, 900);
    end(&review);
}

static void offer(Review *review, int moment, int points, ReasonKind kind) {
    loss_note(review, moment, (Outlook){.lead = points * TENGEN_POINT});
    mistakes_add(review, &(Mistake){.moment = moment, .reason.kind = kind});
}

static void a_mistake_without_a_reason_counts_half(void) {
    Review review = new_review();
    offer(&review, 5, 30, REASON_NONE);
    offer(&review, 3, 12, REASON_NONE);
    offer(&review, 7, 10, REASON_LOST_POINTS);
    offer(&review, 2, 4, REASON_NONE); /* White's list has room */
    loss_note(&review, 9, (Outlook){.lead = 5 * TENGEN_POINT});
    loss_note(&review, 11, (Outlook){.lead = 9 * TENGEN_POINT});
    CHECK(!mistakes_has_place(&review, 9) && mistakes_has_place(&review, 11));
    offer(&review, 11, 9, REASON_NONE);
    offer(&review, 1, 8, REASON_SMALL_MOVE);
    const int listed[] = {1, 2, 5, 7};
    REQUIRE(review.mistake_count == COUNT_OF(listed));
    for (int i = 0; i < COUNT_OF(listed); i++) {
        CHECK_INT(review.mistakes[i].moment, listed[i]);
    }
    end(&review);
}

static void a_side_is_told_once_of_a_fight_over_the_same_stones(void) {
    Review review = new_review();
    const int offers[][3] = {{1, 10, 7}, {2, 10, 7}, {3, 20, 7}, {5, 15, 7}, {7, 5, 30}};
    for (int i = 0; i < COUNT_OF(offers); i++) {
        Mistake mistake = {.moment = offers[i][0], .reason = {REASON_GROUP_DIES, .stones = 1}};
        mistake.reason.marked[offers[i][2]] = 1;
        loss_note(&review, mistake.moment, (Outlook){.lead = offers[i][1] * TENGEN_POINT});
        mistakes_add(&review, &mistake);
    }
    REQUIRE(review.mistake_count == 3);
    CHECK(review.mistakes[0].moment == 2 && review.mistakes[1].moment == 3 &&
          review.mistakes[2].moment == 7);
    end(&review);
}

TEST_MAIN(TEST(a_networks_measures_are_averaged), TEST(of_other_engines_the_deepest_stands),
          TEST(the_engines_own_choice_is_not_blamed_for_a_drop),
          TEST(a_loss_competes_with_the_least_that_was_found_or_half_the_mean),
          TEST(a_mistake_without_a_reason_counts_half),
          TEST(a_side_is_told_once_of_a_fight_over_the_same_stones))
