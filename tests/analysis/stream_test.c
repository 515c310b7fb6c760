/* Evaluations through one engine: how they stream, and what a plugin cannot get away with. */
#include "engines.h"

#include "game/question.h"
#include "kit/notes.h"
#include "os/clock.h"

typedef struct Stream {
    PluginSet plugins;
    Game *game;
    Engine *engine;
    Notes notes;
    EngineResult result;
    int partials;
    Evaluation latest;
    bool was_starting;
} Stream;

static const TengenSearch ENDLESS = {.size = sizeof(TengenSearch), .level = "plain"};
static const TengenSearch BRIEF = {.size = sizeof(TengenSearch), .playouts = 50, .level = "plain"};
static const EvaluationPlan OFTEN = {.interval_ms = 10, .wants_ownership = true};

static void begin(Stream *s) {
    *s = (Stream){0};
    find_engines(&s->plugins);
    s->game = game_from(&s->plugins, "(;SZ[5]KM[0.5]RU[Chinese];B[aa];W[ee])");
    notes_init(&s->notes, NULL);
}

static void use(Stream *s, const char *id, const char *fault) {
    engine_destroy(s->engine);
    s->engine = engine_create(&s->plugins, engine_named(&s->plugins, id),
                              &(TengenSetting){"fault", fault}, 1, NULL);
    REQUIRE(s->engine);
}

static void end(Stream *s) {
    engine_destroy(s->engine);
    notes_clear(&s->notes);
    game_destroy(s->game);
    plugins_free(&s->plugins);
}

static void ask(Stream *s, const TengenSearch *search, const EvaluationPlan *plan) {
    Question question;
    REQUIRE(question_init(&question, s->game, game_current(s->game), TENGEN_BLACK));
    engine_evaluate(s->engine, &question.position, search, plan);
    question_free(&question);
    notes_clear(&s->notes);
    s->partials = 0;
}

/* Until it has ended, or has given this many partial evaluations in all. */
static EngineStatus follow(Stream *s, int partials) {
    EngineStatus status = ENGINE_WAITING;
    for (int64_t limit = os_monotonic_ms() + PATIENCE_MS;
         status == ENGINE_WAITING && s->partials < partials;) {
        REQUIRE(os_monotonic_ms() < limit);
        status = engine_poll(s->engine, 10, &s->result, &s->notes.reporter);
        s->was_starting |= engine_is_starting(s->engine);
        const Evaluation *partial = engine_take_partial(s->engine);
        if (partial) {
            s->latest = *partial;
            s->partials++;
        }
    }
    return status;
}

static EngineStatus finish(Stream *s) { return follow(s, INT32_MAX); }

static void an_endless_search_streams_until_it_is_hurried(void) {
    Stream s;
    begin(&s);
    use(&s, STREAMER, "");
    ask(&s, &ENDLESS, &OFTEN);
    CHECK_INT(follow(&s, 1), ENGINE_WAITING);
    int first = s.latest.visits;
    CHECK_INT(follow(&s, 4), ENGINE_WAITING);
    CHECK(s.latest.visits > first && !engine_take_partial(s.engine));
    engine_hurry(s.engine);
    REQUIRE(finish(&s) == ENGINE_DONE);
    const Evaluation *last = &s.result.evaluation;
    CHECK(last->visits >= s.latest.visits && !last->mended && !s.was_starting);
    CHECK_INT(last->candidate_count, 3);
    CHECK_INT(last->candidates[0].point, 1);
    CHECK_INT(last->candidates[0].line_length, 2);
    /* The best move's figures, and not those that the plugin gave for the position. */
    CHECK_INT(last->winrate, 6000);
    CHECK_INT(last->lead, 950);
    CHECK(last->has_ownership && last->ownership[24] == 60);
    CHECK(!last->dead[0] && last->dead[24]);
    end(&s);
}

static void a_dropped_search_leaves_nothing_behind(void) {
    Stream s;
    begin(&s);
    const char *const faults[] = {"", "deaf", "flood"};
    for (int i = 0; i < COUNT_OF(faults); i++) {
        use(&s, STREAMER, faults[i]);
        ask(&s, &ENDLESS, &OFTEN);
        CHECK_INT(follow(&s, 2), ENGINE_WAITING);
        os_sleep_ms(50);
        ask(&s, &BRIEF, &(EvaluationPlan){0});
        CHECK_INT(finish(&s), ENGINE_DONE);
        CHECK_INT(s.partials, 0);
        CHECK(s.result.evaluation.visits == 50 && !s.result.evaluation.has_ownership);
    }
    end(&s);
}

static void a_flood_is_thinned_and_its_last_word_kept(void) {
    Stream s;
    begin(&s);
    use(&s, STREAMER, "flood");
    TengenSearch search = BRIEF;
    search.playouts = 2000000;
    int64_t began = os_monotonic_ms();
    ask(&s, &search, &(EvaluationPlan){.interval_ms = 100});
    CHECK_INT(finish(&s), ENGINE_DONE);
    CHECK_INT(s.result.evaluation.visits, 2000000);
    CHECK(s.partials <= 1 + (os_monotonic_ms() - began) / 25);
    end(&s);
}

static void silence_ends_an_endless_search_but_length_does_not(void) {
    Stream s;
    begin(&s);
    EvaluationPlan plan = {.interval_ms = 20, .max_silence_ms = 1000};
    use(&s, STREAMER, "");
    ask(&s, &ENDLESS, &plan);
    CHECK_INT(follow(&s, 70), ENGINE_WAITING);
    use(&s, STREAMER, "hang");
    ask(&s, &ENDLESS, &plan);
    CHECK_INT(finish(&s), ENGINE_FAILED);
    CHECK(s.partials == 1 && !engine_is_working(s.engine));
    CHECK_HOLDS(notes_error(&s.notes), "1.02");
    end(&s);
}

static void what_cannot_be_trusted_fails_with_its_cause(void) {
    static const char *const cases[][2] = {{"size", "TengenEvaluation.size"},
                                           {"move-size", "TengenEvaluatedMove.size"},
                                           {"no-moves", "TengenEvaluation.moves"},
                                           {"off-board", "2704"},
                                           {"winrate", "out of range"},
                                           {"prior", "out of range"},
                                           {"ownership", "out of range"},
                                           {"raw-ownership", "out of range"},
                                           {"trespass", "B5"},
                                           {"mute", "no evaluation"},
                                           {"crash", "crashed"}};
    Stream s;
    begin(&s);
    EvaluationPlan plan = OFTEN;
    plan.allowed = (const uint8_t[25]){[12] = 1};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        use(&s, STREAMER, cases[i][0]);
        ask(&s, &ENDLESS, &plan);
        CHECK_INT(finish(&s), ENGINE_FAILED);
        CHECK_HOLDS(notes_error(&s.notes), cases[i][1]);
    }
    end(&s);
}

static const Evaluation *evaluated_with(Stream *s, const char *fault) {
    use(s, STREAMER, fault);
    ask(s, &BRIEF, &OFTEN);
    REQUIRE(finish(s) == ENGINE_DONE);
    return &s->result.evaluation;
}

static void lesser_faults_are_mended(void) {
    Stream s;
    begin(&s);
    const Evaluation *found = evaluated_with(&s, "line");
    CHECK(found->mended == MENDED_LINE && found->candidates[0].line_length == 1);
    found = evaluated_with(&s, "line-length");
    CHECK(found->mended == MENDED_LINE && found->candidates[0].line_length == 2);
    found = evaluated_with(&s, "twice");
    CHECK(found->mended == MENDED_DUPLICATE && found->candidate_count == 2);
    CHECK_INT(evaluated_with(&s, "lead")->lead, -MAX_LEAD);
    end(&s);
}

static void raw_figures_come_through_where_there_are_any(void) {
    Stream s;
    begin(&s);
    const Evaluation *found = evaluated_with(&s, "raw");
    CHECK(found->has_raw && found->raw_lead == -TENGEN_POINT && found->raw_ownership[24] == 60);
    CHECK(!evaluated_with(&s, "")->has_raw);
    CHECK(!evaluated_with(&s, "raw-too-short")->has_raw);
    end(&s);
}

static int kept_of_line(const char *sgf, TengenEvaluatedMove move) {
    Stream s;
    begin(&s);
    Game *game = game_from(&s.plugins, sgf);
    Question question;
    REQUIRE(question_init(&question, game, game_current(game), TENGEN_BLACK));
    AskedPosition asked;
    asked_position_init(&asked, &question.position, NULL);
    move.point = move.line[0];
    Evaluation evaluation = {.candidate_count = 1, .candidates = {move}};
    CHECK(evaluation_check(&evaluation, &asked, NULL));
    question_free(&question);
    game_destroy(game);
    end(&s);
    return evaluation.candidates[0].line_length;
}

#define LINE(...)                                                                                  \
    (TengenEvaluatedMove) {                                                                        \
        .line_length = COUNT_OF(((int[]){__VA_ARGS__})), .line = { __VA_ARGS__ }                   \
    }

static void a_line_is_cut_at_a_ko_or_a_suicide(void) {
    const char *ko = "(;SZ[5]RU[Chinese]AW[aa][bb][ca]AB[ab])";
    CHECK_INT(kept_of_line(ko, LINE(1, 0)), 1);
    CHECK_INT(kept_of_line(ko, LINE(1, 24, 23, 0)), 4);
    CHECK_INT(kept_of_line("(;SZ[5]RU[Chinese]AB[ab])", LINE(1, 0)), 1);
    CHECK_INT(kept_of_line("(;SZ[5]RU[Chinese]AB[ab][bb]AW[aa])", LINE(2, 1)), 1);
    CHECK_INT(kept_of_line("(;SZ[5]RU[NZ]AB[ab][bb]AW[aa])", LINE(2, 1)), 2);
}

static void an_analyst_deepens_in_rounds_and_keeps_to_an_area(void) {
    Stream s;
    begin(&s);
    use(&s, ANALYST, "");
    ask(&s, &ENDLESS, &(EvaluationPlan){.interval_ms = 10, .allowed = (uint8_t[25]){[2] = 1}});
    REQUIRE(finish(&s) == ENGINE_DONE);
    const Evaluation *last = &s.result.evaluation;
    CHECK(last->visits == 8000 && last->candidate_count == 1 && last->lead == 949);
    CHECK(last->candidates[0].line_length == 1 && last->candidates[0].line[0] == 2);
    end(&s);
}

static void a_slow_start_is_seen_and_outlasts_the_deadline(void) {
    Stream s;
    begin(&s);
    TengenSearch search = {.size = sizeof search, .level = "hasty"};
    use(&s, STREAMER, "slow-start");
    REQUIRE(games_ask(s.engine, TASK_CHOOSE, s.game, game_current(s.game), TENGEN_BLACK, &search));
    CHECK_INT(finish(&s), ENGINE_DONE);
    CHECK(s.was_starting && !engine_is_starting(s.engine));
    end(&s);
}

static void a_slow_start_outlives_its_question_only_if_another_follows(void) {
    Stream s;
    begin(&s);
    const char *const faults[] = {"slow-start", "slow-start-forever"};
    for (int i = 0; i < COUNT_OF(faults); i++) {
        use(&s, STREAMER, faults[i]);
        ask(&s, &ENDLESS, &OFTEN);
        while (!engine_is_starting(s.engine)) {
            REQUIRE(engine_poll(s.engine, 10, &s.result, NULL) == ENGINE_WAITING);
        }
        engine_cancel(s.engine);
        if (i == 0) {
            ask(&s, &BRIEF, &OFTEN);
            CHECK(engine_is_starting(s.engine));
            CHECK(finish(&s) == ENGINE_DONE && s.result.evaluation.visits == 50);
        }
        for (int64_t limit = os_monotonic_ms() + PATIENCE_MS; engine_is_working(s.engine);) {
            REQUIRE(os_monotonic_ms() < limit);
            engine_poll(s.engine, 10, &s.result, NULL);
        }
    }
    use(&s, STREAMER, "slow-start-forever");
    engine_allow_slow_start(s.engine, false);
    ask(&s, &BRIEF, &OFTEN);
    CHECK(finish(&s) == ENGINE_FAILED && s.result.declined);
    end(&s);
}

TEST_MAIN(TEST(a_slow_start_outlives_its_question_only_if_another_follows),
          TEST(an_endless_search_streams_until_it_is_hurried),
          TEST(a_dropped_search_leaves_nothing_behind),
          TEST(a_flood_is_thinned_and_its_last_word_kept),
          TEST(silence_ends_an_endless_search_but_length_does_not),
          TEST(what_cannot_be_trusted_fails_with_its_cause), TEST(lesser_faults_are_mended),
          TEST(raw_figures_come_through_where_there_are_any),
          TEST(a_line_is_cut_at_a_ko_or_a_suicide),
          TEST(an_analyst_deepens_in_rounds_and_keeps_to_an_area),
          TEST(a_slow_start_is_seen_and_outlasts_the_deadline))
