#include "host/json.h"

#include "kit/number.h"

#include <string.h>

static const char HEX_DIGITS[] = "0123456789abcdef";

bool json_put_text(cJSON *object, const char *key, const char *text) {
    return object && (!text || cJSON_AddStringToObject(object, key, text));
}

bool json_put_int(cJSON *object, const char *key, int64_t value) {
    return cJSON_AddRawToObject(object, key, integer_text(value).text) != NULL;
}

bool json_put_unsigned(cJSON *object, const char *key, uint64_t value) {
    return json_put_text(object, key, unsigned_text(value).text);
}

static cJSON *append(cJSON *array, cJSON *item) {
    if (!cJSON_AddItemToArray(array, item)) {
        cJSON_Delete(item);
        return NULL;
    }
    return item;
}

bool json_append_text(cJSON *array, const char *text) {
    return append(array, cJSON_CreateString(text)) != NULL;
}

cJSON *json_append_object(cJSON *array) { return append(array, cJSON_CreateObject()); }

const cJSON *json_member(const cJSON *object, const char *key) {
    return cJSON_GetObjectItemCaseSensitive(object, key);
}

const char *json_text(const cJSON *object, const char *key, const char *fallback) {
    const cJSON *member = json_member(object, key);
    return cJSON_IsString(member) ? member->valuestring : fallback;
}

int32_t json_int(const cJSON *object, const char *key, int32_t fallback) {
    const cJSON *member = json_member(object, key);
    int32_t value = fallback;
    if (cJSON_IsRaw(member)) {
        parse_integer(member->valuestring, INT32_MIN, INT32_MAX, &value);
    } else if (cJSON_IsNumber(member) && member->valuedouble == (double)member->valueint) {
        value = member->valueint;
    }
    return value;
}

uint64_t json_unsigned(const cJSON *object, const char *key) {
    uint64_t value = 0;
    parse_unsigned(json_text(object, key, ""), &value);
    return value;
}

bool json_put_fields(cJSON *object, const void *from, const JsonField *fields) {
    for (; fields->key; fields++) {
        int32_t value = 0;
        memcpy(&value, (const char *)from + fields->offset, sizeof value);
        if (!json_put_int(object, fields->key, value)) {
            return false;
        }
    }
    return true;
}

void json_get_fields(const cJSON *object, void *into, const JsonField *fields) {
    for (; fields->key; fields++) {
        int32_t value = json_int(object, fields->key, 0);
        memcpy((char *)into + fields->offset, &value, sizeof value);
    }
}

bool json_put_bytes(cJSON *object, const char *key, const void *bytes, int length) {
    Buffer text = {0};
    for (int i = 0; i < length; i++) {
        uint8_t byte = ((const uint8_t *)bytes)[i];
        buffer_add(&text, (char[]){HEX_DIGITS[byte >> 4], HEX_DIGITS[byte & 15]}, 2);
    }
    bool put = !text.failed && json_put_text(object, key, buffer_text(&text));
    buffer_free(&text);
    return put;
}

bool json_get_bytes(const cJSON *object, const char *key, void *bytes, int length) {
    const char *text = json_text(object, key, NULL);
    if (!text || length < 0 || strspn(text, HEX_DIGITS) != 2 * (size_t)length || text[2 * length]) {
        return false;
    }
    for (int i = 0; i < length; i++) {
        ptrdiff_t high = strchr(HEX_DIGITS, text[2 * i]) - HEX_DIGITS;
        ptrdiff_t low = strchr(HEX_DIGITS, text[2 * i + 1]) - HEX_DIGITS;
        ((uint8_t *)bytes)[i] = (uint8_t)(high * 16 + low);
    }
    return true;
}

bool json_add_line(Buffer *out, const cJSON *value) {
    char *text = cJSON_PrintUnformatted(value);
    if (!text) {
        return false;
    }
    buffer_add_text(out, text);
    buffer_add_char(out, '\n');
    cJSON_free(text);
    return !out->failed;
}

bool json_take_line(Buffer *lines, cJSON **value) {
    const char *start = buffer_text(lines);
    const char *end = memchr(start, '\n', lines->length);
    if (!end) {
        return false;
    }
    *value = cJSON_ParseWithLength(start, (size_t)(end - start));
    buffer_remove_start(lines, (size_t)(end - start) + 1);
    return true;
}
