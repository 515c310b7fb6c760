#include "teach/lesson_words.h"

#include "describe/fight.h"
#include "document/command.h"
#include "document/snapshot.h"
#include "kit/coords.h"
#include "kit/text.h"
#include "teach/practice/round.h"
#include "teach/variant.h"

static bool is_word_character(char c) { return is_upper(c) || is_lower(c) || is_digit(c); }

/* How many bytes at `at` are a stone's usual name, after adding the name that it has now. */
static size_t add_stone_name(const Describer *describer, Buffer *out, const char *at, int variant) {
    const Wording usual = {.translate = describer->wording->translate,
                           .context = describer->wording->context};
    for (int i = 0; i < 4; i++) {
        int colour = i % 2 ? TENGEN_WHITE : TENGEN_BLACK;
        const char *(*name_of)(const Wording *, int) = i < 2 ? wording_name : wording_small_name;
        const char *name = name_of(&usual, colour);
        size_t length = strlen(name);
        if (length > 0 && text_starts_with(at, name) && !is_word_character(at[length])) {
            colour = variant & VARIANT_SWAPS_COLOURS ? other_colour(colour) : colour;
            buffer_add_text(out, name_of(describer->wording, colour));
            return length;
        }
    }
    return 0;
}

/* The same for a point such as D4. */
static size_t add_point_name(const Describer *describer, Buffer *out, const char *at, int variant) {
    char word[4] = "";
    size_t length = is_upper(at[0]) ? 1 + strspn(at + 1, "0123456789") : 0;
    if (length < 2 || length >= sizeof word || is_word_character(at[length])) {
        return 0;
    }
    memcpy(word, at, length);
    int point = parse_vertex(describer->width, describer->height, word);
    if (point < 0) {
        return 0;
    }
    point = variant_point(describer->width, describer->height, point, variant);
    buffer_add_text(out, describe_place(describer, point).text);
    return length;
}

void lesson_add_step_prose(const Describer *describer, Buffer *out, const ProblemSetStep *step,
                           int variant, const char *text) {
    if (!step->is_bundled || !text[0]) {
        buffer_add_text(out, text);
        return;
    }
    const char *translated = wording_translate(describer->wording, text);
    bool is_renamed = variant || describer->wording->names[TENGEN_BLACK] ||
                      describer->wording->names[TENGEN_WHITE];
    for (const char *at = translated; *at;) {
        size_t length = 0;
        if (at == translated || !is_word_character(at[-1])) {
            length = is_renamed ? add_stone_name(describer, out, at, variant) : 0;
            length = length ? length : add_point_name(describer, out, at, variant);
        }
        if (length == 0) {
            buffer_add_char(out, *at);
        }
        at += length ? length : 1;
    }
}

void lesson_add_prose(TengenDocument *doc, Buffer *out, const char *text) {
    const Lesson *lesson = lesson_of(doc);
    lesson_add_step_prose(document_describer(doc), out, &lesson->step, lesson->variant, text);
}

/* "25k" is spelled out, as a screen reader would not. */
static void add_grade(const Describer *describer, Buffer *out, const char *grade) {
    char number[4] = "";
    size_t digits = strspn(grade, "0123456789");
    bool is_kyu = text_equal(grade + digits, "k");
    if (digits > 0 && digits < sizeof number && (is_kyu || text_equal(grade + digits, "d"))) {
        memcpy(number, grade, digits);
        WORDING_ADD_ITEM(describer->wording, out, ", ", is_kyu ? TR("%1 kyu") : TR("%1 dan"),
                         number);
    } else if (grade[0]) {
        wording_add_item(describer->wording, out, ", ", grade);
    }
}

/* A bundled title such as "Ladder 12" needs one translation for all its numbers. */
static void add_title(const Describer *describer, Buffer *out, const ProblemSetStep *step) {
    const char *title = step->title;
    const char *space = strrchr(title, ' ');
    if (!step->is_bundled || !space || !is_digit(space[1])) {
        lesson_add_step_prose(describer, out, step, 0, title);
        return;
    }
    Buffer kind = {0};
    buffer_add(&kind, title, (size_t)(space - title));
    lesson_add_step_prose(describer, out, step, 0, buffer_text(&kind));
    buffer_add_text(out, space);
    out->failed |= kind.failed;
    buffer_free(&kind);
}

void lesson_add_name(const Describer *describer, Buffer *out, const ProblemSetStep *step) {
    bool has_title = step->is_problem && step->title[0];
    if (!has_title || !step->is_bundled) {
        lesson_add_step_prose(describer, out, step, 0, step->set);
    }
    if (has_title) {
        wording_add_item(describer->wording, out, ": ", "");
        add_title(describer, out, step);
    } else if (step->is_problem && step->ordinal > 0) {
        WORDING_ADD_ITEM(describer->wording, out, ", ", TR("problem %1"),
                         integer_text(step->ordinal + 1).text);
    }
    add_grade(describer, out, step->grade);
}

void lesson_add_row(const Describer *describer, Buffer *out, Curriculum *curriculum,
                    const ProblemSetStep *step) {
    int done = curriculum_steps_done(curriculum, step);
    lesson_add_name(describer, out, step);
    if (done > 0) {
        WORDING_ADD_ITEM(describer->wording, out, ", ",
                         done == step->step_count ? TR("done") : TR("%1 of %2 steps done"),
                         integer_text(done).text, integer_text(step->step_count).text);
    }
}

bool lesson_add_heading(TengenDocument *doc, Buffer *out) {
    const Lesson *lesson = lesson_of(doc);
    Buffer name = {0};
    /* A title such as "Snapback 3" would give the answer away. */
    if (lesson->list->round && lesson->step.is_bundled) {
        add_grade(document_describer(doc), &name, lesson->step.grade);
    } else {
        lesson_add_name(document_describer(doc), &name, &lesson->step);
    }
    Buffer list = {0};
    buffer_add_text(&list, lesson->list->title);
    if (lesson->list->round) {
        round_add_heading(lesson->list->round, lesson->index, document_wording(doc), &list);
    }
    DOC_ADD(doc, out, list.length > 0 ? TR("%1: %2") : "%2", buffer_text(&list),
            buffer_text(&name));
    buffer_free(&list);
    buffer_free(&name);
    if (lesson->step.step_count > 1) {
        DOC_ADD_ITEM(doc, out, ", ", TR("step %1 of %2"), integer_text(lesson->step.step + 1).text,
                     integer_text(lesson->step.step_count).text);
    }
    return true;
}

static void add_task(TengenDocument *doc, Buffer *out) {
    const Lesson *lesson = lesson_of(doc);
    const Exercise *exercise = &lesson->exercise;
    if (!lesson->step.is_bundled || !exercise->task[0]) {
        DOC_ADD_ITEM(doc, out, " ",
                     exercise->kind == EXERCISE_TO_READ
                         ? TR("%1 to play. The file records no answer.")
                         : TR("%1 to play."),
                     STONE_NAME(exercise->learner));
    }
    if (lesson->margin.points > 0) {
        DOC_ADD_ITEM(doc, out, " ", TR("Find a good move. Any that loses little is right."));
    }
    if (exercise->task[0]) {
        wording_add_space(out);
        lesson_add_prose(doc, out, exercise->task);
    }
    if (!lesson->step.is_bundled &&
        (lesson->answers.basis == BASIS_SOLVER || lesson->answers.basis == BASIS_LIKELIEST_LINE)) {
        DOC_ADD_ITEM(doc, out, "\n", TR("The file marks no answer, so Tengen has guessed it."));
    }
    if (exercise->kind == EXERCISE_TO_READ) {
        DOC_ADD_ITEM(doc, out, " ", TR("Press Enter to go on."));
    }
}

/* What the eye finds at once: the move that set the task, and the marks that the task speaks of. */
static void add_pointers(TengenDocument *doc, Buffer *out) {
    const TengenSnapshot *shown = tengen_document_snapshot(doc);
    PointList marked = {0};
    for (int point = 0; point < shown->width * shown->height; point++) {
        if (shown->marks[point]) {
            point_list_add(&marked, point);
        }
    }
    Buffer places = {0};
    describe_places(document_describer(doc), &places, &marked);
    if (marked.count > 0) {
        DOC_ADD_ITEM(doc, out, " ", TR("Marked: %1."), buffer_text(&places));
    }
    if (shown->last_move.point >= 0) {
        DOC_ADD_ITEM(doc, out, " ", TR("%1 has just played %2."),
                     STONE_NAME(shown->last_move.colour),
                     document_place(doc, shown->last_move.point).text);
    }
    buffer_free(&places);
}

static void add_place(TengenDocument *doc, Buffer *out) {
    Board board = snapshot_board(doc);
    FightBounds fight = fight_of_problem(&board);
    if (fight.middle >= 0 && lesson_of(doc)->margin.points <= 0) {
        describe_fight_place(document_describer(doc), out, &fight);
    }
}

void lesson_tell_task(TengenDocument *doc, bool is_new_size) {
    Buffer heading = {0};
    Buffer text = {0};
    lesson_add_heading(doc, &heading);
    DOC_ADD(doc, &text, TR("%1."), buffer_text(&heading));
    buffer_free(&heading);
    if (is_new_size) {
        DOC_ADD_ITEM(doc, &text, " ", TR("The board is now %1 by %2."),
                     integer_text(document_game(doc)->facts.width).text,
                     integer_text(document_game(doc)->facts.height).text);
    }
    add_task(doc, &text);
    if (lesson_of(doc)->step.is_problem) {
        add_pointers(doc, &text);
        add_place(doc, &text);
    }
    document_post(doc, TENGEN_MESSAGE_LESSON, "task", &text);
}

bool lesson_add_text(TengenDocument *doc, Buffer *out) {
    const Buffer *feedback = &lesson_of(doc)->feedback;
    add_task(doc, out);
    if (feedback->length > 0) {
        buffer_add_item(out, "\n", buffer_text(feedback));
    }
    return true;
}

bool lesson_add_status(TengenDocument *doc, Buffer *out) {
    if (game_is_browsing(document_game(doc))) {
        return false;
    }
    const Lesson *lesson = lesson_of(doc);
    int state = lesson_state(doc);
    const char *status = lesson_attempt(doc).reply == NO_ANSWER ? NULL : TR("%1 is thinking.");
    if (lesson->exercise.kind == EXERCISE_TO_READ) {
        status = TR("Read, then go on.");
    } else if (state == TENGEN_LESSON_DONE) {
        status = lesson->step.is_problem && !lesson->was_helped ? TR("Solved.") : TR("Done.");
    } else if (state == TENGEN_LESSON_WRONG) {
        status = TR("Try again.");
    } else if (lesson_is_judging(doc)) {
        status = TR("Your move is being checked.");
    }
    if (status) {
        DOC_ADD(doc, out, status, STONE_NAME(game_to_move(document_game(doc))));
    }
    return status != NULL;
}

const TengenLesson *tengen_document_lesson(TengenDocument *doc) {
    Lesson *lesson = lesson_of(doc);
    if (!lesson) {
        return NULL;
    }
    buffer_clear(&lesson->heading);
    buffer_clear(&lesson->task);
    lesson_add_heading(doc, &lesson->heading);
    add_task(doc, &lesson->task);
    lesson->shown =
        (TengenLesson){.is_problem = lesson->step.is_problem,
                       .state = lesson_state(doc),
                       .has_previous = lesson->index > 0,
                       .has_next = lesson->index + 1 < lesson->list->steps.count ||
                                   (lesson->list->round && !round_is_done(lesson->list->round)),
                       .heading = buffer_text(&lesson->heading),
                       .task = buffer_text(&lesson->task),
                       .feedback = buffer_text(&lesson->feedback)};
    return &lesson->shown;
}
