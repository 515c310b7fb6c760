#include "kit/handicap.h"

#include <limits.h>

/* The corner stars' distance from the edge. */
static int star_margin(int size) { return size >= 12 ? 3 : 2; }

static bool is_corner_line(int size, int line) {
    return size >= 7 && (line == star_margin(size) || line == size - 1 - star_margin(size));
}

static bool is_middle_line(int size, int line) {
    return size >= 5 && size % 2 == 1 && line == size / 2;
}

bool is_star_point(int width, int height, int point) {
    int column = point % width;
    int row = point / width;
    bool corner_column = is_corner_line(width, column);
    bool corner_row = is_corner_line(height, row);
    bool middle_column = is_middle_line(width, column);
    bool middle_row = is_middle_line(height, row);
    return (corner_column && corner_row) || (middle_column && middle_row) ||
           (corner_column && middle_row && height >= 15) ||
           (middle_column && corner_row && width >= 15);
}

int most_fixed_handicap(int size) {
    if (size < 7) {
        return 0;
    }
    return size == 7 || size % 2 == 0 ? 4 : 9;
}

/* Squared distance to the nearest stone, with each edge counted as a stone that is fairly near. */
static int room_around(int size, int point, const PointList *stones) {
    int column = point % size;
    int row = point / size;
    const int edges[] = {column + 1, row + 1, size - column, size - row};
    int room = INT_MAX;
    for (int i = 0; i < 4; i++) {
        room = edges[i] * edges[i] < room ? edges[i] * edges[i] : room;
    }
    for (int i = 0; i < stones->count; i++) {
        int across = stones->points[i] % size - column;
        int down = stones->points[i] / size - row;
        room = across * across + down * down < room ? across * across + down * down : room;
    }
    return room;
}

static int roomiest_point(int size, const PointList *stones) {
    int best = 0;
    int best_room = -1;
    for (int point = 0; point < size * size; point++) {
        int room = room_around(size, point, stones);
        if (room > best_room) {
            best = point;
            best_room = room;
        }
    }
    return best;
}

void handicap_points(int size, int count, PointList *points) {
    int near = star_margin(size);
    int far = size - 1 - near;
    int middle = size / 2;
    const int order[8][2] = {{near, far},    {far, near},   {near, near},  {far, far},
                             {near, middle}, {far, middle}, {middle, far}, {middle, near}};
    int fixed = count < most_fixed_handicap(size) ? count : most_fixed_handicap(size);
    bool with_centre = fixed >= 5 && fixed % 2 == 1;
    points->count = 0;
    for (int i = 0; i < fixed - with_centre; i++) {
        point_list_add(points, order[i][1] * size + order[i][0]);
    }
    if (with_centre) {
        point_list_add(points, middle * size + middle);
    }
    while (points->count < count) {
        point_list_add(points, roomiest_point(size, points));
    }
}
