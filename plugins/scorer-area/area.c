/* Area counting: a side's stones, and the empty regions that touch only its colour. */
#include "kit/number.h"
#include "kit/wording.h"
#include "referee/referee.h"
#include "referee/tally.h"

static int count_side(const Tally *tally, const uint8_t *owners, int colour,
                      const TengenReporter *reporter) {
    int stones = board_count(&tally->living, colour);
    int points = tally_owned(tally, owners, colour);
    REPORT_INFO(reporter, TR("%1: %2 {stone|stones} + %3 {point|points} = %4"), STONE_NAME(colour),
                integer_text(stones).text, integer_text(points).text,
                integer_text(stones + points).text);
    return stones + points;
}

static TengenOk count_area(const TengenCountInput *input, TengenCount *count,
                           const TengenReporter *reporter) {
    Tally tally;
    tally_init(&tally, input, count->owners);
    if (tally.dead[TENGEN_BLACK] || tally.dead[TENGEN_WHITE]) {
        REPORT_INFO(reporter, TR("Dead stones, counted as empty points: %1 %b, %2 %w"),
                    integer_text(tally.dead[TENGEN_BLACK]).text,
                    integer_text(tally.dead[TENGEN_WHITE]).text);
    }
    int black = count_side(&tally, count->owners, TENGEN_BLACK, reporter);
    int white = count_side(&tally, count->owners, TENGEN_WHITE, reporter);
    int area = board_area(&tally.living);
    REPORT_INFO(reporter, TR("Whole board: %1 %b + %2 %w + %3 neutral = %4"),
                integer_text(black).text, integer_text(white).text,
                integer_text(area - black - white).text, integer_text(area).text);

    count->black_score = black * TENGEN_POINT;
    count->white_score = white * TENGEN_POINT + input->komi + input->compensation;
    REPORT_INFO(reporter,
                input->compensation ? TR("%W's total: %1 + %2 komi + %4 for the handicap = %3")
                                    : TR("%W's total: %1 + %2 komi = %3"),
                integer_text(white).text, points_text(input->komi).text,
                points_text(count->white_score).text, points_text(input->compensation).text);
    return true;
}

static const TengenScorerInfo INFO = {.size = sizeof INFO, .komi = 750};
static const TengenScorer SCORER = {.info = &INFO, .count = count_area};

ONE_TABLE_PLUGIN(TENGEN_SCORER_1, SCORER, "scorer-area", TR("Area"),
                 TR("Each side counts its stones and the empty points that it surrounds."))
