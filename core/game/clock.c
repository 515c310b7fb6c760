#include "game/clock.h"

#include "game/state_names.h"
#include "kit/buffer.h"
#include "kit/text.h"

enum { FEWEST_MOVES_LEFT = 20, SAFETY_MS = 150, LONGEST_BUDGET_MS = 3600 * 1000 };

static const char *const KIND_NAMES[] = {[TENGEN_CLOCK_NONE] = "",
                                         [TENGEN_CLOCK_ABSOLUTE] = "absolute",
                                         [TENGEN_CLOCK_BYO_YOMI] = "byo-yomi",
                                         [TENGEN_CLOCK_FISCHER] = "fischer"};

ClockRule game_clock_rule(const Game *game) {
    ClockRule rule = {TENGEN_CLOCK_NONE, game_state_number(game, STATE_MAIN_SECONDS, 0),
                      game_state_number(game, STATE_EXTRA_SECONDS, 0),
                      game_state_number(game, STATE_PERIODS, 0)};
    for (int kind = 0; kind < COUNT_OF(KIND_NAMES); kind++) {
        rule.kind = text_equal(game_state(game, STATE_CLOCK), KIND_NAMES[kind]) ? kind : rule.kind;
    }
    return rule;
}

/* The way that the servers write SGF's OT. */
static bool describe_overtime(Game *game, const ClockRule *rule) {
    Buffer text = {0};
    if (rule->kind == TENGEN_CLOCK_BYO_YOMI) {
        buffer_add_text(&text, integer_text(rule->periods).text);
        buffer_add_char(&text, 'x');
    }
    buffer_add_text(&text, integer_text(rule->extra_seconds).text);
    buffer_add_item(&text, " ", KIND_NAMES[rule->kind]);
    bool described = !text.failed && info_set(game->record, game->root, "OT", text.bytes);
    buffer_free(&text);
    return described;
}

bool game_set_clock_rule(Game *game, const ClockRule *rule) {
    if (rule->kind == TENGEN_CLOCK_NONE) {
        return game_set_state(game, STATE_CLOCK, "");
    }
    return game_set_state(game, STATE_CLOCK, KIND_NAMES[rule->kind]) &&
           game_set_state(game, STATE_MAIN_SECONDS, integer_text(rule->main_seconds).text) &&
           game_set_state(game, STATE_EXTRA_SECONDS, integer_text(rule->extra_seconds).text) &&
           game_set_state(game, STATE_PERIODS, integer_text(rule->periods).text) &&
           info_set(game->record, game->root, "TM", integer_text(rule->main_seconds).text) &&
           (rule->kind == TENGEN_CLOCK_ABSOLUTE || describe_overtime(game, rule));
}

static TimeLeft last_noted(const Game *game, const ClockRule *rule, int colour) {
    for (int node = game->current; node != TENGEN_NO_NODE;
         node = record_parent(game->record, node)) {
        const char *seconds = record_get(game->record, node, colour == TENGEN_BLACK ? "BL" : "WL");
        const char *periods = record_get(game->record, node, colour == TENGEN_BLACK ? "OB" : "OW");
        int32_t hundredths = 0;
        if (seconds && parse_points(seconds, &hundredths)) {
            TimeLeft left = {.ms = (int64_t)hundredths * 10};
            parse_integer(periods ? periods : "0", 0, rule->periods, &left.periods);
            return left;
        }
    }
    return (TimeLeft){.ms = (int64_t)rule->main_seconds * 1000};
}

TimeLeft game_time_left(const Game *game, int colour, int64_t used_ms) {
    ClockRule rule = game_clock_rule(game);
    TimeLeft left = last_noted(game, &rule, colour);
    left.ms -= used_ms;
    if (left.ms <= 0 && rule.kind == TENGEN_CLOCK_BYO_YOMI && rule.extra_seconds > 0) {
        int64_t period_ms = (int64_t)rule.extra_seconds * 1000;
        int64_t periods =
            (left.periods > 0 ? left.periods - 1 : rule.periods) + left.ms / period_ms;
        left = periods > 0 ? (TimeLeft){period_ms + left.ms % period_ms, (int)periods, false}
                           : (TimeLeft){0};
    }
    return left.ms > 0 ? left : (TimeLeft){.lost = true};
}

bool game_note_time(Game *game, int colour, TimeLeft before) {
    ClockRule rule = game_clock_rule(game);
    int64_t extra_ms = (int64_t)rule.extra_seconds * 1000;
    int64_t ms = before.periods > 0 ? extra_ms : before.ms;
    ms += rule.kind == TENGEN_CLOCK_FISCHER ? extra_ms : 0;
    const char *periods = colour == TENGEN_BLACK ? "OB" : "OW";
    record_remove(game->record, game->current, periods);
    return record_set(game->record, game->current, colour == TENGEN_BLACK ? "BL" : "WL",
                      points_text((int32_t)((ms + 9) / 10)).text) &&
           (before.periods == 0 ||
            record_add(game->record, game->current, periods, integer_text(before.periods).text));
}

int32_t clock_budget_ms(int64_t main_ms, int64_t each_move_ms, const Board *board) {
    int moves_left = board_count(board, TENGEN_EMPTY) / 2 + FEWEST_MOVES_LEFT;
    int64_t budget = main_ms / moves_left + each_move_ms * 3 / 4;
    int64_t safe = main_ms + each_move_ms - SAFETY_MS;
    budget = budget < safe ? budget : safe;
    return budget < 1 ? 1 : (int32_t)(budget < LONGEST_BUDGET_MS ? budget : LONGEST_BUDGET_MS);
}

static void add_two_digits(ShortText *clock, int value) {
    char *end = clock->text + strlen(clock->text);
    end[0] = ':';
    end[1] = (char)('0' + value / 10);
    end[2] = (char)('0' + value % 10);
    end[3] = '\0';
}

ShortText clock_text(int64_t ms) {
    int seconds = (int)((ms + 999) / 1000);
    ShortText clock = integer_text(seconds >= 3600 ? seconds / 3600 : seconds / 60);
    if (seconds >= 3600) {
        add_two_digits(&clock, seconds / 60 % 60);
    }
    add_two_digits(&clock, seconds % 60);
    return clock;
}
