#include "ranks.h"

#include "kit/report.h"
#include "kit/text.h"

#define BEGINNER TR("Plays like a beginner of this rank, mistakes included.")
#define CASUAL TR("Plays like a casual player of this rank, mistakes included.")
#define CLUB TR("Plays like a club player of this rank, mistakes included.")
#define DAN TR("Plays like an amateur of this rank, and reads a little ahead.")

#define RANKED(kyu, id, label, sentence)                                                           \
    {                                                                                              \
        sizeof(TengenLevel), TENGEN_LEVEL_HUMAN_LIKE, LEVEL_DEADLINE_MS, (id), (label),            \
            (sentence), 1, (kyu)                                                                   \
    }

const TengenLevel rank_levels[RANK_LEVEL_COUNT] = {
    RANKED(30, "30k", TR("30 kyu"), BEGINNER), RANKED(29, "29k", TR("29 kyu"), BEGINNER),
    RANKED(28, "28k", TR("28 kyu"), BEGINNER), RANKED(27, "27k", TR("27 kyu"), BEGINNER),
    RANKED(26, "26k", TR("26 kyu"), BEGINNER), RANKED(25, "25k", TR("25 kyu"), BEGINNER),
    RANKED(24, "24k", TR("24 kyu"), BEGINNER), RANKED(23, "23k", TR("23 kyu"), BEGINNER),
    RANKED(22, "22k", TR("22 kyu"), BEGINNER), RANKED(21, "21k", TR("21 kyu"), BEGINNER),
    RANKED(20, "20k", TR("20 kyu"), CASUAL),   RANKED(19, "19k", TR("19 kyu"), CASUAL),
    RANKED(18, "18k", TR("18 kyu"), CASUAL),   RANKED(17, "17k", TR("17 kyu"), CASUAL),
    RANKED(16, "16k", TR("16 kyu"), CASUAL),   RANKED(15, "15k", TR("15 kyu"), CASUAL),
    RANKED(14, "14k", TR("14 kyu"), CASUAL),   RANKED(13, "13k", TR("13 kyu"), CASUAL),
    RANKED(12, "12k", TR("12 kyu"), CASUAL),   RANKED(11, "11k", TR("11 kyu"), CASUAL),
    RANKED(10, "10k", TR("10 kyu"), CASUAL),   RANKED(9, "9k", TR("9 kyu"), CLUB),
    RANKED(8, "8k", TR("8 kyu"), CLUB),        RANKED(7, "7k", TR("7 kyu"), CLUB),
    RANKED(6, "6k", TR("6 kyu"), CLUB),        RANKED(5, "5k", TR("5 kyu"), CLUB),
    RANKED(4, "4k", TR("4 kyu"), CLUB),        RANKED(3, "3k", TR("3 kyu"), CLUB),
    RANKED(2, "2k", TR("2 kyu"), CLUB),        RANKED(1, "1k", TR("1 kyu"), CLUB),
    RANKED(0, "1d", TR("1 dan"), DAN),         RANKED(-1, "2d", TR("2 dan"), DAN),
    RANKED(-2, "3d", TR("3 dan"), DAN)};

/* The ranks between two of them get a blend. */
static const HumanStyle anchors[] = {{30, 1.55F, 0, 0, 4},       {25, 1.25F, 0, 0, 4},
                                     {20, 1.03F, 0, 0, 4},       {15, 0.76F, 0, 0, 4},
                                     {10, 0.7F, 0.05F, 1, 3.5F}, {7, 0.65F, 0.12F, 1, 3.2F},
                                     {5, 0.6F, 0.22F, 1, 3},     {3, 0.6F, 0.5F, 2, 3},
                                     {0, 0.6F, 0.9F, 5, 3},      {-2, 0.6F, 1.4F, 10, 2.5F}};

static float between(float from, float to, float share) { return from + (to - from) * share; }

static HumanStyle style_of(float kyu) {
    const HumanStyle *next = anchors + 1;
    while (next->kyu > kyu) {
        next++;
    }
    HumanStyle from = next[-1];
    HumanStyle to = *next;
    float share = (from.kyu - kyu) / (from.kyu - to.kyu);
    return (HumanStyle){between(from.kyu, to.kyu, share),
                        between(from.temperature, to.temperature, share),
                        between(from.care, to.care, share), between(from.visits, to.visits, share),
                        between(from.doubt, to.doubt, share)};
}

bool rank_find_style(const char *id, HumanStyle *style) {
    for (int i = 0; i < RANK_LEVEL_COUNT; i++) {
        if (text_equal(rank_levels[i].id, id)) {
            *style = style_of((float)rank_levels[i].kyu);
            return true;
        }
    }
    return false;
}
