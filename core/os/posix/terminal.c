#include "os/terminal.h"

#include <signal.h>
#include <unistd.h>

/* A signal handler has no other place to write. */
// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables)
static volatile sig_atomic_t interrupted;

static void note_interrupt(int number) { interrupted = number; }

bool os_errors_go_to_terminal(void) { return isatty(STDERR_FILENO); }

void os_catch_interrupt(void) {
    struct sigaction action = {.sa_handler = note_interrupt, .sa_flags = SA_RESETHAND | SA_RESTART};
    sigemptyset(&action.sa_mask);
    (void)sigaction(SIGINT, &action, NULL); /* without it, Ctrl+C ends the program as usual */
}

bool os_was_interrupted(void) { return interrupted != 0; }
