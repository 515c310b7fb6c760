/* A draw among a few moves, each as likely as it has tickets. */
#ifndef OPPONENT_LOTTERY_H
#define OPPONENT_LOTTERY_H

enum { LOTTERY_ROOM = 48 };

typedef struct Lottery {
    int count;
    int total;
    int cells[LOTTERY_ROOM];
    int tickets[LOTTERY_ROOM];
} Lottery;

/* Quicker than an initialiser, which would clear the arrays. */
static inline void lottery_clear(Lottery *lottery) {
    lottery->count = lottery->total = lottery->cells[0] = lottery->tickets[0] = 0;
}

/* A full lottery takes no more entries. */
static inline void lottery_add(Lottery *lottery, int cell, int tickets) {
    if (lottery->count < LOTTERY_ROOM) {
        lottery->cells[lottery->count] = cell;
        lottery->tickets[lottery->count] = tickets;
        lottery->count += tickets > 0;
        lottery->total += tickets;
    }
}

/* Takes out the entry that holds a ticket, from 0 to `total` - 1, and returns its cell. */
static inline int lottery_take(Lottery *lottery, int ticket) {
    int winner = 0;
    for (int i = 0; i + 1 < lottery->count; i++) {
        ticket -= lottery->tickets[i];
        winner += ticket >= 0;
    }
    lottery->total -= lottery->tickets[winner];
    lottery->tickets[winner] = 0;
    return lottery->cells[winner];
}

#endif
