/* The checks that call a plugin directly. Each gets a tengen-worker of its own, so that a crash or
 * a hang is known to be that step's. */
#ifndef HOST_CHECK_STEPS_H
#define HOST_CHECK_STEPS_H

#include "host/loaded_plugin.h"

typedef struct CheckSubject {
    const LoadedPlugin *plugin;
    const char *sample; /* a file's path, or "" */
    const TengenReporter *reporter;
} CheckSubject;

typedef struct CheckStep {
    const char *interface_id;
    const char *title;
    bool (*run)(const CheckSubject *subject);
} CheckStep;

/* Ends with {0}. */
const CheckStep *check_steps(void);

bool check_step_run(const char *title, const LoadedPlugin *plugin, const char *sample,
                    const TengenReporter *reporter);

/* rules.c */
bool check_rules_sizes(const CheckSubject *subject);
bool check_rules_ko(const CheckSubject *subject);
bool check_rules_games(const CheckSubject *subject);

/* scorer.c */
bool check_scorer_sizes(const CheckSubject *subject);
bool check_scorer_sums(const CheckSubject *subject);

/* format.c */
bool check_format_names(const CheckSubject *subject);
bool check_format_junk(const CheckSubject *subject);
bool check_format_round_trip(const CheckSubject *subject);
bool check_format_damage(const CheckSubject *subject);

#endif
