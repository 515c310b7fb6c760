/* The C that the training scripts call through bridge.py. Boards are square here. */
#ifndef NETWORK_BRIDGE_H
#define NETWORK_BRIDGE_H

#include "net/network.h"

/* `moves` are pairs of a colour and a point. The other side is to move after the last. */
TENGEN_EXPORT void bridge_planes(int size, const int16_t *moves, int move_count, uint32_t *bits,
                                 uint16_t *chain);
/* `legal_count` gets how many of the moves come before the first illegal one. */
TENGEN_EXPORT void bridge_count_legal(int size, const int16_t *moves, int move_count,
                                      int32_t *legal_count);
TENGEN_EXPORT void bridge_expand(const uint32_t *bits, int count, float *values);
TENGEN_EXPORT void bridge_dragons(const int32_t *sizes, int boards, const uint32_t *bits,
                                  uint16_t *dragon);

/* A network as it plays. `values` gets each policy logit, each ownership, the lead and the spread.
 */
typedef struct Student Student;
TENGEN_EXPORT Student *bridge_student_create(const char *path);
TENGEN_EXPORT void bridge_student_destroy(Student *student);
TENGEN_EXPORT void bridge_student_evaluate(Student *student, int size, const int16_t *moves,
                                           int move_count, int symmetry, float *values);

/* Products are made for this many tiles at a time, or a few fewer. */
enum { GATHERED_TILES = 36, GATHERED_STEP = GATHERED_TILES * CHANNELS + TERM_GAP };
enum { MAX_TEACHER_CHANNELS = 256 };

/* The layers of a batch, whose boards' points follow one another. On a processor they take less
 * than half the time of PyTorch's own. */
typedef struct Workspace {
    ConvolutionScratch scratch;
    NarrowFilter narrow;
    Pointwise pointwise;
    _Alignas(64) float filter[TERMS * CHANNELS * CHANNELS];
    _Alignas(64) float input_terms[TERMS * GATHERED_STEP];
    _Alignas(64) float output_terms[TERMS * GATHERED_STEP];
    _Alignas(64) float wide_terms[TERMS * CHANNELS * MAX_TEACHER_CHANNELS];
    _Alignas(64) float wide_framed[MAX_FRAMED * MAX_FRAMED * MAX_TEACHER_CHANNELS];
    int framed_size; /* of the board that `wide_framed` holds; 0 at first */
} Workspace;

TENGEN_EXPORT Workspace *bridge_workspace_create(void);
TENGEN_EXPORT void bridge_workspace_destroy(Workspace *workspace);

/* Each board has its own bias. `onto` is NULL, or what the result is added to. */
TENGEN_EXPORT void bridge_convolve(const int32_t *sizes, int boards, Workspace *workspace,
                                   int inputs, const float *taps, const float *biases,
                                   const float *input, const float *onto, float *output);

/* `mirrored` are the taps in reverse order, with inputs and outputs swapped. */
TENGEN_EXPORT void bridge_input_gradient(const int32_t *sizes, int boards, Workspace *workspace,
                                         const float *mirrored, const float *input,
                                         const float *output_gradient, float *input_gradient);

/* `term_gradient` is that of what convolution_terms makes. */
TENGEN_EXPORT void bridge_filter_gradient(const int32_t *sizes, int boards, Workspace *workspace,
                                          int inputs, const float *input,
                                          const float *output_gradient, float *term_gradient,
                                          float *bias_gradients);
TENGEN_EXPORT void bridge_terms(const float *taps, int count, float *terms);

/* As bridge_convolve, for a 1x1 convolution. */
TENGEN_EXPORT void bridge_pointwise(const int32_t *sizes, int boards, Workspace *workspace,
                                    int inputs, int outputs, const float *matrix,
                                    const float *biases, const float *input, const float *onto,
                                    float *output);
TENGEN_EXPORT void bridge_pointwise_gradients(const int32_t *sizes, int boards, int inputs,
                                              int outputs, const float *transposed,
                                              const float *input, const float *output_gradient,
                                              float *input_gradient, float *matrix_gradient,
                                              float *bias_gradients);

/* By board: each channel's sum, and then each one's largest value. */
TENGEN_EXPORT void bridge_pool(const int32_t *sizes, int boards, int channels, const float *values,
                               float *pooled);
TENGEN_EXPORT void bridge_pool_gradient(const int32_t *sizes, int boards, int channels,
                                        const float *values, const float *pooled,
                                        const float *of_pooled, float *of_values);

static inline void pass_through_relu(const float *restrict input, int count,
                                     float *restrict gradient) {
    for (int i = 0; i < count; i++) {
        float passed = gradient[i];
        gradient[i] = input[i] > 0 ? passed : 0;
    }
}

/* It is its own transpose, so it serves for the gradient too. */
TENGEN_EXPORT void bridge_share(const int32_t *sizes, int boards, const uint16_t *sets,
                                float *values);

/* For CHANNELS outputs of a layer of the teacher. `filter` has room for their terms, and gets them
 * in the form that this processor multiplies fastest. */
TENGEN_EXPORT void bridge_wide_filter(Workspace *workspace, int inputs, const float *taps,
                                      float *filter);

/* A layer of the teacher: adds to `output` the convolution of max(0, input * scale + shift). Each
 * board has its own shifts, and together they have at most GATHERED_TILES. Channels are a multiple
 * of 32. `filter` holds one of bridge_wide_filter after another. */
TENGEN_EXPORT void bridge_wide_convolve(Workspace *workspace, int size, int boards, int inputs,
                                        int outputs, const float *filter, const float *scale,
                                        const float *shifts, const float *input, float *output);

#endif
