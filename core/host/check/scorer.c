#include "host/check/steps.h"

#include "kit/board.h"
#include "kit/notes.h"
#include "kit/number.h"
#include "kit/random.h"
#include "kit/text.h"

enum { FENCE = 0x5A, KOMI = 650 };

typedef struct Ending {
    Board board;
    uint8_t dead[TENGEN_MAX_POINTS];
    int32_t komi;
    uint8_t owners[2 * TENGEN_MAX_POINTS]; /* fenced beyond the board */
    int64_t lead;
    bool has_sums;
} Ending;

static bool owners_are_sound(const Ending *ending, const TengenReporter *reporter) {
    int area = board_area(&ending->board);
    for (int point = 0; point < COUNT_OF(ending->owners); point++) {
        int owner = ending->owners[point];
        if (point >= area && owner != FENCE) {
            return REPORT_FAILURE(reporter,
                                  TR("count wrote past the width * height bytes of owners."));
        }
        if (point < area && (owner > TENGEN_WHITE ||
                             (owner && ending->board.stones[point] && !ending->dead[point]))) {
            return REPORT_FAILURE(
                reporter, TR("owners must hold colours, and TENGEN_EMPTY under living stones."));
        }
    }
    return true;
}

static bool count(const CheckSubject *subject, Ending *ending) {
    const Board *board = &ending->board;
    memset(ending->owners, FENCE, sizeof ending->owners);
    memset(ending->owners, TENGEN_EMPTY, (size_t)board_area(board));
    TengenCountInput input = {.size = sizeof input,
                              .width = board->width,
                              .height = board->height,
                              .komi = ending->komi,
                              .stones = board->stones,
                              .dead = ending->dead};
    TengenCount result = {.size = sizeof result, .owners = ending->owners};
    Notes notes;
    bool counted = subject->plugin->scorer->count(&input, &result, notes_init(&notes, NULL)) ||
                   REPORT_FAILURE(subject->reporter, TR("count failed on a board of %1x%2. %3"),
                                  integer_text(board->width).text, integer_text(board->height).text,
                                  notes_error(&notes));
    ending->lead = (int64_t)result.black_score - result.white_score;
    ending->has_sums = notes.count > 0;
    notes_clear(&notes);
    return counted && owners_are_sound(ending, subject->reporter);
}

bool check_scorer_sizes(const CheckSubject *subject) {
    static const int sizes[][2] = {{1, 1},
                                   {2, 2},
                                   {9, 9},
                                   {19, 19},
                                   {5, 13},
                                   {TENGEN_MAX_SIZE, 1},
                                   {TENGEN_MAX_SIZE, TENGEN_MAX_SIZE}};
    Random random = {1};
    bool passed = true;
    for (int i = 0; passed && i < COUNT_OF(sizes); i++) {
        Ending ending = {0};
        Board *board = &ending.board;
        board_init(board, sizes[i][0], sizes[i][1], NULL);
        passed = count(subject, &ending);
        for (int move = 0; move < board_area(board); move++) {
            int point = random_below(&random, board_area(board));
            Lifted lifted;
            if (!board->stones[point]) {
                board_place(board, TENGEN_BLACK + move % 2, point, &lifted);
            }
        }
        passed = passed && count(subject, &ending);
    }
    return passed;
}

/* Two walls down a 9x9 board, and a white stone behind Black's. */
bool check_scorer_sums(const CheckSubject *subject) {
    enum { SIZE = 9, INVADER = SIZE + 1 };
    Ending ending = {0};
    board_init(&ending.board, SIZE, SIZE, NULL);
    for (int row = 0; row < SIZE; row++) {
        ending.board.stones[row * SIZE + 4] = TENGEN_BLACK;
        ending.board.stones[row * SIZE + 5] = TENGEN_WHITE;
    }
    ending.board.stones[INVADER] = TENGEN_WHITE;
    int64_t leads[3];
    for (int i = 0; i < COUNT_OF(leads); i++) {
        ending.dead[INVADER] = i > 0;
        ending.komi = i > 1 ? KOMI : 0;
        if (!count(subject, &ending)) {
            return false;
        }
        leads[i] = ending.lead;
    }
    if (leads[1] <= leads[0]) {
        return REPORT_FAILURE(
            subject->reporter,
            TR("Marking a white stone dead did not help Black. Read input->dead."));
    }
    if (leads[1] - leads[2] != KOMI) {
        return REPORT_FAILURE(
            subject->reporter,
            TR("white_score must include the komi, and both scores are in hundredths of a point."));
    }
    if (!ending.has_sums) {
        REPORT_WARNING(subject->reporter,
                       TR("It reports no sums, so players cannot check its count."));
    }
    return true;
}
