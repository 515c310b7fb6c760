/* Where the points went, when no group's fate changes. A point is 100 of ownership. */
#include "review/evidence.h"

enum {
    MIN_POINTS = 3 * TENGEN_POINT,
    MARKED_POINT = 10,
    MARKED_STONE = 50,
    ANSWER_DISTANCE = 2,
    SAFE = 40
};

static int rounded(int hundredths) { return (hundredths + TENGEN_POINT / 2) / TENGEN_POINT; }

static int reach(const Board *board) { return board->width >= 13 && board->height >= 13 ? 4 : 2; }

/* A mark on a stone looks like a threat to it, so that takes more. */
static bool is_worth_a_mark(const MoveChoice *choice, int point) {
    return ownership_lost(choice, point) >=
           (choice->board->stones[point] ? MARKED_STONE : MARKED_POINT);
}

/* Each point counts for the nearer of the two moves. */
static bool belongs_to(const MoveChoice *choice, int point, int move, int other) {
    int distance = points_apart(choice->board->width, point, move);
    return distance <= reach(choice->board) &&
           distance < points_apart(choice->board->width, point, other);
}

/* Whether the move answers the last one, though the stones there would be safe without it. */
static bool is_needless_answer(const MoveChoice *choice) {
    const Board *board = choice->board;
    if (choice->last_move < 0 ||
        points_apart(board->width, choice->played.point, choice->last_move) > ANSWER_DISTANCE) {
        return false;
    }
    int sum = 0;
    int stones = 0;
    for (int point = 0; point < board_area(board); point++) {
        if (board->stones[point] == choice->played.colour &&
            points_apart(board->width, point, choice->last_move) <= ANSWER_DISTANCE) {
            sum += choice->after_better[point];
            stones++;
        }
    }
    return stones > 0 && (choice->played.colour == TENGEN_BLACK ? sum : -sum) >= SAFE * stones;
}

/* Only if the two figures add up to the loss, more or less. */
static Reason compare_sizes(const MoveChoice *choice) {
    int played = choice->played.point;
    Reason reason = {.zone = zone_of_point(choice->board, choice->better)};
    int lost = 0;
    int gained = 0;
    for (int point = 0; point < board_area(choice->board); point++) {
        bool is_lost = belongs_to(choice, point, choice->better, played);
        lost += is_lost ? ownership_lost(choice, point) : 0;
        gained -=
            belongs_to(choice, point, played, choice->better) ? ownership_lost(choice, point) : 0;
        reason.marked[point] = is_lost && is_worth_a_mark(choice, point);
    }
    gained = gained > 0 ? gained : 0;
    if (lost - gained < MIN_POINTS || 2 * abs(lost - gained - choice->loss) > choice->loss) {
        return (Reason){0};
    }
    reason.kind = is_needless_answer(choice) ? REASON_NEEDLESS_ANSWER : REASON_SMALL_MOVE;
    reason.points_lost = rounded(lost - gained < choice->loss ? lost : gained + choice->loss);
    reason.points_gained = rounded(gained);
    return reason;
}

/* About as large as a corner: 7x7 on 19x19. */
static int area_radius(const Board *board) {
    return board->width >= 15 && board->height >= 15 ? 3 : 2;
}

static Swing swing_around(const MoveChoice *choice, int centre, int radius) {
    Swing swing = {0};
    for (int down = -radius; down <= radius; down++) {
        for (int across = -radius; across <= radius; across++) {
            int point = point_offset(choice->board, centre, across, down);
            if (point >= 0) {
                swing_add(&swing, choice, point);
            }
        }
    }
    return swing;
}

/* What goes far from the better move is only a guess at how sente will be used. */
static Reason find_area(const MoveChoice *choice) {
    const Board *board = choice->board;
    int radius = area_radius(board);
    Reason reason = {0};
    int most = 0;
    for (int centre = 0; centre < board_area(board); centre++) {
        if (choice->better < 0 || points_apart(board->width, centre, choice->better) > radius) {
            continue;
        }
        Swing swing = swing_around(choice, centre, radius);
        /* The middle counts twice, so that the point which is named lies among those that go. */
        int score = swing.lost + swing_around(choice, centre, 1).lost;
        if (score > most && swing.lost >= MIN_POINTS && swing_explains_loss(swing, choice) &&
            swing_is_clear(swing)) {
            most = score;
            reason.point = centre;
            reason.points_lost = rounded(swing.lost < choice->loss ? swing.lost : choice->loss);
        }
    }
    if (most == 0) {
        return reason;
    }
    for (int point = 0; point < board_area(board); point++) {
        reason.marked[point] = points_apart(board->width, point, reason.point) <= radius &&
                               is_worth_a_mark(choice, point);
    }
    reason.kind = REASON_LOST_POINTS;
    reason.zone = zone_of_point(board, reason.point);
    /* The better move is named anyway. */
    reason.is_pressed =
        choice->reply != choice->better && reason_is_near(&reason, board->width, choice->reply, 1);
    return reason;
}

Reason reason_from_territory(const MoveChoice *choice) {
    bool are_apart = choice->played.point >= 0 && choice->better >= 0 &&
                     points_apart(choice->board->width, choice->played.point, choice->better) >
                         reach(choice->board) + 1;
    Reason reason = are_apart ? compare_sizes(choice) : (Reason){0};
    return reason.kind ? reason : find_area(choice);
}
