/* A plugin with the one fault that TEST_FAULT names. The fault's first word is its kind. */
#ifndef PLUGINS_FAULTY_H
#define PLUGINS_FAULTY_H

#include "kit/text.h"
#include "mishaps.h"

#include <stdlib.h>

static inline const char *fault(void) {
    const char *name = getenv("TEST_FAULT");
    return name ? name : "";
}

static inline bool fault_is(const char *name) { return text_equal(fault(), name); }

const void *faulty_table(const char *id);

#endif
