#include "project.h"

#include "common-format/writing.h"
#include "kit/number.h"
#include "kit/report.h"
#include "kit/text.h"

#include <cJSON.h>
#include <stdlib.h>

/* A node that is yet to be written, and its parent's place in the file's list. */
typedef struct Waiting {
    int node;
    int parent_index;
} Waiting;

static bool put(cJSON *holder, const char *name, cJSON *item) {
    bool added =
        name ? cJSON_AddItemToObjectCS(holder, name, item) : cJSON_AddItemToArray(holder, item);
    if (!added) {
        cJSON_Delete(item);
    }
    return added;
}

/* Adds the node's state, or else its SGF properties. The object borrows the source's text. */
static bool put_pairs(const Writing *writing, int node, bool state, cJSON *object) {
    SourcePair next = {0};
    bool more = writing_next_pair(writing, node, &next);
    cJSON *list = NULL;
    while (more) {
        SourcePair pair = next;
        more = writing_next_pair(writing, node, &next);
        if (is_lower(pair.name[0]) != state) {
            continue;
        }
        bool name_goes_on = more && text_equal(pair.name, next.name);
        if (name_goes_on && !list) {
            list = cJSON_CreateArray();
            if (!put(object, pair.name, list)) {
                return false;
            }
        }
        cJSON *value = cJSON_CreateStringReference(pair.value);
        if (!(list ? put(list, NULL, value) : put(object, pair.name, value))) {
            return false;
        }
        list = name_goes_on ? list : NULL;
    }
    return true;
}

static bool put_state(const Writing *writing, int node, cJSON *object) {
    for (SourcePair pair = {0}; writing_next_pair(writing, node, &pair);) {
        if (is_lower(pair.name[0])) {
            cJSON *state = cJSON_CreateObject();
            return put(object, "state", state) && put_pairs(writing, node, true, state);
        }
    }
    return true;
}

static bool put_parent(int parent_index, int index, cJSON *object) {
    if (parent_index == TENGEN_NO_NODE) {
        return put(object, "parent", cJSON_CreateNull());
    }
    return parent_index == index - 1 ||
           put(object, "parent", cJSON_CreateRaw(integer_text(parent_index).text));
}

static void write_node(Writing *writing, Waiting waiting, int index) {
    cJSON *object = cJSON_CreateObject();
    bool built = object && put_parent(waiting.parent_index, index, object) &&
                 put_pairs(writing, waiting.node, false, object) &&
                 put_state(writing, waiting.node, object);
    char *text = built ? cJSON_PrintUnformatted(object) : NULL;
    buffer_add_text(&writing->pending, index > 0 ? ",\n" : "\n");
    buffer_add_text(&writing->pending, text ? text : "");
    writing->pending.failed |= !text;
    cJSON_free(text);
    cJSON_Delete(object);
    writing_drain(writing);
}

static void write_nodes(Writing *writing) {
    const TengenRecordSource *source = writing->source;
    Waiting *siblings = NULL;
    int count = 0;
    int capacity = 0;
    Waiting at = {source->first_root, TENGEN_NO_NODE};
    for (int index = 0; at.node != TENGEN_NO_NODE && !writing->failed; index++) {
        write_node(writing, at, index);
        int sibling = source->next_sibling(source->context, at.node);
        if (sibling != TENGEN_NO_NODE) {
            if (!ARRAY_RESERVE(siblings, capacity, count + 1)) {
                writing->pending.failed = true;
                break;
            }
            siblings[count++] = (Waiting){sibling, at.parent_index};
        }
        at = (Waiting){source->first_child(source->context, at.node), index};
        if (at.node == TENGEN_NO_NODE && count > 0) {
            at = siblings[--count];
        }
    }
    free(siblings);
}

TengenOk project_write(const TengenRecordSource *source, const TengenOutput *output,
                       const TengenReporter *reporter) {
    Writing writing = {.source = source, .output = output, .reporter = reporter};
    buffer_add_text(&writing.pending, "{\"format\":\"" PROJECT_FORMAT_NAME "\",\"version\":");
    buffer_add_text(&writing.pending, integer_text(PROJECT_VERSION).text);
    buffer_add_text(&writing.pending, ",\"nodes\":[");
    write_nodes(&writing);
    buffer_add_text(&writing.pending, "\n]}\n");
    return writing_finish(&writing);
}
