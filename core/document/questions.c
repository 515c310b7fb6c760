
#include "tengen/app/questions.h"
#include "describe/fight.h"
#include "describe/markup_words.h"
#include "describe/position.h"
#include "describe/score.h"
#include "document/clocks.h"
#include "document/command.h"
#include "document/group_questions.h"
#include "document/point_names.h"
#include "document/snapshot.h"
#include "document/status.h"
#include "kit/text.h"

static const Board *viewed_board(TengenDocument *doc) {
    return &game_viewed(document_game(doc))->board;
}

static DeadMarks dead_marks(TengenDocument *doc) {
    const TengenSnapshot *shown = tengen_document_snapshot(doc);
    return (DeadMarks){shown->flags, shown->estimate != NULL};
}

static void add_last_move(TengenDocument *doc, Buffer *out) {
    const Standing *now = replay_now(game_viewed(document_game(doc)));
    if (!now->last_move.colour) {
        DOC_ADD(doc, out, TR("No move has been played."));
        return;
    }
    Buffer move = {0};
    describe_move(document_describer(doc), &move, now->last_move, now->last_captured);
    move_add_relation(doc, &move, game_viewed(document_game(doc)));
    DOC_ADD(doc, out, document_describer(doc)->is_brief ? "%2" : TR("Move %1: %2"),
            integer_text(now->move_number).text, buffer_text(&move));
    buffer_free(&move);
}

static void add_repeat(TengenDocument *doc, Buffer *out) {
    const char *latest = messages_latest(document_messages(doc));
    DOC_ADD(doc, out, latest[0] ? "%1" : TR("Nothing has been said yet."), latest);
}

static void add_row(TengenDocument *doc, Buffer *out) {
    const Board shown = snapshot_board(doc);
    describe_row(document_describer(doc), out, &shown, dead_marks(doc), document_cursor(doc));
}

static void add_column(TengenDocument *doc, Buffer *out) {
    const Board shown = snapshot_board(doc);
    describe_column(document_describer(doc), out, &shown, dead_marks(doc), document_cursor(doc));
}

static void add_neighbours(TengenDocument *doc, Buffer *out) {
    point_add_neighbours(doc, out, document_cursor(doc));
}

static void add_fight_around(TengenDocument *doc, Buffer *out, int point) {
    const Board *board = viewed_board(doc);
    FightBounds fight = fight_around(board, point, document_mode(doc)->is_scripted);
    describe_fight(document_describer(doc), out, board, &fight, dead_marks(doc));
}

static void add_fight(TengenDocument *doc, Buffer *out) {
    add_fight_around(doc, out, document_cursor(doc));
}

static void add_last_fight(TengenDocument *doc, Buffer *out) {
    int point = replay_now(game_viewed(document_game(doc)))->last_move.point;
    if (point < 0) {
        add_last_move(doc, out);
    } else {
        add_fight_around(doc, out, point);
    }
}

static void add_group(TengenDocument *doc, Buffer *out) {
    describe_chain(document_describer(doc), out, viewed_board(doc), dead_marks(doc),
                   document_cursor(doc));
}

static void add_ataris(TengenDocument *doc, Buffer *out) {
    describe_ataris(document_describer(doc), out, viewed_board(doc));
}

static void add_black_stones(TengenDocument *doc, Buffer *out) {
    const Board shown = snapshot_board(doc);
    describe_stones(document_describer(doc), out, &shown, dead_marks(doc), TENGEN_BLACK);
}
static void add_white_stones(TengenDocument *doc, Buffer *out) {
    const Board shown = snapshot_board(doc);
    describe_stones(document_describer(doc), out, &shown, dead_marks(doc), TENGEN_WHITE);
}

static void add_prisoners(TengenDocument *doc, Buffer *out) {
    const int *lost = replay_now(game_viewed(document_game(doc)))->lost;
    DOC_ADD(doc, out, TR("%B has captured %1, %W %2."), integer_text(lost[TENGEN_WHITE]).text,
            integer_text(lost[TENGEN_BLACK]).text);
}

/* The answer comes first, so that the sums behind it can be cut short. */
static void add_score(TengenDocument *doc, Buffer *out) {
    const TengenSnapshot *shown = tengen_document_snapshot(doc);
    const char *last_break = strrchr(shown->sums, '\n');
    DOC_ADD(doc, out, TR("%1: %2"), shown->sums_heading, last_break ? last_break + 1 : shown->sums);
    if (last_break && !document_describer(doc)->is_brief &&
        count_is_agreed(document_game(doc), game_viewed(document_game(doc)))) {
        buffer_add_char(out, '\n');
        buffer_add(out, shown->sums, (size_t)(last_break - shown->sums));
    }
}

static void add_clocks(TengenDocument *doc, Buffer *out) {
    if (game_clock_rule(document_game(doc)).kind == TENGEN_CLOCK_NONE) {
        DOC_ADD(doc, out, TR("There is no time limit."));
        return;
    }
    clocks_add_spoken(doc, out, game_to_move(document_game(doc)));
    wording_add_space(out);
    clocks_add_spoken(doc, out, other_colour(game_to_move(document_game(doc))));
}

static void add_summary(TengenDocument *doc, Buffer *out) {
    describe_summary(document_describer(doc), out, document_game(doc),
                     game_viewed(document_game(doc)));
    describe_crop(document_describer(doc), out, document_crop(doc));
}

static void add_marks(TengenDocument *doc, Buffer *out) {
    describe_markup(document_describer(doc), out, snapshot_markup(doc), " ");
    if (out->length == 0) {
        DOC_ADD(doc, out, TR("Nothing is marked here."));
    }
    describe_crop(document_describer(doc), out, document_crop(doc));
}

static void add_comment(TengenDocument *doc, Buffer *out) {
    if (document_mode(doc)->add_comment && document_mode(doc)->add_comment(doc, out)) {
        return;
    }
    const char *comment = tengen_document_snapshot(doc)->comment;
    DOC_ADD(doc, out, comment[0] ? "%1" : TR("There is no comment here."), comment);
}

TengenOk tengen_document_ask(TengenDocument *doc, int32_t question) {
    static void (*const answers[])(TengenDocument *,
                                   Buffer *) = {[TENGEN_ASK_LAST_MOVE] = add_last_move,
                                                [TENGEN_ASK_REPEAT] = add_repeat,
                                                [TENGEN_ASK_ROW] = add_row,
                                                [TENGEN_ASK_COLUMN] = add_column,
                                                [TENGEN_ASK_NEIGHBOURS] = add_neighbours,
                                                [TENGEN_ASK_GROUP] = add_group,
                                                [TENGEN_ASK_ATARI] = add_ataris,
                                                [TENGEN_ASK_BLACK_STONES] = add_black_stones,
                                                [TENGEN_ASK_WHITE_STONES] = add_white_stones,
                                                [TENGEN_ASK_PRISONERS] = add_prisoners,
                                                [TENGEN_ASK_SCORE] = add_score,
                                                [TENGEN_ASK_TURN] = status_add,
                                                [TENGEN_ASK_CLOCKS] = add_clocks,
                                                [TENGEN_ASK_SUMMARY] = add_summary,
                                                [TENGEN_ASK_COMMENT] = add_comment,
                                                [TENGEN_ASK_FIGHT] = add_fight,
                                                [TENGEN_ASK_LAST_FIGHT] = add_last_fight,
                                                [TENGEN_ASK_MARKS] = add_marks};
    if (!document_needs_game(doc)) {
        return false;
    }
    if (question >= TENGEN_ASK_WHOLE_GROUP && question <= TENGEN_ASK_GROUP_LIST) {
        return group_questions_ask(doc, question);
    }
    if (question < 0 || question >= COUNT_OF(answers)) {
        return DOC_REFUSE(doc, TR("This version of Tengen cannot do that."));
    }
    Buffer answer = {0};
    answers[question](doc, &answer);
    document_post(doc, TENGEN_MESSAGE_INFO, "answer", &answer);
    return true;
}
