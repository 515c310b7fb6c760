#include "bridge.h"
#include "kit/report.h"
#include "net/dragons.h"

#include <stdlib.h>
#include <string.h>

struct Student {
    Weights *weights;
    Network *network;
};

/* Stops before an illegal move, and returns how many it played. */
static int replay(int size, const int16_t *moves, int move_count, FastBoard *fast) {
    Board empty;
    board_init(&empty, size, size, NULL);
    fast_init(fast, &empty, TENGEN_BLACK);
    for (int i = 0; i < move_count; i++) {
        int cell = fast_cell(fast, moves[2 * i + 1]);
        if (moves[2 * i] != fast->to_move) {
            fast_play(fast, FAST_PASS);
        }
        if (cell != FAST_PASS && !fast_is_legal(fast, cell)) {
            return i;
        }
        fast_play(fast, cell);
    }
    return move_count;
}

static void planes_after(int size, const int16_t *moves, int move_count, Planes *planes) {
    FastBoard fast;
    replay(size, moves, move_count, &fast);
    planes_of(&fast, planes);
}

void bridge_count_legal(int size, const int16_t *moves, int move_count, int32_t *legal_count) {
    FastBoard fast;
    *legal_count = replay(size, moves, move_count, &fast);
}

void bridge_planes(int size, const int16_t *moves, int move_count, uint32_t *bits,
                   uint16_t *chain) {
    Planes planes;
    size_t area = (size_t)size * size;
    planes_after(size, moves, move_count, &planes);
    memcpy(bits, planes.bits, area * sizeof *bits);
    memcpy(chain, planes.chain, area * sizeof *chain);
}

void bridge_expand(const uint32_t *bits, int count, float *values) {
    planes_expand(bits, count, values);
}

void bridge_dragons(const int32_t *sizes, int boards, const uint32_t *bits, uint16_t *dragon) {
    for (int board = 0, first = 0; board < boards; board++) {
        dragons_of((Grid){sizes[board], sizes[board]}, bits + first, dragon + first);
        first += sizes[board] * sizes[board];
    }
}

Student *bridge_student_create(const char *path) {
    Student *student = calloc(1, sizeof *student);
    if (student) {
        student->weights = weights_load(path, silent_reporter());
        student->network =
            student->weights ? network_create(student->weights, kernels_fastest()) : NULL;
    }
    if (student && !student->network) {
        bridge_student_destroy(student);
        return NULL;
    }
    return student;
}

void bridge_student_destroy(Student *student) {
    network_destroy(student->network);
    weights_free(student->weights);
    free(student);
}

void bridge_student_evaluate(Student *student, int size, const int16_t *moves, int move_count,
                             int symmetry, float *values) {
    Planes planes;
    NetOutput found;
    size_t area = (size_t)size * size;
    planes_after(size, moves, move_count, &planes);
    network_evaluate(student->network, &planes, symmetry, &found);
    for (size_t point = 0; point < area; point++) {
        bool barred =
            planes.bits[point] & (1U << PLANE_OWN | 1U << PLANE_OTHER | 1U << PLANE_ILLEGAL);
        values[point] = barred ? -1e4F : found.policy_logits[point];
    }
    values[area] = found.policy_logits[area];
    memcpy(values + area + 1, found.ownership, area * sizeof *values);
    values[2 * area + 1] = found.lead;
    values[2 * area + 2] = found.spread;
}
