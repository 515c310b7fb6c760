#include "os/draft.h"

#include "kit/number.h"
#include "kit/report.h"
#include "kit/text.h"
#include "os/clock.h"
#include "os/paths.h"
#include "os/windows/handle.h"
#include "os/windows/replacement.h"

#include <aclapi.h>
#include <stdlib.h>

struct OsDraft {
    char *shown;
    wchar_t *path;
    wchar_t *hidden_path;
    HANDLE file;
    bool is_on_disk; /* under its hidden name */
};

static bool cannot_write(const char *path, const TengenReporter *reporter) {
    return REPORT_FAILURE(reporter, TR("Cannot write %1: %2."), path,
                          cause_text(GetLastError()).text);
}

static wchar_t *hidden_path_beside(const char *target) {
    Buffer path = {0};
    buffer_add(&path, target, (size_t)(path_file_name(target) - target));
    buffer_add_text(&path, ".tengen-");
    buffer_add_text(&path, unsigned_text(os_fresh_seed()).text);
    wchar_t *wide = path.failed ? fail_with(ERROR_NOT_ENOUGH_MEMORY) : wide_path(path.bytes);
    buffer_free(&path);
    return wide;
}

static bool create_hidden(OsDraft *draft) {
    SECURITY_ATTRIBUTES old = {.nLength = sizeof old};
    /* There may be no old file, and FAT has no permissions to keep. */
    if (GetNamedSecurityInfoW(draft->path, SE_FILE_OBJECT, DACL_SECURITY_INFORMATION, NULL, NULL,
                              NULL, NULL, &old.lpSecurityDescriptor) != ERROR_SUCCESS) {
        old.lpSecurityDescriptor = NULL;
    }
    draft->file = handle_or_null(CreateFileW(draft->hidden_path, GENERIC_WRITE, 0, &old, CREATE_NEW,
                                             FILE_ATTRIBUTE_NORMAL, NULL));
    DWORD error = GetLastError();
    LocalFree(old.lpSecurityDescriptor);
    SetLastError(error);
    draft->is_on_disk = draft->file != NULL;
    return draft->is_on_disk;
}

OsDraft *draft_replacement(const char *target, const char *shown, const TengenReporter *reporter) {
    OsDraft *draft = calloc(1, sizeof *draft);
    if (!draft) {
        report_no_memory(reporter);
        return NULL;
    }
    draft->shown = text_copy(shown);
    draft->path = draft->shown ? wide_path(target) : fail_with(ERROR_NOT_ENOUGH_MEMORY);
    draft->hidden_path = draft->path ? hidden_path_beside(target) : NULL;
    if (!draft->hidden_path || !create_hidden(draft)) {
        cannot_write(shown, reporter);
        os_draft_end(draft);
        return NULL;
    }
    return draft;
}

OsDraft *os_draft_start(const char *folder, const char *name, const TengenReporter *reporter) {
    char *path = path_join(folder, name);
    if (!path) {
        report_no_memory(reporter);
        return NULL;
    }
    OsDraft *draft = draft_replacement(path, path, reporter);
    free(path);
    return draft;
}

bool os_draft_add(OsDraft *draft, const void *bytes, size_t length,
                  const TengenReporter *reporter) {
    return handle_write_all(draft->file, bytes, length) || cannot_write(draft->shown, reporter);
}

/* Virus scanners and indexers hold a new file open for a moment. */
static bool move_patiently(const wchar_t *from, const wchar_t *to) {
    enum { TRIES = 10, PAUSE_MS = 50 };
    for (int tries = 1; !MoveFileExW(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
         tries++) {
        DWORD error = GetLastError();
        if (tries == TRIES || (error != ERROR_SHARING_VIOLATION && error != ERROR_ACCESS_DENIED)) {
            return false;
        }
        os_sleep_ms(PAUSE_MS);
    }
    return true;
}

bool os_draft_keep(OsDraft *draft, const TengenReporter *reporter) {
    bool flushed = FlushFileBuffers(draft->file);
    handle_close(draft->file);
    draft->file = NULL;
    if (!flushed || !move_patiently(draft->hidden_path, draft->path)) {
        return cannot_write(draft->shown, reporter);
    }
    draft->is_on_disk = false;
    return true;
}

void os_draft_end(OsDraft *draft) {
    if (!draft) {
        return;
    }
    handle_close(draft->file);
    if (draft->is_on_disk) {
        DeleteFileW(draft->hidden_path);
    }
    free(draft->shown);
    free(draft->path);
    free(draft->hidden_path);
    free(draft);
}
