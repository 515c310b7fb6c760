#include "evaluation_cache.h"

#include "kit/random.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { WORDS = 3 << 20, LOGIT_STEPS = 128, MAX_LOGIT = INT16_MAX / LOGIT_STEPS };

typedef struct Entry {
    uint64_t key;
    float lead;
    float spread;
    int16_t values[]; /* the policy's logits, and then the ownership */
} Entry;

struct EvaluationCache {
    uint64_t generation; /* part of every key, so that clearing need not touch the entries */
    int area;
    uint64_t words[WORDS];
};

EvaluationCache *evaluation_cache_create(void) { return calloc(1, sizeof(EvaluationCache)); }

void evaluation_cache_destroy(EvaluationCache *cache) { free(cache); }

void evaluation_cache_clear(EvaluationCache *cache) { cache->generation++; }

static uint64_t hash_of(const FastBoard *fast) {
    uint64_t hash =
        mix_bits((uint64_t)fast->width << 32 | (uint64_t)fast->ko << 2 | (uint64_t)fast->to_move);
    for (int cell = 0; cell < fast->cell_count; cell += (int)sizeof hash) {
        uint64_t colours = 0;
        size_t left = (size_t)(fast->cell_count - cell);
        memcpy(&colours, fast->colour + cell, left < sizeof colours ? left : sizeof colours);
        hash = mix_bits(hash ^ colours);
    }
    return hash;
}

/* The generation has no say in this, or which positions push each other out would depend on it. */
static size_t first_word(const EvaluationCache *cache, uint64_t hash) {
    size_t bytes = sizeof(Entry) + (2 * (size_t)cache->area + 1) * sizeof(int16_t);
    size_t words = (bytes + sizeof(uint64_t) - 1) / sizeof(uint64_t);
    return hash % (WORDS / words) * words;
}

bool evaluation_cache_find(const EvaluationCache *cache, const FastBoard *fast, NetOutput *output) {
    int area = fast->width * fast->height;
    uint64_t hash = hash_of(fast);
    const Entry *entry = (const Entry *)(cache->words + first_word(cache, hash));
    if (area != cache->area || entry->key != hash + cache->generation) {
        return false;
    }
    output->lead = entry->lead;
    output->spread = entry->spread;
    for (int i = 0; i <= area; i++) {
        output->policy_logits[i] = (float)entry->values[i] / LOGIT_STEPS;
    }
    for (int i = 0; i < area; i++) {
        output->ownership[i] = (float)entry->values[area + 1 + i] / INT16_MAX;
    }
    return true;
}

void evaluation_cache_store(EvaluationCache *cache, const FastBoard *fast,
                            const NetOutput *output) {
    int area = fast->width * fast->height;
    if (area != cache->area) {
        cache->area = area;
        evaluation_cache_clear(cache);
    }
    uint64_t hash = hash_of(fast);
    Entry *entry = (Entry *)(cache->words + first_word(cache, hash));
    *entry = (Entry){hash + cache->generation, output->lead, output->spread};
    for (int i = 0; i <= area; i++) {
        float logit = output->policy_logits[i];
        entry->values[i] =
            (int16_t)(LOGIT_STEPS *
                      (fabsf(logit) < MAX_LOGIT ? logit : copysignf(MAX_LOGIT, logit)));
    }
    for (int i = 0; i < area; i++) {
        entry->values[area + 1 + i] = (int16_t)(output->ownership[i] * INT16_MAX);
    }
}
