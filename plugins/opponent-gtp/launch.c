#include "launch.h"

#include "kit/number.h"
#include "kit/report.h"
#include "kit/text.h"
#include "os/paths.h"
#include "os/process.h"
#include "os/thread.h"
#include "tengen/go.h"

#include <stdlib.h>

static bool add_words(PathList *words, const char *const *more, const TengenReporter *reporter) {
    for (; *more; more++) {
        if (!path_list_add(words, text_copy(*more))) {
            return report_no_memory(reporter);
        }
    }
    return true;
}

/* Quotes of either kind keep spaces in a word. A backslash is plain, as paths may hold it. */
static bool split(const char *command, PathList *words, const TengenReporter *reporter) {
    for (const char *at = skip_spaces(command); *at; at = skip_spaces(at)) {
        Buffer word = {0};
        char quote = 0;
        for (; *at && (quote || !is_space(*at)); at++) {
            if (*at == quote || (!quote && (*at == '"' || *at == '\''))) {
                quote = (char)(quote ? 0 : *at);
            } else {
                buffer_add_char(&word, *at);
            }
        }
        bool added = (!word.failed || report_no_memory(reporter)) &&
                     add_words(words, PHRASE(buffer_text(&word)), reporter);
        buffer_free(&word);
        if (!added || quote) {
            return added &&
                   REPORT_FAILURE(reporter, TR("The command has a quote that is not closed."));
        }
    }
    return true;
}

static bool command_words(const char *command, PathList *words, const TengenReporter *reporter) {
    /* A program that was picked in a file dialog has no quotes around its spaces. */
    if (path_file_name(command) != command && os_file_kind(command) == OS_FILE) {
        return add_words(words, PHRASE(command), reporter);
    }
    if (!split(command, words, reporter)) {
        return false;
    }
    char *name = words->paths[0];
    char *found = path_file_name(name) == name ? os_find_program(name) : name;
    if (!found) {
        return REPORT_FAILURE(reporter, TR("No program called \"%1\" is installed."), name);
    }
    if (found != name) {
        free(name);
        words->paths[0] = found;
    }
    return true;
}

static bool add_gnugo(uint32_t traits, PathList *words, const TengenReporter *reporter) {
    const char *ko = traits & TENGEN_TRAIT_SIMPLE_KO             ? "--simple-ko"
                     : traits & TENGEN_TRAIT_SITUATIONAL_SUPERKO ? "--situational-superko"
                                                                 : "--positional-superko";
    return add_words(
        words,
        PHRASE("--mode", "gtp", ko,
               traits & TENGEN_TRAIT_TERRITORY ? "--japanese-rules" : "--chinese-rules",
               traits & TENGEN_TRAIT_SUICIDE ? "--allow-suicide" : "--forbid-suicide"),
        reporter);
}

static bool is_network(const char *path) {
    return text_equal(path_extension(path), "gz") && os_file_kind(path) == OS_FILE;
}

/* Beside the program, and where Homebrew and conda put it. The caller frees it. */
static char *find_network(const char *program) {
    static const char *const places[] = {".", "../share/katago", "../var/katago/weights"};
    char *folder = os_absolute_path(program);
    char *found = NULL;
    if (folder) {
        folder[path_file_name(folder) - folder] = '\0';
    }
    for (int i = 0; folder && !found && i < COUNT_OF(places); i++) {
        char *place = path_join(folder, places[i]);
        PathList files = {0};
        if (place) {
            os_list_folder(place, &files, NULL);
        }
        for (int k = 0; !found && k < files.count; k++) {
            found = is_network(files.paths[k]) ? text_copy(files.paths[k]) : NULL;
        }
        path_list_free(&files);
        free(place);
    }
    free(folder);
    return found;
}

/* Without a network's path KataGo looks for its default, and says where if there is none. */
static bool add_katago(const Launch *launch, PathList *words, const TengenReporter *reporter) {
    char *found = launch->network[0] ? NULL : find_network(words->paths[0]);
    const char *network = found ? found : launch->network;
    Buffer settings = {0};
    buffer_add_text(
        &settings,
        "logAllGTPCommunication=false,logSearchInfo=false,logToStderr=false,"
        "rules=chinese,ponderingEnabled=false,allowResignation=true,"
        "resignThreshold=-0.95,resignConsecTurns=3,maxVisits=500,maxTime=10,numSearchThreads=");
    buffer_add_text(&settings, integer_text(os_core_count()).text);
    bool added =
        (!settings.failed || report_no_memory(reporter)) &&
        add_words(words,
                  PHRASE("gtp", "-config", os_empty_file(), "-override-config", settings.bytes),
                  reporter) &&
        (!network[0] || add_words(words, PHRASE("-model", network), reporter));
    buffer_free(&settings);
    free(found);
    return added;
}

bool launch_words(const Launch *launch, uint32_t traits, PathList *words,
                  const TengenReporter *reporter) {
    if (*skip_spaces(launch->command)) {
        return command_words(launch->command, words, reporter);
    }
    static const char *const known[] = {"gnugo", "pachi", "katago"};
    bool takes_any = text_equal(launch->engine, "any");
    for (int i = 0; i < COUNT_OF(known); i++) {
        char *program =
            takes_any || text_equal(launch->engine, known[i]) ? os_find_program(known[i]) : NULL;
        if (!program) {
            continue;
        }
        if (!path_list_add(words, program)) {
            return report_no_memory(reporter);
        }
        if (text_equal(known[i], "gnugo")) {
            return add_gnugo(traits, words, reporter);
        }
        return text_equal(known[i], "katago") ? add_katago(launch, words, reporter) : true;
    }
    return REPORT_FAILURE(reporter,
                          takes_any ? TR("None of GNU Go, Pachi and KataGo is installed. Install "
                                         "one, or set the command of another engine.")
                                    : TR("No program called \"%1\" is installed."),
                          launch->engine);
}
