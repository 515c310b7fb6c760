#include "icon.h"

#include "board_art.h"

QIcon appIcon() {
    TengenTheme theme{};
    tengen_theme("wood", nullptr, 0, &theme);
    const TengenSurface &board = theme.surfaces[TENGEN_EMPTY];
    QIcon icon;
    for (const int size : {16, 32, 48, 128}) {
        QPixmap picture(size, size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(size / 64.0, size / 64.0);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(board.colour));
        painter.drawRoundedRect(2, 2, 60, 60, 11, 11);
        painter.setPen(QPen(QColor(board.outline), 2, Qt::SolidLine, Qt::FlatCap));
        for (const int at : {21, 43}) {
            painter.drawLine(at, 2, at, 62);
            painter.drawLine(2, at, 62, at);
        }
        drawStone(painter, QRectF(28, 6, 30, 30), theme, TENGEN_WHITE);
        drawStone(painter, QRectF(6, 28, 30, 30), theme, TENGEN_BLACK);
        painter.end();
        icon.addPixmap(picture);
    }
    return icon;
}
