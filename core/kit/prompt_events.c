#include "kit/prompt_events.h"

#include "kit/guard.h"
#include "kit/ladder.h"
#include "kit/prompt_board.h"
#include "kit/text.h"
#include "kit/wording.h"

#include <stdlib.h>

enum { NEAR = 4, SMALLEST_LOSS = 2, LATEST_MOVE = 1000000 };

#define LOSSES_WORD "losses"

static const struct {
    const char *name;
    int lasts; /* in moves of both sides */
    bool single;
} KINDS[EVENT_KIND_COUNT] = {[EVENT_RULES] = {"rules", EVENT_NEVER_EXPIRES, true},
                             [EVENT_RESUMED] = {"resumed", 20, true},
                             [EVENT_PLAN] = {"plan", 10, true},
                             [EVENT_CHASE] = {"chase", 4, true},
                             [EVENT_LOSS] = {"loss", 12, false},
                             [EVENT_MISTAKE] = {"mistake", 20, false}};

static Board board_of(const TengenPosition *position) {
    Board board;
    board_init(&board, position->width, position->height, position->stones);
    return board;
}

static int last_point(const TengenPosition *position, int moves_ago) {
    int index = position->move_count - moves_ago;
    return index >= 0 ? position->moves[index].point : TENGEN_NO_POINT;
}

static void drop(Events *events, int index) {
    events->count--;
    memmove(&events->items[index], &events->items[index + 1],
            (size_t)(events->count - index) * sizeof(Event));
}

/* It replaces its like. If there is no room, the oldest of the kinds that pile up goes. */
static void add_event(Events *events, EventKind kind, int arose, int point, const char *text) {
    for (int i = events->count - 1; i >= 0; i--) {
        if (events->items[i].kind == kind &&
            (KINDS[kind].single || events->items[i].point == point)) {
            drop(events, i);
        }
    }
    for (int i = 0; events->count == MOST_EVENTS; i++) {
        if (!KINDS[events->items[i].kind].single) {
            drop(events, i);
        }
    }
    Event *event = &events->items[events->count++];
    int lasts = KINDS[kind].lasts;
    *event = (Event){kind, arose, lasts == EVENT_NEVER_EXPIRES ? lasts : arose + lasts, point, ""};
    text_store(event->text, sizeof event->text, text);
    for (char *c = event->text; *c; c++) {
        *c = (char)((unsigned char)*c < ' ' ? ' ' : *c);
    }
}

static void add_rules(Buffer *out, const TengenPosition *position) {
    uint32_t traits = position->traits;
    if (traits & TENGEN_TRAIT_FIRST_CAPTURE) {
        buffer_add_text(out, "The first capture wins. ");
    }
    WORDING_ADD(NULL, out, "%1 count. White gets %2 {point|points} more. %3 Suicide is %4.",
                traits & TENGEN_TRAIT_TERRITORY ? "Territory and prisoners"
                                                : "Stones and territory",
                points_text(position->komi + position->compensation).text,
                traits & TENGEN_TRAIT_SIMPLE_KO ? "A ko may not be retaken at once."
                                                : "No earlier position may return.",
                traits & TENGEN_TRAIT_SUICIDE ? "allowed" : "not allowed");
    if (position->handicap > 0) {
        WORDING_ADD(NULL, out, " Black had %1 handicap stones.",
                    integer_text(position->handicap).text);
    }
}

static bool note_rules(Events *events, const TengenPosition *position) {
    Buffer rules = {0};
    add_rules(&rules, position);
    const Event *agreed = NULL;
    for (int i = 0; i < events->count; i++) {
        agreed = events->items[i].kind == EVENT_RULES ? &events->items[i] : agreed;
    }
    if (!agreed || !text_equal(agreed->text, rules.bytes)) {
        add_event(events, EVENT_RULES, agreed ? position->move_count : 0, TENGEN_NO_POINT,
                  buffer_text(&rules));
    }
    bool noted = !rules.failed;
    buffer_free(&rules);
    return noted;
}

bool events_begin_turn(Events *events, const TengenPosition *position) {
    int now = position->move_count;
    for (int i = events->count - 1; i >= 0; i--) {
        const Event *event = &events->items[i];
        /* One from the future is from before a setup, which starts the count of moves again. */
        if (event->arose > now ||
            (event->expires != EVENT_NEVER_EXPIRES && event->expires <= now)) {
            drop(events, i);
        }
    }
    bool noted = note_rules(events, position);
    for (int ago = 1; ago <= 2; ago++) {
        if (last_point(position, ago) == TENGEN_PASS &&
            last_point(position, ago + 1) == TENGEN_PASS) {
            add_event(events, EVENT_RESUMED, now + 1 - ago, TENGEN_NO_POINT, "");
        }
    }
    int losses =
        position->to_move == TENGEN_BLACK ? position->white_captures : position->black_captures;
    if (events->knows_losses && losses - events->losses >= SMALLEST_LOSS &&
        last_point(position, 1) >= 0) {
        add_event(events, EVENT_LOSS, now, last_point(position, 1),
                  integer_text(losses - events->losses).text);
    }
    events->knows_losses = true;
    events->losses = losses;
    return noted;
}

const char *events_objection(const TengenPosition *position, int point) {
    static const char *const reasons[] = {
        [GUARD_NO_OBJECTION] = NULL,
        [GUARD_LADDER] = "it runs into a ladder and loses more stones",
        [GUARD_TIGER_MOUTH] = "it plays into a tiger's mouth and can be captured at once",
        [GUARD_OWN_MOUTH] = "it fills a point where your stones are connected already"};
    Board board = board_of(position);
    if (point == TENGEN_PASS) {
        bool hasty = guard_pass_is_hasty(&board) &&
                     guard_best(&board, position->to_move, position->legal, NULL) != TENGEN_PASS;
        return hasty ? "much of the board is still open" : NULL;
    }
    return board_has_point(&board, point) && position->legal[point]
               ? reasons[guard_objection(&board, position->to_move, point)]
               : NULL;
}

void events_note_mistake(Events *events, const TengenPosition *position, int point) {
    add_event(events, EVENT_MISTAKE, position->move_count + 1, point, "");
}

void events_note_move(Events *events, const TengenPosition *position, int point, const char *plan) {
    int move = position->move_count + 1;
    if (plan[0]) {
        add_event(events, EVENT_PLAN, move, point, plan);
    }
    if (point == TENGEN_PASS) {
        return;
    }
    Board after = board_of(position);
    Lifted lifted;
    int near[4];
    board_place(&after, position->to_move, point, &lifted);
    for (int i = board_neighbours(&after, point, near) - 1; i >= 0; i--) {
        if (after.stones[near[i]] == other_colour(position->to_move) &&
            ladder_captures(&after, near[i], NULL)) {
            add_event(events, EVENT_CHASE, move, near[i], "");
        }
    }
}

static bool is_hunted(const Board *board, int point, int colour) {
    if (!board_has_point(board, point) || board->stones[point] != colour) {
        return false;
    }
    Region chain;
    board_region(board, point, &chain);
    return board_liberties(board, &chain, NULL) <= 2;
}

static bool are_near(const Board *board, int a, int b) {
    return board_has_point(board, a) && board_has_point(board, b) &&
           abs(a / board->width - b / board->width) + abs(a % board->width - b % board->width) <=
               NEAR;
}

/* What to say of an event, with %1 for its point and %2 for *detail; NULL if it has no bearing. */
static const char *sentence_for(const Event *event, const TengenPosition *position,
                                const char **detail) {
    Board board = board_of(position);
    int point = event->point;
    *detail = event->text;
    switch (event->kind) {
    case EVENT_RULES:
        return "Agreed: %2";
    case EVENT_RESUMED:
        return "Both sides passed, but play was resumed. Close your borders and capture what is "
               "dead.";
    case EVENT_PLAN:
        return point == TENGEN_PASS ||
                       (board_has_point(&board, point) && board.stones[point] == position->to_move)
                   ? "You played %1 with this plan: %2"
                   : NULL;
    case EVENT_CHASE:
        return is_hunted(&board, point, other_colour(position->to_move))
                   ? "You are chasing the chain at %1 in a ladder."
                   : NULL;
    case EVENT_LOSS:
        return are_near(&board, point, last_point(position, 1))
                   ? "The opponent played %1 and captured %2 of your stones."
                   : NULL;
    default:
        *detail = events_objection(position, point);
        return *detail ? "You wanted %1, a mistake: %2." : NULL;
    }
}

void events_add_bearing(Buffer *out, const Events *events, const TengenPosition *position) {
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        const char *detail = NULL;
        const char *sentence = sentence_for(event, position, &detail);
        if (sentence) {
            WORDING_ADD(NULL, out,
                        event->expires == EVENT_NEVER_EXPIRES ? "- Move %1: "
                                                              : "- Move %1, until move %2: ",
                        integer_text(event->arose).text, integer_text(event->expires).text);
            int point = event->point < 0 ? TENGEN_PASS : event->point;
            WORDING_ADD(NULL, out, sentence, prompt_point(position->width, point).text, detail);
            buffer_add_char(out, '\n');
        }
    }
}

void events_write(Buffer *out, const Events *events) {
    if (events->knows_losses) {
        WORDING_ADD(NULL, out, LOSSES_WORD " %1\n", integer_text(events->losses).text);
    }
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        WORDING_ADD(NULL, out, "%1 %2 %3 %4 %5\n", KINDS[event->kind].name,
                    integer_text(event->arose).text, integer_text(event->expires).text,
                    integer_text(event->point).text, event->text);
    }
}

/* Cuts the first word off the line. */
static const char *take_word(char **line) {
    char *word = *line;
    *line += strcspn(word, " ");
    if (**line) {
        *(*line)++ = '\0';
    }
    return word;
}

static void read_line(Events *events, char *line) {
    const char *name = take_word(&line);
    int32_t first = 0;
    int32_t expires = 0;
    int32_t point = 0;
    if (!parse_integer(take_word(&line), 0, LATEST_MOVE, &first)) {
        return;
    }
    if (text_equal(name, LOSSES_WORD)) {
        events->knows_losses = true;
        events->losses = first;
    }
    if (!parse_integer(take_word(&line), 0, LATEST_MOVE, &expires) ||
        !parse_integer(take_word(&line), TENGEN_NO_POINT, TENGEN_MAX_POINTS - 1, &point)) {
        return;
    }
    for (int kind = 0; kind < EVENT_KIND_COUNT; kind++) {
        if (text_equal(name, KINDS[kind].name)) {
            add_event(events, (EventKind)kind, first, point, line);
            events->items[events->count - 1].expires = expires;
        }
    }
}

void events_read(Events *events, const char *memo) {
    *events = (Events){0};
    while (*memo) {
        char line[2 * EVENT_TEXT_CAPACITY];
        size_t length = strcspn(memo, "\n");
        if (length < sizeof line) {
            memcpy(line, memo, length);
            line[length] = '\0';
            read_line(events, line);
        }
        memo += length + (memo[length] == '\n');
    }
}
