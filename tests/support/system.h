/* What the tests need of the system beyond core/os. */
#ifndef SUPPORT_SYSTEM_H
#define SUPPORT_SYSTEM_H

#include "support/scratch.h"

#include <stdbool.h>
#include <stddef.h>

/* A NULL value removes it. */
void set_variable(const char *name, const char *value);

/* Where scratch folders go. */
const char *scratch_parent(void);

/* Removes a file, a link or an empty folder. */
bool remove_entry(const char *path);

void enter_folder(const char *path);
void make_runnable(const char *path);

/* Only where any user may make links, which is not on Windows. */
bool link_if_possible(const char *target, const char *link);

/* Runs a program with these files as its three streams. Its status, or -1 if it crashed. */
int run_program(const char *const *words, const Path streams[3]);

/* Another process of this test program, which runs `role` and ends with the status that it gives.
 */
typedef struct Child Child;
typedef int ChildRole(Child *self, const char *argument);
Child *child_start(ChildRole *role, const char *argument);

/* In the child, and in the parent. Both are false once the other has gone. */
bool child_tell(Child *self, const void *bytes, size_t size);
bool child_hear(Child *child, void *bytes, size_t size);

void child_kill(Child *child);

/* Waits and frees. Its status, or -1 if it crashed or was killed. */
int child_end(Child *child);

/* Where there is no fork, a child starts from main, and this does not return in it. */
void play_role_if_child(void);

/* Tells whether any process that was started meanwhile, however indirectly, is still there. */
typedef struct Leash Leash;
Leash *leash_open(void);
bool no_process_is_left(Leash *leash);

/* Whether every process that this one started has ended, and been waited for. */
bool no_child_is_left(void);

#endif
