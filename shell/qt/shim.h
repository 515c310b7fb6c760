/* The C face of the widgets. */
#ifndef SHELL_SHIM_H
#define SHELL_SHIM_H

#ifdef __cplusplus
extern "C" {
#endif

/* Shows the window until it is closed. Returns the program's status. */
int shell_run(int argc, char **argv);

#ifdef __cplusplus
}
#endif
#endif
