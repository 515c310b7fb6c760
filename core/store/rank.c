#include "store/rank.h"

int rank_threshold(Rank rank) {
    if (rank_is_dan(rank)) {
        return 15;
    }
    int kyu = rank_number(rank);
    return kyu >= 11 ? 3 : kyu >= 5 ? 5 : 10;
}

Rank rank_after(Rank rank, Outcome outcome) {
    rank.points += outcome;
    int threshold = rank_threshold(rank);
    if (rank.points >= threshold) {
        return (Rank){.step = rank.step < RANK_TOP_STEP ? rank.step + 1 : RANK_TOP_STEP};
    }
    if (rank.points <= -threshold) {
        return (Rank){.step = rank.step > 0 ? rank.step - 1 : 0};
    }
    return rank;
}
