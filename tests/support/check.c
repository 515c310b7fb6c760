#include "support/check.h"

#include "support/system.h"

#include <CUnit/Basic.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

int run_tests(const TestCase *cases, int count, const char *filter) {
    play_role_if_child();
    CU_pSuite suite = CU_initialize_registry() == CUE_SUCCESS ? CU_add_suite("", NULL, NULL) : NULL;
    for (int i = 0; suite && i < count; i++) {
        if (strstr(cases[i].name, filter) && !CU_add_test(suite, cases[i].name, cases[i].run)) {
            suite = NULL;
        }
    }
    /* CUnit itself reports success after a failed assertion, and when nothing ran. */
    bool passed = suite && CU_basic_run_tests() == CUE_SUCCESS &&
                  CU_get_number_of_failure_records() == 0 && CU_get_number_of_asserts() > 0;
    CU_cleanup_registry();
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}

bool check_true(bool holds, const char *source, const char *file, int line) {
    CU_assertImplementation(holds, (unsigned)line, source, file, "", CU_FALSE);
    return holds;
}

bool check_int(int64_t actual, int64_t expected, const char *source, const char *file, int line) {
    char text[512];
    (void)snprintf(text, sizeof text, "%s is %" PRId64 ", not %" PRId64, source, actual, expected);
    return check_true(actual == expected, text, file, line);
}

bool check_text(const char *actual, const char *expected, bool part, const char *file, int line) {
    bool holds = actual && (part ? strstr(actual, expected) != NULL : text_equal(actual, expected));
    char text[4096];
    (void)snprintf(text, sizeof text, "\"%s\" %s \"%s\"", actual ? actual : "(NULL)",
                   part ? "lacks" : "is not", expected);
    return check_true(holds, text, file, line);
}

_Noreturn void abandon_test(const char *source, const char *file, int line) {
    CU_assertImplementation(CU_FALSE, (unsigned)line, source, file, "", CU_TRUE);
    abort();
}
