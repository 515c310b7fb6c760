/* Linked into every program, to make its standard streams behave as they do on other systems. The
 * manifest does the same for its arguments, by making UTF-8 its code page. */
#include <fcntl.h>
#include <io.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

/* The console outlives the program, and atexit passes no argument. */
static struct {
    UINT input;
    UINT output;
} former_code_page; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

static void restore_console(void) {
    (void)fflush(stdout); /* a program that cares has already asked */
    SetConsoleCP(former_code_page.input);
    SetConsoleOutputCP(former_code_page.output);
}

/* A console needs CR LF. Files and pipes get the same bytes as on other systems. */
static void keep_line_ends(FILE *stream) {
    if (_fileno(stream) >= 0 && !_isatty(_fileno(stream))) {
        _setmode(_fileno(stream), _O_BINARY);
    }
}

__attribute__((constructor)) static void prepare_program(void) {
    /* Tengen says itself why a library did not load. Children inherit this. */
    SetErrorMode(GetErrorMode() | SEM_FAILCRITICALERRORS | SEM_NOOPENFILEERRORBOX);
    keep_line_ends(stdin);
    keep_line_ends(stdout);
    keep_line_ends(stderr);
    former_code_page.input = GetConsoleCP();
    former_code_page.output = GetConsoleOutputCP();
    bool is_other = former_code_page.output != 0 && former_code_page.output != CP_UTF8;
    if (is_other && atexit(restore_console) == 0) {
        SetConsoleCP(CP_UTF8);
        SetConsoleOutputCP(CP_UTF8);
    }
}
