/* The players have agreed which stones live. A group that lives without two eyes, against an
 * opposing group that does the same, can only be in seki. So seki is told by eyes, and it does not
 * matter whether the dame are filled. Doubt goes in favour of the eyes, since seki is rare. */
#include "seki.h"

#include "eye_space.h"

#include <string.h>

/* Open points, away from the other side's stones, that give a group room to live. */
enum { ROOM_TO_LIVE = 4 };

/* One colour's groups. A set of points is known by its root, at which the arrays are read. */
typedef struct Side {
    int colour;
    int16_t parent[TENGEN_MAX_POINTS];
    bool has_two_eyes[TENGEN_MAX_POINTS];
    bool in_seki[TENGEN_MAX_POINTS];
} Side;

typedef struct Survey {
    const Board *board;
    const uint8_t *stones;
    const uint8_t *owners;
    Side sides[3]; /* by colour */
} Survey;

static int root_of(Side *side, int point) {
    while (side->parent[point] != point) {
        side->parent[point] = side->parent[side->parent[point]];
        point = side->parent[point];
    }
    return point;
}

static void join(Side *side, int a, int b) {
    a = root_of(side, a);
    b = root_of(side, b);
    side->parent[b] = (int16_t)a;
    side->has_two_eyes[a] |= side->has_two_eyes[b];
}

static bool touches(const Board *board, int point, int colour) {
    int near[4];
    bool found = false;
    for (int i = board_neighbours(board, point, near); i-- > 0;) {
        found |= board->stones[near[i]] == colour;
    }
    return found;
}

static bool is_self_atari(const Board *board, int point, int colour) {
    Board after = *board;
    Region chain;
    after.stones[point] = (uint8_t)colour;
    board_region(&after, point, &chain);
    return board_liberties(&after, &chain, NULL) < 2;
}

/* Stones are one unit if they touch, or can safely be joined by filling a neutral point. */
static void join_units(const Survey *survey, Side *side) {
    const Board *board = survey->board;
    for (int point = 0; point < board_area(board); point++) {
        side->parent[point] = (int16_t)point;
    }
    for (int point = 0; point < board_area(board); point++) {
        bool links =
            board->stones[point] == side->colour ||
            (!board->stones[point] && !survey->owners[point] &&
             touches(board, point, side->colour) && !is_self_atari(board, point, side->colour));
        int near[4];
        for (int i = links ? board_neighbours(board, point, near) : 0; i-- > 0;) {
            if (board->stones[near[i]] == side->colour) {
                join(side, near[i], point);
            }
        }
    }
}

/* An eye is false if each of its points leans on a unit that has been found to lack two eyes. */
static bool is_real_eye(const Board *board, Side *side, const PointList *eye) {
    for (int i = 0; i < eye->count; i++) {
        int near[4];
        bool sound = true;
        for (int n = board_neighbours(board, eye->points[i], near); n-- > 0;) {
            sound &= !board->stones[near[n]] || side->has_two_eyes[root_of(side, near[n])];
        }
        if (sound) {
            return true;
        }
    }
    return false;
}

static int eyes_in(const Survey *survey, Side *side, const PointList *region) {
    const Board *board = survey->board;
    if (survey->owners[region->points[0]] == side->colour) {
        return makes_two_eyes(board, survey->stones, region) ? 2 : is_real_eye(board, side, region);
    }
    int room = 0;
    for (int i = 0; i < region->count; i++) {
        room += !touches(board, region->points[i], other_colour(side->colour));
    }
    return room >= ROOM_TO_LIVE ? 2 : 0;
}

/* Counts each unit's eyes, and returns whether any more units were found to lack two. */
static bool strike_out_units(const Survey *survey, Side *side) {
    const Board *board = survey->board;
    bool seen[TENGEN_MAX_POINTS] = {false};
    int16_t eyes[TENGEN_MAX_POINTS] = {0};
    int16_t last_region[TENGEN_MAX_POINTS] = {0};
    for (int point = 0; point < board_area(board); point++) {
        if (seen[point] || board->stones[point]) {
            continue;
        }
        Region region;
        board_region(board, point, &region);
        for (int i = 0; i < region.inside.count; i++) {
            seen[region.inside.points[i]] = true;
        }
        int worth = eyes_in(survey, side, &region.inside);
        for (int i = 0; i < region.border.count; i++) {
            int unit = root_of(side, region.border.points[i]);
            if (board->stones[unit] == side->colour && last_region[unit] != point + 1) {
                last_region[unit] = (int16_t)(point + 1);
                eyes[unit] += worth;
            }
        }
    }
    bool struck = false;
    for (int point = 0; point < board_area(board); point++) {
        struck |= side->has_two_eyes[point] && eyes[point] < 2;
        side->has_two_eyes[point] &= eyes[point] >= 2;
    }
    return struck;
}

static void find_groups(const Survey *survey, Side *side) {
    const Board *board = survey->board;
    join_units(survey, side);
    memset(side->has_two_eyes, true, sizeof side->has_two_eyes);
    while (strike_out_units(survey, side)) {
    }
    /* A group is the units around the same surrounded points, and those points. */
    for (int point = 0; point < board_area(board); point++) {
        int near[4];
        bool owned = survey->owners[point] == side->colour;
        for (int i = owned ? board_neighbours(board, point, near) : 0; i-- > 0;) {
            join(side, near[i], point);
        }
    }
}

/* Groups without two eyes are in seki where they touch, or share a liberty. */
static void mark_seki_at(Survey *survey, int point) {
    int near[5];
    int count = board_neighbours(survey->board, point, near);
    near[count++] = point;
    bool *marks[5];
    int marked = 0;
    int colours = 0;
    for (int i = 0; i < count; i++) {
        int colour = survey->board->stones[near[i]];
        Side *side = &survey->sides[colour];
        if (colour && !side->has_two_eyes[root_of(side, near[i])]) {
            colours |= colour;
            marks[marked++] = &side->in_seki[root_of(side, near[i])];
        }
    }
    for (int i = 0; i < marked; i++) {
        *marks[i] |= colours == (TENGEN_BLACK | TENGEN_WHITE);
    }
}

int clear_seki(const Board *living, const uint8_t *stones, uint8_t *owners) {
    Survey survey = {.board = living, .stones = stones, .owners = owners};
    for (int colour = TENGEN_BLACK; colour <= TENGEN_WHITE; colour++) {
        survey.sides[colour].colour = colour;
        find_groups(&survey, &survey.sides[colour]);
    }
    for (int point = 0; point < board_area(living); point++) {
        mark_seki_at(&survey, point);
    }
    int cleared = 0;
    for (int point = 0; point < board_area(living); point++) {
        Side *side = &survey.sides[owners[point]];
        if (owners[point] && side->in_seki[root_of(side, point)]) {
            owners[point] = TENGEN_EMPTY;
            cleared++;
        }
    }
    return cleared;
}
