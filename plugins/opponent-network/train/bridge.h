/* The C that the training scripts call through bridge.py. Boards are square here. */
#ifndef NETWORK_BRIDGE_H
#define NETWORK_BRIDGE_H

#include "net/network.h"

/* `moves` are pairs of a colour and a point. The other side is to move after the last. */
TENGEN_EXPORT void bridge_planes(int size, const int16_t *moves, int move_count, uint32_t *bits,
                                 uint16_t *chain);
TENGEN_EXPORT void bridge_expand(const uint32_t *bits, int count, float *values);

/* A network as it plays. `verdict` gets each liking, each ownership, the lead and the spread. */
typedef struct Pupil Pupil;
TENGEN_EXPORT Pupil *bridge_pupil_create(const char *path);
TENGEN_EXPORT void bridge_pupil_destroy(Pupil *pupil);
TENGEN_EXPORT void bridge_pupil_judge(Pupil *pupil, int size, const int16_t *moves, int move_count,
                                      int symmetry, float *verdict);

/* The layers of a batch, whose boards' points follow one another. On a processor they take less
 * than half the time of PyTorch's own. */
typedef struct Workshop Workshop;
TENGEN_EXPORT Workshop *bridge_workshop_create(void);
TENGEN_EXPORT void bridge_workshop_destroy(Workshop *workshop);

/* Adds to `output` if `adds`. Each board has its own bias. */
TENGEN_EXPORT void bridge_convolve(Workshop *workshop, const int32_t *sizes, int boards, int inputs,
                                   const float *taps, const float *biases, const float *input,
                                   int adds, float *output);

/* `mirrored` are the taps in reverse order, with inputs and outputs swapped. */
TENGEN_EXPORT void bridge_input_gradient(Workshop *workshop, const int32_t *sizes, int boards,
                                         const float *mirrored, const float *input,
                                         const float *output_gradient, float *input_gradient);

/* `term_gradient` is that of what convolution_terms makes. */
TENGEN_EXPORT void bridge_filter_gradient(Workshop *workshop, const int32_t *sizes, int boards,
                                          int inputs, const float *input,
                                          const float *output_gradient, float *term_gradient,
                                          float *bias_gradients);
TENGEN_EXPORT void bridge_terms(const float *taps, int count, float *terms);

/* It is its own transpose, so it serves for the gradient too. */
TENGEN_EXPORT void bridge_share(const int32_t *sizes, int boards, const uint16_t *chain,
                                float *values);

#endif
