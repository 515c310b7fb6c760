#include "library/profiles.h"

#include "document/ranking.h"
#include "kit/number.h"
#include "kit/text.h"
#include "library/folding.h"

#include <stdlib.h>

enum { ANY_INDEX = -1 };

struct Profiles {
    Storage *storage;
    const Wording *wording;
    TengenProfile shown;
    Pool texts;
};

Profiles *profiles_create(Storage *storage, const Wording *wording) {
    Profiles *profiles = calloc(1, sizeof *profiles);
    if (profiles) {
        *profiles = (Profiles){.storage = storage, .wording = wording};
    }
    return profiles;
}

void profiles_destroy(Profiles *profiles) {
    if (profiles) {
        pool_free(&profiles->texts);
        free(profiles);
    }
}

static Store *store_of(const Profiles *profiles) { return storage_store(profiles->storage); }

static const char *shown_name(const Profiles *profiles, const char *name) {
    return name[0] ? name : wording_translate(profiles->wording, TR("Player 1"));
}

typedef struct Lookup {
    Pool *texts;
    int index; /* or ANY_INDEX, for the one with the id */
    int64_t id;
    int seen;
    Profile found;
} Lookup;

static void look_at_profile(void *context, const Profile *profile) {
    Lookup *lookup = context;
    if (lookup->seen++ == lookup->index || profile->id == lookup->id) {
        lookup->found = *profile;
        lookup->found.name = pool_text(lookup->texts, profile->name);
    }
}

/* Its id is 0 if there is none. Its name lasts until the next call. */
static Profile find_profile(Profiles *profiles, int index, int64_t id) {
    pool_free(&profiles->texts);
    Lookup lookup = {.texts = &profiles->texts, .index = index, .id = id};
    bool listed = store_of(profiles) &&
                  store_list_profiles(store_of(profiles), look_at_profile, &lookup, NULL);
    return listed && lookup.found.id ? lookup.found : (Profile){.name = ""};
}

static const char *keep(Profiles *profiles, Buffer *text) {
    const char *kept = pool_text(&profiles->texts, buffer_text(text));
    buffer_clear(text);
    return kept;
}

const TengenProfile *profiles_at(Profiles *profiles, int index) {
    Profile found = find_profile(profiles, index, 0);
    if (!found.id) {
        return NULL;
    }
    TengenProfile *profile = &profiles->shown;
    int kyu = found.strength.has_rating ? rating_kyu(found.strength.rating) : WEAKEST_KYU;
    *profile = (TengenProfile){.id = found.id,
                               .is_current = found.id == store_current_profile(store_of(profiles)),
                               .wins = found.wins,
                               .losses = found.losses,
                               .draws = found.draws,
                               .has_rating = found.strength.has_rating,
                               .kyu = kyu < WEAKEST_KYU ? kyu : WEAKEST_KYU,
                               .points = found.strength.place.points,
                               .threshold = ladder_place_threshold(found.strength.place)};
    profile->name = pool_text(&profiles->texts, shown_name(profiles, found.name));
    Buffer text = {0};
    ranking_add_step(profiles->wording, &text, found.strength.place);
    profile->step = keep(profiles, &text);
    if (found.strength.has_rating) {
        rating_add_name(profiles->wording, &text, found.strength.rating);
    } else {
        WORDING_ADD(profiles->wording, &text, TR("no rank yet"));
    }
    profile->rank = keep(profiles, &text);
    WORDING_ADD(profiles->wording, &text, TR("%1 {win|wins}, %2 {loss|losses}, %3 {draw|draws}"),
                integer_text(found.wins).text, integer_text(found.losses).text,
                integer_text(found.draws).text);
    profile->results = keep(profiles, &text);
    ranking_add_progress(profiles->wording, &text, found.strength.place);
    if (!found.strength.has_rating && found.strength.place.step > 0) {
        ranking_add_old_name(profiles->wording, &text, found.strength.place);
    }
    profile->progress = keep(profiles, &text);
    buffer_free(&text);
    return profile;
}

typedef struct NameSearch {
    const Profiles *profiles;
    int64_t except;
    Buffer wanted;
    bool is_taken;
} NameSearch;

/* Names that differ only in capitals or accents would sound the same. */
static void compare_name(void *context, const Profile *profile) {
    NameSearch *search = context;
    Buffer name = {0};
    add_folded(&name, shown_name(search->profiles, profile->name));
    search->is_taken |= profile->id != search->except &&
                        text_equal(buffer_text(&name), buffer_text(&search->wanted));
    buffer_free(&name);
}

static bool check_name(Profiles *profiles, const char *name, int64_t owner,
                       const TengenReporter *reporter) {
    int characters = 0;
    for (const char *at = name; *at; at++) {
        if ((unsigned char)*at < ' ') {
            return REPORT_FAILURE(reporter, TR("A name is one line of text."));
        }
        characters += (*at & 0xC0) != 0x80;
    }
    if (characters == 0 || characters > TENGEN_LONGEST_PROFILE_NAME) {
        return REPORT_FAILURE(reporter, TR("A name has from 1 to %1 characters."),
                              integer_text(TENGEN_LONGEST_PROFILE_NAME).text);
    }
    NameSearch search = {.profiles = profiles, .except = owner};
    add_folded(&search.wanted, name);
    bool listed = store_list_profiles(store_of(profiles), compare_name, &search, reporter);
    buffer_free(&search.wanted);
    return listed && (!search.is_taken ||
                      REPORT_FAILURE(reporter, TR("There is a profile called %1."), name));
}

const char *profiles_name(Profiles *profiles, int64_t id) {
    return shown_name(profiles, find_profile(profiles, ANY_INDEX, id).name);
}

/* Without the spaces around it, for the caller to free. NULL after a report. */
static char *take_name(Profiles *profiles, const char *typed, int64_t owner,
                       const TengenReporter *reporter) {
    if (!check_utf8(typed, reporter)) {
        return NULL;
    }
    char *name = text_copy_trimmed(typed);
    if (name ? check_name(profiles, name, owner, reporter) : report_no_memory(reporter)) {
        return name;
    }
    free(name);
    return NULL;
}

int64_t profiles_add(Profiles *profiles, const char *typed_name, const TengenReporter *reporter) {
    char *name = take_name(profiles, typed_name, 0, reporter);
    int64_t id =
        name ? store_add_profile(store_of(profiles), name, TENGEN_SETTING_SHELL_PREFIX, reporter)
             : 0;
    free(name);
    return id;
}

bool profiles_rename(Profiles *profiles, int64_t id, const char *typed_name,
                     const TengenReporter *reporter) {
    char *name = take_name(profiles, typed_name, id, reporter);
    bool renamed = name && store_rename_profile(store_of(profiles), id, name, reporter);
    free(name);
    return renamed;
}
