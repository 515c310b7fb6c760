#include "os/terminal.h"

#include <stdatomic.h>
#include <windows.h>

/* The handler has no other place to write. */
// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables)
static atomic_bool interrupted;

/* An event that is not taken ends the program. */
static BOOL WINAPI note_interrupt(DWORD event) {
    return event == CTRL_C_EVENT && !atomic_exchange(&interrupted, true);
}

bool os_errors_go_to_terminal(void) {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode);
}

void os_catch_interrupt(void) {
    SetConsoleCtrlHandler(note_interrupt, TRUE); /* without it, Ctrl+C ends the program as usual */
}

bool os_was_interrupted(void) { return atomic_load(&interrupted); }
