#include "shapes.h"

#include <math.h>

/* What turns a fitted weight into odds: scale * exp(sharpness * weight). */
static const float anywhere_scale = 64;
static const float anywhere_sharpness = 0.8F;
static const float reply_scale = 1;
static const float reply_sharpness = 1;

static uint8_t odds_of(int kind, int class) {
    float weight = (float)shape_weights[class] / SHAPE_STEPS_PER_UNIT;
    float odds = kind == SHAPE_ANYWHERE ? anywhere_scale * expf(anywhere_sharpness * weight)
                                        : reply_scale * expf(reply_sharpness * weight);
    return (uint8_t)fminf(odds + 0.5F, UINT8_MAX);
}

void shapes_init(Shapes *shapes) {
    int16_t classes[SHAPE_CODES];
    int first = 0;
    for (int kind = 0; kind < SHAPE_KINDS; kind++) {
        first = shapes_classify(kind, first, classes);
        for (int code = 0; code < SHAPE_CODES; code++) {
            shapes->odds[kind][code] = classes[code] < 0 ? 0 : odds_of(kind, classes[code]);
        }
    }
}
