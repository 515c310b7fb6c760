/* What every writer needs: output in large pieces, and a node's pairs one by one. */
#ifndef COMMON_FORMAT_WRITING_H
#define COMMON_FORMAT_WRITING_H

#include "kit/buffer.h"
#include "tengen/format.h"

typedef struct Writing {
    const TengenRecordSource *source;
    const TengenOutput *output;
    const TengenReporter *reporter;
    Buffer pending; /* a writer adds its text here */
    bool failed;
} Writing;

/* Hands on what is pending, once it is enough to be worth a call. */
void writing_drain(Writing *writing);

/* Hands on the rest and frees it. Returns whether all went well. */
bool writing_finish(Writing *writing);

/* for (SourcePair pair = {0}; writing_next_pair(writing, node, &pair);) { ... } */
typedef struct SourcePair {
    const char *name;
    const char *value;
    int32_t cursor;
} SourcePair;

static inline bool writing_next_pair(const Writing *writing, int node, SourcePair *pair) {
    const TengenRecordSource *source = writing->source;
    return source->next_value(source->context, node, &pair->cursor, &pair->name, &pair->value);
}

#endif
