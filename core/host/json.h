/* cJSON with the checks that it leaves to its callers. */
#ifndef HOST_JSON_H
#define HOST_JSON_H

#include "kit/buffer.h"

#include <cJSON.h>
#include <stdint.h>

/* Each of these is false, or NULL, for lack of memory or a NULL object. NULL text is left out. */
bool json_put_text(cJSON *object, const char *key, const char *text);
bool json_put_int(cJSON *object, const char *key, int64_t value);
bool json_put_unsigned(cJSON *object, const char *key, uint64_t value); /* as text: no digit lost */
bool json_append_text(cJSON *array, const char *text);
cJSON *json_append_object(cJSON *array);

/* These give NULL, or the fallback, where the member is missing or of another type. */
const cJSON *json_member(const cJSON *object, const char *key);
const char *json_text(const cJSON *object, const char *key, const char *fallback);
int32_t json_int(const cJSON *object, const char *key, int32_t fallback);
uint64_t json_unsigned(const cJSON *object, const char *key);

/* The 32-bit members of a struct, by name. A list of them ends with {0}. */
typedef struct JsonField {
    const char *key;
    size_t offset;
} JsonField;

#define JSON_FIELD(type, member)                                                                   \
    { #member, offsetof(type, member) }

bool json_put_fields(cJSON *object, const void *from, const JsonField *fields);
void json_get_fields(const cJSON *object, void *into, const JsonField *fields);

/* Bytes as hexadecimal text. Reading fails unless there are exactly `length`. */
bool json_put_bytes(cJSON *object, const char *key, const void *bytes, int length);
bool json_get_bytes(const cJSON *object, const char *key, void *bytes, int length);

/* Appends it as one line. */
bool json_add_line(Buffer *out, const cJSON *value);

/* Removes the first whole line, if there is one, and parses it into *value: NULL for bad JSON. */
bool json_take_line(Buffer *lines, cJSON **value);

#endif
