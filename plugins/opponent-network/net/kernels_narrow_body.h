/* The 16-bit kernels that are written once. The file that includes this, after kernels_body.h,
 * defines store_narrow, which rounds Lanes and stores them in 16 bits. */

static TARGET void rectify(const float *values, int count, float scale, int16_t *rounded) {
    for (int i = 0; i < count; i += LANES) {
        store_narrow(rounded + i, lanes_max(lanes_load(values + i), lanes_all(0)) * scale);
    }
}

static TARGET void transform_narrow_input(const float *patch, ptrdiff_t row_step, int channels,
                                          float scale, int16_t *terms, ptrdiff_t term_step) {
    _Alignas(Lanes) float halfway[PATCH][PATCH][CHANNELS];
    Lanes line[PATCH];
    transform_input_columns(patch, row_step, channels, halfway);
    for (int row = 0; row < PATCH; row++) {
        for (int c = 0; c < channels; c += LANES) {
            transform_input_line(&halfway[row][0][c], CHANNELS, line);
            UNROLLED for (int i = 0; i < PATCH; i++) {
                store_narrow(terms + (row * PATCH + i) * term_step + c, line[i] * scale);
            }
        }
    }
}
