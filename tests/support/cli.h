/* The real tengen-cli, run to its end. It finds the plugins of tests/plugins too. */
#ifndef SUPPORT_CLI_H
#define SUPPORT_CLI_H

typedef struct CliRun {
    int status;
    char out[16384];
    char errors[4096];
} CliRun;

/* `arguments` ends with NULL. */
CliRun run_cli(const char *input, const char *const *arguments);
#define CLI(...) run_cli("", (const char *const[]){__VA_ARGS__, NULL})

#endif
