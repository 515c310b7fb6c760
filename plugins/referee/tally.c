#include "referee/tally.h"

void tally_init(Tally *tally, const TengenCountInput *input, uint8_t *owners) {
    *tally = (Tally){0};
    Board *living = &tally->living;
    board_init(living, input->width, input->height, input->stones);
    for (int point = 0; input->dead && point < board_area(living); point++) {
        if (input->dead[point] && living->stones[point] != TENGEN_EMPTY) {
            tally->dead[living->stones[point]]++;
            living->stones[point] = TENGEN_EMPTY;
        }
    }
    board_surrounded(living, owners);
}

int tally_owned(const Tally *tally, const uint8_t *owners, int colour) {
    int count = 0;
    for (int point = 0; point < board_area(&tally->living); point++) {
        count += owners[point] == colour;
    }
    return count;
}
