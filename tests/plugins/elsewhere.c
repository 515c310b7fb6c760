/* What unresolved.c is linked with on Windows, and then cannot find. */
const void *function_from_elsewhere(const char *id);

const void *function_from_elsewhere(const char *id) { return id; }
