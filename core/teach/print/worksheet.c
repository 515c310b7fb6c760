/* A sheet of problems with their tasks, and a sheet of their answers. */
#include "describe/position.h"
#include "document/command.h"
#include "kit/text.h"
#include "teach/answers.h"
#include "teach/lesson_words.h"
#include "teach/open_problems.h"
#include "teach/print/columns.h"
#include "teach/print/printout.h"
#include "teach/problem_figure.h"

enum { MAX_ANSWER_MOVES = 99 };

/* One problem, on its way to either sheet. */
typedef struct Sketch {
    Describer describer;
    const ProblemSetStep *step;
    const Exercise *exercise;
    Figure *figure;
    Buffer text;
    bool lists_moves; /* for whoever cannot read them off the figure */
} Sketch;

static int right_child(const Answers *answers, int from) {
    while (from != NO_ANSWER && !answers->items[from].leads_right) {
        from = answers->items[from].next_sibling;
    }
    return from;
}

static void add_other_answers(Sketch *sketch, const Answers *answers, int first) {
    PointList others = {0};
    uint8_t is_listed[TENGEN_MAX_POINTS] = {0};
    for (int i = first; i != NO_ANSWER; i = right_child(answers, answers->items[i].next_sibling)) {
        int point = answers->items[i].move.point;
        if (point >= 0 && point != answers->items[first].move.point && !is_listed[point]) {
            is_listed[point] = 1;
            point_list_add(&others, point);
        }
    }
    if (others.count > 0) {
        Buffer places = {0};
        describe_places(&sketch->describer, &places, &others);
        WORDING_ADD_ITEM(sketch->describer.wording, &sketch->text, " ", TR("Also right: %1."),
                         buffer_text(&places));
        buffer_free(&places);
    }
}

/* Numbers it in the figure, lists it, and gathers its comments. */
static void follow_line(Sketch *sketch, const Answers *answers, int first, Buffer *comments) {
    const Describer *describer = &sketch->describer;
    int number = 0;
    for (int at = first; at != NO_ANSWER && number < MAX_ANSWER_MOVES;
         at = right_child(answers, answers->items[at].first_child)) {
        const Answer *answer = &answers->items[at];
        if (answer->move.point == ANY_POINT) {
            WORDING_ADD_ITEM(describer->wording, &sketch->text, ", ", TR("%1. %2 anywhere"),
                             integer_text(++number).text, STONE_NAME(answer->move.colour));
        } else {
            figure_add_move(describer, sketch->figure, ++number, answer->move);
            /* A move that has no stone of its own in the figure is listed too. */
            if (sketch->lists_moves || number == 1 || answer->move.point < 0 ||
                sketch->figure->numbers[answer->move.point] != number) {
                wording_add_item(describer->wording, &sketch->text, ", ", "");
                describe_numbered_move(describer, &sketch->text, number, answer->move);
            }
        }
        if (answer->move.point >= 0 && sketch->figure->numbers[answer->move.point]) {
            sketch->figure->markup.marks[answer->move.point] = TENGEN_MARK_NONE;
        }
        if (answer->comment[0]) {
            wording_add_space(comments);
            lesson_add_step_prose(describer, comments, sketch->step, 0, answer->comment);
        }
    }
}

static void sketch_answer(Sketch *sketch) {
    const Wording *wording = sketch->describer.wording;
    Answers answers;
    bool is_read = answers_read(sketch->exercise, &answers);
    int first = is_read ? right_child(&answers, answers.items[0].first_child) : NO_ANSWER;
    if (first == NO_ANSWER) {
        WORDING_ADD(wording, &sketch->text, TR("The file records no answer."));
    } else {
        Buffer comments = {0};
        follow_line(sketch, &answers, first, &comments);
        WORDING_ADD(wording, &sketch->text, TR("%1."), "");
        add_other_answers(sketch, &answers, first);
        if (answers.is_guessed) {
            WORDING_ADD_ITEM(wording, &sketch->text, " ",
                             TR("The file marks no answer, so this is a guess."));
        }
        if (comments.length > 0) {
            buffer_add_item(&sketch->text, "\n", comments.bytes);
        }
        is_read = !comments.failed;
        buffer_free(&comments);
    }
    sketch->text.failed |= !is_read;
    answers_free(&answers);
}

/* The stones are listed too, as a grid is slow to hear. An answer's words say all that its figure
 * would. */
static void add_as_text(Printout *printout, Sketch *sketch, const char *heading, bool is_answer) {
    Buffer *out = &printout->text;
    WORDING_ADD(NULL, out, "\n\n%1\n", heading);
    if (is_answer) {
        WORDING_ADD(NULL, out, "%1\n", printout_keep(printout, &sketch->text));
        return;
    }
    Board shown = sketch->figure->board;
    crop_clear_outside(sketch->figure->markup.crop, &shown);
    for (int colour = TENGEN_BLACK; colour <= TENGEN_WHITE; colour++) {
        buffer_add_char(&sketch->text, '\n');
        describe_stones(&sketch->describer, &sketch->text, &shown, (DeadMarks){0}, colour);
    }
    WORDING_ADD_ITEM(sketch->describer.wording, &sketch->text, "\n", TR("The board is %1 by %2."),
                     integer_text(shown.width).text, integer_text(shown.height).text);
    buffer_add_text(&sketch->figure->title, printout_keep(printout, &sketch->text));
    figure_add_text(&sketch->describer, sketch->figure, out);
}

static Panel make_panel(Printout *printout, Sketch *sketch, int number, bool is_answer) {
    problem_add_heading(&sketch->describer, &sketch->text, number, *sketch->step);
    Panel panel = {.heading = printout_keep(printout, &sketch->text)};
    if (is_answer) {
        sketch_answer(sketch);
    } else {
        problem_add_task(&sketch->describer, &sketch->text, sketch->exercise, sketch->step);
    }
    if (printout_is_text(printout)) {
        add_as_text(printout, sketch, panel.heading, is_answer);
    } else {
        panel.text = printout_keep(printout, &sketch->text);
        panel.drawing = printout_draw(printout, sketch->figure);
    }
    return panel;
}

static bool make_panels(Printout *printout, TengenDocument *doc, const ProblemSetStep *steps,
                        int count, bool are_answers, Panel *panels) {
    Pool *pool = &printout->pages.pool;
    StepReader reader = {0};
    bool is_made = true;
    for (int i = 0; is_made && i < count; i++) {
        is_made =
            step_reader_go(&reader, &steps[i], document_services(doc), document_reporter(doc)) &&
            step_reader_find_answer(&reader, document_reporter(doc));
        if (is_made) {
            Sketch sketch = {problem_describer(document_describer(doc), &reader.exercise),
                             &steps[i], &reader.exercise,
                             .lists_moves = printout->options.form != TENGEN_FORM_ORDINARY};
            sketch.figure = problem_figure_create(&sketch.describer, sketch.exercise, pool);
            if (sketch.figure) {
                panels[i] = make_panel(printout, &sketch, i + 1, are_answers);
            }
            is_made = document_allocated(doc, sketch.figure && !pool->failed);
            figure_destroy(sketch.figure);
            buffer_free(&sketch.text);
        }
    }
    step_reader_free(&reader);
    return is_made;
}

static const char *sheet_title(Printout *printout, bool are_answers) {
    const char *title = printout->options.title;
    Buffer text = {0};
    WORDING_ADD(printout->pages.wording, &text,
                !are_answers ? "%1"
                : title[0]   ? TR("Answers: %1")
                             : TR("Answers"),
                title);
    title = printout_keep(printout, &text);
    buffer_free(&text);
    return title;
}

static bool make_sheet(Printout *printout, TengenDocument *doc, const ProblemSetStep *steps,
                       int count, bool are_answers) {
    Pages *pages = &printout->pages;
    PageHeader header = {sheet_title(printout, are_answers), !are_answers};
    if (printout_is_text(printout)) {
        /* A form feed starts a page on a printer and on an embosser. */
        buffer_add_item(&printout->text, "\f\n", header.title);
        DOC_ADD_ITEM(doc, &printout->text, "\n", are_answers ? "" : TR("Name:"));
    }
    Panel *panels = pool_array(&pages->pool, (size_t)count, sizeof *panels);
    if (!document_allocated(doc, panels != NULL) ||
        !make_panels(printout, doc, steps, count, are_answers, panels)) {
        return false;
    }
    if (!printout_is_text(printout)) {
        int most = pages->is_large_print ? TENGEN_MAX_PER_LARGE_PAGE : TENGEN_MAX_PER_PAGE;
        pages_begin_section(pages, header);
        columns_lay_out(pages, panels, count,
                        printout->options.per_page < most ? printout->options.per_page : most);
        DOC_ADD_ITEM(doc, &printout->summary, " ",
                     are_answers ? TR("%1 {page|pages} of answers.")
                                 : TR("%1 {page|pages} of problems."),
                     integer_text(pages_end_section(pages)).text);
    }
    return true;
}

static bool check_options(const TengenPrintOptions *options, int available,
                          const TengenReporter *reporter) {
    if (available == 0) {
        return REPORT_FAILURE(reporter, TR("Open some problems first."));
    }
    if (options->first_problem < 1 || options->last_problem < options->first_problem ||
        options->last_problem > available) {
        return REPORT_FAILURE(reporter, TR("Choose problems from 1 to %1, the earlier one first."),
                              integer_text(available).text);
    }
    if (options->last_problem - options->first_problem >= TENGEN_MAX_PRINTED_PROBLEMS) {
        return REPORT_FAILURE(reporter, TR("At most %1 problems are printed at a time."),
                              integer_text(TENGEN_MAX_PRINTED_PROBLEMS).text);
    }
    return (options->per_page >= 1 && options->per_page <= TENGEN_MAX_PER_PAGE) ||
           REPORT_FAILURE(reporter, TR("A page holds from 1 to %1 problems."),
                          integer_text(TENGEN_MAX_PER_PAGE).text);
}

bool worksheet_make(Printout *printout, TengenDocument *doc) {
    const TengenPrintOptions *options = &printout->options;
    ProblemSet set = {0};
    open_problems_add(doc, &set);
    bool is_made = document_allocated(doc, !set.texts.failed) &&
                   check_options(options, set.count, document_reporter(doc));
    if (is_made) {
        const ProblemSetStep *steps = &set.steps[options->first_problem - 1];
        int count = options->last_problem - options->first_problem + 1;
        DOC_ADD(doc, &printout->summary, TR("%1 {problem|problems}."), integer_text(count).text);
        is_made = (options->sheets == TENGEN_SHEETS_ANSWERS ||
                   make_sheet(printout, doc, steps, count, false)) &&
                  (options->sheets == TENGEN_SHEETS_PROBLEMS ||
                   make_sheet(printout, doc, steps, count, true));
    }
    problem_set_free(&set);
    return is_made;
}
