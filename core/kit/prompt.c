#include "kit/prompt.h"

#include "kit/prompt_board.h"
#include "kit/prompt_facts.h"
#include "kit/wording.h"

enum { RECENT_MOVES = 6 };

const char *prompt_instructions(void) {
    return "You play the board game Go. X is a black stone, O is a white stone and . is an empty "
           "point. A point is written as row,column with two digits each. Rows are numbered from "
           "00 at the top, and columns from 00 at the left.\n"
           "Answer with one line, such as \"MOVE 02,06\" or \"MOVE pass\". You may add a second "
           "line that starts with PLAN and says in a few words what you mean to do next.";
}

static void add_position(Buffer *out, const TengenPosition *position, const Board *board) {
    WORDING_ADD(NULL, out, "The board has %1 rows and %2 columns. You are %3 (%4).\n",
                integer_text(board->height).text, integer_text(board->width).text,
                STONE_NAME(position->to_move), position->to_move == TENGEN_BLACK ? "X" : "O");
    prompt_add_board(out, board);
}

static void add_history(Buffer *out, const TengenPosition *position) {
    int count = position->move_count;
    int first = count > RECENT_MOVES ? count - RECENT_MOVES : 0;
    for (int i = first; i < count; i++) {
        TengenMove move = position->moves[i];
        WORDING_ADD(NULL, out, "%1%2 %3%4", i == first ? "Latest moves, the last one last: " : "; ",
                    STONE_NAME(move.colour), prompt_point(position->width, move.point).text,
                    i == count - 1 ? ".\n" : "");
    }
    WORDING_ADD(NULL, out, "Black has captured %1 and White %2.\n",
                integer_text(position->black_captures).text,
                integer_text(position->white_captures).text);
    if (position->passes > 0) {
        buffer_add_text(out, "The opponent has passed. If you pass too, the game ends.\n");
    }
}

void prompt_add_question(Buffer *out, const TengenPosition *position, const Events *events,
                         const char *rejected) {
    Board board;
    board_init(&board, position->width, position->height, position->stones);
    add_position(out, position, &board);
    add_history(out, position);
    buffer_add_text(out, "Facts:\n");
    prompt_add_facts(out, &board, position->to_move, position->legal);
    buffer_add_text(out, "Notes:\n");
    events_add_bearing(out, events, position);
    if (rejected[0]) {
        buffer_add_text(out, "Rejected on this turn, so answer something else:\n");
        buffer_add_text(out, rejected);
    }
    WORDING_ADD(NULL, out, "What do you play as move %1?",
                integer_text(position->move_count + 1).text);
}

void prompt_add_search(Buffer *out, const TengenPosition *position) {
    Board board;
    board_init(&board, position->width, position->height, position->stones);
    add_position(out, position, &board);
    buffer_add_text(out, "You have one stone on the board. Do not play: answer MOVE and the point "
                         "on which that stone stands.");
}

void prompt_add_answer(Buffer *out, int width, int point) {
    buffer_add_text(out, "MOVE ");
    buffer_add_text(out, prompt_point(width, point).text);
}
