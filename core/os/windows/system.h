/* Between Windows' UTF-16 and error numbers, and Tengen's UTF-8. The caller frees each result,
 * which is NULL on failure, with the cause in GetLastError. */
#ifndef OS_WINDOWS_SYSTEM_H
#define OS_WINDOWS_SYSTEM_H

#include <stdbool.h>
#include <stddef.h>
#include <windows.h>

wchar_t *wide_text(const char *text);
char *narrow_text(const wchar_t *text);

/* In full, and in the form that may be longer than 260 characters if it needs to be. */
wchar_t *wide_path(const char *path);

/* With forward slashes, as Qt gives them too, so that one file has one name. */
char *narrow_path(const wchar_t *path);

/* NULL also if it is not set. */
char *environment_variable(const wchar_t *name);

typedef struct CauseText {
    char text[512];
} CauseText;

/* In the system's language, and without a full stop. */
CauseText cause_text(DWORD error);

/* Returns NULL, after setting the error that GetLastError gives. */
void *fail_with(DWORD error);

#endif
