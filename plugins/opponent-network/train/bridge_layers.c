#include "bridge.h"
#include "kit/aligned.h"

#include <string.h>

Workspace *bridge_workspace_create(void) { return aligned_create(sizeof(Workspace)); }

void bridge_workspace_destroy(Workspace *workspace) { aligned_free(workspace); }

void bridge_convolve(const int32_t *sizes, int boards, Workspace *workspace, int inputs,
                     const float *taps, const float *biases, const float *input, const float *onto,
                     float *output) {
    convolution_terms(taps, inputs * CHANNELS, workspace->filter);
    convolution_narrow_terms(workspace->filter, inputs, workspace->narrow.terms,
                             (float *)workspace->narrow.scales);
    for (int board = 0, first = 0; board < boards; board++) {
        Grid grid = {sizes[board], sizes[board]};
        int area = grid.width * grid.height;
        Convolution layer = {inputs, workspace->filter, biases + board * CHANNELS, true,
                             onto,   &workspace->narrow};
        if (onto) {
            memcpy(output + first * CHANNELS, onto + first * CHANNELS,
                   (size_t)area * CHANNELS * sizeof *onto);
        }
        convolve(kernels_fastest(), grid, &layer, input + first * inputs, output + first * CHANNELS,
                 &workspace->scratch);
        first += area;
    }
}

void bridge_input_gradient(const int32_t *sizes, int boards, Workspace *workspace,
                           const float *mirrored, const float *input, const float *output_gradient,
                           float *input_gradient) {
    static const float no_bias[CHANNELS] = {0};
    Convolution layer = {.inputs = CHANNELS, .terms = workspace->filter, .bias = no_bias};
    convolution_terms(mirrored, CHANNELS * CHANNELS, workspace->filter);
    for (int board = 0; board < boards; board++) {
        Grid grid = {sizes[board], sizes[board]};
        int count = grid.width * grid.height * CHANNELS;
        convolve(kernels_fastest(), grid, &layer, output_gradient, input_gradient,
                 &workspace->scratch);
        pass_through_relu(input, count, input_gradient);
        input += count;
        output_gradient += count;
        input_gradient += count;
    }
}

/* The transpose of transform_output_line in kernels_body.h. */
static void scatter_line(const float *from, ptrdiff_t from_step, float *to, ptrdiff_t to_step) {
    static const float values[3] = {1, 2, 0.5F};
    memcpy(to, from, CHANNELS * sizeof *to);
    for (int i = 0; i < 3; i++) {
        float square = values[i] * values[i];
        float terms[2][CHANNELS];
        for (int c = 0; c < CHANNELS; c++) {
            float even =
                from[c] + square * (from[2 * from_step + c] + square * from[4 * from_step + c]);
            float odd = values[i] * (from[from_step + c] + square * from[3 * from_step + c]);
            terms[0][c] = even + odd;
            terms[1][c] = even - odd;
        }
        memcpy(to + (2 * i + 1) * to_step, terms[0], sizeof terms[0]);
        memcpy(to + (2 * i + 2) * to_step, terms[1], sizeof terms[1]);
    }
}

static void scatter_board(int size, const float *gradient, float *terms) {
    for (int top = 0; top < size; top += TILE) {
        for (int left = 0; left < size; left += TILE, terms += CHANNELS) {
            float tile[TILE][TILE][CHANNELS];
            float halfway[PATCH][TILE][CHANNELS];
            size_t columns = (size_t)(size - left < TILE ? size - left : TILE);
            if (columns < TILE || top + TILE > size) {
                memset(tile, 0, sizeof tile);
            }
            for (int row = 0; row < TILE && top + row < size; row++) {
                memcpy(tile[row], gradient + ((top + row) * size + left) * CHANNELS,
                       columns * sizeof tile[0][0]);
            }
            for (int column = 0; column < TILE; column++) {
                scatter_line(tile[0][column], TILE * CHANNELS, halfway[0][column], TILE * CHANNELS);
            }
            for (int row = 0; row < PATCH; row++) {
                scatter_line(halfway[row][0], CHANNELS, terms + row * PATCH * GATHERED_STEP,
                             GATHERED_STEP);
            }
        }
    }
}

static void add_gathered(const Workspace *workspace, int tiles, int inputs, float *term_gradient) {
    for (int term = 0; term < TERMS; term++) {
        kernels_fastest()->multiply(
            &(Product){.rows = inputs,
                       .depth = tiles,
                       .columns = CHANNELS,
                       .left = workspace->input_terms + term * GATHERED_STEP,
                       .left_row_step = 1,
                       .left_depth_step = inputs,
                       .right = workspace->output_terms + term * GATHERED_STEP,
                       .result = term_gradient + term * inputs * CHANNELS,
                       .adds = true});
    }
}

void bridge_filter_gradient(const int32_t *sizes, int boards, Workspace *workspace, int inputs,
                            const float *input, const float *output_gradient, float *term_gradient,
                            float *bias_gradients) {
    Convolution layer = {.inputs = inputs, .rectifies = true};
    int tiles = 0;
    memset(term_gradient, 0, (size_t)inputs * TERMS * CHANNELS * sizeof *term_gradient);
    for (int board = 0; board < boards; board++) {
        Grid grid = {sizes[board], sizes[board]};
        int area = grid.width * grid.height;
        float pooled[2 * CHANNELS];
        if (tiles + grid_tiles(grid) > GATHERED_TILES) {
            add_gathered(workspace, tiles, inputs, term_gradient);
            tiles = 0;
        }
        convolution_inputs(kernels_fastest(), grid, &layer, input, workspace->scratch.framed,
                           workspace->input_terms + tiles * inputs, GATHERED_STEP);
        scatter_board(grid.width, output_gradient, workspace->output_terms + tiles * CHANNELS);
        kernels_fastest()->pool(output_gradient, area, CHANNELS, pooled);
        memcpy(bias_gradients + board * CHANNELS, pooled, CHANNELS * sizeof *pooled);
        tiles += grid_tiles(grid);
        input += area * inputs;
        output_gradient += area * CHANNELS;
    }
    add_gathered(workspace, tiles, inputs, term_gradient);
}

void bridge_terms(const float *taps, int count, float *terms) {
    convolution_terms(taps, count, terms);
}

void bridge_share(const int32_t *sizes, int boards, const uint16_t *sets, float *values) {
    for (int board = 0; board < boards; board++) {
        int area = sizes[board] * sizes[board];
        share_within(sets, area, values);
        sets += area;
        values += area * CHANNELS;
    }
}
