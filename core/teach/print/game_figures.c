/* The line in view as numbered figures, each followed by its comments. */
#include "document/command.h"
#include "document/snapshot.h"
#include "game/result.h"
#include "kit/text.h"
#include "teach/print/printout.h"

/* Two of these share a page. */
enum { FIGURE_HEIGHT = MILLIMETRES(104), LARGE_FIGURE_HEIGHT = MILLIMETRES(180) };

typedef struct Figures {
    Printout *printout;
    TengenDocument *doc;
    const Game *game;
    Describer describer;
    const LineMove *line;
    int length;
    Markup markup;
    Buffer text;
} Figures;

/* Empties the text. */
static void add_paragraph(Figures *figures) {
    Printout *printout = figures->printout;
    if (!printout_is_text(printout)) {
        pages_flow_text(&printout->pages, buffer_text(&figures->text));
    } else if (figures->text.length > 0) {
        WORDING_ADD(NULL, &printout->text, "\n%1\n", figures->text.bytes);
    }
    printout->text.failed |= figures->text.failed;
    buffer_clear(&figures->text);
}

static void add_details(Figures *figures) {
    const Game *game = figures->game;
    const Wording *wording = figures->describer.wording;
    for (int colour = TENGEN_BLACK; colour <= TENGEN_WHITE; colour++) {
        bool is_black = colour == TENGEN_BLACK;
        const char *name = info_value(game->record, game->root, is_black ? "PB" : "PW");
        const char *rank = info_value(game->record, game->root, is_black ? "BR" : "WR");
        if (name[0]) {
            WORDING_ADD_ITEM(wording, &figures->text, "\n", TR("%1: %2"), STONE_NAME(colour),
                             shown_name(name).text);
            buffer_add_item(&figures->text, " ", shown_name(rank).text);
        }
    }
    Buffer facts = {0};
    static const char *const details[] = {"EV", "PC", "DT"};
    for (int i = 0; i < COUNT_OF(details); i++) {
        const char *detail = info_value(game->record, game->root, details[i]);
        if (detail[0]) {
            wording_add_item(wording, &facts, ", ", shown_name(detail).text);
        }
    }
    WORDING_ADD_ITEM(wording, &facts, "\n", TR("Komi %1."), points_text(game->facts.komi).text);
    const char *result = game_result(game, game_line_end(game, game->viewed));
    if (result[0]) {
        wording_add_space(&facts);
        result_add_sentence(wording, &facts, result);
    }
    buffer_add_item(&figures->text, "\n", buffer_text(&facts));
    figures->text.failed |= facts.failed;
    buffer_free(&facts);
    add_paragraph(figures);
}

/* Move 0 stands for all that comes before the first. */
static int node_of(const Figures *figures, int number) {
    return number > 0 ? figures->line[number - 1].node : figures->game->root;
}

/* A node without a move belongs to the move before it. */
static int last_node_of(const Figures *figures, int number) {
    return number < figures->length
               ? record_parent(figures->game->record, node_of(figures, number + 1))
               : game_line_end(figures->game, figures->game->viewed);
}

static void add_comments(Figures *figures, int number) {
    const Record *record = figures->game->record;
    Buffer comments = {0};
    /* From the last back, as only that way is the line plain. */
    for (int node = last_node_of(figures, number); node != TENGEN_NO_NODE;
         node = node == node_of(figures, number) ? TENGEN_NO_NODE : record_parent(record, node)) {
        const char *comment = record_get(record, node, "C");
        if (comment && skip_spaces(comment)[0]) {
            Buffer joined = {.failed = comments.failed};
            WORDING_ADD(NULL, &joined, "%1\n%2", skip_spaces(comment), buffer_text(&comments));
            buffer_free(&comments);
            comments = joined;
        }
    }
    if (comments.length > 0) {
        comments.bytes[comments.length - 1] = '\0';
        if (number > 0) {
            describe_numbered_move(&figures->describer, &figures->text, number,
                                   figures->line[number - 1].move);
        }
        wording_add_item(figures->describer.wording, &figures->text, ": ", comments.bytes);
    }
    figures->text.failed |= comments.failed;
    buffer_free(&comments);
    add_paragraph(figures);
}

/* Whether a comment may speak of marks, which only a figure that ends there can show. Some servers
 * mark each move itself. */
static bool has_marks(Figures *figures, int number) {
    const Game *game = figures->game;
    const Board *board = &game_viewed(game)->board;
    if (!record_get(game->record, node_of(figures, number), "C")) {
        return false;
    }
    markup_read(game->record, node_of(figures, number), board, &figures->markup);
    bool has_any = figures->markup.line_count > 0;
    for (int point = 0; point < board_area(board); point++) {
        has_any |= figures->markup.marks[point] && point != figures->line[number - 1].move.point;
    }
    return has_any;
}

/* A mark on a numbered stone takes the number's place, so a note gives the number. */
static void add_marks(Figures *figures, Figure *figure) {
    TengenCrop crop = figure->markup.crop;
    figure->markup = figures->markup;
    figure->markup.crop = crop;
    for (int point = 0; point < board_area(&figure->board); point++) {
        if (figure->numbers[point] && figure->markup.marks[point]) {
            WORDING_ADD_ITEM(figures->describer.wording, &figure->notes, "\n", TR("%1 at %2"),
                             integer_text(figure->numbers[point]).text,
                             describe_place(&figures->describer, point).text);
            figure->numbers[point] = 0;
        }
    }
}

static void add_figure(Figures *figures, Figure *figure, int first, int last) {
    Printout *printout = figures->printout;
    if (printout_is_text(printout)) {
        buffer_add_char(&printout->text, '\n');
        figure_add_text(&figures->describer, figure, &printout->text);
        for (int number = first; number <= last; number++) {
            wording_add_item(figures->describer.wording, &figures->text, ", ", "");
            describe_numbered_move(&figures->describer, &figures->text, number,
                                   figures->line[number - 1].move);
        }
    } else {
        const TengenDrawing *drawing = printout_draw(printout, figure);
        if (drawing) {
            pages_flow_figure(&printout->pages, buffer_text(&figure->title), drawing,
                              printout->pages.is_large_print ? LARGE_FIGURE_HEIGHT : FIGURE_HEIGHT);
        }
        printout_add_notes(printout, &figures->text, figure);
    }
    add_paragraph(figures);
}

/* Returns its last move, or -1 after a report. A record without moves has one, of its position. */
static int add_next_figure(Figures *figures, int index, int first) {
    int last = first - 1;
    bool is_marked = false;
    while (last < figures->length && !is_marked &&
           last - first + 1 < figures->printout->options.figure_moves) {
        is_marked = has_marks(figures, ++last);
    }
    TengenDiagram diagram = {sizeof diagram, last ? TENGEN_DIAGRAM_MOVES : TENGEN_DIAGRAM_POSITION,
                             first, last};
    Figure *figure = figure_create(figures->doc, &diagram);
    if (!figure) {
        return -1;
    }
    if (is_marked) {
        add_marks(figures, figure);
    }
    buffer_clear(&figure->title);
    WORDING_ADD(figures->describer.wording, &figure->title,
                last > first ? TR("Figure %1: moves %2 to %3")
                : last > 0   ? TR("Figure %1: move %2")
                             : TR("Start"),
                integer_text(index).text, integer_text(first).text, integer_text(last).text);
    add_figure(figures, figure, first, last);
    figure_destroy(figure);
    for (int number = first; number <= last; number++) {
        add_comments(figures, number);
    }
    return last;
}

/* Returns how many there are, or 0 after a report. */
static int add_figures(Figures *figures) {
    int count = 0;
    add_details(figures);
    add_comments(figures, 0);
    for (int last = 0; count == 0 || last < figures->length;) {
        if (count == TENGEN_MAX_PAGES) {
            return REPORT_FAILURE(document_reporter(figures->doc),
                                  TR("That would take more than %1 figures."),
                                  integer_text(count).text);
        }
        last = add_next_figure(figures, ++count, last + 1);
        if (last < 0) {
            return 0;
        }
    }
    return count;
}

bool game_figures_make(Printout *printout, TengenDocument *doc) {
    if (printout->options.figure_moves < 1 ||
        printout->options.figure_moves > TENGEN_MAX_FIGURE_MOVES) {
        return REPORT_FAILURE(document_reporter(doc), TR("A diagram holds %1 moves at most."),
                              integer_text(TENGEN_MAX_FIGURE_MOVES).text);
    }
    Figures *figures = pool_array(&printout->pages.pool, 1, sizeof *figures);
    if (!figures) {
        return document_allocated(doc, false);
    }
    figures->printout = printout;
    figures->doc = doc;
    figures->game = document_game(doc);
    figures->describer = *document_describer(doc);
    figures->describer.spells_columns = false;
    figures->line = snapshot_line(doc);
    figures->length = tengen_document_snapshot(doc)->line_length;
    if (printout_is_text(printout)) {
        WORDING_ADD(NULL, &printout->text, "%1\n", printout->options.title);
    } else {
        pages_begin_section(&printout->pages, (PageHeader){printout->options.title, false});
    }
    int count = add_figures(figures);
    buffer_free(&figures->text);
    DOC_ADD(doc, &printout->summary, TR("%1 {figure|figures}."), integer_text(count).text);
    if (!printout_is_text(printout)) {
        DOC_ADD_ITEM(doc, &printout->summary, " ", TR("%1 {page|pages}."),
                     integer_text(pages_end_section(&printout->pages)).text);
    }
    return count > 0;
}
