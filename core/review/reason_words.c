#include "review/words.h"

enum { MOVES_TOLD = 3 };

/* The arguments are the stones, their place, the other side and its reply. */
static const char *tactical_template(ReasonKind kind) {
    static const char *const templates[REASON_COUNT] = {
        [REASON_RAN_INTO_LADDER] =
            TR("This ran from atari, but the %1 {stone|stones} at %2 cannot get away."),
        [REASON_SELF_ATARI] = TR("This put %1 {stone|stones} in atari: %3 captures at %4."),
        [REASON_LEFT_IN_ATARI] = TR("This left %1 {stone|stones} in atari: %3 captures at %4."),
        [REASON_MISSED_CAPTURE] = TR("This missed the capture of %1 {stone|stones} at %2."),
        [REASON_ALLOWED_DOUBLE_ATARI] = TR("This let %3 play a double atari at %4."),
        [REASON_ALLOWED_CHASE] = TR("This let %3 catch %1 {stone|stones} with an atari at %4."),
        [REASON_MISSED_CHASE] =
            TR("This missed an atari from which %1 {stone|stones} at %2 could not get away."),
        [REASON_MISSED_DOUBLE_ATARI] = TR("This missed a double atari."),
        [REASON_MISSED_LIFE] = TR("This missed the move that gives the group at %2 two eyes."),
        [REASON_ALLOWED_LIFE] = TR("This let %3 make two eyes at %4."),
        [REASON_ALLOWED_CUT] = TR("This let %3 cut at %4."),
        [REASON_FILLED_EYE] = TR("This filled an eye of its own group."),
        [REASON_SETTLED_AREA] = TR("This was played where nothing can change any more."),
        [REASON_EARLY_PASS] = TR("The game was not over yet.")};
    return templates[kind];
}

static const char *death_template(const Reason *reason) {
    if (reason->eyes == EYES_UNTOLD) {
        return reason->is_pressed ? TR("This loses %1 %2 stones %3: %4 kills at %5.")
                                  : TR("This leaves %1 %2 stones %3 to die.");
    }
    if (reason->eyes == 0) {
        return reason->is_pressed
                   ? TR("This leaves %1 %2 stones %3 without an eye: %4 kills at %5.")
                   : TR("This leaves %1 %2 stones %3 dead, without an eye.");
    }
    return reason->is_pressed ? TR("This leaves %1 %2 stones %3 with one eye: %4 kills at %5.")
                              : TR("This leaves %1 %2 stones %3 dead, with one eye.");
}

/* The arguments are the stones, their colour, their zone, the other side and its reply. */
static const char *group_template(const Reason *reason) {
    switch (reason->kind) {
    case REASON_GROUP_DIES:
        return death_template(reason);
    case REASON_GROUP_WEAK:
        return reason->is_pressed ? TR("This leaves %1 %2 stones %3 weak: %4 attacks at %5.")
                                  : TR("This leaves %1 %2 stones %3 weak.");
    case REASON_STONES_CUT_OFF:
        return TR("This lets %4 cut off %1 %2 stones %3, at %5.");
    case REASON_MISSED_KILL:
        return reason->is_pressed
                   ? TR("This misses the chance to kill %1 %2 stones %3: %4 saves them at %5.")
                   : TR("This misses the chance to kill %1 %2 stones %3.");
    case REASON_MISSED_ATTACK:
        return reason->is_pressed
                   ? TR("This misses an attack on %1 %2 stones %3: %4 defends at %5.")
                   : TR("This misses an attack on %1 %2 stones %3.");
    default:
        return NULL;
    }
}

/* The arguments are the points lost, their zone, the points gained, the other side, its reply and
 * the middle of the points lost. */
static const char *territory_template(const Reason *reason) {
    switch (reason->kind) {
    case REASON_NEEDLESS_ANSWER:
        return TR("This answer was not needed, and gives up sente: the stones are safe without it, "
                  "and a move %2 is worth about %1 {point|points}.");
    case REASON_SMALL_MOVE:
        return reason->points_gained > 0 ? TR("This is a small move, worth about %3 "
                                              "{point|points}, while one %2 is worth about %1.")
                                         : TR("This gains next to nothing, while a move %2 is "
                                              "worth about %1 {point|points}.");
    case REASON_LOST_POINTS:
        return reason->is_pressed
                   ? TR("This gives up about %1 {point|points} around %6, %2: %4 plays %5.")
                   : TR("This gives up about %1 {point|points} around %6, %2.");
    default:
        return NULL;
    }
}

/* Once the stones are lost the line goes elsewhere, and that shows nothing about them. */
static bool answer_stays_in_the_fight(const Mistake *mistake, int width) {
    int moves = 0;
    while (moves < mistake->answer.length &&
           reason_is_near(&mistake->reason, width, mistake->answer.points[moves], IN_THE_FIGHT)) {
        moves++;
    }
    return moves >= MOVES_TOLD;
}

static void add_group_reason(const ReviewVoice *voice, Buffer *out, const Mistake *mistake,
                             int colour) {
    const Reason *reason = &mistake->reason;
    bool is_own = reason->kind != REASON_MISSED_KILL && reason->kind != REASON_MISSED_ATTACK;
    if (reason->is_tenuki) {
        REVIEW_ADD(voice, out, " ", TR("The fight was urgent, and this plays elsewhere."));
    }
    REVIEW_ADD(voice, out, " ", group_template(reason), integer_text(reason->stones).text,
               SMALL_STONE_NAME(is_own ? colour : other_colour(colour)),
               wording_translate(voice->describer->wording, zone_phrase(reason->zone)),
               STONE_NAME(other_colour(colour)), review_place(voice, reason->reply).text);
    if (is_own && answer_stays_in_the_fight(mistake, voice->describer->width)) {
        Buffer line = {0};
        review_add_line(voice, &line, &mistake->answer, other_colour(colour), MOVES_TOLD);
        REVIEW_ADD(voice, out, " ", TR("The sequence is %1."), buffer_text(&line));
        buffer_free(&line);
    }
}

void review_add_reason(const ReviewVoice *voice, Buffer *out, const Mistake *mistake) {
    const Reason *reason = &mistake->reason;
    int colour = voice->review->moments[mistake->moment].move.colour;
    if (tactical_template(reason->kind)) {
        REVIEW_ADD(voice, out, " ", tactical_template(reason->kind),
                   integer_text(reason->stones).text, review_place(voice, reason->point).text,
                   STONE_NAME(other_colour(colour)), review_place(voice, reason->reply).text);
    } else if (group_template(reason)) {
        add_group_reason(voice, out, mistake, colour);
    } else if (territory_template(reason)) {
        REVIEW_ADD(
            voice, out, " ", territory_template(reason), integer_text(reason->points_lost).text,
            wording_translate(voice->describer->wording, zone_phrase(reason->zone)),
            integer_text(reason->points_gained).text, STONE_NAME(other_colour(colour)),
            review_place(voice, reason->reply).text, review_place(voice, reason->point).text);
    }
}
