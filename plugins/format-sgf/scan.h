/* Looks ahead in SGF text, to tell where games start and values end. It changes nothing. */
#ifndef FORMAT_SGF_SCAN_H
#define FORMAT_SGF_SCAN_H

#include "common-format/charset.h"
#include "names.h"

/* Where the next game starts, or NULL. `first` allows for one that lacks its opening bracket. */
const char *scan_game_start(const Kinds *kinds, Span text, bool first);

/* Whether SGF follows the "(" at the start. */
bool scan_opens_tree(const Kinds *kinds, Span text);

/* Whether the text starts with a name and an opening square bracket. */
bool scan_is_property(Span text);

/* Stricter, so that prose such as "Bob [3k]" or "Figure[1]" does not pass. */
bool scan_is_known_property(const Kinds *kinds, Span text);

/* The first "]" that is not escaped, or the end of the text. */
const char *scan_value_end(Span text);

/* For a text that seems to end at the "]" at rest.start: the later one at which it really ends, if
 * its writer did not escape them, or else that same one. */
const char *scan_true_end(const Kinds *kinds, Span rest);

/* A FindLabel: the games up to the first that names another character set. */
Labelled scan_label(Span bytes);

#endif
