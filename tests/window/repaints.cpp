#include "repaints.h"

#include "main_window.h"

namespace {

// Eighteen full rows, with a column left open so that every group has liberties.
QByteArray crowdedGame() {
    QByteArray sgf = "(;SZ[19]";
    for (int pair = 0; pair < 9; pair++) {
        for (char column = 'b'; column <= 's'; column++) {
            sgf += QByteArray(";B[") + column + char('a' + 2 * pair) + "];W[" + column +
                   char('b' + 2 * pair) + ']';
        }
    }
    return sgf + ')';
}

void timeRepaints(const char *what, const Action &repaint) {
    std::vector<double> times;
    for (int i = 0; i < 101; i++) {
        QElapsedTimer timer;
        timer.start();
        repaint();
        times.push_back(double(timer.nsecsElapsed()) / 1e6);
        QApplication::processEvents();
    }
    std::sort(times.begin(), times.end());
    QTextStream(stdout) << QString::asprintf("%s: median %.1f ms, 95th percentile %.1f ms\n", what,
                                             times[50], times[95]);
}

} // namespace

int benchRepaints() {
    const QTemporaryDir folder;
    Session session(qUtf8Printable(folder.path()));
    MainWindow window(session);
    if (!session.run(tengen_app_paste, crowdedGame().constData())) {
        return 1;
    }
    window.resize(1920, 1080);
    window.show();
    while (!window.windowHandle()->isExposed()) {
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    QTextStream(stdout) << window.width() << 'x' << window.height() << ", "
                        << session.snapshot().move_number << " stones\n";
    timeRepaints("whole window", [&] { window.repaint(); });
    session.set(TENGEN_SETTING_MOVE_NUMBERS, "true");
    timeRepaints("with move numbers", [&] { window.repaint(); });
    session.set(TENGEN_SETTING_MOVE_NUMBERS, "false");
    timeRepaints("board while resizing", [&, shrink = 0]() mutable {
        shrink = 40 - shrink;
        window.board().resize(window.board().width(), 1000 - shrink);
        window.board().repaint();
    });
    return 0;
}
