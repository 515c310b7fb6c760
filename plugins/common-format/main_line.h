/* Builds the record of a game without variations, as the servers' own formats hold. */
#ifndef COMMON_FORMAT_MAIN_LINE_H
#define COMMON_FORMAT_MAIN_LINE_H

#include "common-format/game_info.h"
#include "common-format/reading.h"
#include "tengen/go.h"

typedef struct MainLine {
    Reading *reading;
    int size;
    int root; /* the node of move n is root + n */
    int last;
    int to_move;
} MainLine;

/* An empty `size` is 19. The reading fails for one that no board has. */
MainLine main_line_start(Reading *reading, Span size);

/* These three add to the root, and leave out what is empty. */
void main_line_info(MainLine *line, const char *name, Span value);
void main_line_text(MainLine *line, const char *name, const char *value);
void main_line_player(MainLine *line, int colour, Player player);

/* States a handicap and sets out its stones. */
void main_line_handicap(MainLine *line, Span count);

/* Columns and rows count from 0 at the top left. A move off the board is a pass. */
bool main_line_has_point(const MainLine *line, int column, int row);
void main_line_move(MainLine *line, int colour, int column, int row);

/* Warns that this line of the file was left out. */
void main_line_skip(MainLine *line, Span text);

/* Warns if there are fewer moves than the file said. */
void main_line_expect(MainLine *line, int moves);

/* Sets out a fixed handicap in any node. False, with nothing added, if the board has no such. */
bool add_handicap_stones(Reading *reading, int node, int size, int count);

#endif
