#include "review/words.h"

#include "kit/text.h"
#include "review/grades.h"

/* A side is the favourite from this win rate on. */
enum { FAVOURITE = TENGEN_CERTAIN * 60 / 100 };

/* The few moves of a small board may leave little but the guess that is made for everyone. */
enum { MAX_TOLD_REACH = 5 };

static ShortText tenths_text(int64_t hundredths) {
    return points_text((int32_t)((hundredths + 5) / 10 * 10));
}

/* The win rate is always that of one side, so that a listener can follow it from move to move. */
void review_add_outlook(const ReviewVoice *voice, Buffer *out, int moment) {
    int colour = voice->colour ? voice->colour : TENGEN_BLACK;
    outlook_add(voice->describer->wording, out, STONE_NAME(colour),
                voice->review->moments[moment].outlook, colour, voice->review->has_lead);
}

void review_add_grade(const ReviewVoice *voice, Buffer *out, int moment, bool all) {
    static const char *const names[] = {
        NULL, TR("a fine move"), TR("good"), TR("an inaccuracy"), TR("a mistake"), TR("a blunder")};
    int grade = review_grade(voice->review, moment);
    ShortText loss = tenths_text(voice->review->moments[moment].loss.lead);
    if (grade == TENGEN_GRADE_NONE || (grade == TENGEN_GRADE_GOOD && !all)) {
        return;
    }
    REVIEW_ADD(voice, out, ", ", names[grade]);
    if (voice->review->has_lead && !text_equal(loss.text, "0")) {
        REVIEW_ADD(voice, out, ", ", TR("loses %1 {point|points}"), loss.text);
    }
}

void review_add_line(const ReviewVoice *voice, Buffer *out, const Line *line, int first_colour,
                     int most) {
    for (int i = 0; i < line->length && i < most; i++) {
        REVIEW_ADD(voice, out, ", ", line->points[i] < 0 ? TR("%1's pass") : TR("%1 %2"),
                   STONE_NAME(i % 2 ? other_colour(first_colour) : first_colour),
                   review_place(voice, line->points[i]).text);
    }
}

static void add_move(const ReviewVoice *voice, Buffer *out, const Moment *moment) {
    WORDING_ADD(voice->describer->wording, out,
                moment->move.point < 0 ? TR("Move %1, %2 passes.") : TR("Move %1, %2 %3."),
                integer_text(moment->number).text, STONE_NAME(moment->move.colour),
                review_place(voice, moment->move.point).text);
}

static void add_cost(const ReviewVoice *voice, Buffer *out, const Mistake *mistake) {
    const Moment *moment = &voice->review->moments[mistake->moment];
    int colour = moment->move.colour;
    int points = outlook_points(moment->loss);
    const char *in_winrate =
        points > 0
            ? TR("The move cost about %1 {point|points}, and %2's chance fell from %3%% to %4%%.")
            : TR("%2's chance fell from %3%% to %4%%.");
    const char *in_points = TR("The move cost about %1 {point|points}.");
    if (mistake->reason.kind == REASON_LOST_POINTS && mistake->reason.points_lost < points) {
        in_points = TR("In all, the move cost about %1 {point|points}.");
        in_winrate = TR("In all, the move cost about %1 {point|points}, and %2's chance fell from "
                        "%3%% to %4%%.");
    }
    REVIEW_ADD(voice, out, " ", mistake->is_decided ? in_points : in_winrate,
               integer_text(points).text, STONE_NAME(colour),
               integer_text(outlook_percent(mistake->better, colour)).text,
               integer_text(outlook_percent(mistake->played, colour)).text);
}

static const char *better_template(const Mistake *mistake, int width) {
    int better = mistake->better_line.points[0];
    if (!reason_is_near(&mistake->reason, width, better, IN_THE_FIGHT)) {
        return better < 0 ? TR("A pass was better.") : TR("%1 was better.");
    }
    return mistake->reason.kind == REASON_GROUP_DIES    ? TR("%1 saves them.")
           : mistake->reason.kind == REASON_MISSED_KILL ? TR("%1 kills them.")
                                                        : TR("%1 was better.");
}

void review_add_mistake(const ReviewVoice *voice, Buffer *out, int index) {
    const Mistake *mistake = &voice->review->mistakes[index];
    const Moment *moment = &voice->review->moments[mistake->moment];
    add_move(voice, out, moment);
    review_add_reason(voice, out, mistake);
    REVIEW_ADD(voice, out, " ", better_template(mistake, voice->describer->width),
               review_place(voice, mistake->better_line.points[0]).text);
    add_cost(voice, out, mistake);
    if (mistake->missed_for > 0) {
        REVIEW_ADD(voice, out, " ", TR("Both sides missed this point for %1 {move|moves}."),
                   integer_text(mistake->missed_for).text);
    }
}

void review_add_praise(const ReviewVoice *voice, Buffer *out, int moment) {
    const Moment *it = &voice->review->moments[moment];
    add_move(voice, out, it);
    REVIEW_ADD(voice, out, " ",
               it->better < 0
                   ? TR("A fine move that was hard to find.")
                   : TR("A fine move that was hard to find: the natural %1 is clearly worse."),
               review_place(voice, it->better).text);
}

static void add_story(const ReviewVoice *voice, Buffer *out) {
    const Moment *moments = voice->review->moments;
    int from = voice->review->moment_count - 1;
    int colour = moments[from].outlook.winrate > TENGEN_CERTAIN / 2 ? TENGEN_BLACK : TENGEN_WHITE;
    if (outlook_winrate(moments[from].outlook, colour) < FAVOURITE) {
        WORDING_ADD(voice->describer->wording, out, TR("The game is close after the last move."));
        return;
    }
    while (from > 0 && outlook_winrate(moments[from - 1].outlook, colour) >= FAVOURITE) {
        from--;
    }
    WORDING_ADD(voice->describer->wording, out,
                from > 0 ? TR("%1 was the favourite from move %2 on.")
                         : TR("%1 was the favourite all along."),
                STONE_NAME(colour), integer_text(moments[from].number).text);
}

void review_add_rank(const Wording *wording, Buffer *out, const char *name, RankEstimate estimate,
                     bool is_on_ranked_board) {
    wording_add_item(wording, out, " ", "");
    rank_estimate_add_sentence(wording, out, name, estimate);
    if (!is_on_ranked_board) {
        WORDING_ADD_ITEM(
            wording, out, " ",
            TR("The estimate was measured on 19x19, and is less sure on other boards."));
    }
}

static void add_played_like(const ReviewVoice *voice, Buffer *out, int colour,
                            const char *separator) {
    const Wording *wording = voice->describer->wording;
    Buffer sentence = {0};
    int reach = voice->review->played_like[colour].give_or_take;
    if (reach > 0 && (reach <= MAX_TOLD_REACH || review_is_on_ranked_board(voice->review))) {
        review_add_rank(wording, &sentence, wording_name(wording, colour),
                        voice->review->played_like[colour],
                        review_is_on_ranked_board(voice->review));
        wording_add_item(wording, out, separator, buffer_text(&sentence));
    }
    buffer_free(&sentence);
}

void review_add_summary(const ReviewVoice *voice, Buffer *out) {
    int colour = voice->colour;
    int count = 0;
    for (int i = 0; i < voice->review->mistake_count; i++) {
        count += !colour || review_mistake_colour(voice->review, i) == colour;
    }
    const char *some = colour ? TR("Found %1 big {mistake|mistakes} by %2.")
                              : TR("Found %1 big {mistake|mistakes}.");
    const char *none = colour ? TR("Found no clear mistake by %2.") : TR("Found no clear mistake.");
    add_story(voice, out);
    REVIEW_ADD(voice, out, " ", count > 0 ? some : none, integer_text(count).text,
               STONE_NAME(colour));
    add_played_like(voice, out, colour, " ");
}

void review_add_side_summary(const ReviewVoice *voice, Buffer *out, int colour) {
    static const char *const parts[] = {
        TR("Opening: lost %1 {point|points} in %2 {move|moves}, %3 a move."),
        TR("Middle game: lost %1 {point|points} in %2 {move|moves}, %3 a move."),
        TR("Endgame: lost %1 {point|points} in %2 {move|moves}, %3 a move.")};
    SideSummary summary = review_summarise(voice->review, colour);
    const int *grades = summary.grades;
    WORDING_ADD(voice->describer->wording, out,
                TR("%1: %2 fine, %3 good, %4 {inaccuracy|inaccuracies}, %5 {mistake|mistakes}, %6 "
                   "{blunder|blunders}."),
                STONE_NAME(colour), integer_text(grades[TENGEN_GRADE_GREAT]).text,
                integer_text(grades[TENGEN_GRADE_GOOD]).text,
                integer_text(grades[TENGEN_GRADE_INACCURACY]).text,
                integer_text(grades[TENGEN_GRADE_MISTAKE]).text,
                integer_text(grades[TENGEN_GRADE_BLUNDER]).text);
    add_played_like(voice, out, colour, "\n");
    for (int part = 0; voice->review->has_lead && part < PART_COUNT; part++) {
        if (summary.moves[part] > 0) {
            REVIEW_ADD(voice, out, "\n", parts[part],
                       integer_text(outlook_points((Outlook){.lead = summary.loss[part]})).text,
                       integer_text(summary.moves[part]).text,
                       tenths_text(summary.loss[part] / summary.moves[part]).text);
        }
    }
}
