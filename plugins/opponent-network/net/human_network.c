#include "human_network.h"

#include "kit/aligned.h"
#include "kit/report.h"
#include "kit/symmetry.h"
#include "trunk.h"

#include <math.h>

enum { RANKS_TO_A_UNIT = 12 };

struct HumanNetwork {
    HumanWeights weights;
    Trunk trunk;
};

HumanNetwork *human_network_load(const char *path, const Kernels *kernels,
                                 const TengenReporter *reporter) {
    HumanNetwork *network = aligned_create(sizeof *network);
    if (!network) {
        report_no_memory(reporter);
        return NULL;
    }
    if (!human_weights_read(path, &network->weights, reporter)) {
        human_network_destroy(network);
        return NULL;
    }
    network->trunk.weights = &network->weights.trunk;
    network->trunk.kernels = kernels;
    return network;
}

void human_network_destroy(HumanNetwork *network) {
    if (network) {
        trunk_weights_free(&network->weights.trunk);
    }
    aligned_free(network);
}

void human_network_evaluate(HumanNetwork *network, const FastBoard *fast, int symmetry,
                            HumanOutput *output) {
    const HumanWeights *weights = &network->weights;
    Planes planes;
    planes_of(fast, &planes);
    const float *units = trunk_run(&network->trunk, &planes, symmetry);
    output->area = fast->width * fast->height;
    for (int point = 0; point < output->area; point++) {
        int seen_at = symmetric_point(fast->width, fast->height, point, symmetry);
        for (int k = 0; k < RANK_TERMS; k++) {
            output->terms[point][k] =
                weighted_sum(units + seen_at * POINT_UNITS, weights->logit_terms[k]);
        }
    }
}

float human_logit(const HumanOutput *output, int point, float kyu) {
    const float *terms = output->terms[point];
    float skill = (MIDDLE_KYU - kyu) / RANKS_TO_A_UNIT;
    return terms[0] + skill * (terms[1] + skill / 2 * terms[2]);
}

bool human_policy(const HumanOutput *output, const uint8_t *legal, float kyu, float *policy) {
    float best = -INFINITY;
    for (int point = 0; point < output->area; point++) {
        policy[point] = legal[point] ? human_logit(output, point, kyu) : -INFINITY;
        best = policy[point] > best ? policy[point] : best;
    }
    float sum = 0;
    for (int point = 0; point < output->area; point++) {
        policy[point] = legal[point] ? expf(policy[point] - best) : 0;
        sum += policy[point];
    }
    for (int point = 0; point < output->area && sum > 0; point++) {
        policy[point] /= sum;
    }
    return sum > 0;
}
