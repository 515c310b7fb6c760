/* The opponent interface: chooses a move.
 * It runs in a child process, where standard input and output lead nowhere. The host calls one
 * function at a time, all from one thread, and may end the process at any moment. */
#ifndef TENGEN_OPPONENT_H
#define TENGEN_OPPONENT_H

#include "tengen/go.h"
#include "tengen/plugin.h"

#define TENGEN_OPPONENT_1 "tengen.opponent/1"

/* The whole game so far. Each request carries it, so an opponent needs no memory, and one that has
 * some compares the moves with those it saw last. */
typedef struct TengenPosition {
    uint32_t size;
    uint32_t traits;
    int32_t width;
    int32_t height;
    int32_t komi;
    int32_t compensation; /* White gets this too, against handicap stones */
    int32_t handicap;
    int32_t to_move;
    int32_t black_captures; /* White stones that Black has taken */
    int32_t white_captures;
    int32_t passes; /* in a row just now; 0 after a resumed review. The second ends play. */
    int32_t move_count;
    const TengenMove *moves; /* those since `start`; a record's may break the rules */
    const uint8_t *start;    /* the board after the last setup */
    const uint8_t *stones;   /* the board now */
    const uint8_t *legal;    /* width * height bytes, 1 where `to_move` may play */
    /* The last memo that this opponent left with a move of `to_move` on this line, or "". It comes
     * from a saved file, so read it with care. */
    const char *memo;
} TengenPosition;

/* How to search. If `playouts` or `time_ms` is given, the two replace both limits of the level,
 * and one that is 0 sets no limit. */
typedef struct TengenSearch {
    uint32_t size;
    int32_t playouts;
    int32_t time_ms;
    int32_t clock_ms;   /* the most that the game clock allows, whatever the limits; 0: no clock */
    int32_t threads;    /* 0: as the level likes */
    int32_t may_resign; /* 0 or 1 */
    uint64_t seed;      /* with one thread and no time limit, a seed should fix the answer */
    const char *level;  /* the id of one of the opponent's levels */
    void *context;
    /* 1 once the host wants the best answer so far, at once. Cheap, and safe from any thread. */
    int32_t (*should_stop)(void *context);
    /* Where the person at the board stands on the app's rank ladder: from 0, a new player's place,
     * to `ladder_top`. Both are 0 where no person plays. */
    int32_t ladder_place;
    int32_t ladder_top;
    /* For an opponent that is slow to start, as an engine that tunes itself to a graphics card is.
     * Call it at least every 5 s until the start is over, from the thread that the host called. The
     * host shows that, lets the user cancel, and counts its deadline from the last call. It may be
     * NULL, and an older host lacks it: see TENGEN_HAS. */
    void (*still_starting)(void *context);
} TengenSearch;

enum { TENGEN_BY_OPPONENT = 0, TENGEN_BY_GUARD = 1 /* a check overruled the opponent's choice */ };

/* The moves that an opponent thought of and had to give up, by the rule that each broke. This never
 * grows. */
typedef struct TengenRejected {
    int32_t taken;
    int32_t suicide;
    int32_t ko; /* or superko */
    int32_t off_board;
    int32_t unreadable;
    int32_t other;
} TengenRejected;

enum { TENGEN_MEMO_CAPACITY = 4096 /* the least that a host gives, the NUL included */ };
enum { TENGEN_NAME_CAPACITY = 64 };

/* The host makes it, zeroed but for `size` and the memo, with `point` at TENGEN_NO_POINT. The
 * plugin fills it in; only `point` is required. */
typedef struct TengenAnswer {
    uint32_t size;
    int32_t point; /* a legal point, TENGEN_PASS or TENGEN_RESIGN */
    int32_t chosen_by;
    int32_t playouts;        /* or visits: the work done for this answer */
    uint64_t signature;      /* a digest of the search, which changes when the search does */
    TengenRejected rejected; /* counted even if `choose` fails */
    /* Who really plays, if the plugin only stands in for another: "GNU Go 3.8". Unless it is left
     * empty, this one line takes the place of the plugin's name on the board and in the record. */
    char name[TENGEN_NAME_CAPACITY];
    uint32_t memo_capacity;
    /* The host's buffer, which starts as a copy of the position's memo. The UTF-8 text that is left
     * in it is saved with the move, so it survives a restart and follows an undo. */
    char *memo;
} TengenAnswer;

enum {
    /* If the answer is late or the process cannot start, the host plays a quick legal move and says
     * so. Without this, it shows the failure and offers to try again. */
    TENGEN_LEVEL_FALLBACK = 1 << 0,
    /* It plays as a person of its rank would, and is not only as strong. */
    TENGEN_LEVEL_HUMAN_LIKE = 1 << 1,
    /* Once the player has a rating, the app asks the nearest of the opponent's human-like levels
     * in its place. */
    TENGEN_LEVEL_ADAPTIVE = 1 << 2
};

/* Ranks are counted in kyu, and on below 1: 1 dan is 0, and 2 dan is -1. */
enum { TENGEN_MAX_KYU = 30, TENGEN_MIN_KYU = -8 };

typedef struct TengenLevel {
    uint32_t size;
    uint32_t flags;
    /* The host gives up on an answer after this long, and asks to stop shortly before.
     * 0 stands for one minute. */
    int32_t deadline_ms;
    const char *id; /* stored in games */
    const char *label;
    const char *description; /* one sentence */
    /* 1 if `kyu` is the rank of the people with whom it has an even game on 19x19. Only games
     * against such a level are rated. */
    int32_t has_rank;
    int32_t kyu;
} TengenLevel;

typedef struct TengenOpponentInfo {
    uint32_t size;
    uint32_t traits; /* all that it understands */
    int32_t min_size;
    int32_t max_size;
    /* At least one, ending with NULL. The app starts with the first; the last is the strongest, and
     * is used when none is named. */
    const TengenLevel *const *levels;
    const TengenOption *const *options; /* ends with NULL; may be NULL */
} TengenOpponentInfo;

typedef struct TengenOpponentSetup {
    uint32_t size;
    int32_t setting_count;
    const TengenSetting *settings; /* a checked value for every option, in their order */
    /* An existing folder of the plugin's own, for what it keeps between this player's games.
     * Several processes may use it at once. NULL when nothing is to be kept, as in a match. */
    const char *data_folder;
    const char *library_folder; /* where the plugin's file is, to find those that came with it */
} TengenOpponentSetup;

/* One running opponent. The plugin defines it. It may be asked about any number of games. */
typedef struct TengenOpponentState TengenOpponentState;

typedef struct TengenOpponent {
    const TengenOpponentInfo *info; /* static */

    /* NULL on failure. */
    TengenOpponentState *(*create)(const TengenOpponentSetup *setup,
                                   const TengenReporter *reporter);
    void (*destroy)(TengenOpponentState *state);

    /* Chooses a move for `position->to_move`. The host checks it against the rules. */
    TengenOk (*choose)(TengenOpponentState *state, const TengenPosition *position,
                       const TengenSearch *search, TengenAnswer *answer,
                       const TengenReporter *reporter);
} TengenOpponent;

#endif
