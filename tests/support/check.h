/* CUnit, with checks that print both values and an exit status that can be trusted. */
#ifndef SUPPORT_CHECK_H
#define SUPPORT_CHECK_H

#include "kit/text.h"

#include <stdint.h>

typedef struct TestCase {
    const char *name;
    void (*run)(void);
} TestCase;

#define TEST(function)                                                                             \
    { #function, function }

/* For what Windows lacks, such as a shell script or a file's mode. Put it last in the list. */
#ifdef _WIN32
#define POSIX_ONLY(...)
#else
#define POSIX_ONLY(...) __VA_ARGS__
#endif

/* Defines main. An argument runs only the tests whose names hold it. */
#define TEST_MAIN(...)                                                                             \
    int main(int argc, char **argv) {                                                              \
        const TestCase cases[] = {__VA_ARGS__};                                                    \
        return run_tests(cases, COUNT_OF(cases), argc > 1 ? argv[1] : "");                         \
    }

int run_tests(const TestCase *cases, int count, const char *filter);

/* Each returns whether it held. */
#define CHECK(condition) check_true((condition), #condition, __FILE__, __LINE__)
#define CHECK_INT(actual, expected) check_int((actual), (expected), #actual, __FILE__, __LINE__)
#define CHECK_TEXT(actual, expected) check_text((actual), (expected), false, __FILE__, __LINE__)
#define CHECK_HOLDS(actual, part) check_text((actual), (part), true, __FILE__, __LINE__)

/* Ends the test, for a condition without which the rest would crash. */
#define REQUIRE(condition) ((condition) ? (void)0 : abandon_test(#condition, __FILE__, __LINE__))

bool check_true(bool holds, const char *source, const char *file, int line);
bool check_int(int64_t actual, int64_t expected, const char *source, const char *file, int line);
bool check_text(const char *actual, const char *expected, bool part, const char *file, int line);
_Noreturn void abandon_test(const char *source, const char *file, int line);

#endif
