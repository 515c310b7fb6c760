#include "host/check/steps.h"

#include "kit/report.h"
#include "kit/text.h"

static const CheckStep STEPS[] = {
    {TENGEN_RULES_1, "rules: the smallest and the largest board", check_rules_sizes},
    {TENGEN_RULES_1, "rules: setup, capture and ko", check_rules_ko},
    {TENGEN_RULES_1, "rules: random games, played and taken back", check_rules_games},
    {TENGEN_SCORER_1, "scorer: boards of many sizes", check_scorer_sizes},
    {TENGEN_SCORER_1, "scorer: komi, dead stones and sums", check_scorer_sums},
    {TENGEN_FORMAT_1, "format: file name endings", check_format_names},
    {TENGEN_FORMAT_1, "format: files of other kinds", check_format_junk},
    {TENGEN_FORMAT_1, "format: a game written and read", check_format_round_trip},
    {TENGEN_FORMAT_1, "format: files cut short or damaged", check_format_damage},
    {0}};

const CheckStep *check_steps(void) { return STEPS; }

bool check_step_run(const char *title, const LoadedPlugin *plugin, const char *sample,
                    const TengenReporter *reporter) {
    for (const CheckStep *step = STEPS; step->title; step++) {
        if (text_equal(step->title, title) &&
            plugin->descriptor->interface_table(step->interface_id)) {
            return step->run(&(CheckSubject){plugin, sample, reporter});
        }
    }
    return REPORT_FAILURE(reporter, TR("It cannot do what was asked: %1."), title);
}
