#include "net/evaluation_cache.h"
#include "support/check.h"

#include <math.h>

static FastBoard after(int width, int height, int count, const int *points) {
    Board board;
    FastBoard fast;
    board_init(&board, width, height, NULL);
    fast_init(&fast, &board, TENGEN_BLACK);
    for (int i = 0; i < count; i++) {
        fast_play(&fast, fast_cell(&fast, points[i]));
    }
    return fast;
}

static void another_order_of_moves_finds_the_output(void) {
    EvaluationCache *cache = evaluation_cache_create();
    REQUIRE(cache);
    FastBoard first = after(25, 25, 3, (const int[]){0, 7, 624});
    FastBoard second = after(25, 25, 3, (const int[]){624, 7, 0});
    NetOutput stored = {.policy_logits = {-1e6F, 3.3F, [625] = -7.1F},
                        .ownership = {1, -1, [624] = 0.3F},
                        .lead = 2.7F,
                        .spread = 9};
    NetOutput found;
    CHECK(!evaluation_cache_find(cache, &first, &found));
    evaluation_cache_store(cache, &first, &stored);
    REQUIRE(evaluation_cache_find(cache, &second, &found));
    CHECK(found.lead == stored.lead && found.spread == stored.spread);
    CHECK(found.policy_logits[0] < -200);
    for (int i = 0; i < 625; i++) {
        CHECK(fabsf(found.policy_logits[i + 1] - stored.policy_logits[i + 1]) < 0.01F);
        CHECK(fabsf(found.ownership[i] - stored.ownership[i]) < 0.001F);
    }
    evaluation_cache_clear(cache);
    CHECK(!evaluation_cache_find(cache, &first, &found));
    evaluation_cache_destroy(cache);
}

static void the_turn_the_ko_and_the_shape_tell_positions_apart(void) {
    EvaluationCache *cache = evaluation_cache_create();
    REQUIRE(cache);
    NetOutput output = {0};
    FastBoard fast = after(5, 7, 4, (const int[]){1, 2, 5, 6});
    fast_play(&fast, FAST_PASS);
    fast_play(&fast, fast_cell(&fast, 0));
    REQUIRE(fast.ko != FAST_PASS);
    evaluation_cache_store(cache, &fast, &output);
    CHECK(evaluation_cache_find(cache, &fast, &output));
    fast_play(&fast, FAST_PASS);
    fast_play(&fast, FAST_PASS);
    CHECK(!evaluation_cache_find(cache, &fast, &output));

    FastBoard empty = after(5, 7, 0, NULL);
    FastBoard turned = after(7, 5, 0, NULL);
    evaluation_cache_store(cache, &empty, &output);
    CHECK(!evaluation_cache_find(cache, &turned, &output));
    fast_play(&empty, FAST_PASS);
    CHECK(!evaluation_cache_find(cache, &empty, &output));
    evaluation_cache_destroy(cache);
}

/* Entries of two lengths would overlap. */
static void a_board_of_another_area_pushes_out_all(void) {
    EvaluationCache *cache = evaluation_cache_create();
    REQUIRE(cache);
    NetOutput output = {0};
    FastBoard large = after(19, 19, 0, NULL);
    FastBoard other = after(19, 19, 1, (const int[]){60});
    FastBoard small = after(9, 9, 0, NULL);
    evaluation_cache_store(cache, &large, &output);
    evaluation_cache_store(cache, &small, &output);
    evaluation_cache_store(cache, &other, &output);
    CHECK(!evaluation_cache_find(cache, &large, &output));
    CHECK(evaluation_cache_find(cache, &other, &output));
    evaluation_cache_destroy(cache);
}

TEST_MAIN(TEST(another_order_of_moves_finds_the_output),
          TEST(the_turn_the_ko_and_the_shape_tell_positions_apart),
          TEST(a_board_of_another_area_pushes_out_all))
