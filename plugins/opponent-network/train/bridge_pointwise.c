#include "bridge.h"

#include <string.h>

void bridge_pointwise(const int32_t *sizes, int boards, Workspace *workspace, int inputs,
                      int outputs, const float *matrix, const float *biases, const float *input,
                      const float *onto, float *output) {
    Pointwise *layer = &workspace->pointwise;
    layer->inputs = inputs;
    layer->outputs = outputs;
    memcpy(layer->matrix, matrix, (size_t)inputs * outputs * sizeof *matrix);
    pointwise_prepare(layer);
    for (int board = 0, first = 0; board < boards; board++) {
        int area = sizes[board] * sizes[board];
        if (onto) {
            memcpy(output + first * outputs, onto + first * outputs,
                   (size_t)area * outputs * sizeof *onto);
        }
        pointwise_run(kernels_fastest(), layer, biases + board * outputs, onto, area,
                      input + first * inputs, output + first * outputs);
        first += area;
    }
}

void bridge_pointwise_gradients(const int32_t *sizes, int boards, int inputs, int outputs,
                                const float *transposed, const float *input,
                                const float *output_gradient, float *input_gradient,
                                float *matrix_gradient, float *bias_gradients) {
    enum { MAX_ROWS = 64 };
    const Kernels *kernels = kernels_fastest();
    _Alignas(64) float rectified[MAX_ROWS * TRUNK_CHANNELS];
    memset(matrix_gradient, 0, (size_t)inputs * outputs * sizeof *matrix_gradient);
    for (int board = 0; board < boards; board++) {
        int area = sizes[board] * sizes[board];
        float pooled[2 * TRUNK_CHANNELS];
        kernels->pool(output_gradient, area, outputs, pooled);
        memcpy(bias_gradients + board * outputs, pooled, (size_t)outputs * sizeof *pooled);
        for (int done = 0; done < area; done += MAX_ROWS) {
            int rows = area - done < MAX_ROWS ? area - done : MAX_ROWS;
            kernels->clamp(input, rows * inputs, 0, rectified);
            kernels->multiply(&(Product){.rows = inputs,
                                         .depth = rows,
                                         .columns = outputs,
                                         .left = rectified,
                                         .left_row_step = 1,
                                         .left_depth_step = inputs,
                                         .right = output_gradient,
                                         .result = matrix_gradient,
                                         .adds = true});
            kernels->multiply(&(Product){.rows = rows,
                                         .depth = outputs,
                                         .columns = inputs,
                                         .left = output_gradient,
                                         .left_row_step = outputs,
                                         .left_depth_step = 1,
                                         .right = transposed,
                                         .result = input_gradient});
            pass_through_relu(input, rows * inputs, input_gradient);
            input += rows * inputs;
            input_gradient += rows * inputs;
            output_gradient += rows * outputs;
        }
    }
}

void bridge_pool(const int32_t *sizes, int boards, int channels, const float *values,
                 float *pooled) {
    for (int board = 0; board < boards; board++, pooled += 2 * channels) {
        int area = sizes[board] * sizes[board];
        kernels_fastest()->pool(values, area, channels, pooled);
        values += area * channels;
    }
}

void bridge_pool_gradient(const int32_t *sizes, int boards, int channels,
                          const float *restrict values, const float *restrict pooled,
                          const float *restrict of_pooled, float *restrict of_values) {
    for (int board = 0; board < boards; board++) {
        for (int point = 0; point < sizes[board] * sizes[board]; point++) {
            for (int c = 0; c < channels; c++) {
                float of_largest = of_pooled[channels + c];
                of_values[c] = of_pooled[c] + (values[c] == pooled[channels + c] ? of_largest : 0);
            }
            values += channels;
            of_values += channels;
        }
        pooled += 2 * channels;
        of_pooled += 2 * channels;
    }
}
