#include "endpoint.h"

#include "kit/number.h"
#include "kit/report.h"
#include "kit/text.h"

#include <curl/curl.h>
#include <stdlib.h>

enum { LARGEST_REPLY_MB = 1, STOP_CHECK_MS = 20 };

/* Local servers are given dummies such as "1", and hiding those would hide the move. */
enum { SHORTEST_SECRET = 6 };

#define CHAT_PATH "/chat/completions"

struct Endpoint {
    char *address;
    char *key; /* "" for none */
    bool is_local;
    bool curl_started;
    struct curl_slist *headers;
    CURL *transfer;
    CURLM *pump; /* it keeps the connection from one request to the next */
};

static bool ends_with(const Buffer *text, const char *end) {
    size_t length = strlen(end);
    return text->length >= length && text_equal(text->bytes + text->length - length, end);
}

/* Servers give their address as "http://host", "http://host/v1" or in full. */
static bool complete_path(CURLU *url) {
    char *given = NULL;
    if (curl_url_get(url, CURLUPART_PATH, &given, 0) != CURLUE_OK) {
        return false;
    }
    size_t length = strlen(given);
    while (length > 0 && given[length - 1] == '/') {
        length--;
    }
    Buffer path = {0};
    buffer_add(&path, given, length);
    buffer_add_text(&path, length == 0 ? "/v1" : "");
    buffer_add_text(&path, ends_with(&path, CHAT_PATH) ? "" : CHAT_PATH);
    bool set = !path.failed && curl_url_set(url, CURLUPART_PATH, path.bytes, 0) == CURLUE_OK;
    buffer_free(&path);
    curl_free(given);
    return set;
}

static bool is_this_computer(const char *host) {
    return text_equal_any_case(host, "localhost") || text_equal(host, "[::1]") ||
           (text_starts_with(host, "127.") && !host[strspn(host, "0123456789.")]);
}

/* The host has refused other protocols, and any address that could hold a secret. */
static bool read_address(Endpoint *endpoint, CURLU *url, const char *address,
                         const TengenReporter *reporter) {
    if (!address[0]) {
        return REPORT_FAILURE(
            reporter, TR("No model is set. Give the address of its server in this "
                         "opponent's options, or with --set address=… on the command line."));
    }
    if (curl_url_set(url, CURLUPART_URL, address, 0) != CURLUE_OK) {
        return REPORT_FAILURE(reporter, TR("The model's address must start with http:// or "
                                           "https://, and then name a server."));
    }
    char *host = NULL;
    bool read = complete_path(url) && curl_url_get(url, CURLUPART_HOST, &host, 0) == CURLUE_OK &&
                curl_url_get(url, CURLUPART_URL, &endpoint->address, 0) == CURLUE_OK;
    endpoint->is_local = read && is_this_computer(host);
    curl_free(host);
    return read || report_no_memory(reporter);
}

static bool add_header(Endpoint *endpoint, const char *start, const char *end) {
    Buffer line = {0};
    buffer_add_text(&line, start);
    buffer_add_text(&line, end);
    struct curl_slist *more = line.failed ? NULL : curl_slist_append(endpoint->headers, line.bytes);
    endpoint->headers = more ? more : endpoint->headers;
    buffer_free(&line);
    return more != NULL;
}

static bool read_key(Endpoint *endpoint, const TengenReporter *reporter) {
    const char *given = getenv(KEY_VARIABLE);
    const char *key = endpoint->key = text_copy_trimmed(given ? given : "");
    for (int i = 0; key && key[i]; i++) {
        if (key[i] <= ' ' || key[i] > '~') {
            return REPORT_FAILURE(reporter, TR("%1 holds a character that no key has."),
                                  KEY_VARIABLE);
        }
    }
    /* Without an empty Expect, libcurl waits for a go-ahead that small servers never send. */
    return (key && add_header(endpoint, "Content-Type: ", "application/json") &&
            add_header(endpoint, "Expect:", "") &&
            (!key[0] || add_header(endpoint, "Authorization: Bearer ", key))) ||
           report_no_memory(reporter);
}

/* One byte over the limit is kept, to tell this end of a transfer from the others. */
static size_t receive(char *bytes, size_t size, size_t count, void *context) {
    Buffer *body = context;
    size_t room = ((size_t)LARGEST_REPLY_MB << 20) + 1 - body->length;
    buffer_add(body, bytes, size * count < room ? size * count : room);
    return size * count < room && !body->failed ? size * count : 0;
}

static bool prepare(Endpoint *endpoint, const TengenReporter *reporter) {
    CURL *transfer = endpoint->transfer = curl_easy_init();
    endpoint->pump = curl_multi_init();
    return (transfer && endpoint->pump &&
            !curl_easy_setopt(transfer, CURLOPT_URL, endpoint->address) &&
            !curl_easy_setopt(transfer, CURLOPT_HTTPHEADER, endpoint->headers) &&
            !curl_easy_setopt(transfer, CURLOPT_USERAGENT, "Tengen/" TENGEN_VERSION) &&
            !curl_easy_setopt(transfer, CURLOPT_WRITEFUNCTION, receive) &&
            !(endpoint->is_local && curl_easy_setopt(transfer, CURLOPT_PROXY, ""))) ||
           report_no_memory(reporter);
}

Endpoint *endpoint_create(const char *address, const TengenReporter *reporter) {
    Endpoint *endpoint = calloc(1, sizeof *endpoint);
    if (!endpoint) {
        report_no_memory(reporter);
        return NULL;
    }
    endpoint->curl_started = curl_global_init(CURL_GLOBAL_DEFAULT) == CURLE_OK;
    CURLU *url = endpoint->curl_started ? curl_url() : NULL;
    char *trimmed = text_copy_trimmed(address);
    bool made = url && trimmed ? read_address(endpoint, url, trimmed, reporter) &&
                                     read_key(endpoint, reporter) && prepare(endpoint, reporter)
                               : REPORT_FAILURE(reporter, TR("libcurl did not start."));
    free(trimmed);
    curl_url_cleanup(url);
    if (!made) {
        endpoint_destroy(endpoint);
        return NULL;
    }
    return endpoint;
}

void endpoint_destroy(Endpoint *endpoint) {
    if (!endpoint) {
        return;
    }
    if (endpoint->curl_started) {
        curl_easy_cleanup(endpoint->transfer);
        curl_multi_cleanup(endpoint->pump);
        curl_slist_free_all(endpoint->headers);
        curl_free(endpoint->address);
        curl_global_cleanup();
    }
    free(endpoint->key);
    free(endpoint);
}

const char *endpoint_address(const Endpoint *endpoint) { return endpoint->address; }

bool endpoint_has_key(const Endpoint *endpoint) { return endpoint->key[0] != '\0'; }

void endpoint_hide_key(const Endpoint *endpoint, char *text) {
    size_t length = strlen(endpoint->key);
    for (char *at = text; length >= SHORTEST_SECRET && (at = strstr(at, endpoint->key));
         at += length) {
        memset(at, '*', length);
    }
}

/* CURLE_ABORTED_BY_CALLBACK if the host asks to stop. */
static CURLcode run_transfer(Endpoint *endpoint, const TengenSearch *search) {
    if (curl_multi_add_handle(endpoint->pump, endpoint->transfer) != CURLM_OK) {
        return CURLE_OUT_OF_MEMORY;
    }
    CURLcode outcome = CURLE_ABORTED_BY_CALLBACK;
    while (!search->should_stop(search->context)) {
        int count = 0;
        bool works = curl_multi_perform(endpoint->pump, &count) == CURLM_OK;
        const CURLMsg *message = curl_multi_info_read(endpoint->pump, &count);
        if (message ||
            !(works && curl_multi_poll(endpoint->pump, NULL, 0, STOP_CHECK_MS, NULL) == CURLM_OK)) {
            outcome = message ? message->data.result : CURLE_FAILED_INIT;
            break;
        }
    }
    curl_multi_remove_handle(endpoint->pump, endpoint->transfer);
    return outcome;
}

static bool explain(const Endpoint *endpoint, CURLcode outcome, int32_t limit_ms,
                    const TengenReporter *reporter) {
    switch (outcome) {
    case CURLE_OUT_OF_MEMORY:
        return report_no_memory(reporter);
    case CURLE_WRITE_ERROR:
        return REPORT_FAILURE(reporter, TR("The model's reply is larger than the limit of %1 MB."),
                              integer_text(LARGEST_REPLY_MB).text);
    case CURLE_ABORTED_BY_CALLBACK:
        return REPORT_FAILURE(reporter, TR("The model had not answered when it was told to stop."));
    case CURLE_OPERATION_TIMEDOUT:
        return REPORT_FAILURE(reporter, TR("The model did not answer within %1 {second|seconds}."),
                              points_text((limit_ms + 5) / 10).text);
    case CURLE_COULDNT_CONNECT:
        return REPORT_FAILURE(reporter, TR("Nothing answers at %1. Is the model's server running?"),
                              endpoint->address);
    case CURLE_PARTIAL_FILE:
    case CURLE_GOT_NOTHING:
    case CURLE_RECV_ERROR:
        return REPORT_FAILURE(reporter,
                              TR("The model's reply was cut off: its server hung up too early."));
    default:
        return REPORT_FAILURE(reporter, TR("The request to %1 failed: %2."), endpoint->address,
                              curl_easy_strerror(outcome));
    }
}

bool endpoint_post(Endpoint *endpoint, const char *json, int32_t limit_ms,
                   const TengenSearch *search, Response *response, const TengenReporter *reporter) {
    CURL *transfer = endpoint->transfer;
    *response = (Response){0};
    bool ready = !curl_easy_setopt(transfer, CURLOPT_POSTFIELDS, json) &&
                 !curl_easy_setopt(transfer, CURLOPT_WRITEDATA, &response->body) &&
                 !curl_easy_setopt(transfer, CURLOPT_TIMEOUT_MS, (long)limit_ms);
    CURLcode outcome = ready ? run_transfer(endpoint, search) : CURLE_OUT_OF_MEMORY;
    curl_off_t retry = 0;
    outcome = response->body.failed ? CURLE_OUT_OF_MEMORY : outcome;
    outcome =
        outcome ? outcome : curl_easy_getinfo(transfer, CURLINFO_RESPONSE_CODE, &response->status);
    outcome = outcome ? outcome : curl_easy_getinfo(transfer, CURLINFO_RETRY_AFTER, &retry);
    response->retry_seconds = retry;
    return outcome == CURLE_OK || explain(endpoint, outcome, limit_ms, reporter);
}
