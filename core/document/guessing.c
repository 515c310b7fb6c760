#include "document/guessing.h"

#include "document/command.h"
#include "document/moves.h"
#include "document/queries.h"
#include "game/seats.h"
#include "tengen/app/browse.h"
#include "tengen/app/study.h"

enum { EVALUATION_MS = 400, ROUNDING = TENGEN_POINT / 2 };

typedef struct Score {
    int guesses;
    int found;
    int scored; /* those that were found or evaluated */
    int32_t loss;
} Score;

typedef struct Guessing {
    int kind;   /* a TENGEN_GUESS_ value */
    int colour; /* of the one side */
    Score score;
    /* The last guess that missed. */
    int point;
    uint32_t marked_revision; /* of the view that shows it, or 0 */
    bool is_pending;
    uint64_t view_key;
    Query *after_guess;
    Query *after_move;
    uint8_t flags[TENGEN_MAX_POINTS];
} Guessing;

static Guessing *state_of(const TengenDocument *doc) {
    return document_state(doc, &GUESSING_FEATURE);
}

/* The next node of the line that holds a move, or TENGEN_NO_NODE. */
static int next_move_node(const Game *game, int node) {
    do {
        node = game_first_child(game, node);
    } while (node != TENGEN_NO_NODE && !game_node_move(game, node).colour);
    return node;
}

/* The colour is TENGEN_EMPTY at the line's end. */
static TengenMove next_move(const Game *game) {
    int node = next_move_node(game, game->viewed);
    return node == TENGEN_NO_NODE ? (TengenMove){TENGEN_EMPTY, TENGEN_NO_POINT}
                                  : game_node_move(game, node);
}

/* Goes past nodes without a move, so that stones that are set up are seen before the guess. */
static bool view_before_next_move(TengenDocument *doc) {
    const Game *game = document_game(doc);
    int node = next_move_node(game, game->viewed);
    return node == TENGEN_NO_NODE || document_view(doc, record_parent(game->record, node));
}

static void drop_queries(void *state) {
    Guessing *guessing = state;
    query_drop(&guessing->after_guess);
    query_drop(&guessing->after_move);
    guessing->is_pending = false;
}

static void add_score(TengenDocument *doc, Buffer *out) {
    const Score *score = &state_of(doc)->score;
    if (score->guesses > 0) {
        DOC_ADD_ITEM(doc, out, " ", TR("Found %1 of %2 {move|moves}."),
                     integer_text(score->found).text, integer_text(score->guesses).text);
    }
    if (score->scored > score->found) {
        DOC_ADD_ITEM(doc, out, " ", TR("Points lost: %1, or %2 a move."),
                     points_text(score->loss).text,
                     points_text((score->loss / score->scored + 5) / 10 * 10).text);
    }
}

static bool stop(TengenDocument *doc) {
    Guessing *guessing = state_of(doc);
    if (!guessing->kind) {
        return false;
    }
    add_score(doc, DOC_TELL(doc, TR("Guessing is over.")));
    drop_queries(guessing);
    guessing->kind = TENGEN_GUESS_NONE;
    document_set_mode(doc, NULL);
    return document_finish(doc, true);
}

/* Shows the record's move, and the other side's replies if they are not guessed. */
static bool go_on(TengenDocument *doc, bool marks_guess) {
    Guessing *guessing = state_of(doc);
    const Game *game = document_game(doc);
    bool viewed = true;
    do {
        viewed = document_view(doc, next_move_node(game, game->viewed));
        if (viewed) {
            document_tell_move(doc, game_viewed(game));
        }
    } while (viewed && guessing->kind == TENGEN_GUESS_ONE_SIDE &&
             next_move(game).colour == other_colour(guessing->colour));
    viewed = viewed && view_before_next_move(doc);
    guessing->marked_revision = marks_guess ? game->view_revision : 0;
    return viewed && !next_move(game).colour ? stop(doc) : document_finish(doc, viewed);
}

static void tell_of_miss(TengenDocument *doc) {
    Guessing *guessing = state_of(doc);
    const Evaluation *guess = query_evaluation_with_lead(guessing->after_guess);
    const Evaluation *move = query_evaluation_with_lead(guessing->after_move);
    guessing->score.guesses++;
    if (!guess || !move) {
        DOC_TELL(doc, TR("Not the game's move, and it could not be scored."));
        return;
    }
    int32_t loss = next_move(document_game(doc)).colour == TENGEN_BLACK ? move->lead - guess->lead
                                                                        : guess->lead - move->lead;
    int32_t size = (loss < 0 ? -loss : loss) / ROUNDING * ROUNDING;
    guessing->score.scored++;
    guessing->score.loss += loss > 0 ? size : 0;
    DOC_TELL(doc,
             size == 0  ? TR("Your guess is about as good as the game's move.")
             : loss > 0 ? TR("Your guess loses about %1 {point|points}.")
                        : TR("Your guess looks better than the game's move, by %1 {point|points}."),
             points_text(size).text);
}

static const char *move_refusal(TengenDocument *doc) {
    if (state_of(doc)->is_pending) {
        return TR("Your guess is being scored.");
    }
    return next_move(document_game(doc)).colour ? NULL : TR("This is the end of the line.");
}

static bool guess(TengenDocument *doc, int point) {
    Guessing *guessing = state_of(doc);
    const Game *game = document_game(doc);
    if (move_refusal(doc)) {
        return DOC_REFUSE(doc, move_refusal(doc));
    }
    TengenMove played = next_move(game);
    if (point == played.point) {
        guessing->score.guesses++;
        guessing->score.found++;
        guessing->score.scored++;
        DOC_TELL(doc, TR("Right."));
        return go_on(doc, false);
    }
    TengenMove move = {played.colour, point};
    if (!view_before_next_move(doc) || !document_judge(doc, game_viewed(game), move)) {
        return document_finish_or_refuse(doc, false);
    }
    const Plugin *engine = document_analysis_engine(doc);
    guessing->after_guess = engine ? document_ask_after(doc, engine, move, EVALUATION_MS) : NULL;
    guessing->after_move = engine ? document_ask_after(doc, engine, played, EVALUATION_MS) : NULL;
    guessing->point = point;
    guessing->marked_revision = game->view_revision;
    guessing->view_key = document_view_key(doc);
    guessing->is_pending = true;
    return document_finish(doc, true);
}

static bool add_status(TengenDocument *doc, Buffer *out) {
    const char *refusal = move_refusal(doc);
    DOC_ADD(doc, out, refusal ? refusal : TR("Guess %1's next move."),
            STONE_NAME(next_move(document_game(doc)).colour));
    add_score(doc, out);
    return true;
}

/* Neither the move list nor the board gives the answer away. */
static void amend_snapshot(TengenDocument *doc, TengenSnapshot *snapshot) {
    uint8_t *flags = state_of(doc)->flags;
    for (int point = 0; point < snapshot->width * snapshot->height; point++) {
        flags[point] = snapshot->flags[point] & (uint8_t)~TENGEN_FLAG_VARIATION;
    }
    snapshot->flags = flags;
    snapshot->line_length = snapshot->move_number;
}

static const Mode GUESSING_MODE = {.id = TENGEN_MODE_STUDY,
                                   .is_saved = true,
                                   .continues_in_copy = true,
                                   .hides_review = true,
                                   .forbidden = TENGEN_CAN_RESIGN | TENGEN_CAN_RESUME |
                                                TENGEN_CAN_EDIT | TENGEN_CAN_PROMOTE,
                                   .refusal = TR("You are guessing moves. Escape ends that."),
                                   .move_refusal = move_refusal,
                                   .move = guess,
                                   .add_status = add_status,
                                   .amend_snapshot = amend_snapshot};

/* Another game of a collection starts the state afresh, and an undo can put the game in progress.
 */
static int32_t poll_guessing(TengenDocument *doc) {
    Guessing *guessing = state_of(doc);
    if (!guessing->kind && document_mode(doc) == &GUESSING_MODE) {
        document_set_mode(doc, NULL);
        document_touch(doc, ALL_SECTIONS);
    }
    if (guessing->kind &&
        (document_mode(doc) != &GUESSING_MODE || game_is_in_progress(document_game(doc)))) {
        stop(doc);
    }
    if (guessing->is_pending && guessing->view_key != document_view_key(doc)) {
        drop_queries(guessing);
        document_touch(doc, ALL_SECTIONS);
    }
    if (query_is_open(guessing->after_guess) || query_is_open(guessing->after_move)) {
        return POLL_BUSY_MS;
    }
    if (guessing->is_pending) {
        tell_of_miss(doc);
        drop_queries(guessing);
        go_on(doc, true);
    }
    return POLL_IDLE;
}

static void mark_guess(TengenDocument *doc, Markup *markup) {
    const Guessing *guessing = state_of(doc);
    if (guessing->kind && guessing->marked_revision && guessing->point >= 0 &&
        guessing->marked_revision == document_game(doc)->view_revision) {
        markup->marks[guessing->point] = TENGEN_MARK_CROSS;
    }
}

static const char *start_refusal(TengenDocument *doc) {
    const Game *game = document_game(doc);
    if (document_mode(doc)->is_scripted) {
        return TR("A lesson has its own answers.");
    }
    if (game_is_in_progress(game)) {
        return TR("That is for a record under study, and this game is still being played.");
    }
    return next_move_node(game, game->root) == TENGEN_NO_NODE
               ? TR("This record has no moves to guess.")
               : NULL;
}

/* A record opens at its end, where there is nothing left to guess. */
TengenOk tengen_document_set_guessing(TengenDocument *doc, int32_t kind) {
    if (!document_needs_game(doc)) {
        return false;
    }
    if (kind != TENGEN_GUESS_BOTH_SIDES && kind != TENGEN_GUESS_ONE_SIDE) {
        stop(doc);
        return true;
    }
    if (start_refusal(doc)) {
        return DOC_REFUSE(doc, start_refusal(doc));
    }
    const Game *game = document_game(doc);
    if ((!next_move(game).colour && !document_view(doc, game->root)) ||
        !view_before_next_move(doc)) {
        return document_finish(doc, false);
    }
    drop_queries(state_of(doc));
    *state_of(doc) = (Guessing){.kind = kind, .colour = next_move(game).colour};
    document_set_mode(doc, &GUESSING_MODE);
    document_set_tool(doc, TENGEN_TOOL_PLAY);
    DOC_TELL(doc, TR("Guess move %1, which is %2's, by playing it. Escape ends the guessing."),
             integer_text(replay_now(game_viewed(game))->move_number + 1).text,
             STONE_NAME(next_move(game).colour));
    return document_finish(doc, true);
}

int32_t tengen_document_guessing(TengenDocument *doc) { return state_of(doc)->kind; }

const Feature GUESSING_FEATURE = {.state_size = sizeof(Guessing),
                                  .release = drop_queries,
                                  .poll = poll_guessing,
                                  .pause = drop_queries,
                                  .dismiss = stop,
                                  .mark = mark_guess};
