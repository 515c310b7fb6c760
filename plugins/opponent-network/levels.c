#include "levels.h"

#include "answer.h"
#include "common-opponent/pass_policy.h"
#include "kit/report.h"
#include "kit/text.h"
#include "mirror.h"
#include "policy_sampling.h"
#include "ranks.h"

#include <math.h>

enum { STEPS = 10, MAX_MS = 2900, VISITS_TO_ONE_OF_THE_DRAWN_MOVE = 4 };

/* Shares of the time: for the count after a pass, and up to the end of the search. */
enum { COUNTING_PERCENT = 40, SEARCH_PERCENT = 92 };

enum { VISITS_WORTH_A_SYMMETRY = 32, MAX_SYMMETRIES = 4, VISITS_WORTH_ALL_CORES = 200 };

typedef struct Style {
    Habits habits;
    int visits;      /* 1 is no search */
    float tolerance; /* the points that a drawn move may lose before a search overrules it */
    float doubt;     /* see Choice */
} Style;

typedef struct Level {
    TengenLevel shown;
    Style style;
} Level;

#define SHOWN(name, title, sentence)                                                               \
    { sizeof(TengenLevel), 0, LEVEL_DEADLINE_MS, (name), (title), (sentence), 0, 0 }

static const TengenLevel adaptive = {
    .size = sizeof(TengenLevel),
    .flags = TENGEN_LEVEL_ADAPTIVE,
    .deadline_ms = LEVEL_DEADLINE_MS,
    .id = "adaptive",
    .label = TR("Adaptive"),
    .description = TR("Plays at your own rank, and follows it as it changes.")};

static const Level levels[STEPS] = {
    {SHOWN("1", TR("Level 1"), TR("For your first week: it often overlooks your last move.")),
     {{3, 0.75F, 0.7F}, 1, 0, 4}},
    {SHOWN("2", TR("Level 2"), TR("Follows you around the board, and misses many threats.")),
     {{2.2F, 0.48F, 0.55F}, 1, 0, 4}},
    {SHOWN("3", TR("Level 3"), TR("Plays loosely, and misses some threats.")),
     {{1.85F, 0.33F, 0.43F}, 1, 0, 3.5F}},
    {SHOWN("4", TR("Level 4"), TR("Plays natural moves, with a slip now and then.")),
     {{1.25F, 0.11F, 0.2F}, 1, 0, 3.5F}},
    {SHOWN("5", TR("Level 5"), TR("Plays one of the moves that look best, without looking ahead.")),
     {{0.85F, 0, 0}, 1, 0, 3}},
    {SHOWN("6", TR("Level 6"), TR("Looks a few moves ahead.")), {{1, 0, 0}, 4, 2.5F, 3}},
    {SHOWN("7", TR("Level 7"), TR("Reads out short fights.")), {{1, 0, 0}, 12, 1.3F, 2.5F}},
    {SHOWN("8", TR("Level 8"), TR("Reads fights with care.")), {{1, 0, 0}, 30, 1, 2}},
    {SHOWN("9", TR("Level 9"), TR("Reads long fights, and compares many moves.")),
     {{1, 0, 0}, 64, 0.4F, 2}},
    {SHOWN("10", TR("Level 10"),
           TR("Thinks for up to three seconds with all of this computer's cores.")),
     {{1, 0, 0}, 20000, 0, 1.5F}}};

#define THREE_RANKS(first) &rank_levels[first], &rank_levels[(first) + 1], &rank_levels[(first) + 2]
_Static_assert(RANK_LEVEL_COUNT == 33, "each is in the list");

const TengenLevel *const level_list[] = {&adaptive,
                                         THREE_RANKS(0),
                                         THREE_RANKS(3),
                                         THREE_RANKS(6),
                                         THREE_RANKS(9),
                                         THREE_RANKS(12),
                                         THREE_RANKS(15),
                                         THREE_RANKS(18),
                                         THREE_RANKS(21),
                                         THREE_RANKS(24),
                                         THREE_RANKS(27),
                                         THREE_RANKS(30),
                                         &levels[0].shown,
                                         &levels[1].shown,
                                         &levels[2].shown,
                                         &levels[3].shown,
                                         &levels[4].shown,
                                         &levels[5].shown,
                                         &levels[6].shown,
                                         &levels[7].shown,
                                         &levels[8].shown,
                                         &levels[9].shown,
                                         NULL};

static float between(float low, float high, float share) { return low + (high - low) * share; }

/* For a player with no rating. The ladder's places are spread evenly from the first level to the
 * last. */
static Style adapted_style(const TengenSearch *asked) {
    bool has_place = TENGEN_HAS(TengenSearch, asked, ladder_top) && asked->ladder_place > 0;
    if (!has_place || asked->ladder_place >= asked->ladder_top) {
        return levels[has_place ? STEPS - 1 : 0].style;
    }
    int64_t height = (int64_t)asked->ladder_place * (STEPS - 1);
    Style low = levels[height / asked->ladder_top].style;
    Style high = levels[height / asked->ladder_top + 1].style;
    float share = (float)(height % asked->ladder_top) / (float)asked->ladder_top;
    return (Style){
        {between(low.habits.temperature, high.habits.temperature, share),
         between(low.habits.oversight, high.habits.oversight, share),
         between(low.habits.clinging, high.habits.clinging, share)},
        (int)lroundf((float)low.visits * powf((float)high.visits / (float)low.visits, share)),
        between(low.tolerance, high.tolerance, share),
        between(low.doubt, high.doubt, share)};
}

static bool find_style(const TengenSearch *asked, Style *style) {
    for (int i = 0; i < STEPS; i++) {
        *style = levels[i].style;
        if (asked->level && text_equal(levels[i].shown.id, asked->level)) {
            return true;
        }
    }
    if (asked->level) {
        *style = adapted_style(asked);
    }
    return !asked->level || text_equal(adaptive.id, asked->level);
}

SearchPlan level_plan(const TengenSearch *asked, const Budget *budget) {
    int symmetries = 1 + budget->playouts / VISITS_WORTH_A_SYMMETRY;
    return (SearchPlan){.seed = asked->seed,
                        .threads = asked->threads > 0                           ? asked->threads
                                   : budget->playouts >= VISITS_WORTH_ALL_CORES ? os_core_count()
                                                                                : 1,
                        .symmetries = budget_is_late(budget)        ? 1
                                      : symmetries < MAX_SYMMETRIES ? symmetries
                                                                    : MAX_SYMMETRIES,
                        .temperature = 1};
}

static bool accepts_pass(const Game *game, const Patterns *patterns, const Budget *budget) {
    Budget counting = budget_share(budget, COUNTING_PERCENT);
    return pass_policy_accepts_pass(game, patterns, &counting);
}

static bool choose_by_rank(Search *search, HumanModel *human, const Game *game,
                           const Patterns *patterns, const TengenSearch *asked, HumanStyle style,
                           TengenAnswer *answer, const TengenReporter *reporter) {
    Budget budget = budget_start(asked, 1, MAX_MS);
    HumanOutput output;
    if (accepts_pass(game, patterns, &budget)) {
        answer->point = TENGEN_PASS;
        return true;
    }
    if (!human_model_evaluate(human, game, ~asked->seed, &output, reporter)) {
        return false;
    }
    SearchPlan plan = {.seed = asked->seed, .threads = 1, .symmetries = 1, .temperature = 1};
    if (!search_begin(search, game, plan)) {
        return report_no_memory(reporter);
    }
    Budget searching = budget_share(&budget, SEARCH_PERCENT);
    Choice choice = choose_like_human(search, &output, style, &searching);
    answer->playouts = search->new_visits;
    answer->signature = search_signature(search);
    answer_write(search, patterns, &budget, choice, answer);
    return true;
}

static int best_move(const Search *search) {
    const Edge *moves[FAST_MAX_POINTS + 1];
    search_ranking(search, moves);
    return moves[0]->cell;
}

static float lead_after(const Search *search, int cell) {
    Node *root = search->root;
    return (float)colour_sign(root->to_move) * value_after(root, node_edge(root, cell)).lead;
}

/* Even the shortest search is too strong for the middle levels. So they draw a move as the low ones
 * do, and search to see whether it is a real mistake. */
static Choice check_drawn_move(Search *search, const Budget *budget, Style style) {
    int drawn = sample_policy(search, style.habits);
    search_run(search, budget, 1 + style.visits / VISITS_TO_ONE_OF_THE_DRAWN_MOVE, drawn);
    search_run(search, budget, style.visits - search->new_visits, ANY_MOVE);
    int best = best_move(search);
    bool stands = lead_after(search, best) - lead_after(search, drawn) < style.tolerance;
    return (Choice){best, stands ? drawn : best, style.doubt, false};
}

static Choice choose_in_style(Search *search, const Budget *budget, Style style) {
    if (style.visits <= 1) {
        return (Choice){best_move(search), sample_policy(search, style.habits), style.doubt, false};
    }
    if (style.tolerance > 0 && !budget_is_set_by_caller(budget->search)) {
        return check_drawn_move(search, budget, style);
    }
    search_run(search, budget, budget->playouts - 1, ANY_MOVE);
    int best = best_move(search);
    return (Choice){best, best, style.doubt, false};
}

bool level_choose(Search *search, HumanModel *human, const Game *game, const Patterns *patterns,
                  const TengenSearch *asked, TengenAnswer *answer, const TengenReporter *reporter) {
    HumanStyle of_rank;
    if (rank_find_style(asked->level, &of_rank)) {
        return choose_by_rank(search, human, game, patterns, asked, of_rank, answer, reporter);
    }
    Style style;
    if (!find_style(asked, &style)) {
        return REPORT_FAILURE(reporter, TR("This opponent has no level called %1."), asked->level);
    }
    Budget budget = budget_start(asked, style.visits, MAX_MS);
    if (accepts_pass(game, patterns, &budget)) {
        answer->point = TENGEN_PASS;
        return true;
    }
    SearchPlan plan = level_plan(asked, &budget);
    plan.reuse = style.visits > 1 ? REUSE_IN_PLAY : REUSE_NOTHING;
    if (!search_begin(search, game, plan)) {
        return report_no_memory(reporter);
    }
    Budget searching = budget_share(&budget, SEARCH_PERCENT);
    int mirror_breaker = style.visits > 1 ? mirror_break(search, &searching) : FAST_PASS;
    Choice choice = choose_in_style(search, &searching, style);
    answer->playouts = search->new_visits;
    answer->signature = search_signature(search);
    if (mirror_breaker != FAST_PASS) {
        answer->point = fast_point(&game->fast, mirror_breaker);
    } else {
        answer_write(search, patterns, &budget, choice, answer);
    }
    return true;
}
