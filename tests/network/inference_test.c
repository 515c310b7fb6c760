/* Each set of kernels that this processor has, against PyTorch and against plain loops. */
#include "kit/aligned.h"
#include "kit/random.h"
#include "kit/report.h"
#include "kit/symmetry.h"
#include "net/dragons.h"
#include "net/human_network.h"
#include "net/network.h"
#include "os/files.h"
#include "support/check.h"
#include "support/diagram.h"

#include <math.h>
#include <stdlib.h>

#define WEIGHTS TEST_BUILD_FOLDER "/lib/tengen/plugins/opponent-network.weights"

enum { MAX_KERNELS = 8 };

/* Each in floats, and in integers if it has them. Returns how many there are. */
static int list_kernels(Kernels list[MAX_KERNELS]) {
    const Kernels *sets[] = {kernels_portable(), kernels_neon(), kernels_avx2(), kernels_avx512()};
    int count = 0;
    for (int i = 0; i < COUNT_OF(sets); i++) {
        if (sets[i]) {
            list[count] = *sets[i];
            list[count++].narrow = NULL;
        }
        if (sets[i] && sets[i]->narrow) {
            list[count++] = *sets[i];
        }
    }
    return count;
}

static void the_fastest_kernels_are_those_of_the_processor(void) {
#if defined(__aarch64__)
    CHECK_TEXT(kernels_fastest()->name, "NEON");
#elif defined(__x86_64__)
    CHECK_TEXT(kernels_fastest()->name, __builtin_cpu_supports("avx512vnni") ? "AVX-512"
                                        : __builtin_cpu_supports("avx2")     ? "AVX2"
                                                                             : "portable");
#else
    CHECK_TEXT(kernels_fastest()->name, "portable");
#endif
}

static int next_number(const char **text) {
    char *end = NULL;
    long number = strtol(*text, &end, 10);
    REQUIRE(end != *text);
    *text = end;
    return (int)number;
}

/* In thousandths, as recorded. */
static int largest_gap(const char **text, const float *values, int count) {
    int largest = 0;
    for (int i = 0; i < count; i++) {
        int gap = abs(next_number(text) - (int)lroundf(1000 * values[i]));
        largest = gap > largest ? gap : largest;
    }
    return largest;
}

/* The size, the number of moves and each point. */
static int read_position(const char **text, FastBoard *fast) {
    Board empty;
    int size = next_number(text);
    board_init(&empty, size, size, NULL);
    fast_init(fast, &empty, TENGEN_BLACK);
    for (int moves = next_number(text); moves > 0; moves--) {
        fast_play(fast, fast_cell(fast, next_number(text)));
    }
    return size;
}

/* A case is a position, then the output: see train/record.py. */
static void check_case(Network *network, bool is_narrow, const char **text) {
    FastBoard fast;
    int size = read_position(text, &fast);
    Planes planes;
    NetOutput output;
    planes_of(&fast, &planes);
    network_evaluate(network, &planes, 0, &output);
    CHECK(largest_gap(text, output.policy_logits, size * size + 1) <= (is_narrow ? 300 : 2));
    CHECK(largest_gap(text, output.ownership, size * size) <= (is_narrow ? 40 : 1));
    CHECK(largest_gap(text, (const float[]){output.lead, output.spread}, 2) <=
          (is_narrow ? 400 : 5));
}

static void the_outputs_are_those_that_pytorch_gave(void) {
    Kernels kernels[MAX_KERNELS];
    Buffer recorded = {0};
    Weights *weights = weights_load(WEIGHTS, silent_reporter());
    REQUIRE(weights && os_read_file(TEST_SOURCE_FOLDER "/network/recorded.txt", 1 << 20, &recorded,
                                    silent_reporter()));
    for (int i = list_kernels(kernels) - 1; i >= 0; i--) {
        Network *network = network_create(weights, &kernels[i]);
        const char *text = buffer_text(&recorded);
        int cases = next_number(&text);
        REQUIRE(network && cases >= 6);
        for (; cases > 0; cases--) {
            check_case(network, kernels[i].narrow, &text);
        }
        network_destroy(network);
    }
    buffer_free(&recorded);
    weights_free(weights);
}

/* A case is a position, a rank, then the policy: see train/record_human.py. */
static void the_human_policy_is_the_one_that_pytorch_gave(void) {
    Buffer recorded = {0};
    HumanNetwork *network =
        human_network_load(TEST_BUILD_FOLDER "/lib/tengen/plugins/" HUMAN_WEIGHTS_FILE,
                           kernels_portable(), silent_reporter());
    REQUIRE(network && os_read_file(TEST_SOURCE_FOLDER "/network/recorded_human.txt", 1 << 20,
                                    &recorded, silent_reporter()));
    const char *text = buffer_text(&recorded);
    int cases = next_number(&text);
    REQUIRE(cases >= 3);
    for (; cases > 0; cases--) {
        FastBoard fast;
        HumanOutput output;
        uint8_t legal[FAST_MAX_POINTS];
        float policy[FAST_MAX_POINTS];
        read_position(&text, &fast);
        human_network_evaluate(network, &fast, 0, &output);
        for (int point = 0; point < output.area; point++) {
            int cell = fast_cell(&fast, point);
            legal[point] = fast.colour[cell] == TENGEN_EMPTY && fast_is_legal(&fast, cell);
        }
        CHECK(human_policy(&output, legal, (float)next_number(&text), policy));
        CHECK(largest_gap(&text, policy, output.area) <= 2);
    }
    buffer_free(&recorded);
    human_network_destroy(network);
}

static void a_turned_board_gets_the_turned_output(void) {
    Board board = diagram_board(". . . . . . . / . X O . . . . / . X O . O . . / . . X O . . . /"
                                ". . . . . . .");
    Weights *weights = weights_load(WEIGHTS, silent_reporter());
    Network *network = weights ? network_create(weights, kernels_fastest()) : NULL;
    REQUIRE(network);
    for (int symmetry = 1; symmetry < SYMMETRY_COUNT; symmetry++) {
        bool swaps = symmetry & SYMMETRY_TRANSPOSE;
        Board turned;
        board_init(&turned, swaps ? 5 : 7, swaps ? 7 : 5, NULL);
        for (int point = 0; point < 35; point++) {
            turned.stones[symmetric_point(7, 5, point, symmetry)] = board.stones[point];
        }
        NetOutput outputs[2];
        for (int i = 0; i < 2; i++) {
            FastBoard fast;
            Planes planes;
            fast_init(&fast, i ? &turned : &board, TENGEN_WHITE);
            planes_of(&fast, &planes);
            network_evaluate(network, &planes, i ? 0 : symmetry, &outputs[i]);
        }
        for (int point = 0; point < 35; point++) {
            CHECK(fabsf(outputs[0].policy_logits[point] -
                        outputs[1].policy_logits[symmetric_point(7, 5, point, symmetry)]) < 1e-3F);
        }
    }
    network_destroy(network);
    weights_free(weights);
}

typedef struct Sample {
    ConvolutionScratch scratch;
    float taps[TAPS][CHANNELS][CHANNELS];
    float terms[TERMS * CHANNELS * CHANNELS];
    NarrowFilter narrow;
    float bias[CHANNELS];
    float input[FAST_MAX_POINTS * CHANNELS];
    float output[FAST_MAX_POINTS * CHANNELS];
} Sample;

static void fill(void *values, size_t size, Random *random) {
    for (size_t i = 0; i < size / sizeof(float); i++) {
        ((float *)values)[i] = (float)(random_below(random, 2001) - 1000) / 1000;
    }
}

static float plain_output(const Sample *sample, Grid grid, int point, int channel) {
    float sum = sample->bias[channel];
    for (int tap = 0; tap < TAPS; tap++) {
        int row = point / grid.width + tap / 3 - 1;
        int column = point % grid.width + tap % 3 - 1;
        bool inside = row >= 0 && row < grid.height && column >= 0 && column < grid.width;
        for (int c = 0; inside && c < CHANNELS; c++) {
            sum += fmaxf(sample->input[(row * grid.width + column) * CHANNELS + c], 0) *
                   sample->taps[tap][c][channel];
        }
    }
    return sum;
}

/* A large board comes first, so that what it leaves in the scratch would show. */
static void convolutions_are_right_on_every_shape(void) {
    const Grid grids[] = {{25, 25}, {2, 2}, {5, 5}, {6, 11}, {25, 5}, {14, 7}, {21, 13}};
    Kernels kernels[MAX_KERNELS];
    Random random = {1};
    Sample *sample = aligned_create(sizeof *sample);
    REQUIRE(sample);
    fill(sample->taps, sizeof sample->taps, &random);
    fill(sample->bias, sizeof sample->bias, &random);
    fill(sample->input, sizeof sample->input, &random);
    convolution_terms((const float *)sample->taps, CHANNELS * CHANNELS, sample->terms);
    convolution_narrow_terms(sample->terms, CHANNELS, sample->narrow.terms,
                             (float *)sample->narrow.scales);
    Convolution layer = {CHANNELS, sample->terms, sample->bias, true, false, &sample->narrow};
    for (int i = 0; i < list_kernels(kernels) * COUNT_OF(grids); i++) {
        Grid grid = grids[i % COUNT_OF(grids)];
        const Kernels *used = &kernels[i / COUNT_OF(grids)];
        convolve(used, grid, &layer, sample->input, sample->output, &sample->scratch);
        for (int point = 0; point < grid.width * grid.height; point++) {
            int channel = random_below(&random, CHANNELS);
            CHECK(fabsf(sample->output[point * CHANNELS + channel] -
                        plain_output(sample, grid, point, channel)) <
                  (used->narrow ? 0.3F : 2e-3F));
        }
    }
    aligned_free(sample);
}

/* The worst case for 16 bits: equal weights, and in every channel the pattern that one term sums.
 */
static void the_largest_terms_do_not_overflow(void) {
    static const int signs[PATCH] = {0, 1, 1, -1, -1, 1, 1};
    Grid grid = {11, 11};
    Sample *sample = aligned_create(sizeof *sample);
    REQUIRE(sample);
    for (int i = 0; i < TAPS * CHANNELS * CHANNELS; i++) {
        ((float *)sample->taps)[i] = 0.01F;
    }
    for (int i = 0; i < PATCH * PATCH * CHANNELS; i++) {
        int row = i / CHANNELS / PATCH;
        int column = i / CHANNELS % PATCH;
        int point = (TILE - 1 + row) * grid.width + TILE - 1 + column;
        sample->input[point * CHANNELS + i % CHANNELS] = signs[row] * signs[column] > 0 ? 1000 : 0;
    }
    convolution_terms((const float *)sample->taps, CHANNELS * CHANNELS, sample->terms);
    convolution_narrow_terms(sample->terms, CHANNELS, sample->narrow.terms,
                             (float *)sample->narrow.scales);
    Convolution layer = {CHANNELS, sample->terms, sample->bias, true, false, &sample->narrow};
    Kernels kernels[MAX_KERNELS];
    for (int i = list_kernels(kernels) - 1; i >= 0; i--) {
        convolve(&kernels[i], grid, &layer, sample->input, sample->output, &sample->scratch);
        for (int point = 0; point < grid.width * grid.height; point++) {
            CHECK(fabsf(sample->output[point * CHANNELS] - plain_output(sample, grid, point, 0)) <
                  15);
        }
    }
    aligned_free(sample);
}

typedef struct PointwiseSample {
    Pointwise layer;
    float bias[TRUNK_CHANNELS];
    float input[FAST_MAX_POINTS * TRUNK_CHANNELS];
    float output[FAST_MAX_POINTS * TRUNK_CHANNELS];
} PointwiseSample;

/* It runs twice, and adds the second time. */
static void check_pointwise(const Kernels *kernels, PointwiseSample *sample, int points) {
    const Pointwise *layer = &sample->layer;
    pointwise_run(kernels, layer, sample->bias, false, points, sample->input, sample->output);
    pointwise_run(kernels, layer, sample->bias, true, points, sample->input, sample->output);
    for (int i = 0; i < points * layer->outputs; i += 7) {
        const float *input = sample->input + i / layer->outputs * layer->inputs;
        float sum = sample->bias[i % layer->outputs];
        for (int c = 0; c < layer->inputs; c++) {
            sum += fmaxf(input[c], 0) * layer->matrix[c * layer->outputs + i % layer->outputs];
        }
        CHECK(fabsf(sample->output[i] - 2 * sum) < (kernels->narrow ? 0.02F : 1e-4F));
    }
}

static void pointwise_layers_are_right_in_both_directions(void) {
    Kernels kernels[MAX_KERNELS];
    Random random = {1};
    PointwiseSample *sample = aligned_create(sizeof *sample);
    REQUIRE(sample);
    fill(sample->layer.matrix, sizeof sample->layer.matrix, &random);
    fill(sample->bias, sizeof sample->bias, &random);
    fill(sample->input, sizeof sample->input, &random);
    for (int i = 0; i < 2 * list_kernels(kernels); i++) {
        sample->layer.inputs = i % 2 ? CHANNELS : TRUNK_CHANNELS;
        sample->layer.outputs = i % 2 ? TRUNK_CHANNELS : CHANNELS;
        pointwise_prepare(&sample->layer);
        check_pointwise(&kernels[i / 2], sample, 7);
        check_pointwise(&kernels[i / 2], sample, FAST_MAX_POINTS);
    }
    aligned_free(sample);
}

static bool are_one_dragon(const Board *board, const char *first, const char *second) {
    FastBoard fast;
    Planes planes;
    uint16_t dragon[FAST_MAX_POINTS];
    fast_init(&fast, board, TENGEN_BLACK);
    planes_of(&fast, &planes);
    dragons_of((Grid){board->width, board->height}, planes.bits, dragon);
    return dragon[board_point(board, first)] == dragon[board_point(board, second)];
}

static void a_dragon_reaches_across_a_jump_but_not_a_cut(void) {
    Board board = diagram_board(". . . . . . . . . / . X . X . . . . . / . . . . . . . . . /"
                                "O O O O O O O O O / . X O . . . . . . / . O X . . . . . .");
    CHECK(are_one_dragon(&board, "B5", "D5"));
    CHECK(are_one_dragon(&board, "B5", "A6"));
    CHECK(!are_one_dragon(&board, "B5", "B3"));
    CHECK(!are_one_dragon(&board, "B2", "C1"));
    CHECK(!are_one_dragon(&board, "H6", "J6"));
}

static uint32_t planes_at(const Board *board, int to_move, const char *vertex) {
    FastBoard fast;
    Planes planes;
    fast_init(&fast, board, to_move);
    planes_of(&fast, &planes);
    return planes.bits[board_point(board, vertex)];
}

static void the_planes_show_ladders_and_life(void) {
    Board board = diagram_board(". . . . . . . / . . X . . . . / . X O . . . . / . X . . . . . /"
                                ". . . . . . . / . . . . . . . / . . . . . . .");
    for (int works = 1; works >= 0; works--) {
        CHECK_INT(planes_at(&board, TENGEN_BLACK, "C5") >> PLANE_LADDERED & 1, works);
        CHECK_INT(planes_at(&board, TENGEN_BLACK, "D5") >> PLANE_OWN_LADDER & 1, works);
        CHECK_INT(planes_at(&board, TENGEN_WHITE, "D5") >> PLANE_OTHER_LADDER & 1, works);
        board.stones[board_point(&board, "F2")] = TENGEN_WHITE;
    }
    board = diagram_board(". X . X . / X X X X . / . . . . . / . . . O . / . . . . .");
    CHECK_INT(planes_at(&board, TENGEN_WHITE, "A5"), 1U << PLANE_BOARD | 1U << PLANE_ILLEGAL |
                                                         1U << PLANE_OTHER_PASS_ALIVE |
                                                         1U << PLANE_OTHER_NEARER);
}

TEST_MAIN(TEST(the_fastest_kernels_are_those_of_the_processor),
          TEST(the_outputs_are_those_that_pytorch_gave),
          TEST(the_human_policy_is_the_one_that_pytorch_gave),
          TEST(a_turned_board_gets_the_turned_output), TEST(convolutions_are_right_on_every_shape),
          TEST(the_largest_terms_do_not_overflow),
          TEST(pointwise_layers_are_right_in_both_directions),
          TEST(a_dragon_reaches_across_a_jump_but_not_a_cut),
          TEST(the_planes_show_ladders_and_life))
