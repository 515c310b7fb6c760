/* The kernels, written once. The file that includes this defines `Lanes`, a vector of LANES floats,
 * the lanes_ operations on it, and TARGET, which marks each function. It then lists
 * COMMON_KERNELS, or its own forms of them, in its table. */

#define INLINE static inline __attribute__((always_inline)) TARGET
#define UNROLLED _Pragma("GCC unroll 8")

/* Four rows of three vectors, with their operands, fill sixteen registers. */
enum { BLOCK_ROWS = 4, BLOCK_VECTORS = 3 };

static TARGET void clamp(const float *from, int count, float floor, float *to) {
    for (int i = 0; i < count; i += LANES) {
        lanes_store(to + i, lanes_max(lanes_load(from + i), lanes_all(floor)));
    }
}

/* sum + factor * lanes */
INLINE Lanes plus(Lanes sum, float factor, Lanes lanes) {
    return lanes_add_product(sum, lanes_all(factor), lanes);
}

/* The seven terms stand for the values 0, 1, -1, 2, -2, 1/2 and -1/2 of a polynomial's variable.
 * Each is the input, weighted by the polynomial that has the other six for roots. */
INLINE void transform_input_line(const float *from, ptrdiff_t step, Lanes line[PATCH]) {
    Lanes d[PATCH];
    UNROLLED for (int i = 0; i < PATCH; i++) { d[i] = lanes_load(from + i * step); }
    line[0] = plus(lanes_subtract(d[6], d[0]), 5.25F, lanes_subtract(d[2], d[4]));
    Lanes even = plus(lanes_add(d[6], d[2]), -4.25F, d[4]);
    Lanes odd = plus(lanes_add(d[5], d[1]), -4.25F, d[3]);
    line[1] = lanes_add(even, odd);
    line[2] = lanes_subtract(even, odd);
    even = plus(plus(d[6], -1.25F, d[4]), 0.25F, d[2]);
    odd = plus(plus(d[5], -1.25F, d[3]), 0.25F, d[1]);
    line[3] = plus(even, 2, odd);
    line[4] = plus(even, -2, odd);
    even = plus(plus(d[6], -5, d[4]), 4, d[2]);
    odd = plus(plus(d[5], -5, d[3]), 4, d[1]);
    line[5] = plus(even, 0.5F, odd);
    line[6] = plus(even, -0.5F, odd);
}

INLINE void transform_input_columns(const float *patch, ptrdiff_t row_step, int channels,
                                    float halfway[PATCH][PATCH][CHANNELS]) {
    Lanes line[PATCH];
    for (int column = 0; column < PATCH; column++) {
        for (int c = 0; c < channels; c += LANES) {
            transform_input_line(patch + column * channels + c, row_step, line);
            UNROLLED for (int i = 0; i < PATCH; i++) {
                lanes_store(&halfway[i][column][c], line[i]);
            }
        }
    }
}

static TARGET void transform_input(const float *patch, ptrdiff_t row_step, int channels,
                                   float *terms, ptrdiff_t term_step) {
    _Alignas(Lanes) float halfway[PATCH][PATCH][CHANNELS];
    Lanes line[PATCH];
    transform_input_columns(patch, row_step, channels, halfway);
    for (int row = 0; row < PATCH; row++) {
        for (int c = 0; c < channels; c += LANES) {
            transform_input_line(&halfway[row][0][c], CHANNELS, line);
            UNROLLED for (int i = 0; i < PATCH; i++) {
                lanes_store(terms + (row * PATCH + i) * term_step + c, line[i]);
            }
        }
    }
}

/* Output i is the sum of the terms, each times its value to the power of i. */
INLINE void transform_output_line(const float *from, ptrdiff_t step, Lanes line[TILE]) {
    Lanes sums[3];
    Lanes gaps[3];
    UNROLLED for (int i = 0; i < 3; i++) {
        Lanes positive = lanes_load(from + (2 * i + 1) * step);
        Lanes negative = lanes_load(from + (2 * i + 2) * step);
        sums[i] = lanes_add(positive, negative);
        gaps[i] = lanes_subtract(positive, negative);
    }
    line[0] = lanes_add(lanes_add(lanes_load(from), sums[0]), lanes_add(sums[1], sums[2]));
    line[1] = plus(plus(gaps[0], 2, gaps[1]), 0.5F, gaps[2]);
    line[2] = plus(plus(sums[0], 4, sums[1]), 0.25F, sums[2]);
    line[3] = plus(plus(gaps[0], 8, gaps[1]), 0.125F, gaps[2]);
    line[4] = plus(plus(sums[0], 16, sums[1]), 0.0625F, sums[2]);
}

static TARGET void transform_output(const float *terms, ptrdiff_t term_step,
                                    const TileOutput *output) {
    const TileOutput tile = *output;
    _Alignas(Lanes) float halfway[TILE][PATCH][CHANNELS];
    Lanes line[TILE];
    for (int column = 0; column < PATCH; column++) {
        for (int c = 0; c < CHANNELS; c += LANES) {
            transform_output_line(terms + column * term_step + c, PATCH * term_step, line);
            UNROLLED for (int i = 0; i < TILE; i++) {
                lanes_store(&halfway[i][column][c], line[i]);
            }
        }
    }
    for (int row = 0; row < tile.rows; row++) {
        for (int c = 0; c < CHANNELS; c += LANES) {
            Lanes bias = lanes_load(tile.bias + c);
            transform_output_line(&halfway[row][0][c], CHANNELS, line);
            UNROLLED for (int i = 0; i < TILE; i++) {
                if (i < tile.columns) {
                    float *to = tile.first + row * tile.row_step + i * CHANNELS + c;
                    Lanes value = plus(bias, tile.scale, line[i]);
                    lanes_store(to, tile.adds ? lanes_add(value, lanes_load(to)) : value);
                }
            }
        }
    }
}

/* `rows` is a constant at each call, so that the sums stay in registers. */
INLINE void multiply_block(const Product *product, int first_row, int first_column, int rows) {
    const ptrdiff_t columns = product->columns;
    const ptrdiff_t row_step = product->left_row_step;
    const ptrdiff_t depth_step = product->left_depth_step;
    const ptrdiff_t ahead = product->next_right;
    const float *left = product->left + first_row * row_step;
    const float *right = product->right + first_column;
    float *result = product->result + first_row * columns + first_column;
    Lanes sums[BLOCK_ROWS][BLOCK_VECTORS];
    UNROLLED for (int r = 0; r < rows; r++) {
        UNROLLED for (int v = 0; v < BLOCK_VECTORS; v++) {
            sums[r][v] =
                product->adds ? lanes_load(result + r * columns + v * LANES) : lanes_all(0);
        }
    }
    for (int i = product->depth; i > 0; i--, left += depth_step, right += columns) {
        Lanes factors[BLOCK_VECTORS];
        __builtin_prefetch(right + ahead);
        __builtin_prefetch(right + ahead + BLOCK_VECTORS * LANES - 1);
        UNROLLED for (int v = 0; v < BLOCK_VECTORS; v++) {
            factors[v] = lanes_load(right + v * LANES);
        }
        UNROLLED for (int r = 0; r < rows; r++) {
            Lanes value = lanes_all(left[r * row_step]);
            UNROLLED for (int v = 0; v < BLOCK_VECTORS; v++) {
                sums[r][v] = lanes_add_product(sums[r][v], value, factors[v]);
            }
        }
    }
    UNROLLED for (int r = 0; r < rows; r++) {
        UNROLLED for (int v = 0; v < BLOCK_VECTORS; v++) {
            lanes_store(result + r * columns + v * LANES, sums[r][v]);
        }
    }
}

static TARGET void multiply(const Product *product) {
    for (int row = 0, rows = 0; row < product->rows; row += rows) {
        /* Blocks of three rows make up the rest where they can: single rows are slow. */
        int left = product->rows - row;
        rows = left % BLOCK_ROWS == 0 ? BLOCK_ROWS : left >= 3 ? 3 : 1;
        for (int column = 0; column < product->columns; column += BLOCK_VECTORS * LANES) {
            if (rows == BLOCK_ROWS) {
                multiply_block(product, row, column, BLOCK_ROWS);
            } else if (rows == 3) {
                multiply_block(product, row, column, 3);
            } else {
                multiply_block(product, row, column, 1);
            }
        }
    }
}

static TARGET void pool(const float *values, int points, int channels, float *pooled) {
    enum { SPAN = BLOCK_VECTORS * LANES };
    for (int first = 0; first < channels; first += SPAN) {
        Lanes sums[BLOCK_VECTORS];
        Lanes largest[BLOCK_VECTORS];
        UNROLLED for (int v = 0; v < BLOCK_VECTORS; v++) {
            sums[v] = largest[v] = lanes_load(values + first + v * LANES);
        }
        for (int point = 1; point < points; point++) {
            UNROLLED for (int v = 0; v < BLOCK_VECTORS; v++) {
                Lanes value = lanes_load(values + point * channels + first + v * LANES);
                sums[v] = lanes_add(sums[v], value);
                largest[v] = lanes_max(largest[v], value);
            }
        }
        UNROLLED for (int v = 0; v < BLOCK_VECTORS; v++) {
            lanes_store(pooled + first + v * LANES, sums[v]);
            lanes_store(pooled + channels + first + v * LANES, largest[v]);
        }
    }
}

static TARGET void add_rows(const float *from, ptrdiff_t from_step, float scale, bool adds,
                            int rows, float *to, ptrdiff_t to_step) {
    for (; rows > 0; rows--, from += from_step, to += to_step) {
        UNROLLED for (int c = 0; c < CHANNELS; c += LANES) {
            lanes_store(to + c, plus(adds ? lanes_load(to + c) : lanes_all(0), scale,
                                     lanes_load(from + c)));
        }
    }
}

#define COMMON_KERNELS clamp, transform_input, multiply, transform_output, pool, add_rows
