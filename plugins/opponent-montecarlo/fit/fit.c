#include "fit.h"

#include "kit/number.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_LINE = 100 };

void marks_add(Marks *marks, float *odds, int count, int played) {
    int best = 0;
    for (int i = 1; i < count; i++) {
        best = odds[i] > odds[best] ? i : best;
    }
    float highest = odds[best];
    float total = 0;
    for (int i = 0; i < count; i++) {
        odds[i] = expf(odds[i] - highest);
        total += odds[i];
    }
    for (int i = 0; i < count; i++) {
        odds[i] /= total;
    }
    marks->moves++;
    marks->first_guesses += best == played;
    marks->surprise -= logf(odds[played] + 1e-9F);
}

void marks_print(Marks *marks, const char *title) {
    int moves = marks->moves > 0 ? marks->moves : 1;
    printf("%s: %d moves, first guess right %.1f%%, mean surprise %.3f\n", title, marks->moves,
           100.0 * marks->first_guesses / moves, marks->surprise / moves);
    (void)fflush(stdout);
    *marks = (Marks){0};
}

void write_numbers(Buffer *source, const float *values, int count, int scale) {
    size_t line_start = source->length;
    for (int i = 0; i < count; i++) {
        ShortText number = integer_text(lroundf(values[i] * (float)scale));
        if (source->length - line_start + strlen(number.text) + 4 > LONGEST_LINE) {
            buffer_add_char(source, '\n');
            line_start = source->length;
        }
        buffer_add_text(source, number.text);
        buffer_add_char(source, ',');
    }
}
