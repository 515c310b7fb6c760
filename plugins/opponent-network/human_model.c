#include "human_model.h"

#include "evaluation.h"
#include "kit/random.h"
#include "kit/symmetry.h"
#include "os/paths.h"

#include <math.h>
#include <stdlib.h>

enum { BLEND_INPUTS = 4, BLEND_SYMMETRIES = 2 };

/* How often the network would play a person's move says more of their rank than the human model
 * can by itself. So each term of a logit is made anew from four inputs: the human model's last two
 * terms, and the logarithms of the move's share in its middle rank's policy and in the network's.
 * train/fit_blend.py prints the table. */
static const float blend[BLEND_INPUTS][RANK_TERMS] = {{-0.265F, 0.786F, -0.133F},
                                                      {-0.482F, -0.014F, 1.430F},
                                                      {-0.131F, -0.122F, -0.066F},
                                                      {0.144F, 0.192F, 0.180F}};

/* Below this share, one move is as unlikely as another. */
static const float min_share = 3e-4F;

bool human_model_init(HumanModel *model, const char *folder) {
    *model = (HumanModel){.path = path_join(folder, HUMAN_WEIGHTS_FILE)};
    return model->path != NULL;
}

void human_model_free(HumanModel *model) {
    human_network_destroy(model->network);
    free(model->path);
}

bool human_model_evaluate(HumanModel *model, const Game *game, uint64_t seed, HumanOutput *output,
                          const TengenReporter *reporter) {
    if (!model->network) {
        model->network = human_network_load(model->path, kernels_fastest(), reporter);
    }
    if (model->network) {
        int symmetry = random_below(&(Random){seed}, SYMMETRY_COUNT);
        human_network_evaluate(model->network, &game->fast, symmetry, output);
    }
    return model->network != NULL;
}

static void blend_in(Network *network, const Game *game, int symmetry, HumanOutput *output) {
    Evaluation evaluation;
    float human[FAST_MAX_POINTS];
    float strong[FAST_MAX_POINTS + 1];
    evaluate(network, game, &game->fast, symmetry, BLEND_SYMMETRIES, &evaluation);
    /* The human model knows no pass. */
    evaluation.output.policy_logits[output->area] = -1e3F;
    evaluation_policy(&evaluation, game, strong);
    human_policy(output, game->position->legal, MIDDLE_KYU, human);
    for (int point = 0; point < output->area; point++) {
        float *terms = output->terms[point];
        float inputs[BLEND_INPUTS] = {terms[1], terms[2], logf(human[point] + min_share),
                                      logf(strong[point] + min_share)};
        terms[1] = terms[2] = 0;
        for (int input = 0; input < BLEND_INPUTS; input++) {
            for (int term = 0; term < RANK_TERMS; term++) {
                terms[term] += inputs[input] * blend[input][term];
            }
        }
    }
}

bool human_model_predict(HumanModel *model, Network *network, const Game *game,
                         const TengenHumanPolicyRequest *request, const TengenReporter *reporter) {
    HumanOutput output;
    /* The symmetry changes from move to move, so that its errors even out over a game. */
    if (!human_model_evaluate(model, game, (uint64_t)game->position->move_count, &output,
                              reporter)) {
        return false;
    }
    blend_in(network, game, game->position->move_count % SYMMETRY_COUNT, &output);
    float *policy = request->policies;
    for (int i = 0; i < request->rank_count; i++, policy += output.area + 1) {
        bool has_point =
            human_policy(&output, game->position->legal, (float)request->kyu[i], policy);
        policy[output.area] = has_point ? 0 : 1;
    }
    return true;
}
