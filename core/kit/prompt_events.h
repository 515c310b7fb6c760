/* What one side has to remember, because the board cannot show it: the agreed rules, plans under
 * way and earlier mistakes. Each event knows the move at which it arose, and when it expires. */
#ifndef KIT_PROMPT_EVENTS_H
#define KIT_PROMPT_EVENTS_H

#include "kit/buffer.h"
#include "tengen/opponent.h"

/* As text they always fit into TENGEN_MEMO_CAPACITY. */
enum { MOST_EVENTS = 12, EVENT_TEXT_CAPACITY = 256, EVENT_NEVER_EXPIRES = 0 };

/* Each with what it needs of a position, to bear on it. */
typedef enum EventKind {
    EVENT_RULES,   /* nothing */
    EVENT_RESUMED, /* nothing: play went on after two passes */
    EVENT_PLAN,    /* the stone that was played with it still stands */
    EVENT_CHASE,   /* the chain in the ladder still has two liberties at most */
    EVENT_LOSS,    /* the last move is near the capture */
    EVENT_MISTAKE, /* the guard would object to the move again */
    EVENT_KIND_COUNT
} EventKind;

/* Moves are numbered from 1 since the last setup; 0 is before the first. */
typedef struct Event {
    EventKind kind;
    int arose;
    int expires; /* the last move for which it holds */
    int point;
    char text[EVENT_TEXT_CAPACITY];
} Event;

/* Starts as {0}. */
typedef struct Events {
    bool knows_losses;
    int losses; /* the side's captured stones, when it last looked */
    int count;
    Event items[MOST_EVENTS];
} Events;

/* At the start of a turn: drops what has expired, and notes what has happened since the last. False
 * for lack of memory. */
bool events_begin_turn(Events *events, const TengenPosition *position);

/* The guard has objected to this point or pass. */
void events_note_mistake(Events *events, const TengenPosition *position, int point);

/* At the end of a turn. `plan` is the player's own words, or "". */
void events_note_move(Events *events, const TengenPosition *position, int point, const char *plan);

/* Appends a line for each event that bears on the position. */
void events_add_bearing(Buffer *out, const Events *events, const TengenPosition *position);

/* To and from a memo. Lines that cannot be read are passed over. */
void events_write(Buffer *out, const Events *events);
void events_read(Events *events, const char *memo);

/* Why the guard objects to a point or a pass, as the end of a sentence; NULL if it does not. */
const char *events_objection(const TengenPosition *position, int point);

#endif
