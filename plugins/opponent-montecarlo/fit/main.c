/* Fits the opponent's weights to game records. */
#include "fit.h"
#include "kit/text.h"
#include "os/files.h"

#include <stdio.h>
#include <stdlib.h>

enum { LARGEST_FILE = 1 << 20, UNSEEN_ONE_IN = 20, FIRST_RECORD = 3 };

static int fail(const char *cause, const char *path) {
    (void)fprintf(stderr, "montecarlo-fit: %s%s\n", cause, path);
    return 1;
}

/* Returns how many usable games there were, shuffled, or -1 after a message. */
static int read_games(char **paths, int path_count, Moves *games) {
    Random random = {1};
    int count = 0;
    for (int i = 0; i < path_count; i++) {
        Buffer text = {0};
        Moves moves;
        bool ok = os_read_file(paths[i], LARGEST_FILE, &text, NULL);
        moves_read(buffer_text(&text), &moves);
        buffer_free(&text);
        if (!ok) {
            return -fail("cannot read ", paths[i]);
        }
        if (moves.count > 0) {
            int place = random_below(&random, count + 1);
            games[count++] = games[place];
            games[place] = moves;
        }
    }
    return count;
}

static int fit_and_write(bool shapes, const Moves *all, int count, const char *path) {
    if (count < UNSEEN_ONE_IN) {
        return count < 0 ? 1 : fail("it needs at least 20 even games on 19x19", "");
    }
    Games unseen = {count / UNSEEN_ONE_IN, all};
    Games games = {count - unseen.count, all + unseen.count};
    Buffer source = {0};
    printf("%d games to fit, %d kept unseen\n", games.count, unseen.count);
    buffer_add_text(&source, "/* Written by montecarlo-fit: see docs/opponents.md. */\n");
    int status = 0;
    if (!(shapes ? fit_shapes : fit_prior)(&games, &unseen, &source) || source.failed) {
        status = fail("not enough memory", "");
    } else if (!os_write_file(path, source.bytes, source.length, NULL)) {
        status = fail("cannot write ", path);
    }
    buffer_free(&source);
    return status;
}

int main(int argc, char **argv) {
    if (argc <= FIRST_RECORD || !(text_equal(argv[1], "shapes") || text_equal(argv[1], "prior"))) {
        (void)fputs("Usage: montecarlo-fit shapes|prior OUT.c RECORD.sgf...\n", stderr);
        return 2;
    }
    Moves *games = calloc((size_t)argc, sizeof *games);
    if (!games) {
        return fail("not enough memory", "");
    }
    int count = read_games(argv + FIRST_RECORD, argc - FIRST_RECORD, games);
    int status = fit_and_write(text_equal(argv[1], "shapes"), games, count, argv[2]);
    free(games);
    return status;
}
