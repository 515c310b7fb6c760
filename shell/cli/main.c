#include "command.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void complain(void *context, const char *text) {
    (void)context;
    (void)fputs(text, stderr);
}

static TengenOk print(void *context, const char *text) {
    (void)context;
    if (fputs(text, stdout) == EOF || fflush(stdout) == EOF) {
        (void)fprintf(stderr, "The output cannot be written: %s\n", strerror(errno));
        return 0;
    }
    return 1;
}

static int status_of_output(void) {
    return fflush(stdout) == EOF || ferror(stdout) ? EXIT_REFUSED : EXIT_SUCCESS;
}

static void list_commands(FILE *out) {
    (void)fputs("Usage: tengen-cli COMMAND [ARGUMENT...]\n\n", out);
    for (const Command *const *command = all_commands(); *command; command++) {
        (void)fprintf(out, "  %-14s%s\n", (*command)->name, (*command)->summary);
    }
    (void)fputs("\nEach command has --help. The status is 0 on success, 1 for a refused input,\n"
                "and 2 for a wrong call.\n",
                out);
}

static void describe(const Command *command) {
    (void)printf("Usage: tengen-cli %s %s%s[OPTION...]\n%s\n\n", command->name, command->operands,
                 command->operands[0] ? " " : "", command->summary);
    for (const Flag *const *flag = command->flags; *flag; flag++) {
        int room = 20 - (int)strlen((*flag)->name);
        (void)printf("  %s %-*s%s\n", (*flag)->name, room, (*flag)->value_name, (*flag)->help);
    }
}

static bool asks_for_help(const char *word) {
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0;
}

static int run(const Command *command, int count, char **words) {
    for (int i = 0; i < count && strcmp(words[i], "--") != 0; i++) {
        if (asks_for_help(words[i])) {
            describe(command);
            return status_of_output();
        }
    }
    Call call;
    if (!call_parse(&call, command, count, words)) {
        return EXIT_WRONG_CALL;
    }
    const TengenAppSetup setup = {.size = sizeof setup};
    const TengenConsole console = {.size = sizeof console, .print = print, .complain = complain};
    TengenTools *tools = tengen_tools_create(&setup, call_text(&call, "--plugin"), &console);
    bool succeeded = tools && command->run(tools, &call);
    tengen_tools_destroy(tools);
    return succeeded ? EXIT_SUCCESS : EXIT_REFUSED;
}

int main(int argc, char **argv) {
    const char *name = argc > 1 ? argv[1] : "";
    for (const Command *const *command = all_commands(); *command; command++) {
        if (strcmp((*command)->name, name) == 0) {
            return run(*command, argc - 2, argv + 2);
        }
    }
    if (asks_for_help(name) || strcmp(name, "help") == 0) {
        list_commands(stdout);
        return status_of_output();
    }
    if (strcmp(name, "--version") == 0) {
        (void)printf("tengen-cli %s\n", tengen_version());
        return status_of_output();
    }
    if (argc > 1) {
        (void)fprintf(stderr, "tengen-cli: %s is not a command.\n", name);
    }
    list_commands(stderr);
    return EXIT_WRONG_CALL;
}
