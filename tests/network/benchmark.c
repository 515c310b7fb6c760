/* How fast the network runs on one thread, planes included: network-benchmark [SIZE [SECONDS]] */
#include "kit/random.h"
#include "kit/report.h"
#include "net/network.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

/* A multiplication and an addition for each weight of a convolution, at each point. */
static double operations_a_point(const Weights *weights) {
    int block = 4 * TAPS * CHANNELS + 2 * TRUNK_CHANNELS;
    return 2.0 * CHANNELS * (TAPS * PLANE_COUNT + weights->trunk.block_count * block);
}

static double processor_seconds(void) { return (double)clock() / CLOCKS_PER_SEC; }

/* The positions are those of random games, up to two thirds of the board. */
static double positions_a_second(Network *network, int size, double seconds) {
    Board empty;
    FastBoard fast = {0};
    Random random = {1};
    board_init(&empty, size, size, NULL);
    double start = processor_seconds();
    int count = 0;
    for (; processor_seconds() - start < seconds; count++) {
        if (3 * fast.empty_count < size * size) {
            fast_init(&fast, &empty, TENGEN_BLACK);
        }
        Planes planes;
        NetOutput output;
        planes_of(&fast, &planes);
        network_evaluate(network, &planes, count % 8, &output);
        int cell = fast.empty[random_below(&random, fast.empty_count)];
        fast_play(&fast, fast_is_legal(&fast, cell) ? cell : FAST_PASS);
    }
    return count / (processor_seconds() - start);
}

int main(int argc, char **argv) {
    int size = argc > 1 ? (int)strtol(argv[1], NULL, 10) : 19;
    double seconds = argc > 2 ? strtod(argv[2], NULL) : 2;
    Weights *weights = weights_load(
        TEST_BUILD_FOLDER "/lib/tengen/plugins/opponent-network.weights", silent_reporter());
    bool ran = weights && size >= 2 && size <= FAST_MAX_SIZE && seconds > 0;
    const Kernels *kernels[] = {kernels_avx512(), kernels_avx2(), kernels_neon(),
                                kernels_portable()};
    for (size_t i = 0; ran && i < sizeof kernels / sizeof kernels[0]; i++) {
        if (!kernels[i]) {
            continue;
        }
        Network *network = network_create(weights, kernels[i]);
        double rate = network ? positions_a_second(network, size, seconds) : 0;
        ran = network && printf("%dx%d, %s, %s: %.0f positions/s, %.1f GFLOP/s\n", size, size,
                                kernels[i]->name, kernels[i]->narrow ? "16 bits" : "floats", rate,
                                rate * operations_a_point(weights) * size * size / 1e9) > 0;
        network_destroy(network);
    }
    weights_free(weights);
    if (!ran) {
        (void)fputs("It needs a size from 2 to 25, and the network's weights.\n", stderr);
    }
    return !ran;
}
