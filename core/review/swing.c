/* What changes hands between the position after the move and that after the better one. */
#include "review/evidence.h"

static int lost_between(const MoveChoice *choice, int after_played, int after_better) {
    return choice->played.colour == TENGEN_BLACK ? after_better - after_played
                                                 : after_played - after_better;
}

static int lost_in_search(const MoveChoice *choice, int point) {
    return lost_between(choice, choice->after_played[point], choice->after_better[point]);
}

/* A search's ownership follows one line of play, and so overstates what goes with that line. The
 * raw one knows no line, but misses tactics. Their mean is nearer the truth than either. */
int ownership_lost(const MoveChoice *choice, int point) {
    int searched = lost_in_search(choice, point);
    if (!choice->raw_after_played) {
        return searched;
    }
    int raw =
        lost_between(choice, choice->raw_after_played[point], choice->raw_after_better[point]);
    return (searched + raw) / 2;
}

void swing_add(Swing *swing, const MoveChoice *choice, int point) {
    swing->lost += ownership_lost(choice, point);
    swing->searched += lost_in_search(choice, point);
    if (choice->raw_after_played) {
        swing->disputed += abs(choice->after_played[point] - choice->raw_after_played[point]) +
                           abs(choice->after_better[point] - choice->raw_after_better[point]);
    }
}

bool swing_explains_loss(Swing swing, const MoveChoice *choice) {
    return 2 * swing.lost >= choice->loss;
}

bool swing_is_clear(Swing swing) {
    return 5 * swing.searched >= 4 * swing.lost && 5 * swing.lost >= 3 * swing.disputed;
}
