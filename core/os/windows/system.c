#include "os/windows/system.h"

#include "kit/number.h"
#include "kit/text.h"

#include <stdlib.h>
#include <wchar.h>

void *fail_with(DWORD error) {
    SetLastError(error);
    return NULL;
}

wchar_t *wide_text(const char *text) {
    int count = MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text, -1, NULL, 0);
    if (count == 0) {
        return NULL;
    }
    wchar_t *wide = calloc((size_t)count, sizeof *wide);
    if (!wide) {
        return fail_with(ERROR_NOT_ENOUGH_MEMORY);
    }
    MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, count);
    return wide;
}

char *narrow_text(const wchar_t *text) {
    int size = WideCharToMultiByte(CP_UTF8, 0, text, -1, NULL, 0, NULL, NULL);
    char *narrow = calloc((size_t)size + 1, 1);
    if (!narrow) {
        return fail_with(ERROR_NOT_ENOUGH_MEMORY);
    }
    WideCharToMultiByte(CP_UTF8, 0, text, -1, narrow, size, NULL, NULL);
    return narrow;
}

static const wchar_t LONG_DRIVE[] = L"\\\\?\\";
static const wchar_t LONG_SHARE[] = L"\\\\?\\UNC\\";

static bool starts_with(const wchar_t *text, const wchar_t *start) {
    return wcsncmp(text, start, wcslen(start)) == 0;
}

/* `path` has room for the longer of the prefixes. */
static void use_long_form(wchar_t *path) {
    bool is_share = starts_with(path, L"\\\\");
    const wchar_t *prefix = is_share ? LONG_SHARE : LONG_DRIVE;
    const wchar_t *rest = is_share ? path + 2 : path;
    wmemmove(path + wcslen(prefix), rest, wcslen(rest) + 1);
    wmemcpy(path, prefix, wcslen(prefix));
}

wchar_t *wide_path(const char *path) {
    enum { LONGEST_PLAIN_FOLDER = MAX_PATH - 13 };
    wchar_t *given = path[0] ? wide_text(path) : fail_with(ERROR_PATH_NOT_FOUND);
    DWORD room = given ? GetFullPathNameW(given, 0, NULL, NULL) : 0;
    wchar_t *full = room ? calloc(room + COUNT_OF(LONG_SHARE), sizeof *full) : NULL;
    DWORD length = full ? GetFullPathNameW(given, room, full, NULL) : 0;
    DWORD error = room && !full ? ERROR_NOT_ENOUGH_MEMORY : GetLastError();
    free(given);
    if (length == 0 || length >= room) {
        free(full);
        return fail_with(error);
    }
    if (length > LONGEST_PLAIN_FOLDER && !starts_with(full, LONG_DRIVE)) {
        use_long_form(full);
    }
    return full;
}

char *narrow_path(const wchar_t *path) {
    bool is_share = starts_with(path, LONG_SHARE);
    if (is_share) {
        path += wcslen(LONG_SHARE) - 2;
    } else if (starts_with(path, LONG_DRIVE)) {
        path += wcslen(LONG_DRIVE);
    }
    char *narrow = narrow_text(path);
    for (char *at = narrow; at && *at; at++) {
        if (*at == '\\' || (is_share && at == narrow)) {
            *at = '/';
        }
    }
    return narrow;
}

char *environment_variable(const wchar_t *name) {
    DWORD room = GetEnvironmentVariableW(name, NULL, 0);
    wchar_t *wide = room ? calloc(room, sizeof *wide) : NULL;
    char *value =
        wide && GetEnvironmentVariableW(name, wide, room) < room ? narrow_text(wide) : NULL;
    free(wide);
    return value;
}

CauseText cause_text(DWORD error) {
    CauseText cause;
    wchar_t wide[sizeof cause.text];
    DWORD length = FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS |
                                      FORMAT_MESSAGE_MAX_WIDTH_MASK,
                                  NULL, error, 0, wide, COUNT_OF(wide), NULL);
    while (length > 0 && wcschr(L" \r\n.\x3002", wide[length - 1])) {
        length--;
    }
    wide[length] = L'\0';
    /* Some leave a place for the file's name, which our own sentence has already given. */
    wchar_t *place = wcsstr(wide, L"%1");
    if (place) {
        place[0] = L'\x2026';
        wmemmove(place + 1, place + 2, wcslen(place + 2) + 1);
    }
    char *text = length > 0 ? narrow_text(wide) : NULL;
    text_store(cause.text, sizeof cause.text, text ? text : unsigned_text(error).text);
    free(text);
    return cause;
}
