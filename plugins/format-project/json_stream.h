/* Steps through the outer brackets of a JSON text, and has cJSON parse each value inside them. */
#ifndef FORMAT_PROJECT_JSON_STREAM_H
#define FORMAT_PROJECT_JSON_STREAM_H

#include "common-format/reading.h"

#include <cJSON.h>

typedef struct JsonStream {
    Reading *reading;
    const char *at; /* never at white space */
} JsonStream;

JsonStream json_start(Reading *reading);

/* Steps over this bracket, comma or colon if it comes next. */
bool json_accept(JsonStream *json, char mark);

/* The same, but the reading fails without it. */
bool json_expect(JsonStream *json, char mark);

/* Whether another item comes before the closing bracket, after `count` items. False on failure. */
bool json_more(JsonStream *json, int count, char closing);

/* The caller deletes it. NULL on failure. Unlike cJSON alone, it refuses a text with \u0000. */
cJSON *json_value(JsonStream *json);

#endif
