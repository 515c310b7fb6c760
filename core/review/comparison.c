/* A drop in the graph is only a suspicion, as the search before the move may have been wrong. The
 * loss is what separates the position after the move from that after a better one. */
#include "review/search.h"

#include "game/moves.h"
#include "review/grades.h"
#include "review/mistakes.h"

enum { PERCENT = TENGEN_CERTAIN / 100, DECIDED = 25 * PERCENT, UNLIKELY = 10 * PERCENT };

enum { SUSPICIOUS = 300, UNEXPLAINED = 200, GREAT_GAIN = 300, NO_LOSS = 100 };

enum { MIN_CHECKS = 8, MOVES_A_CHECK = 4, MAX_PRAISED = 6, MAX_EXPLANATIONS_A_PLACE = 2 };

static int32_t drop_at(const Review *review, int moment) {
    return mistakes_weight(review, review->moments[moment].loss);
}

/* What a move that the policy hardly saw seems to gain over the natural one. */
static int32_t gain_at(const Review *review, int moment) {
    const Moment *it = &review->moments[moment];
    const MoveNotes *notes = &review->search->notes[moment];
    bool is_surprise = review->has_lead && it->has_loss && it->loss.lead < NO_LOSS &&
                       notes->natural != TENGEN_NO_POINT && notes->natural != it->move.point &&
                       notes->prior < UNLIKELY;
    return is_surprise
               ? outlook_loss(it->outlook, (Outlook){.lead = notes->natural_lead}, it->move.colour)
                     .lead
               : 0;
}

static void suspect_the_largest(Review *review, int32_t (*size)(const Review *, int), int count) {
    MoveNotes *notes = review->search->notes;
    for (int found = 1; found && count > 0; count--) {
        int32_t largest = SUSPICIOUS - 1;
        found = 0;
        for (int i = 1; i < review->moment_count; i++) {
            if (!notes[i].is_suspect && size(review, i) > largest) {
                largest = size(review, i);
                found = i;
            }
        }
        notes[found].is_suspect = found > 0;
    }
}

/* When the winner is known, every move looks alike to an engine that plays to win. So the search
 * has the komi at which this very move would decide the game. */
static void begin(Review *review, int moment, int other) {
    Comparison *comparison = &review->search->comparison;
    Outlook before = review->moments[moment - 1].outlook;
    Outlook after = review->moments[moment].outlook;
    int won = TENGEN_CERTAIN - DECIDED;
    comparison->moment = moment;
    comparison->is_decided =
        review->has_lead && ((before.winrate < DECIDED && after.winrate < DECIDED) ||
                             (before.winrate > won && after.winrate > won));
    comparison->komi_shift =
        comparison->is_decided ? (before.lead + after.lead) / (2 * TENGEN_POINT) * TENGEN_POINT : 0;
    comparison->trying = review->moments[moment].move.point;
    comparison->seeks_better = review->step == STEP_EXPLAIN;
    comparison->answers = 0;
    comparison->other = other;
}

/* In the order of play, since each check deepens the search before the next move. */
static bool begin_check(Review *review) {
    ReviewSearch *search = review->search;
    if (search->next == 0) {
        suspect_the_largest(review, drop_at, MIN_CHECKS + review->moment_count / MOVES_A_CHECK);
        suspect_the_largest(review, gain_at, MAX_PRAISED);
    }
    while (++search->next < review->moment_count) {
        Moment *moment = &review->moments[search->next];
        const MoveNotes *notes = &search->notes[search->next];
        int other = drop_at(review, search->next) < SUSPICIOUS ? notes->natural : moment[-1].best;
        if (notes->is_suspect && other != moment->move.point && other != TENGEN_NO_POINT) {
            begin(review, search->next, other);
            return true;
        }
        if (notes->is_suspect) {
            moment->loss = (Outlook){0};
        }
    }
    return false;
}

static bool has_time_for(const Review *review, int moment) {
    return review->search->explained[review->moments[moment].move.colour] <
           MAX_EXPLANATIONS_A_PLACE * mistakes_quota(review);
}

static bool is_worth_telling(const Review *review, int moment) {
    return mistakes_is_notable(review, moment) && !mistakes_has_fight(review, moment);
}

static bool begin_explanation(Review *review) {
    int found = 0;
    for (int i = 1; i < review->moment_count; i++) {
        if (!review->search->notes[i].was_explained &&
            (!found || mistakes_worth(review, i) > mistakes_worth(review, found)) &&
            has_time_for(review, i) && mistakes_has_place(review, i) &&
            is_worth_telling(review, i)) {
            found = i;
        }
    }
    if (found) {
        review->search->notes[found].was_explained = true;
        review->search->explained[review->moments[found].move.colour]++;
        begin(review, found, review->moments[found].better);
    }
    return found > 0;
}

void comparison_begin_next(Review *review) {
    if (review->step == STEP_CHECK && !begin_check(review)) {
        review->step = STEP_EXPLAIN;
    }
    if (review->step == STEP_EXPLAIN && !begin_explanation(review)) {
        review->step = STEP_DONE;
    }
}

static bool try_move(Game *copy, TengenMove move) {
    int node = game_child_for_move(copy, copy->viewed, move);
    return node != TENGEN_NO_NODE && game_view(copy, node);
}

bool review_view_instead(Review *review, int moment, int point) {
    const Moment *it = &review->moments[moment];
    return point == it->move.point
               ? game_view(review->copy, it->copy_node)
               : game_view(review->copy, it[-1].copy_node) &&
                     try_move(review->copy, (TengenMove){it->move.colour, point});
}

bool comparison_view(Review *review) {
    const Comparison *comparison = &review->search->comparison;
    return comparison->seeks_better
               ? game_view(review->copy, review->moments[comparison->moment - 1].copy_node)
               : review_view_instead(review, comparison->moment, comparison->trying);
}

/* Appends the expected play after a move, as far as it is legal and no pass. */
static bool extend_line(Review *review, int point, const Evaluation *evaluation, Line *line) {
    int moment = review->search->comparison.moment;
    const TengenEvaluatedMove *reply = &evaluation->candidates[0];
    int length = evaluation->candidate_count > 0 ? reply->line_length : 0;
    TengenMove move = review->moments[moment].move;
    bool has_memory = review_view_instead(review, moment, point);
    for (int i = 0; has_memory && i < length && line->length < REVIEW_LONGEST_LINE; i++) {
        move = (TengenMove){other_colour(move.colour), reply->line[i]};
        if (move.point == TENGEN_PASS || replay_judge(game_viewed(review->copy), move).refusal) {
            break;
        }
        has_memory = try_move(review->copy, move);
        line->points[line->length++] = move.point;
    }
    return has_memory;
}

static bool add_mistake(Review *review, const Comparison *comparison) {
    const Moment *moment = &review->moments[comparison->moment];
    const Evaluation *played = &comparison->after_played;
    const Evaluation *better = &comparison->after_other;
    Mistake mistake = {.moment = comparison->moment,
                       .is_decided = comparison->is_decided,
                       .better = outlook_of(better),
                       .played = outlook_of(played),
                       .better_line = {1, {comparison->other}},
                       .missed_for = mistakes_missed_for(review, comparison->moment)};
    bool has_ownership = review->has_lead && played->has_ownership && better->has_ownership;
    bool has_raw = has_ownership && played->has_raw && better->has_raw;
    bool added =
        extend_line(review, comparison->other, better, &mistake.better_line) &&
        extend_line(review, moment->move.point, played, &mistake.answer) &&
        game_view(review->copy, moment[-1].copy_node) &&
        reason_find(
            &(MoveChoice){.board = &game_viewed(review->copy)->board,
                          .last_move = replay_now(game_viewed(review->copy))->last_move.point,
                          .played = moment->move,
                          .better = comparison->other,
                          .reply = best_move(played),
                          .loss = moment->loss.lead,
                          .after_played = has_ownership ? played->ownership : NULL,
                          .after_better = has_ownership ? better->ownership : NULL,
                          .raw_after_played = has_raw ? played->raw_ownership : NULL,
                          .raw_after_better = has_raw ? better->raw_ownership : NULL},
            &mistake.reason);
    if (added) {
        mistakes_add(review, &mistake);
    }
    return added;
}

static Outlook measured_loss(const Review *review, const Comparison *comparison) {
    Outlook loss =
        outlook_loss(outlook_of(&comparison->after_other), outlook_of(&comparison->after_played),
                     review->moments[comparison->moment].move.colour);
    loss.winrate = comparison->is_decided ? 0 : loss.winrate;
    return loss;
}

static bool conclude(Review *review, const Comparison *comparison) {
    Moment *moment = &review->moments[comparison->moment];
    const MoveNotes *notes = &review->search->notes[comparison->moment];
    Outlook loss = measured_loss(review, comparison);
    loss_note(review, comparison->moment, loss);
    moment->is_great =
        comparison->other == notes->natural && notes->prior < UNLIKELY && loss.lead <= -GREAT_GAIN;
    /* A loss can be known though the move that avoids it is not. */
    moment->better = moment->is_great || review_severity(review, loss) >= NO_LOSS
                         ? comparison->other
                         : TENGEN_NO_POINT;
    if (comparison->is_decided) {
        moment->best = best_move(&comparison->after_played);
    } else if (moment_show(moment, &comparison->after_played)) {
        moment[-1].outlook =
            outlook_of(review_severity(review, loss) > 0 ? &comparison->after_other
                                                         : &comparison->after_played);
    }
    return review->step != STEP_EXPLAIN || !is_worth_telling(review, comparison->moment) ||
           add_mistake(review, comparison);
}

/* The other side's key point is often one's own. A check tries it only where the first alternative
 * does not account for the drop. */
static bool should_try_reply(Review *review, const Comparison *comparison) {
    const Moment *moment = &review->moments[comparison->moment];
    TengenMove move = {moment->move.colour, best_move(&comparison->after_played)};
    int32_t unexplained = review_severity(review, moment->loss) -
                          review_severity(review, measured_loss(review, comparison));
    return (review->step == STEP_EXPLAIN || unexplained >= UNEXPLAINED) && move.point >= 0 &&
           move.point != comparison->other && move.point != moment->move.point &&
           game_view(review->copy, moment[-1].copy_node) &&
           !replay_judge(game_viewed(review->copy), move).refusal;
}

bool comparison_take(Review *review, const Evaluation *evaluation) {
    Comparison *comparison = &review->search->comparison;
    if (comparison->seeks_better) {
        int best = best_move(evaluation);
        comparison->seeks_better = false;
        comparison->other =
            best == TENGEN_NO_POINT || best == comparison->trying ? comparison->other : best;
        return true;
    }
    int answers = ++comparison->answers;
    if (answers == 1) {
        comparison->after_played = *evaluation;
        comparison->trying = comparison->other;
        return true;
    }
    Outlook gain = outlook_loss(outlook_of(evaluation), outlook_of(&comparison->after_other),
                                review->moments[comparison->moment].move.colour);
    if (answers == 2 || review_severity(review, gain) > 0) {
        comparison->other = comparison->trying;
        comparison->after_other = *evaluation;
    }
    if (answers == 2 && should_try_reply(review, comparison)) {
        comparison->trying = best_move(&comparison->after_played);
        return true;
    }
    bool concluded = conclude(review, comparison);
    comparison_begin_next(review);
    return concluded;
}
