#include "review/evidence.h"

#include "kit/text.h"

/* Of a stone's ownership. Tactics that move it less are not what the search is concerned with. */
enum { BORNE_OUT = 30 };

Board board_after(const Board *board, int colour, int point) {
    Board after = *board;
    if (point >= 0 && !board->stones[point]) {
        Lifted lifted;
        board_place(&after, colour, point, &lifted);
    }
    return after;
}

static bool is_borne_out(const MoveChoice *choice, const Reason *tactic) {
    if (tactic->stones > 0) {
        return ownership_lost(choice, tactic->point) >= BORNE_OUT;
    }
    int focus = tactic->kind == REASON_MISSED_DOUBLE_ATARI ? choice->better : choice->reply;
    bool is_about_a_point = tactic->kind == REASON_MISSED_DOUBLE_ATARI ||
                            tactic->kind == REASON_ALLOWED_DOUBLE_ATARI ||
                            tactic->kind == REASON_ALLOWED_CUT;
    return !is_about_a_point || ownership_lost(choice, focus) >= BORNE_OUT;
}

/* The plainest that the search bears out, unless more stones are at stake than tactics can see. */
bool reason_find(const MoveChoice *choice, Reason *reason) {
    *reason = reason_from_tactics(choice);
    if (choice->after_played) {
        Reason fate;
        if (!reason_from_groups(choice, &fate)) {
            return false;
        }
        if (!is_borne_out(choice, reason) || !reason->kind ||
            fate.stones > 2 * reason->stones + 1) {
            *reason = fate.kind ? fate : reason_from_territory(choice);
        }
    }
    reason->reply = choice->reply;
    return true;
}

bool reason_is_near(const Reason *reason, int width, int move, int distance) {
    for (int point = 0; move >= 0 && point < TENGEN_MAX_POINTS; point++) {
        if (reason->marked[point] && points_apart(width, point, move) <= distance) {
            return true;
        }
    }
    return false;
}

const char *reason_id(ReasonKind kind) {
    static const char *const ids[] = {[REASON_NONE] = NULL,
                                      [REASON_RAN_INTO_LADDER] = "ran-into-ladder",
                                      [REASON_SELF_ATARI] = "self-atari",
                                      [REASON_LEFT_IN_ATARI] = "left-in-atari",
                                      [REASON_MISSED_CAPTURE] = "missed-capture",
                                      [REASON_ALLOWED_DOUBLE_ATARI] = "allowed-double-atari",
                                      [REASON_ALLOWED_CHASE] = "allowed-chase",
                                      [REASON_MISSED_CHASE] = "missed-chase",
                                      [REASON_MISSED_DOUBLE_ATARI] = "missed-double-atari",
                                      [REASON_MISSED_LIFE] = "missed-life",
                                      [REASON_ALLOWED_LIFE] = "allowed-life",
                                      [REASON_ALLOWED_CUT] = "allowed-cut",
                                      [REASON_FILLED_EYE] = "filled-eye",
                                      [REASON_SETTLED_AREA] = "settled-area",
                                      [REASON_EARLY_PASS] = "early-pass",
                                      [REASON_GROUP_DIES] = "group-dies",
                                      [REASON_GROUP_WEAK] = "group-weak",
                                      [REASON_STONES_CUT_OFF] = "stones-cut-off",
                                      [REASON_MISSED_KILL] = "missed-kill",
                                      [REASON_MISSED_ATTACK] = "missed-attack",
                                      [REASON_NEEDLESS_ANSWER] = "needless-answer",
                                      [REASON_SMALL_MOVE] = "small-move",
                                      [REASON_LOST_POINTS] = "lost-points"};
    _Static_assert(COUNT_OF(ids) == REASON_COUNT, "one for each kind");
    return ids[kind];
}
