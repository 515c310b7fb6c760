#include "weights.h"

#include "kit/aligned.h"
#include "kit/report.h"
#include "os/files.h"

#include <stdlib.h>
#include <string.h>

enum { MAGIC_LENGTH = 8, HEADER_LENGTH = 16, MAX_FILE_SIZE = 16 << 20 };

typedef struct Reader {
    const uint8_t *next;
    const uint8_t *end;
    bool failed;
    bool lacks_memory;
} Reader;

static uint32_t word_at(const uint8_t *bytes) {
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

/* As in zlib and PNG. */
static uint32_t crc32_of(const uint8_t *bytes, size_t length) {
    uint32_t table[256];
    for (uint32_t byte = 0; byte < 256; byte++) {
        table[byte] = byte;
        for (int bit = 0; bit < 8; bit++) {
            table[byte] = table[byte] >> 1 ^ (table[byte] & 1 ? 0xEDB88320U : 0);
        }
    }
    uint32_t sum = UINT32_MAX;
    for (size_t i = 0; i < length; i++) {
        sum = sum >> 8 ^ table[(sum ^ bytes[i]) & 0xFF];
    }
    return ~sum;
}

/* Reads 16-bit floats, and fails at one that is not finite. */
static void read_values(Reader *reader, void *values, size_t size) {
    size_t count = size / sizeof(float);
    reader->failed |= (size_t)(reader->end - reader->next) < 2 * count;
    for (size_t i = 0; i < count && !reader->failed; i++, reader->next += 2) {
        unsigned half = reader->next[0] | (unsigned)reader->next[1] << 8;
        unsigned exponent = half >> 10 & 0x1F;
        unsigned fraction = half & 0x3FF;
        float steps =
            exponent ? (float)(fraction | 0x400) * (float)(1U << (exponent - 1)) : (float)fraction;
        ((float *)values)[i] = steps * (half & 0x8000 ? -0x1p-24F : 0x1p-24F);
        reader->failed = exponent == 0x1F;
    }
}

#define READ_ARRAY(reader, array) read_values(reader, array, sizeof(array))

static void read_filter(Reader *reader, int inputs, Filter *filter) {
    float taps[TAPS * CHANNELS * CHANNELS];
    read_values(reader, taps, (size_t)inputs * TAPS * CHANNELS * sizeof(float));
    READ_ARRAY(reader, filter->bias);
    if (!reader->failed) {
        convolution_terms(taps, inputs * CHANNELS, filter->terms);
        convolution_narrow_terms(filter->terms, inputs, filter->narrow.terms,
                                 (float *)filter->narrow.scales);
    }
}

static void read_pointwise(Reader *reader, int inputs, int outputs, Pointwise *layer) {
    layer->inputs = inputs;
    layer->outputs = outputs;
    read_values(reader, layer->matrix, (size_t)inputs * outputs * sizeof(float));
    if (!reader->failed) {
        pointwise_prepare(layer);
    }
}

static void read_block(Reader *reader, bool is_first, Block *block) {
    if (!is_first) {
        read_pointwise(reader, TRUNK_CHANNELS, CHANNELS, &block->reduce);
        READ_ARRAY(reader, block->reduce_bias);
    }
    for (int k = 0; k < 4; k++) {
        read_filter(reader, CHANNELS, &block->filters[k]);
    }
    READ_ARRAY(reader, block->from_pool);
    read_pointwise(reader, CHANNELS, TRUNK_CHANNELS, &block->expand);
    READ_ARRAY(reader, block->expand_bias);
}

/* The length of the file gives the depth: the heads make up for what the first block lacks, and are
 * shorter than a block. */
static void read_trunk(Reader *reader, TrunkWeights *weights) {
    enum {
        BLOCK_VALUES = CHANNELS * (TRUNK_CHANNELS + 1 + 4 * (TAPS * CHANNELS + 1) + BLOCK_POOLED) +
                       TRUNK_CHANNELS * (CHANNELS + 1)
    };
    read_filter(reader, PLANE_COUNT, &weights->stem);
    int count = (int)((reader->end - reader->next) / 2 / BLOCK_VALUES);
    if (reader->failed || count == 0) {
        reader->failed = true;
        return;
    }
    weights->blocks = aligned_create((size_t)count * sizeof *weights->blocks);
    reader->failed = reader->lacks_memory = !weights->blocks;
    weights->block_count = weights->blocks ? count : 0;
    for (int i = 0; i < weights->block_count; i++) {
        read_block(reader, i == 0, &weights->blocks[i]);
    }
    READ_ARRAY(reader, weights->board_units);
    READ_ARRAY(reader, weights->board_unit_bias);
    read_pointwise(reader, TRUNK_CHANNELS, POINT_UNITS, &weights->point_units);
    READ_ARRAY(reader, weights->point_units_from_board);
    READ_ARRAY(reader, weights->point_unit_bias);
}

static void read_network(Reader *reader, void *into) {
    Weights *weights = into;
    read_trunk(reader, &weights->trunk);
    READ_ARRAY(reader, weights->board_outputs);
    READ_ARRAY(reader, weights->board_output_bias);
    READ_ARRAY(reader, weights->point_outputs);
}

static void read_human_model(Reader *reader, void *into) {
    HumanWeights *weights = into;
    read_trunk(reader, &weights->trunk);
    READ_ARRAY(reader, weights->logit_terms);
}

typedef struct Layout {
    const char *magic;
    void (*read)(Reader *reader, void *weights);
} Layout;

static bool parse(const Buffer *file, const char *path, Layout layout, void *weights,
                  const TengenReporter *reporter) {
    const uint8_t *bytes = (const uint8_t *)file->bytes;
    bool has_header =
        file->length >= HEADER_LENGTH && memcmp(bytes, layout.magic, MAGIC_LENGTH) == 0;
    if (has_header && word_at(bytes + MAGIC_LENGTH) != WEIGHTS_VERSION) {
        return REPORT_FAILURE(
            reporter,
            TR("The network in %1 is for another version of Tengen. Install Tengen again."), path);
    }
    if (has_header) {
        Reader reader = {.next = bytes + HEADER_LENGTH, .end = bytes + file->length};
        reader.failed = word_at(bytes + MAGIC_LENGTH + 4) !=
                        crc32_of(reader.next, file->length - HEADER_LENGTH);
        layout.read(&reader, weights);
        if (reader.lacks_memory) {
            return report_no_memory(reporter);
        }
        if (!reader.failed && reader.next == reader.end) {
            return true;
        }
    }
    return REPORT_FAILURE(reporter, TR("The network in %1 is damaged. Install Tengen again."),
                          path);
}

static bool read_file(const char *path, Layout layout, void *weights,
                      const TengenReporter *reporter) {
    Buffer file = {0};
    bool is_read = os_read_file(path, MAX_FILE_SIZE, &file, reporter) &&
                   parse(&file, path, layout, weights, reporter);
    buffer_free(&file);
    return is_read;
}

bool human_weights_read(const char *path, HumanWeights *weights, const TengenReporter *reporter) {
    return read_file(path, (Layout){"TENGENHW", read_human_model}, weights, reporter);
}

Weights *weights_load(const char *path, const TengenReporter *reporter) {
    Weights *weights = aligned_create(sizeof *weights);
    bool loaded = weights ? read_file(path, (Layout){"TENGENNW", read_network}, weights, reporter)
                          : report_no_memory(reporter);
    if (!loaded) {
        weights_free(weights);
        return NULL;
    }
    return weights;
}

void weights_free(Weights *weights) {
    if (weights) {
        trunk_weights_free(&weights->trunk);
    }
    aligned_free(weights);
}

void trunk_weights_free(TrunkWeights *weights) { aligned_free(weights->blocks); }
