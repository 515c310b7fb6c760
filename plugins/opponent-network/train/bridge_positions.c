#include "bridge.h"
#include "kit/report.h"

#include <stdlib.h>
#include <string.h>

struct Pupil {
    Weights *weights;
    Network *network;
};

static void planes_after(int size, const int16_t *moves, int move_count, Planes *planes) {
    Board empty;
    FastBoard fast;
    board_init(&empty, size, size, NULL);
    fast_init(&fast, &empty, TENGEN_BLACK);
    for (int i = 0; i < move_count; i++) {
        if (moves[2 * i] != fast.to_move) {
            fast_play(&fast, FAST_PASS);
        }
        fast_play(&fast, fast_cell(&fast, moves[2 * i + 1]));
    }
    planes_of(&fast, planes);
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

Pupil *bridge_pupil_create(const char *path) {
    Pupil *pupil = calloc(1, sizeof *pupil);
    if (pupil) {
        pupil->weights = weights_load(path, silent_reporter());
        pupil->network = pupil->weights ? network_create(pupil->weights, kernels_fastest()) : NULL;
    }
    if (pupil && !pupil->network) {
        bridge_pupil_destroy(pupil);
        return NULL;
    }
    return pupil;
}

void bridge_pupil_destroy(Pupil *pupil) {
    network_destroy(pupil->network);
    weights_free(pupil->weights);
    free(pupil);
}

void bridge_pupil_judge(Pupil *pupil, int size, const int16_t *moves, int move_count, int symmetry,
                        float *verdict) {
    Planes planes;
    Verdict found;
    size_t area = (size_t)size * size;
    planes_after(size, moves, move_count, &planes);
    network_judge(pupil->network, &planes, symmetry, &found);
    for (size_t point = 0; point < area; point++) {
        bool barred =
            planes.bits[point] & (1U << PLANE_OWN | 1U << PLANE_OTHER | 1U << PLANE_ILLEGAL);
        verdict[point] = barred ? -1e4F : found.liking[point];
    }
    verdict[area] = found.liking[area];
    memcpy(verdict + area + 1, found.ownership, area * sizeof *verdict);
    verdict[2 * area + 1] = found.lead;
    verdict[2 * area + 2] = found.spread;
}
