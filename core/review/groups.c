/* Which stones fare differently after the move that was played and after the better one. */
#include "review/evidence.h"

#include "describe/groups.h"
#include "describe/move_relation.h"

/* Ownership, for the stones' own side. */
enum { AT_STAKE = 40, CLEAR_SWING = 50, DEAD = -45, ALIVE = 35, SAFE = 60 };

enum { FAR = 4, MIN_STONES_FOR_EYES = 5 };

typedef struct Stake {
    const Group *group;
    PointList stones; /* those of it whose ownership changes */
    int lost;
    Swing nearby; /* with the points around them */
} Stake;

static bool is_within(const MoveChoice *choice, const Stake *stake, int point, int distance) {
    for (int i = 0; point >= 0 && i < stake->stones.count; i++) {
        if (points_apart(choice->board->width, point, stake->stones.points[i]) <= distance) {
            return true;
        }
    }
    return false;
}

/* A chain lives or dies as one, though its points may be played on again afterwards. */
static bool is_at_stake(const MoveChoice *choice, int stone) {
    Region chain;
    board_region(choice->board, stone, &chain);
    int lost = 0;
    for (int i = 0; i < chain.inside.count; i++) {
        lost += ownership_lost(choice, chain.inside.points[i]);
    }
    return lost >= AT_STAKE * chain.inside.count;
}

static void find_stake(const MoveChoice *choice, const GroupMap *map, Stake *stake) {
    PointList all;
    group_list_stones(map, stake->group, &all);
    for (int i = 0; i < all.count; i++) {
        int point = all.points[i];
        if (choice->board->stones[point] && is_at_stake(choice, point)) {
            stake->stones.points[stake->stones.count++] = point;
            stake->lost += ownership_lost(choice, point);
        }
    }
    for (int point = 0; point < board_area(choice->board); point++) {
        if (is_within(choice, stake, point, IN_THE_FIGHT)) {
            swing_add(&stake->nearby, choice, point);
        }
    }
}

static int mean_ownership(const Stake *stake, const int8_t *ownership) {
    int sum = 0;
    for (int i = 0; i < stake->stones.count; i++) {
        sum += ownership[stake->stones.points[i]];
    }
    return (stake->group->colour == TENGEN_BLACK ? sum : -sum) / stake->stones.count;
}

static ReasonKind fate_of(const MoveChoice *choice, const Stake *stake) {
    bool is_own = stake->group->colour == choice->played.colour;
    int worse = mean_ownership(stake, is_own ? choice->after_played : choice->after_better);
    int better = mean_ownership(stake, is_own ? choice->after_better : choice->after_played);
    bool is_better_near = is_within(choice, stake, choice->better, IN_THE_FIGHT);
    /* Where both moves are elsewhere, one search has usually only put off the stones' fate. */
    bool is_played_at =
        is_better_near || is_within(choice, stake, choice->played.point, IN_THE_FIGHT);
    if (worse <= DEAD && better >= ALIVE && is_played_at) {
        return is_own ? REASON_GROUP_DIES : REASON_MISSED_KILL;
    }
    /* Stones that neither move is about drift with the rest of the board. */
    bool is_fought_over = is_better_near || is_within(choice, stake, choice->reply, IN_THE_FIGHT);
    bool is_clear =
        stake->lost >= CLEAR_SWING * stake->stones.count && swing_is_clear(stake->nearby);
    if (worse >= SAFE || better <= DEAD || !is_fought_over || !is_clear) {
        return REASON_NONE;
    }
    return is_own ? REASON_GROUP_WEAK : REASON_MISSED_ATTACK;
}

static bool reply_cuts(const MoveChoice *choice, const Board *after, const Reason *reason) {
    MoveRelation relation =
        move_relation(after, (TengenMove){other_colour(choice->played.colour), choice->reply});
    return relation.kind == RELATION_CUT &&
           (reason->marked[relation.stone] ||
            (relation.second >= 0 && reason->marked[relation.second]));
}

/* Eyes are told only of a whole group that is shut in. False for lack of memory. */
static bool count_eyes(const MoveChoice *choice, const Board *after, Reason *reason) {
    Board answered = board_after(after, other_colour(choice->played.colour), choice->reply);
    GroupMap *map = group_map_create(&answered, (GroupSources){.ownership = choice->after_played});
    const Group *group = map ? group_at(map, reason->point) : NULL;
    if (group && group->is_surrounded && group->possible_eyes < 2 &&
        reason->stones >= MIN_STONES_FOR_EYES && abs(group->stones - reason->stones) <= 1) {
        reason->eyes = group->possible_eyes;
    }
    free(map);
    return map != NULL;
}

static Reason tell_of(const MoveChoice *choice, const Stake *stake) {
    Reason reason = {.kind = fate_of(choice, stake),
                     .stones = stake->stones.count,
                     .point = stake->stones.points[stake->stones.count / 2],
                     .is_pressed = is_within(choice, stake, choice->reply, IN_THE_FIGHT),
                     .is_tenuki = !is_within(choice, stake, choice->played.point, FAR) &&
                                  is_within(choice, stake, choice->better, IN_THE_FIGHT),
                     .eyes = EYES_UNTOLD,
                     .zone = zone_of_points(choice->board, &stake->stones)};
    for (int i = 0; i < stake->stones.count; i++) {
        reason.marked[stake->stones.points[i]] = 1;
    }
    return reason;
}

bool reason_from_groups(const MoveChoice *choice, Reason *reason) {
    Board after = board_after(choice->board, choice->played.colour, choice->played.point);
    GroupMap *map = group_map_create(&after, (GroupSources){.ownership = choice->after_played});
    if (!map) {
        return false;
    }
    *reason = (Reason){0};
    int most = 0;
    for (int i = 0; i < map->count; i++) {
        Stake stake = {.group = &map->groups[i]};
        find_stake(choice, map, &stake);
        /* Stones can change hands in a trade that is not what the move lost. */
        if (stake.stones.count >= 2 && stake.lost > most && fate_of(choice, &stake) &&
            swing_explains_loss(stake.nearby, choice)) {
            most = stake.lost;
            *reason = tell_of(choice, &stake);
        }
    }
    free(map);
    bool is_own = reason->kind == REASON_GROUP_DIES || reason->kind == REASON_GROUP_WEAK;
    if (is_own && choice->reply >= 0 && reply_cuts(choice, &after, reason)) {
        reason->kind = REASON_STONES_CUT_OFF;
    }
    return reason->kind != REASON_GROUP_DIES || count_eyes(choice, &after, reason);
}
