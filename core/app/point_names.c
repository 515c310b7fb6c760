#include "app/point_names.h"

#include "app/naming.h"
#include "app/teach/hinting.h"

const char *mark_name(int mark) {
    static const char *const names[] = {
        [TENGEN_MARK_NONE] = NULL,           [TENGEN_MARK_CIRCLE] = TR("circle"),
        [TENGEN_MARK_SQUARE] = TR("square"), [TENGEN_MARK_TRIANGLE] = TR("triangle"),
        [TENGEN_MARK_CROSS] = TR("cross"),   [TENGEN_MARK_LABEL] = TR("label %1")};
    return names[mark];
}

static void add_detail(TengenApp *app, Buffer *out, bool applies, const char *english,
                       const char *argument) {
    if (applies) {
        APP_ADD_ITEM(app, out, ", ", english, argument);
    }
}

void point_add_contents(TengenApp *app, Buffer *out, int point) {
    const TengenSnapshot *shown = tengen_app_snapshot(app);
    int stone = shown->stones[point];
    int flags = shown->flags[point];
    int owner = shown->owners[point];
    int likely = shown->estimate ? likely_owner(shown->estimate[point]) : TENGEN_EMPTY;
    bool numbered = shown->move_numbers[point] && setting_is_on(app, TENGEN_SETTING_MOVE_NUMBERS);
    APP_ADD(app, out, stone ? "%1" : TR("empty"), SMALL_STONE_NAME(stone));
    add_detail(app, out, numbered, TR("move %1"), integer_text(shown->move_numbers[point]).text);
    add_detail(app, out, flags & TENGEN_FLAG_DEAD, shown->estimate ? TR("likely dead") : TR("dead"),
               "");
    add_detail(app, out, owner && !stone, TR("%1's point"), STONE_NAME(owner));
    add_detail(app, out, likely && !stone, TR("likely %1's"), STONE_NAME(likely));
    add_detail(app, out, flags & TENGEN_FLAG_OPEN, TR("unsettled"), "");
    add_detail(app, out, shown->marks[point], mark_name(shown->marks[point]), shown->labels[point]);
    hinting_add_to_name(app, out, point);
    add_detail(app, out, flags & TENGEN_FLAG_VARIATION, TR("a next move"), "");
    add_detail(app, out, point == shown->preview, TR("preview"), "");
}

const char *tengen_app_point_name(TengenApp *app, int32_t point) {
    Buffer *text = app_new_text(app);
    if (app->game && board_has_point(&game_viewed(app->game)->board, point)) {
        buffer_add_text(text, app_place(app, point).text);
        wording_add_item(&app->wording, text, ", ", "");
        point_add_contents(app, text, point);
    }
    return buffer_text(text);
}
