#include "network.h"

#include "kit/aligned.h"
#include "kit/symmetry.h"
#include "trunk.h"

#include <math.h>

static const float min_spread = 0.2F;

struct Network {
    const Weights *weights;
    Trunk trunk;
};

Network *network_create(const Weights *weights, const Kernels *kernels) {
    Network *network = aligned_create(sizeof *network);
    if (network) {
        network->weights = weights;
        network->trunk.weights = &weights->trunk;
        network->trunk.kernels = kernels;
    }
    return network;
}

void network_destroy(Network *network) { aligned_free(network); }

void network_evaluate(Network *network, const Planes *planes, int symmetry, NetOutput *output) {
    static const float no_bias[POINT_OUTPUTS] = {0};
    const Weights *weights = network->weights;
    float board[BOARD_OUTPUTS];
    trunk_run(&network->trunk, planes, symmetry);
    dense(network->trunk.board_units, BOARD_UNITS, weights->board_outputs,
          weights->board_output_bias, board, BOARD_OUTPUTS);
    const float *units = trunk_point_units(
        &network->trunk, (PointLayer){POINT_UNITS, weights->point_units,
                                      weights->point_units_from_board, weights->point_unit_bias});
    int area = planes->width * planes->height;
    float side = sqrtf((float)area);
    output->lead = board[BOARD_LEAD] * side / 4;
    for (int point = 0; point < area; point++) {
        int seen_at = symmetric_point(planes->width, planes->height, point, symmetry);
        float outputs[POINT_OUTPUTS];
        dense(units + seen_at * POINT_UNITS, POINT_UNITS, weights->point_outputs, no_bias, outputs,
              POINT_OUTPUTS);
        output->policy_logits[point] = outputs[POINT_MOVE];
        output->ownership[point] = 2 / (1 + expf(-outputs[POINT_OWNER])) - 1;
        output->lead += output->ownership[point];
    }
    output->policy_logits[area] = board[BOARD_PASS];
    output->spread = min_spread + expf(board[BOARD_SPREAD]) * side / 4;
}
