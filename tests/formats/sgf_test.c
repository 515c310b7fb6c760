#include "trial.h"

#define SGF "format-sgf"

static void trees_and_collections_are_kept(void) {
    CHECK_READS(SGF, "(;SZ[9]XY[a][b](;B[aa];W[bb](;B[])(;B[cc]))(;C[a\\]b\\\\]))(;SZ[13])",
                "(;SZ[9]XY[a]XY[b](;B[aa];W[bb](;B[])(;B[cc]))(;C[a]b\\]))(;SZ[13])", "");
}

TEST_MAIN(TEST(trees_and_collections_are_kept))
