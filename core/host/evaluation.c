#include "host/evaluation.h"

#include "kit/coords.h"
#include "kit/number.h"
#include "kit/report.h"

#include <stdlib.h>
#include <string.h>

void asked_position_init(AskedPosition *asked, const TengenPosition *position,
                         const uint8_t *allowed) {
    board_init(&asked->board, position->width, position->height, position->stones);
    asked->colour = position->to_move;
    asked->traits = position->traits;
    asked->may_resign = false;
    for (int point = 0; point < board_area(&asked->board); point++) {
        asked->legal[point] = position->legal[point];
        asked->allowed[point] = !allowed || allowed[point];
    }
}

static ShortText vertex(const AskedPosition *asked, int point) {
    return vertex_text(asked->board.width, asked->board.height, point);
}

bool asked_position_accepts(const AskedPosition *asked, int point, const TengenReporter *reporter) {
    if (point == TENGEN_NO_POINT) {
        return REPORT_FAILURE(reporter, TR("Its answer holds no move."));
    }
    if (point != TENGEN_PASS && !board_has_point(&asked->board, point)) {
        return REPORT_FAILURE(reporter, TR("It answered %1, which is no point of the board."),
                              integer_text(point).text);
    }
    return point == TENGEN_PASS || asked->legal[point] ||
           REPORT_FAILURE(reporter, TR("It answered %1, which the rules do not allow."),
                          vertex(asked, point).text);
}

static bool is_share(int32_t figure) { return figure >= 0 && figure <= TENGEN_CERTAIN; }

static bool is_in_range(const Evaluation *evaluation, const Board *board) {
    bool in_range = evaluation->visits >= 0 && is_share(evaluation->winrate);
    for (int i = 0; i < evaluation->candidate_count; i++) {
        const TengenEvaluatedMove *move = &evaluation->candidates[i];
        in_range &= move->visits >= 0 && is_share(move->winrate) && is_share(move->prior);
    }
    for (int point = 0; evaluation->has_ownership && point < board_area(board); point++) {
        in_range &= abs(evaluation->ownership[point]) <= TENGEN_SURELY_BLACK &&
                    evaluation->dead[point] <= (board->stones[point] != TENGEN_EMPTY);
    }
    for (int point = 0; evaluation->has_raw && point < board_area(board); point++) {
        in_range &= abs(evaluation->raw_ownership[point]) <= TENGEN_SURELY_BLACK;
    }
    return in_range;
}

/* How many of the line's moves can be played. */
static int playable_length(const AskedPosition *asked, const TengenEvaluatedMove *move) {
    Board board = asked->board;
    int colour = asked->colour;
    int ko = TENGEN_NO_POINT;
    int length = 0;
    for (; length < move->line_length && length < TENGEN_LONGEST_LINE; length++) {
        int point = move->line[length];
        int taken = TENGEN_NO_POINT;
        if (point != TENGEN_PASS) {
            if (!board_has_point(&board, point) || board.stones[point]) {
                break;
            }
            Lifted lifted;
            board_place(&board, colour, point, &lifted);
            taken = lifted.captured.count == 1 ? lifted.captured.points[0] : taken;
            bool is_suicide = lifted.lost.count > 0 && !(asked->traits & TENGEN_TRAIT_SUICIDE);
            if (length > 0 && (is_suicide || (point == ko && taken == move->line[length - 1]))) {
                break;
            }
        }
        ko = taken;
        colour = other_colour(colour);
    }
    return length;
}

/* False if it had to be cut. */
static bool mend_line(const AskedPosition *asked, TengenEvaluatedMove *move) {
    int length = move->line[0] == move->point ? playable_length(asked, move) : 0;
    bool was_sound = length == move->line_length;
    move->line[0] = move->point;
    move->line_length = length > 0 ? length : 1;
    return was_sound;
}

static int32_t bounded_lead(const Evaluation *evaluation, int32_t lead) {
    if (!evaluation->has_lead) {
        return 0;
    }
    return lead > MAX_LEAD ? MAX_LEAD : lead < -MAX_LEAD ? -MAX_LEAD : lead;
}

static bool has_candidate(const Evaluation *evaluation, int point) {
    for (int i = 0; i < evaluation->candidate_count; i++) {
        if (evaluation->candidates[i].point == point) {
            return true;
        }
    }
    return false;
}

bool evaluation_check(Evaluation *evaluation, const AskedPosition *asked,
                      const TengenReporter *reporter) {
    if (!is_in_range(evaluation, &asked->board)) {
        return REPORT_FAILURE(reporter, TR("Its analysis holds a figure out of range."));
    }
    int count = evaluation->candidate_count;
    evaluation->candidate_count = 0;
    for (int i = 0; i < count; i++) {
        TengenEvaluatedMove move = evaluation->candidates[i];
        if (!asked_position_accepts(asked, move.point, reporter)) {
            return false;
        }
        if (move.point != TENGEN_PASS && !asked->allowed[move.point]) {
            return REPORT_FAILURE(reporter, TR("It answered %1, which is outside the given area."),
                                  vertex(asked, move.point).text);
        }
        if (has_candidate(evaluation, move.point)) {
            evaluation->mended |= MENDED_DUPLICATE;
            continue;
        }
        evaluation->mended |= mend_line(asked, &move) ? 0 : MENDED_LINE;
        move.size = sizeof move;
        move.lead = bounded_lead(evaluation, move.lead);
        evaluation->candidates[evaluation->candidate_count++] = move;
    }
    evaluation->lead = bounded_lead(evaluation, evaluation->lead);
    evaluation->raw_lead = bounded_lead(evaluation, evaluation->raw_lead);
    if (count > 0) {
        evaluation->winrate = evaluation->candidates[0].winrate;
        evaluation->lead = evaluation->candidates[0].lead;
    }
    return true;
}
