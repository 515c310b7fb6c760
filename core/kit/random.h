/* A small seeded generator (SplitMix64), and hashes of positions made from it. */
#ifndef KIT_RANDOM_H
#define KIT_RANDOM_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* Any state is a good seed: Random dice = {42}. */
typedef struct Random {
    uint64_t state;
} Random;

static inline uint64_t mix_bits(uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31);
}

/* Folds bytes into a hash. Keys of saved progress are made with it, so it must not change. */
static inline uint64_t mix_bytes(uint64_t hash, const char *bytes, size_t length) {
    for (size_t i = 0; i < length; i++) {
        hash = mix_bits(hash + (uint8_t)bytes[i]);
    }
    return hash;
}

static inline uint64_t mix_text(uint64_t hash, const char *text) {
    return mix_bytes(hash, text, strlen(text));
}

static inline uint64_t random_next(Random *random) {
    random->state += 0x9E3779B97F4A7C15U;
    return mix_bits(random->state);
}

/* From 0 to bound - 1. */
static inline int random_below(Random *random, int bound) {
    return (int)(((random_next(random) >> 32) * (uint64_t)bound) >> 32);
}

/* A position's hash is the exclusive-or of its points' keys. An empty point's key is 0. */
static inline uint64_t stone_key(int point, int colour) {
    Random source = {(uint64_t)point * 4 + (uint64_t)colour};
    return colour ? random_next(&source) : 0;
}

#endif
