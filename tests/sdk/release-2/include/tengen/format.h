/* The format interface: turns a file's bytes into game trees, and back.
 * It runs in the app's process. The host does all reading and writing of files.
 *
 * A record is a list of games, each a tree of nodes. A node holds a list of (name, value) pairs; a
 * property with several values is several pairs with one name. Names and values are those of SGF
 * FF[4], with escapes removed: ("B", "pd"), ("B", "") for a pass, ("KM", "7.5"), ("AB", "aa:cc").
 * A name that starts with a small letter, such as "dead", is the app's own state, which SGF cannot
 * hold. Only a format with TENGEN_FORMAT_KEEPS_STATE is given those. */
#ifndef TENGEN_FORMAT_H
#define TENGEN_FORMAT_H

#include "tengen/plugin.h"

#define TENGEN_FORMAT_1 "tengen.format/1"

enum { TENGEN_NO_NODE = -1 };

/* A format that names no rules may add this pair to a root, with the value of RU that its games are
 * played under. The host takes it as a guess. */
#define TENGEN_FORMAT_USUAL_RULES "usual-rules"

/* Where a reader puts what it finds. When a function fails, the host has reported why (a limit, or
 * memory), and the reader returns failure at once. */
typedef struct TengenRecordSink {
    uint32_t size;
    void *context;
    /* Adds a last child to `parent`, or the root of a further game for TENGEN_NO_NODE. Returns the
     * new node, or TENGEN_NO_NODE on failure. Nodes are numbered from 0 in the order added. */
    int32_t (*add_node)(void *context, int32_t parent);
    /* Appends a pair to any node. The value is valid UTF-8 without NULs, and needs no final NUL. */
    TengenOk (*add_value)(void *context, int32_t node, const char *name, const char *value,
                          uint32_t value_length);
} TengenRecordSink;

/* What a writer walks. Its text is valid until `write` returns. The three links give TENGEN_NO_NODE
 * where there is none; the roots of the games are each other's siblings, and have no parent. */
typedef struct TengenRecordSource {
    uint32_t size;
    int32_t first_root;
    void *context;
    int32_t (*parent)(void *context, int32_t node);
    int32_t (*first_child)(void *context, int32_t node);
    int32_t (*next_sibling)(void *context, int32_t node);
    /* Gives the node's next pair and returns 1, or returns 0 after the last. Start with *cursor
     * at 0. Pairs with one name come together. */
    int32_t (*next_value)(void *context, int32_t node, int32_t *cursor, const char **name,
                          const char **value);
} TengenRecordSource;

typedef struct TengenOutput {
    uint32_t size;
    void *context;
    /* On failure the host has reported why, and the writer returns failure. */
    TengenOk (*write)(void *context, const char *bytes, uint32_t length);
} TengenOutput;

enum { TENGEN_FORMAT_KEEPS_STATE = 1 << 0 };

typedef struct TengenFormatInfo {
    uint32_t size;
    uint32_t flags;
    const char *const *extensions; /* lower case, no dot, the usual one first; ends with NULL */
} TengenFormatInfo;

/* All three keep no state between calls, and may run on any thread. */
typedef struct TengenFormat {
    const TengenFormatInfo *info; /* static */

    /* How sure it is, from 0 (not this format) to 100, that it should read these bytes. */
    int32_t (*recognise)(const uint8_t *bytes, uint32_t length);

    /* Reports a warning for each guess. On failure the host throws away what was added. */
    TengenOk (*read)(const uint8_t *bytes, uint32_t length, const TengenRecordSink *sink,
                     const TengenReporter *reporter);

    /* NULL for a format that is only read. */
    TengenOk (*write)(const TengenRecordSource *source, const TengenOutput *output,
                      const TengenReporter *reporter);
} TengenFormat;

#endif
