#include "evaluation.h"

#include "kit/symmetry.h"

#include <math.h>

static void add_share(NetOutput *mean, const NetOutput *output, int area, float share) {
    for (int point = 0; point < area; point++) {
        mean->policy_logits[point] +=
            share * (output->policy_logits[point] - mean->policy_logits[point]);
        mean->ownership[point] += share * (output->ownership[point] - mean->ownership[point]);
    }
    mean->policy_logits[area] += share * (output->policy_logits[area] - mean->policy_logits[area]);
    mean->lead += share * (output->lead - mean->lead);
    mean->spread += share * (output->spread - mean->spread);
}

static void mean_output(Network *network, const FastBoard *fast, int first, int symmetries,
                        NetOutput *mean) {
    /* Each is as unlike those before it as can be. */
    static const int order[SYMMETRY_COUNT] = {0, 7, 3, 4, 1, 6, 2, 5};
    Planes planes;
    planes_of(fast, &planes);
    network_evaluate(network, &planes, first, mean);
    for (int i = 1; i < symmetries; i++) {
        NetOutput output;
        network_evaluate(network, &planes, first ^ order[i % SYMMETRY_COUNT], &output);
        add_share(mean, &output, fast->width * fast->height, 1 / (float)(i + 1));
    }
}

void evaluate(Network *network, const Game *game, const FastBoard *fast, int first, int symmetries,
              Evaluation *evaluation) {
    mean_output(network, fast, first, symmetries, &evaluation->output);
    evaluation_complete(evaluation, game, fast);
}

void evaluation_complete(Evaluation *evaluation, const Game *game, const FastBoard *fast) {
    const NetOutput *output = &evaluation->output;
    float lead = (float)colour_sign(fast->to_move) * output->lead -
                 (float)game_area_to_beat(game, fast) / TENGEN_POINT;
    evaluation->value = (Value){(1 + tanhf(lead / output->spread / 2)) / 2, lead};
    evaluation->spread = output->spread;
}

void evaluation_policy(const Evaluation *evaluation, const Game *game, float *policy) {
    int area = board_area(&game->board);
    float best = -INFINITY;
    for (int i = 0; i <= area; i++) {
        bool is_legal = i == area || game->playable[fast_cell(&game->fast, i)];
        policy[i] = is_legal ? evaluation->output.policy_logits[i] : -INFINITY;
        best = fmaxf(best, policy[i]);
    }
    float sum = 0;
    for (int i = 0; i <= area; i++) {
        policy[i] = expf(policy[i] - best);
        sum += policy[i];
    }
    for (int i = 0; i <= area; i++) {
        policy[i] /= sum;
    }
}

Value evaluate_ending(Network *network, const Game *game, const FastBoard *fast) {
    OwnershipMap map;
    evaluate_ownership(network, fast, 2, &map);
    int lead = game_count(game, fast, map.dead);
    return (Value){lead == 0 ? 0.5F : (float)(lead > 0), (float)lead / TENGEN_POINT};
}

void evaluate_ownership(Network *network, const FastBoard *fast, int symmetries,
                        OwnershipMap *map) {
    NetOutput own;
    NetOutput others;
    FastBoard quiet;
    fast_copy(&quiet, fast);
    quiet.last = quiet.before_last = FAST_PASS;
    mean_output(network, &quiet, 0, symmetries / 2, &own);
    fast_play(&quiet, FAST_PASS);
    mean_output(network, &quiet, SYMMETRY_MIRROR, symmetries / 2, &others);
    Board board;
    int8_t ownership[FAST_MAX_POINTS] = {0};
    fast_export(fast, &board);
    for (int point = 0; point < board_area(&board); point++) {
        float share = (own.ownership[point] - others.ownership[point]) / 2;
        ownership[point] = (int8_t)(colour_sign(fast->to_move) * lroundf(100 * share));
    }
    ownership_map_init(map, &board, ownership, true);
}
