#include "app/diagram/figure.h"

#include "os/files.h"
#include "os/paths.h"

static TengenOk collect(void *context, const char *bytes, uint32_t length) {
    Buffer *contents = context;
    buffer_add(contents, bytes, length);
    return !contents->failed;
}

static bool add_picture(TengenApp *app, const Figure *figure, const char *format,
                        TengenPainter painter, Buffer *contents) {
    Pool pool = {0};
    TengenDrawing drawing = figure_draw(figure, &pool);
    bool added = app_allocated(app, !pool.failed);
    if (added && text_equal(format, "svg")) {
        drawing_add_svg(&drawing, contents);
    } else if (added) {
        added =
            painter(&drawing, format, &(TengenOutput){sizeof(TengenOutput), contents, collect}) ||
            REPORT_FAILURE(app->reporter, TR("The picture could not be drawn."));
    }
    pool_free(&pool);
    return added;
}

static const char *format_of(TengenApp *app, const char *path, bool has_painter) {
    static const char *const formats[] = {"txt", "svg", "png", "pdf"};
    for (int i = 0; i < (has_painter ? COUNT_OF(formats) : 2); i++) {
        if (text_equal_any_case(path_extension(path), formats[i])) {
            return formats[i];
        }
    }
    REPORT_FAILURE(app->reporter, TR("Cannot write %1: its name must end in one of %2."), path,
                   has_painter ? ".png, .svg, .pdf, .txt" : ".svg, .txt");
    return NULL;
}

TengenOk tengen_app_save_diagram(TengenApp *app, const TengenDiagram *diagram, const char *path,
                                 TengenPainter painter) {
    if (!app_needs_game(app)) {
        return false;
    }
    const char *format = format_of(app, path, painter != NULL);
    Figure *figure = format ? figure_create(app, diagram) : NULL;
    Buffer contents = {0};
    bool saved = figure != NULL;
    if (saved && text_equal(format, "txt")) {
        figure_add_text(app, figure, &contents);
    } else if (saved) {
        saved = add_picture(app, figure, format, painter, &contents);
    }
    saved = saved && app_allocated(app, !contents.failed) &&
            os_write_file(path, contents.bytes, contents.length, app->reporter);
    if (saved) {
        APP_TELL(app, TR("Saved %1."), path_file_name(path));
    }
    buffer_free(&contents);
    figure_destroy(figure);
    return app_finish(app, saved);
}

const char *tengen_app_diagram_text(TengenApp *app, const TengenDiagram *diagram) {
    if (!app_needs_game(app)) {
        return NULL;
    }
    Figure *figure = figure_create(app, diagram);
    if (!figure) {
        app_finish_or_refuse(app, false);
        return NULL;
    }
    figure_add_text(app, figure, app_new_text(app));
    figure_destroy(figure);
    return buffer_text(&app->text);
}
