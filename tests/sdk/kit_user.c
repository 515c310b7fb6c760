/* Linked into the example, to show that the installed kit is whole. */
#include <kit/guard.h>
#include <tengen/plugin.h>

TENGEN_EXPORT int guarded_opening(void);

int guarded_opening(void) {
    Board board;
    board_init(&board, 2, 2, NULL);
    return guard_best(&board, TENGEN_BLACK, (const uint8_t[]){1, 1, 1, 1}, NULL);
}
