#include "game/replay.h"

#include "game/state_names.h"
#include "kit/coords.h"
#include "kit/text.h"
#include "kit/wording.h"

#include <stdlib.h>

/* How far to look for the next move, which tells whose turn it is after a setup. */
enum { LOOK_AHEAD_NODES = 32 };

bool replay_init(Replay *replay, const Record *record, const TengenRules *rules, int width,
                 int height, int handicap) {
    *replay = (Replay){.record = record,
                       .rules = rules,
                       .state = rules->create(width, height),
                       .handicap = handicap};
    board_init(&replay->board, width, height, NULL);
    return replay->state != NULL;
}

void replay_free(Replay *replay) {
    if (replay->state) {
        replay->rules->destroy(replay->state);
    }
    free(replay->path);
    *replay = (Replay){0};
}

static int turn_after_setup(const Replay *replay, const Standing *now, const Board *board) {
    int node = now->node;
    for (int i = 0; i < LOOK_AHEAD_NODES && node != TENGEN_NO_NODE; i++) {
        int colour = node_move(replay->record, node, board->width, board->height).colour;
        if (colour) {
            return colour;
        }
        node = record_first_child(replay->record, node);
    }
    bool after_handicap = replay->handicap >= 2 && now->move_number == 0 &&
                          board_count(board, TENGEN_BLACK) >= replay->handicap;
    return after_handicap ? TENGEN_WHITE : now->to_move;
}

static bool apply_setup(Replay *replay, Standing *now) {
    Board board;
    board_init(&board, replay->board.width, replay->board.height,
               replay->rules->stones(replay->state));
    for (int colour = TENGEN_BLACK; colour <= TENGEN_WHITE; colour++) {
        now->placed[colour] -= board_count(&board, colour);
    }
    node_apply_setup(replay->record, now->node, &board);
    for (int colour = TENGEN_BLACK; colour <= TENGEN_WHITE; colour++) {
        now->placed[colour] += board_count(&board, colour);
    }
    int stated = node_stated_turn(replay->record, now->node);
    now->to_move = stated ? stated : turn_after_setup(replay, now, &board);
    now->passes = 0;
    if (!replay->rules->set_up(replay->state, board.stones, now->to_move)) {
        return false;
    }
    now->steps++;
    return true;
}

static const char *broken_rule(int refusal) {
    switch (refusal) {
    case TENGEN_REFUSED_TAKEN:
        return TR("Move %1 (%2 %3) is on a point that is taken. It is shown as recorded.");
    case TENGEN_REFUSED_SUICIDE:
        return TR("Move %1 (%2 %3) is suicide. It is shown as recorded.");
    case TENGEN_REFUSED_KO:
    case TENGEN_REFUSED_SUPERKO:
        return TR("Move %1 (%2 %3) repeats an earlier position. It is shown as recorded.");
    default:
        return TR("Move %1 (%2 %3) breaks the rules. It is shown as recorded.");
    }
}

static bool apply_move(Replay *replay, Standing *now, TengenMove move,
                       const TengenReporter *reporter) {
    TengenVerdict verdict = {.size = sizeof verdict};
    if (!replay->rules->play(replay->state, move, &verdict)) {
        return false;
    }
    now->steps++;
    now->move_number++;
    now->to_move = other_colour(move.colour);
    now->passes = move.point == TENGEN_PASS ? now->passes + 1 : 0;
    now->last_move = move;
    now->last_captured = verdict.captured;
    now->placed[move.colour] += move.point != TENGEN_PASS;
    now->lost[move.colour] += verdict.lost;
    now->lost[now->to_move] += verdict.captured;
    if (verdict.refusal && reporter) {
        REPORT_WARNING(reporter, broken_rule(verdict.refusal), integer_text(now->move_number).text,
                       STONE_NAME(move.colour),
                       vertex_text(replay->board.width, replay->board.height, move.point).text);
    }
    return true;
}

static void undo_steps(Replay *replay, int from, int to) {
    for (; from > to; from--) {
        replay->rules->undo(replay->state);
    }
}

/* The path has room. */
static bool enter(Replay *replay, int node, const TengenReporter *reporter) {
    const Record *record = replay->record;
    const Standing start = {.to_move = TENGEN_BLACK, .last_move = {TENGEN_EMPTY, TENGEN_NO_POINT}};
    Standing now = replay->length > 0 ? *replay_now(replay) : start;
    int steps_before = now.steps;
    now.node = node;
    bool sets_up =
        replay->length == 0 || node_has_setup(record, node) ||
        (node_stated_turn(record, node) && node_stated_turn(record, node) != now.to_move &&
         !node_move(record, node, 0, 0).colour);
    bool entered = !sets_up || apply_setup(replay, &now);
    for (Pair pair = {0}; entered && record_next_pair(record, node, &pair);) {
        TengenMove move = pair_move(&pair, replay->board.width, replay->board.height);
        entered = !move.colour || apply_move(replay, &now, move, reporter);
    }
    if (!entered) {
        undo_steps(replay, now.steps, steps_before);
        return false;
    }
    if (now.passes > 0 && record_get(record, node, STATE_RESUMED)) {
        now.passes = 0;
    }
    replay->path[replay->length++] = now;
    return true;
}

static void shorten(Replay *replay, int length) {
    if (length < replay->length) {
        undo_steps(replay, replay_now(replay)->steps,
                   length > 0 ? replay->path[length - 1].steps : 0);
        replay->length = length;
    }
}

void replay_forget(Replay *replay, int node) {
    for (int depth = replay->length - 1; depth >= 0; depth--) {
        if (replay->path[depth].node == node) {
            shorten(replay, depth);
            return;
        }
    }
}

/* How many nodes lead to this one, itself included. Its parent is usually the last on the path. */
static int path_length_to(const Replay *replay, int node) {
    int length = 0;
    for (; node != TENGEN_NO_NODE; node = record_parent(replay->record, node), length++) {
        if (replay->length > 0 && node == replay_now(replay)->node) {
            return length + replay->length;
        }
    }
    return length;
}

bool replay_go(Replay *replay, int node, const TengenReporter *reporter) {
    int length = path_length_to(replay, node);
    if (!ARRAY_RESERVE(replay->path, replay->capacity, length)) {
        return report_no_memory(reporter);
    }
    int shared = length;
    for (int at = node;
         shared > 0 && (shared > replay->length || replay->path[shared - 1].node != at);
         at = record_parent(replay->record, at)) {
        shared--;
    }
    shorten(replay, shared);
    for (int depth = length - 1; depth >= shared; depth--) {
        replay->path[depth].node = node;
        node = record_parent(replay->record, node);
    }
    bool arrived = true;
    while (arrived && replay->length < length) {
        arrived = enter(replay, replay->path[replay->length].node, reporter);
    }
    memcpy(replay->board.stones, replay->rules->stones(replay->state),
           (size_t)board_area(&replay->board));
    return arrived || report_no_memory(reporter);
}

TengenVerdict replay_judge(const Replay *replay, TengenMove move) {
    TengenVerdict verdict = {.size = sizeof verdict};
    replay->rules->judge(replay->state, move, &verdict);
    return verdict;
}

static int move_number_at_step(const Replay *replay, int step) {
    int depth = replay->length - 1;
    while (depth > 0 && replay->path[depth - 1].steps >= step) {
        depth--;
    }
    const Standing *standing = &replay->path[depth];
    int number = standing->move_number - (standing->steps - step);
    return number > 0 ? number : 0;
}

void replay_report_refusal(const Replay *replay, const TengenVerdict *verdict, const char *place,
                           const TengenReporter *reporter) {
    int repeated = move_number_at_step(replay, verdict->repeated_step);
    const char *reason = verdict->explanation;
    switch (verdict->refusal) {
    case TENGEN_REFUSED_TAKEN:
        reason = TR("%1 is taken.");
        break;
    case TENGEN_REFUSED_SUICIDE:
        reason = TR("%1 is suicide: it captures nothing and would have no liberty.");
        break;
    case TENGEN_REFUSED_KO:
        reason = TR("%1 retakes a ko at once. Play elsewhere first.");
        break;
    case TENGEN_REFUSED_SUPERKO:
        reason = repeated > 0
                     ? TR("%1 is refused by superko: it repeats the position after move %2.")
                     : TR("%1 is refused by superko: it repeats the starting position.");
        break;
    default:
        reason = reason ? reason : TR("The rules do not allow %1.");
    }
    REPORT_FAILURE(reporter, reason, place, integer_text(repeated).text);
}
