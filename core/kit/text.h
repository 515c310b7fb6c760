/* Small helpers for UTF-8 text that do not depend on the locale. */
#ifndef KIT_TEXT_H
#define KIT_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

static inline bool is_digit(char c) { return c >= '0' && c <= '9'; }
static inline bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
static inline bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
static inline bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
static inline char to_lower(char c) { return (char)(is_upper(c) ? c - 'A' + 'a' : c); }

/* False if either is NULL. */
static inline bool text_equal(const char *a, const char *b) { return a && b && strcmp(a, b) == 0; }
bool text_equal_any_case(const char *a, const char *b);

bool text_starts_with(const char *text, const char *start);
const char *skip_spaces(const char *text);

/* The caller frees these. NULL for lack of memory. */
char *text_copy(const char *text);
char *text_copy_trimmed(const char *text);

/* Copies into a fixed array, cutting between characters if it must. False if it had to. */
bool text_store(char *array, size_t capacity, const char *text);

/* How many bytes at the start are ASCII. */
size_t ascii_length(const char *bytes, size_t length);

/* How many bytes at the start are whole, valid UTF-8 characters. */
size_t utf8_valid_length(const char *bytes, size_t length);

#endif
