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
    const Weights *weights = network->weights;
    float board[BOARD_OUTPUTS];
    const float *units = trunk_run(&network->trunk, planes, symmetry);
    dense(network->trunk.board_units, BOARD_UNITS, weights->board_outputs,
          weights->board_output_bias, board, BOARD_OUTPUTS);
    int area = planes->width * planes->height;
    float side = sqrtf((float)area);
    output->lead = board[BOARD_LEAD] * side / 4;
    for (int point = 0; point < area; point++) {
        const float *own =
            units + symmetric_point(planes->width, planes->height, point, symmetry) * POINT_UNITS;
        float owner_logit = weighted_sum(own, weights->point_outputs[POINT_OWNER]);
        output->policy_logits[point] = weighted_sum(own, weights->point_outputs[POINT_MOVE]);
        output->ownership[point] = 2 / (1 + expf(-owner_logit)) - 1;
        output->lead += output->ownership[point];
    }
    output->policy_logits[area] = board[BOARD_PASS];
    output->spread = min_spread + expf(board[BOARD_SPREAD]) * side / 4;
}
