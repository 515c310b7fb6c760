#include "teach/problem_figure.h"

#include "game/node.h"
#include "kit/text.h"
#include "teach/lesson_words.h"

#include <stdlib.h>

Describer problem_describer(const Describer *usual, const Exercise *exercise) {
    return (Describer){.wording = usual->wording,
                       .width = exercise->board.width,
                       .height = exercise->board.height,
                       .uses_numbers = usual->uses_numbers};
}

/* The wrong tries count too, so that the crop does not point to the answer. */
static TengenCrop crop_for_play(const Exercise *exercise, const Figure *figure) {
    const Record *record = exercise->record;
    uint8_t used[TENGEN_MAX_POINTS];
    memcpy(used, figure->markup.marks, sizeof used);
    for (int node = exercise->start; node != TENGEN_NO_NODE;
         node = record_walk(record, exercise->start, node)) {
        int point = node_move(record, node, figure->board.width, figure->board.height).point;
        if (point >= 0) {
            used[point] = 1;
        }
    }
    return crop_around(&figure->board, used);
}

Figure *problem_figure_create(const Describer *describer, const Exercise *exercise, Pool *pool) {
    Record *position = exercise_position(exercise);
    Figure *figure = position ? calloc(1, sizeof *figure) : NULL;
    if (figure) {
        figure->board = exercise->board;
        if (exercise->lead_in.point >= 0) {
            Lifted lifted;
            board_place(&figure->board, exercise->lead_in.colour, exercise->lead_in.point, &lifted);
        }
        Markup *markup = &figure->markup;
        markup_read(position, record_node_count(position) - 1, &figure->board, markup);
        for (int point = 0; point < board_area(&figure->board); point++) {
            const char *label = markup_label(markup, point);
            markup->labels[point] = label[0] ? pool_text(pool, shown_name(label).text) : "";
        }
        if (node_inheriting(exercise->record, exercise->start, "VW") == TENGEN_NO_NODE) {
            markup->crop = crop_for_play(exercise, figure);
        }
        figure_label_edges(describer, figure);
    }
    record_destroy(position);
    return figure;
}

void problem_add_task(const Describer *describer, Buffer *out, const Exercise *exercise,
                      const ProblemSetStep *step) {
    if (exercise->lead_in.point >= 0) {
        WORDING_ADD_ITEM(describer->wording, out, " ", TR("%1 has just played %2."),
                         STONE_NAME(exercise->lead_in.colour),
                         describe_place(describer, exercise->lead_in.point).text);
    }
    Buffer task = {0};
    lesson_add_step_prose(describer, &task, step, 0, exercise->task);
    Buffer turn = {0};
    WORDING_ADD(describer->wording, &turn, TR("%1 to play."), STONE_NAME(exercise->learner));
    /* Most tasks start with these very words, and go on in place of the full stop. */
    size_t words = turn.length > 0 ? utf8_valid_length(turn.bytes, turn.length - 1) : 0;
    if (strncmp(skip_spaces(buffer_text(&task)), buffer_text(&turn), words) != 0) {
        wording_add_item(describer->wording, out, " ", buffer_text(&turn));
    }
    if (task.length > 0) {
        wording_add_item(describer->wording, out, " ", skip_spaces(task.bytes));
    }
    out->failed |= task.failed || turn.failed;
    buffer_free(&task);
    buffer_free(&turn);
}

void problem_add_heading(const Describer *describer, Buffer *out, int number, ProblemSetStep step) {
    bool is_untitled = step.is_problem && !step.title[0];
    Buffer name = {0};
    if (is_untitled) {
        WORDING_ADD(describer->wording, &name, TR("Problem %1"), integer_text(number).text);
    }
    step.set = step.is_problem ? "" : step.set;
    step.ordinal = 0;
    lesson_add_name(describer, &name, &step);
    WORDING_ADD(describer->wording, out, is_untitled ? "%2" : "%1. %2", integer_text(number).text,
                buffer_text(&name));
    out->failed |= name.failed;
    buffer_free(&name);
}
