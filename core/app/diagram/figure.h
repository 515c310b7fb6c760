/* What a diagram shows, apart from how it is drawn. */
#ifndef APP_DIAGRAM_FIGURE_H
#define APP_DIAGRAM_FIGURE_H

#include "app/app_state.h"

typedef struct Figure {
    Board board;
    int32_t numbers[TENGEN_MAX_POINTS];
    Markup markup;
    ShortText columns[TENGEN_MAX_SIZE];
    ShortText rows[TENGEN_MAX_SIZE];
    Buffer title;
    Buffer notes; /* the moves that have no stone of their own, such as "12 at 5"; one to a line */
} Figure;

/* NULL after a report. */
Figure *figure_create(TengenApp *app, const TengenDiagram *diagram);
void figure_destroy(Figure *figure);

void figure_add_text(TengenApp *app, const Figure *figure, Buffer *out);

/* Its shapes are in the pool; check `pool->failed`. */
TengenDrawing figure_draw(const Figure *figure, Pool *pool);

void drawing_add_svg(const TengenDrawing *drawing, Buffer *out);

#endif
