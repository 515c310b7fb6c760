/* The names of properties, and what kind of value each takes. */
#ifndef FORMAT_SGF_NAMES_H
#define FORMAT_SGF_NAMES_H

#include "common-format/span.h"

typedef enum Kind {
    KIND_UNKNOWN,
    KIND_MOVE,
    KIND_POINTS,
    KIND_PROSE, /* text with line breaks */
    KIND_LINE,  /* text without */
    KIND_OTHER
} Kind;

/* Each value keeps a copy of its name, so a name without a limit could fill the memory. */
enum { LONGEST_NAME = 31 };

typedef struct Name {
    char text[LONGEST_NAME + 1];
} Name;

/* By first letter, and second letter or none. */
typedef struct Kinds {
    uint8_t of[26][27];
} Kinds;

void kinds_init(Kinds *kinds);
Kind kind_of(const Kinds *kinds, const char *name);

static inline bool is_letter(char c) { return is_upper(c) || is_lower(c); }

/* The end of the letters and digits that start with a letter at `at`; `at` if there is none. */
const char *after_word(const char *at, const char *end);

/* "CoPyright" is CP, as before FF[4], and "sz" is SZ. False if it had to guess or cut. */
bool name_of_word(Span word, Name *name);

/* Whether it is read back as itself. */
bool is_sgf_name(const char *name);

#endif
