/* The system's own way to load a library, which library.c offers to libltdl. */
#ifndef OS_MODULE_H
#define OS_MODULE_H

#include <stdbool.h>
#include <stddef.h>

/* Binds every symbol at once. On failure returns NULL, with the system's reason in `failure`. */
void *module_open(const char *path, char *failure, size_t capacity);
void *module_symbol(void *module, const char *name);
bool module_close(void *module);

/* The name of libltdl's own loader for this system. */
const char *module_stock_loader(void);

#endif
