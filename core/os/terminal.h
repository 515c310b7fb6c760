/* The terminal of a command-line program. */
#ifndef OS_TERMINAL_H
#define OS_TERMINAL_H

#include <stdbool.h>

bool os_errors_go_to_terminal(void);

/* From now on Ctrl+C only makes os_was_interrupted true. A second one ends the program. */
void os_catch_interrupt(void);
bool os_was_interrupted(void);

#endif
