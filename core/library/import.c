#include "library/import.h"

#include "kit/number.h"

#include <stdlib.h>

enum { MAX_PROBLEMS_LISTED = 1000 };

static void read_batch(void *argument) {
    Import *import = argument;
    folder_reader_read(import->reader);
    atomic_store(&import->batch_ready, true);
}

static void start_batch(Import *import) {
    atomic_store(&import->batch_ready, false);
    import->thread = os_thread_start(read_batch, import);
    if (!import->thread) {
        read_batch(import);
    }
}

static void join_thread(Import *import) {
    if (import->thread) {
        os_thread_join(import->thread);
        import->thread = NULL;
    }
}

static void end(Import *import) {
    if (import->reader) {
        atomic_store(&import->reader->stop, true);
        join_thread(import);
        folder_reader_free(import->reader);
        free(import->reader);
        import->reader = NULL;
    }
    import->progress.running = false;
}

bool import_start(Import *import, const PluginSet *plugins, const char *folder,
                  const TengenReporter *reporter) {
    if (import->reader) {
        return REPORT_FAILURE(reporter, TR("An import is already under way."));
    }
    import->reader = calloc(1, sizeof *import->reader);
    if (!import->reader) {
        return report_no_memory(reporter);
    }
    if (!folder_reader_init(import->reader, plugins, folder, reporter)) {
        end(import);
        return false;
    }
    import->progress = (TengenImport){.running = true};
    import->listener = (ImportListener){0};
    import->started = true;
    import->cut_short = false;
    buffer_clear(&import->problems);
    start_batch(import);
    return true;
}

static void list_problem(Import *import, const FileProblem *problem, const Wording *wording) {
    int count = ++import->progress.unreadable;
    if (count > MAX_PROBLEMS_LISTED + 1) {
        return;
    }
    Buffer *out = &import->problems;
    buffer_add_item(out, "\n", "");
    if (count > MAX_PROBLEMS_LISTED) {
        WORDING_ADD(wording, out, TR("The rest are not listed."));
        return;
    }
    Buffer cause = {0};
    wording_add_note(wording, &cause, &problem->note);
    if (problem->path) {
        WORDING_ADD(wording, out, TR("Cannot open %1. %2"), problem->path, buffer_text(&cause));
    } else {
        buffer_add_text(out, buffer_text(&cause));
    }
    buffer_free(&cause);
}

static bool store_batch(Import *import, Store *store, const Wording *wording,
                        const TengenReporter *reporter) {
    const FolderReader *reader = import->reader;
    const Batch *batch = &reader->batch;
    if (batch->pool.failed) {
        return report_no_memory(reporter);
    }
    int added = batch->game_count
                    ? store_import_games(store, batch->games, batch->game_count, reporter)
                    : 0;
    if (added < 0) {
        return false;
    }
    for (int i = 0; import->listener.hear && i < batch->game_count; i++) {
        if (!import->listener.hear(import->listener.context, batch->games[i].summary.fingerprint)) {
            return report_no_memory(reporter);
        }
    }
    TengenImport *progress = &import->progress;
    progress->added += added;
    progress->known += batch->game_count - added;
    progress->passed_over = reader->passed_over;
    progress->files_done = reader->files_done;
    progress->files_total = folder_reader_is_listing(reader) ? 0 : reader->files.count;
    for (int i = 0; i < batch->problem_count; i++) {
        list_problem(import, &batch->problems[i], wording);
    }
    return true;
}

bool import_advance(Import *import, Store *store, const Wording *wording,
                    const TengenReporter *reporter) {
    if (!import->reader || !atomic_load(&import->batch_ready)) {
        return true;
    }
    join_thread(import);
    bool stored = store_batch(import, store, wording, reporter);
    import->cut_short = !stored || atomic_load(&import->reader->stop);
    if (import->cut_short || folder_reader_is_done(import->reader)) {
        end(import);
    } else {
        start_batch(import);
    }
    return stored;
}

void import_cancel(Import *import) {
    if (import->reader) {
        atomic_store(&import->reader->stop, true);
    }
}

static void add_count(Buffer *out, const Wording *wording, const char *sentence, int count) {
    WORDING_ADD_ITEM(wording, out, " ", sentence, integer_text(count).text);
}

static void add_status(const Import *import, const Wording *wording, Buffer *out) {
    const TengenImport *progress = &import->progress;
    if (progress->running && progress->files_total == 0) {
        WORDING_ADD(wording, out, TR("Looking for files."));
        return;
    }
    WORDING_ADD(wording, out,
                progress->running   ? TR("Read %1 of %2 {file|files}.")
                : import->cut_short ? TR("The import was stopped.")
                                    : TR("The import has finished."),
                integer_text(progress->files_done).text, integer_text(progress->files_total).text);
    add_count(out, wording, TR("Added %1 {game|games}."), progress->added);
    if (progress->known) {
        add_count(out, wording, TR("%1 {was|were} in the library already."), progress->known);
    }
    if (progress->unreadable) {
        add_count(out, wording, TR("%1 could not be read."), progress->unreadable);
    }
    if (progress->passed_over) {
        add_count(out, wording, TR("Passed over %1 other {file|files}."), progress->passed_over);
    }
}

const TengenImport *import_progress(Import *import, const Wording *wording) {
    buffer_clear(&import->status);
    if (import->started) {
        add_status(import, wording, &import->status);
    }
    import->progress.status = buffer_text(&import->status);
    import->progress.problems = buffer_text(&import->problems);
    return &import->progress;
}

void import_free(Import *import) {
    end(import);
    buffer_free(&import->status);
    buffer_free(&import->problems);
}
