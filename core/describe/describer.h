/* What points, moves and players are called, by the user's settings and on one board. */
#ifndef DESCRIBE_DESCRIBER_H
#define DESCRIBE_DESCRIBER_H

#include "kit/board.h"
#include "kit/coords.h"
#include "kit/report.h"
#include "kit/wording.h"

typedef struct Describer {
    const Wording *wording;
    int width;
    int height;
    bool uses_numbers; /* "4-6" in place of "D4" */
    bool is_brief;
    bool spells_columns; /* "delta 4" */
} Describer;

/* The stones that are shown as dead. {0} is none. */
typedef struct DeadMarks {
    const uint8_t *flags; /* a snapshot's, by point */
    bool is_estimate;
} DeadMarks;

bool is_marked_dead(DeadMarks dead, int point);

ShortText describe_place(const Describer *describer, int point);
/* Reads either form, and "pass" and "resign". TENGEN_NO_POINT for anything else. */
int describer_parse_place(const Describer *describer, const char *text);

/* Counted from 0 at the top left. Empty for a line that the board lacks. */
ShortText describe_column_label(const Describer *describer, int column);
ShortText describe_row_label(const Describer *describer, int row);
/* The label as it is spoken. */
ShortText describe_column_name(const Describer *describer, int column);

/* "empty", "black", "white likely dead" */
void describe_contents(const Describer *describer, Buffer *out, const Board *board, DeadMarks dead,
                       int point);

/* "C3, C4, D4" */
void describe_places(const Describer *describer, Buffer *out, const PointList *points);
/* The same with three or more in a line as "A9 to C9". */
void describe_runs(const Describer *describer, Buffer *out, const PointList *points);
/* "White plays C3, captures 2", with no full stop. */
void describe_move(const Describer *describer, Buffer *out, TengenMove move, int captured);
/* "12. White C3" */
void describe_numbered_move(const Describer *describer, Buffer *out, int number, TengenMove move);
/* "Black against White", with the names that are given. */
void describe_pairing(const Describer *describer, Buffer *out, const char *black,
                      const char *white);

/* A name or a label from a record, which may be of any length: its start, and an ellipsis. */
typedef struct ShownName {
    char text[400];
} ShownName;

ShownName shown_name(const char *text);

#endif
