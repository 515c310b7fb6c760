#include "teach/lesson_play.h"

#include "describe/position.h"
#include "document/command.h"
#include "document/moves.h"
#include "document/play_mode.h"
#include "document/status.h"
#include "game/moves.h"
#include "game/scoring.h"
#include "kit/coords.h"
#include "kit/text.h"
#include "teach/lesson_log.h"
#include "teach/lesson_words.h"
#include "teach/practice/round.h"

/* Long enough to see one's own stone before the reply captures it. */
enum { REPLY_AFTER_MS = 600 };

static void add_prose(TengenDocument *doc, Buffer *out, const char *text) {
    if (text && text[0]) {
        wording_add_space(out);
        lesson_add_prose(doc, out, text);
        /* A teacher's bare "Correct" would run into the verdict. */
        if (!lesson_of(doc)->step.is_bundled && is_lower(to_lower(text[strlen(text) - 1]))) {
            buffer_add_char(out, '.');
        }
    }
}

static void add_wrong_verdict(TengenDocument *doc, Buffer *out) {
    const Lesson *lesson = lesson_of(doc);
    /* Only the bundled problems are known to list every move that works. */
    bool is_judged = lesson->step.is_bundled || lesson_attempt(doc).at != NO_ANSWER;
    DOC_ADD_ITEM(doc, out, " ",
                 lesson->step.is_problem && is_judged ? TR("Not right. Press Enter to try again.")
                                                      : TR("Press Enter to try again."));
}

/* Whether this is the one step of a course's lesson that is still to do. */
static bool completes_lesson(const Lesson *lesson) {
    const ProblemSetStep *step = &lesson->list->steps.steps[lesson->index];
    return lesson->list->set == TENGEN_SET_COURSE && step->step_count > 1 &&
           !curriculum_is_done(lesson->curriculum, step->key) &&
           curriculum_steps_done(lesson->curriculum, step - step->step) == step->step_count - 1;
}

/* Returns the kind of the message. */
static int add_final_verdict(TengenDocument *doc, Buffer *out) {
    Lesson *lesson = lesson_of(doc);
    PracticeRound *round = lesson->list->round;
    bool is_earned = !lesson->step.is_problem || !lesson->was_helped;
    bool is_news = lesson_log_solved(doc);
    bool ends_lesson = completes_lesson(lesson);
    if (is_earned) {
        lesson_mark_done(lesson);
    }
    if (!is_earned && !round) {
        DOC_ADD_ITEM(doc, out, " ",
                     TR("That is the answer. Solve it without help to mark it done."));
        return TENGEN_MESSAGE_LESSON;
    }
    if (lesson->step.is_problem) {
        DOC_ADD_ITEM(doc, out, " ",
                     is_earned ? TR("Solved.")
                               : TR("That is the answer. This problem will come back."));
    }
    bool ends_round = round && !round->was_summed_up && round_is_done(round);
    if (ends_round) {
        round->was_summed_up = true;
        round_add_summary(round, document_wording(doc), out);
    }
    if (ends_lesson) {
        DOC_ADD_ITEM(doc, out, " ", TR("You have finished this lesson."));
    }
    DOC_ADD_ITEM(doc, out, " ", TR("Press Enter to go on."));
    return ends_round || ends_lesson        ? TENGEN_MESSAGE_FINISHED
           : is_news && !lesson->was_helped ? TENGEN_MESSAGE_SOLVED
                                            : TENGEN_MESSAGE_LESSON;
}

/* Catches up with the position, and says `text` with the verdict. */
static void respond(TengenDocument *doc, Buffer *text) {
    Lesson *lesson = lesson_of(doc);
    if (lesson->revision != document_game(doc)->position_revision) {
        lesson->revision = document_game(doc)->position_revision;
        lesson->refused = NO_ANSWER;
        lesson->reply_due_ms = document_now_ms(doc) + REPLY_AFTER_MS;
    }
    int state = lesson_state(doc);
    int kind = state == TENGEN_LESSON_DONE ? add_final_verdict(doc, text) : TENGEN_MESSAGE_LESSON;
    if (state == TENGEN_LESSON_WRONG) {
        add_wrong_verdict(doc, text);
    }
    if (text->length > 0) {
        wording_add_item(document_wording(doc), &lesson->feedback, " ", buffer_text(text));
        document_post(doc, kind, "verdict", text);
    }
    buffer_free(text);
}

/* A bundled problem speaks of "the marked stones", so they stay marked until they come off. */
static bool keep_marks(TengenDocument *doc) {
    const ProblemSetStep *step = &lesson_of(doc)->step;
    Game *game = document_game(doc);
    const Board *board = &game_current(game)->board;
    uint8_t was_marked[TENGEN_MAX_POINTS] = {0};
    if (step->is_bundled && step->is_problem && !record_get(game->record, game->current, "TR")) {
        node_points(game->record, record_parent(game->record, game->current), "TR", board,
                    was_marked, 1);
    }
    bool kept = true;
    for (int point = 0; kept && point < board_area(board); point++) {
        kept =
            !was_marked[point] || !board->stones[point] ||
            record_add(game->record, game->current, "TR", sgf_point_text(board->width, point).text);
    }
    return kept;
}

/* The dead stones of a counting exercise are the player's to find, so none are suggested. */
static bool play_answer(TengenDocument *doc, TengenMove move, Chooser chooser) {
    const Lesson *lesson = lesson_of(doc);
    Game *game = document_game(doc);
    if (!document_play(doc, move, chooser)) {
        return false;
    }
    const uint8_t none[TENGEN_MAX_POINTS] = {0};
    int at = lesson_attempt(doc).at;
    return document_allocated(
        doc, (at == NO_ANSWER || markup_copy(lesson->source, lesson->answers.items[at].node,
                                             game->record, game->current)) &&
                 keep_marks(doc) &&
                 (!lesson_is_counting(doc) || game_suggest_dead(game, none, none)));
}

static bool take_back(TengenDocument *doc, int wrong_depth) {
    Game *game = document_game(doc);
    if (!document_allocated(doc,
                            game_undo_to(game, game_current(game)->path[wrong_depth - 1].node))) {
        return false;
    }
    DOC_TELL(doc, TR("Your wrong try is taken back."));
    return true;
}

static bool refuse_move(TengenDocument *doc, TengenMove move, int answer) {
    Lesson *lesson = lesson_of(doc);
    document_finish_or_refuse(doc, false);
    Buffer text = {0};
    if (game_current(document_game(doc))->board.stones[move.point]) {
        describe_chain_briefly(document_describer(doc), &text,
                               &game_viewed(document_game(doc))->board, move.point);
        document_post(doc, TENGEN_MESSAGE_INFO, "answer", &text);
    } else if (answer != NO_ANSWER && lesson->answers.items[answer].move.point == move.point) {
        lesson->refused = answer;
        buffer_clear(&lesson->feedback);
        add_prose(doc, &text, lesson->answers.items[answer].comment);
        respond(doc, &text);
    }
    document_finish(doc, true);
    return false;
}

/* For the try that is on the board. A card or the course says what a move that it did not foresee
 * really does. */
static void respond_to_try(TengenDocument *doc) {
    Lesson *lesson = lesson_of(doc);
    const Replay *replay = game_current(document_game(doc));
    int point = replay_now(replay)->last_move.point;
    Attempt attempt = lesson_attempt(doc);
    bool is_problem = lesson->step.is_problem;
    Buffer text = {0};
    if (attempt.wrong_depth == replay->length - 1 && !lesson_is_judging(doc)) {
        lesson_log_wrong_try(doc, attempt.wrong_depth);
    }
    if (attempt.at != NO_ANSWER) {
        add_prose(doc, &text, lesson->answers.items[attempt.at].comment);
    } else if (!is_problem) {
        if (point >= 0 && replay->board.stones[point]) {
            describe_chain_briefly(document_describer(doc), &text, &replay->board, point);
        }
        DOC_ADD_ITEM(doc, &text, " ", TR("That is allowed, but is not what this step asks for."));
    } else if (!lesson->step.is_bundled && !lesson_is_judging(doc)) {
        DOC_ADD(doc, &text,
                TR("The problem's author gave no answer to that move, and had another in mind."));
    }
    buffer_clear(&lesson->feedback);
    respond(doc, &text);
}

static bool try_move(TengenDocument *doc, TengenMove move, int answer) {
    if (answer == NO_ANSWER && lesson_of(doc)->margin.points > 0 && lesson_attempt(doc).at == 0) {
        margin_ask(doc, move);
    }
    bool played = play_answer(doc, move, BY_PERSON);
    if (played) {
        respond_to_try(doc);
    }
    return document_finish(doc, played);
}

bool lesson_answer_move(TengenDocument *doc, int point) {
    const Lesson *lesson = lesson_of(doc);
    int state = lesson_state(doc);
    if (game_is_browsing(document_game(doc))) {
        return play_mode_move(doc, point); /* which says why not */
    }
    if (state == TENGEN_LESSON_DONE) {
        return DOC_REFUSE(doc, TR("There is nothing more to play here. Choose Next, or Play on."));
    }
    if (lesson_is_judging(doc)) {
        return DOC_REFUSE(doc, TR("Your move is being checked."));
    }
    Attempt attempt = lesson_attempt(doc);
    TengenMove move = {lesson->exercise.learner, point};
    bool may_move = !status_move_refusal(doc) && game_to_move(document_game(doc)) == move.colour;
    int answer = may_move && attempt.at != NO_ANSWER
                     ? answers_find(&lesson->answers, attempt.at, move)
                     : NO_ANSWER;
    if (state == TENGEN_LESSON_WRONG && answer == NO_ANSWER) {
        return document_finish(doc, take_back(doc, attempt.wrong_depth));
    }
    if (!may_move) {
        return DOC_REFUSE(
            doc, status_move_refusal(doc) ? status_move_refusal(doc) : TR("%1 is thinking."),
            STONE_NAME(game_to_move(document_game(doc))));
    }
    if (point == TENGEN_PASS && answer == NO_ANSWER) {
        return DOC_REFUSE(doc, TR("There is something to play here, so do not pass yet."));
    }
    return document_judge(doc, game_current(document_game(doc)), move)
               ? try_move(doc, move, answer)
               : refuse_move(doc, move, answer);
}

/* After an undo, a redo, an accepted count, or any move of a practice game. */
static void follow_other_change(TengenDocument *doc) {
    Lesson *lesson = lesson_of(doc);
    int at = document_mode(doc)->is_scripted ? lesson_attempt(doc).at : NO_ANSWER;
    bool was_counted =
        game_phase(document_game(doc), game_current(document_game(doc))) == TENGEN_PHASE_OVER;
    Buffer text = {0};
    buffer_clear(&lesson->feedback);
    if (was_counted) {
        add_prose(doc, &text,
                  at == NO_ANSWER
                      ? record_get(lesson->source, lesson->exercise.root, SGF_AFTER_COUNT)
                      : lesson_answer_value(doc, SGF_AFTER_COUNT));
    } else if (at != NO_ANSWER) {
        add_prose(doc, &lesson->feedback, lesson->answers.items[at].comment);
    }
    respond(doc, &text);
    document_finish(doc, true);
}

static bool is_on_right_track(TengenDocument *doc) {
    Attempt attempt = lesson_attempt(doc);
    return lesson_of(doc)->step.is_problem && !attempt.wrong_depth &&
           attempt.next_right != NO_ANSWER && lesson_state(doc) != TENGEN_LESSON_DONE;
}

/* The try may have been undone while it was judged. */
static int32_t poll_margin(TengenDocument *doc) {
    const Lesson *lesson = lesson_of(doc);
    Game *game = document_game(doc);
    bool is_on_board = lesson_is_judging(doc);
    MarginNews news = margin_poll(doc);
    if (news == MARGIN_IDLE || news == MARGIN_WORKING) {
        return news == MARGIN_IDLE ? POLL_IDLE : POLL_BUSY_MS;
    }
    if (news == MARGIN_FAILED) {
        DOC_TELL(doc, TR("No engine could judge that move."));
    }
    int at = is_on_board ? lesson_attempt(doc).at : NO_ANSWER;
    bool marked = at == NO_ANSWER || markup_copy(lesson->source, lesson->answers.items[at].node,
                                                 game->record, game->current);
    if (is_on_board) {
        respond_to_try(doc);
    }
    document_finish(doc, document_allocated(doc, marked));
    return POLL_IDLE;
}

static int32_t poll_replies(TengenDocument *doc) {
    Lesson *lesson = lesson_of(doc);
    if (lesson && lesson->revision != document_game(doc)->position_revision) {
        follow_other_change(doc);
    }
    int32_t judging = lesson ? poll_margin(doc) : POLL_IDLE;
    int reply = lesson && document_mode(doc)->is_scripted ? lesson_attempt(doc).reply : NO_ANSWER;
    if (reply == NO_ANSWER) {
        return judging;
    }
    int64_t wait = lesson->reply_due_ms - document_now_ms(doc);
    if (wait > 0) {
        return (int32_t)wait;
    }
    const Answer *answer = &lesson->answers.items[reply];
    bool played = play_answer(doc, answer->move, BY_OPPONENT);
    if (played) {
        Buffer text = {0};
        add_prose(doc, &text, answer->comment);
        if (is_on_right_track(doc)) {
            DOC_ADD_ITEM(doc, &text, " ", TR("Good, go on."));
        }
        respond(doc, &text);
    }
    document_finish(doc, played);
    return judging;
}

/* Appends a sentence about the first group that is marked wrongly, if there is one. */
static void add_count_mistake(TengenDocument *doc, Buffer *out) {
    const Lesson *lesson = lesson_of(doc);
    const Replay *replay = game_current(document_game(doc));
    uint8_t marked[TENGEN_MAX_POINTS];
    uint8_t dead[TENGEN_MAX_POINTS] = {0};
    game_dead_stones(document_game(doc), replay, marked);
    node_points(lesson->source, lesson->answers.items[lesson_attempt(doc).at].node, SGF_DEAD_STONES,
                &replay->board, dead, 1);
    for (int point = 0; point < board_area(&replay->board) && out->length == 0; point++) {
        if (replay->board.stones[point] && marked[point] != dead[point]) {
            DOC_ADD(doc, out,
                    dead[point] ? TR("The %1 group at %2 cannot live. Press it to mark it dead.")
                                : TR("The %1 group at %2 is alive. Press it to take the mark off."),
                    SMALL_STONE_NAME(replay->board.stones[point]), document_place(doc, point).text);
        }
    }
}

bool lesson_accepts_count(TengenDocument *doc) {
    Buffer mistake = {0};
    if (lesson_is_counting(doc)) {
        add_count_mistake(doc, &mistake);
    }
    bool accepts =
        mistake.length == 0 || REPORT_FAILURE(document_reporter(doc), "%1", buffer_text(&mistake));
    buffer_free(&mistake);
    return accepts;
}

int lesson_give_answer(TengenDocument *doc) {
    Lesson *lesson = lesson_of(doc);
    Buffer text = {0};
    int wrong_depth = lesson_attempt(doc).wrong_depth;
    if (!document_allocated(doc, game_view(document_game(doc), document_game(doc)->current)) ||
        (wrong_depth && !take_back(doc, wrong_depth))) {
        return TENGEN_NO_POINT;
    }
    Attempt attempt = lesson_attempt(doc);
    int point = TENGEN_NO_POINT;
    if (lesson_state(doc) == TENGEN_LESSON_DONE) {
        DOC_ADD(doc, &text, TR("There is nothing more to play here. Choose Next, or Play on."));
    } else if (lesson_is_counting(doc)) {
        add_count_mistake(doc, &text);
        DOC_ADD_ITEM(doc, &text, " ",
                     text.length ? TR("Then accept the count.") : TR("Accept the count."));
    } else if (attempt.next_right == NO_ANSWER) {
        DOC_ADD(doc, &text, TR("%1 is thinking."), STONE_NAME(game_to_move(document_game(doc))));
    } else {
        lesson->was_helped = true;
        lesson_log_help(doc);
        point = lesson->answers.items[attempt.next_right].move.point;
        if (point == ANY_POINT) {
            DOC_ADD(doc, &text, TR("Many moves will do here. Choose an open point."));
        }
    }
    document_post(doc, TENGEN_MESSAGE_INFO, "answer", &text);
    return point;
}

void lesson_amend_snapshot(TengenDocument *doc, TengenSnapshot *snapshot) {
    snapshot->thinking = lesson_attempt(doc).reply != NO_ANSWER || lesson_is_judging(doc);
    if (snapshot->to_move != lesson_of(doc)->exercise.learner ||
        lesson_state(doc) == TENGEN_LESSON_DONE) {
        snapshot->can &= ~(uint32_t)(TENGEN_CAN_PLAY | TENGEN_CAN_PASS);
    }
}

const Feature LESSON_REPLIES_FEATURE = {.poll = poll_replies};
