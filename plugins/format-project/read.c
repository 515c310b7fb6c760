#include "project.h"

#include "common-format/unicode.h"
#include "json_stream.h"
#include "kit/number.h"

/* The sink numbers nodes as the file's list does. */
typedef struct NodePlace {
    Reading *reading;
    const char *at;
    int index;
} NodePlace;

static Excerpt name_of(const cJSON *member) { return span_excerpt(span_of_text(member->string)); }

static void read_pairs(NodePlace place, const cJSON *member) {
    bool is_list = cJSON_IsArray(member);
    for (const cJSON *value = is_list ? member->child : member; value;
         value = is_list ? value->next : NULL) {
        if (!member->string[0] || !cJSON_IsString(value)) {
            FAIL_AT(place.reading, place.at,
                    TR("In node %1, “%2” is not a name with a text or a list of texts."),
                    integer_text(place.index).text, name_of(member).text);
            return;
        }
        reading_add_text(place.reading, place.index, member->string, value->valuestring);
    }
}

static void read_state(NodePlace place, const cJSON *state) {
    bool valid = cJSON_IsObject(state);
    for (const cJSON *member = state->child; member && valid; member = member->next) {
        valid = is_lower(member->string[0]);
        read_pairs(place, member);
    }
    if (!valid) {
        FAIL_AT(place.reading, place.at,
                TR("The state of node %1 is not an object whose names start with a small letter."),
                integer_text(place.index).text);
    }
}

static bool is_whole_number(const cJSON *item) {
    return cJSON_IsNumber(item) && item->valuedouble == item->valueint;
}

static int parent_of(NodePlace place, const cJSON *object) {
    int parent = place.index - 1;
    int count = 0;
    for (const cJSON *member = object->child; member; member = member->next) {
        if (!text_equal(member->string, "parent")) {
            continue;
        }
        bool earlier =
            is_whole_number(member) && member->valueint >= 0 && member->valueint < place.index;
        if (++count > 1 || !(earlier || cJSON_IsNull(member))) {
            FAIL_AT(place.reading, place.at,
                    TR("The parent of node %1 is not the number of one earlier node."),
                    integer_text(place.index).text);
        }
        parent = earlier ? member->valueint : TENGEN_NO_NODE;
    }
    return parent;
}

static void read_node(NodePlace place, const cJSON *object) {
    if (!cJSON_IsObject(object)) {
        FAIL_AT(place.reading, place.at, TR("Node %1 is not a JSON object."),
                integer_text(place.index).text);
        return;
    }
    reading_add_node(place.reading, parent_of(place, object));
    for (const cJSON *member = object->child; member; member = member->next) {
        if (!is_lower(member->string[0])) {
            read_pairs(place, member);
        } else if (text_equal(member->string, "state")) {
            read_state(place, member);
        } else if (!text_equal(member->string, "parent")) {
            FAIL_AT(place.reading, place.at, TR("In node %1, “%2” is not known."),
                    integer_text(place.index).text, name_of(member).text);
        }
    }
}

static void read_nodes(JsonStream *json) {
    if (!json_accept(json, '[')) {
        FAIL_AT(json->reading, json->at, TR("The project has no list of nodes."));
    }
    for (int index = 0; json_more(json, index, ']'); index++) {
        NodePlace place = {json->reading, json->at, index};
        cJSON *object = json_value(json);
        if (object) {
            read_node(place, object);
        }
        cJSON_Delete(object);
    }
}

static void skip_value(JsonStream *json) {
    if (!json_accept(json, '[')) {
        cJSON_Delete(json_value(json));
        return;
    }
    for (int count = 0; json_more(json, count, ']'); count++) {
        cJSON_Delete(json_value(json));
    }
}

static void check_format(JsonStream *json) {
    const char *at = json->at;
    cJSON *name = json_value(json);
    if (!text_equal(cJSON_GetStringValue(name), PROJECT_FORMAT_NAME)) {
        FAIL_AT(json->reading, at, TR("This is JSON, but not a Tengen project."));
    }
    cJSON_Delete(name);
}

static void check_version(JsonStream *json) {
    const char *at = json->at;
    cJSON *version = json_value(json);
    if (!is_whole_number(version) || version->valueint < 1) {
        FAIL_AT(json->reading, at, TR("The project's version is not a whole number from 1 up."));
    } else if (version->valueint > PROJECT_VERSION) {
        FAIL_AT(json->reading, NULL,
                TR("It was saved by a newer Tengen: its format is version %1, and this Tengen "
                   "reads up to version %2."),
                integer_text(version->valueint).text, integer_text(PROJECT_VERSION).text);
    }
    cJSON_Delete(version);
}

/* Where each member's value starts; NULL until it is met. */
typedef struct Members {
    const char *format;
    const char *version;
    const char *nodes;
    bool nodes_read;
} Members;

static bool meet(JsonStream *json, const char **member, const char *name) {
    if (*member) {
        return FAIL_AT(json->reading, json->at, TR("The project gives “%1” twice."), name);
    }
    *member = json->at;
    return true;
}

static void read_member(JsonStream *json, const char *name, Members *members) {
    if (text_equal(name, "format") && meet(json, &members->format, name)) {
        check_format(json);
    } else if (text_equal(name, "version") && meet(json, &members->version, name)) {
        check_version(json);
    } else if (!text_equal(name, "nodes")) {
        WARN_AT(json->reading, json->at, TR("“%1” is not known, and was left out."),
                span_excerpt(span_of_text(name)).text);
        skip_value(json);
    } else if (meet(json, &members->nodes, name)) {
        /* A tool that sorts names puts the nodes before the version that says how to read them. */
        members->nodes_read = members->format && members->version;
        (members->nodes_read ? read_nodes : skip_value)(json);
    }
}

static void read_project(Reading *reading) {
    JsonStream json = json_start(reading);
    Members members = {0};
    if (!json_accept(&json, '{')) {
        FAIL_AT(reading, json.at, TR("This is not a Tengen project."));
    }
    for (int count = 0; json_more(&json, count, '}'); count++) {
        const char *at = json.at;
        cJSON *name = json_value(&json);
        if (!cJSON_IsString(name)) {
            FAIL_AT(reading, at, TR("This is not valid JSON."));
        } else if (json_expect(&json, ':')) {
            read_member(&json, name->valuestring, &members);
        }
        cJSON_Delete(name);
    }
    if (json.at != reading->text.end) {
        FAIL_AT(reading, json.at, TR("There is more text after the end of the project."));
    } else if (!members.format) {
        FAIL_AT(reading, NULL, TR("This is JSON, but not a Tengen project."));
    } else if (!members.version) {
        FAIL_AT(reading, NULL, TR("The project does not give its version."));
    } else if (!members.nodes) {
        FAIL_AT(reading, NULL, TR("The project has no list of nodes."));
    } else if (!members.nodes_read) {
        json.at = members.nodes;
        read_nodes(&json);
    }
}

TengenOk project_read(const uint8_t *bytes, uint32_t length, const TengenRecordSink *sink,
                      const TengenReporter *reporter) {
    Reading reading = reading_start(bytes, length, sink, reporter);
    if (unicode_decode_strictly(&reading)) {
        read_project(&reading);
    }
    return reading_finish(&reading);
}
