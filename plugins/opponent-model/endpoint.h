/* Posts JSON to the one address that the user gave. Redirections are not followed. */
#ifndef MODEL_ENDPOINT_H
#define MODEL_ENDPOINT_H

#include "kit/buffer.h"
#include "tengen/opponent.h"

#define KEY_VARIABLE "TENGEN_MODEL_KEY"

typedef struct Endpoint Endpoint;

/* It checks the address and reads the key, and connects to nothing yet. NULL after a report. */
Endpoint *endpoint_create(const char *address, const TengenReporter *reporter);
void endpoint_destroy(Endpoint *endpoint);

/* Its full address, which is safe to show. */
const char *endpoint_address(const Endpoint *endpoint);
bool endpoint_has_key(const Endpoint *endpoint);

/* Overwrites the key wherever a server has repeated it. */
void endpoint_hide_key(const Endpoint *endpoint, char *text);

typedef struct Response {
    long status;
    int64_t retry_seconds; /* as the server asks; 0 if it does not */
    Buffer body;
} Response;

/* True if a whole response came, of any status. The caller frees its body either way. */
bool endpoint_post(Endpoint *endpoint, const char *json, int32_t limit_ms,
                   const TengenSearch *search, Response *response, const TengenReporter *reporter);

#endif
