// Today's practice, and the page of the player's progress.
#include "controls/row_list.h"
#include "dialogs/dialog.h"
#include "dialogs/lesson_list.h"
#include "window/feature_list.h"

namespace {

struct Theme {
    QString name;
    QString figures;
    qreal solved; // from 0 to 1
    int lesson;
};

class ThemeList : public RowList {
public:
    explicit ThemeList(const QList<Theme> &themes)
        : RowList(Ui::tr("Themes"),
                  [this](int row) {
                      return Ui::tr("%1: %2").arg(themes_[row].name, themes_[row].figures);
                  }),
          themes_(themes) {
        setRows(int(themes.size()), 0);
    }

    const Theme &chosen() const { return themes_[current()]; }

protected:
    void paintEvent(QPaintEvent * /*event*/) override {
        QPainter painter(this);
        for (int row = 0; row < count(); row++) {
            paintRowGround(painter, row);
            const QRect room = cellRect(row).adjusted(10, 0, -4, 0);
            const int part = room.width() / 4;
            const QRect bar(room.left() + part, room.center().y() - em(this) / 4, part * 4 / 5,
                            em(this) / 2);
            painter.drawText(room, Qt::AlignVCenter,
                             elided(fontMetrics(), themes_[row].name, part));
            painter.drawRect(bar);
            painter.fillRect(bar.x(), bar.y(), qCeil(bar.width() * themes_[row].solved),
                             bar.height(), painter.pen().color());
            painter.drawText(room.adjusted(part * 19 / 10, 0, 0, 0), Qt::AlignVCenter,
                             elided(fontMetrics(), themes_[row].figures, part * 21 / 10));
        }
    }

private:
    QList<Theme> themes_;
};

class ProgressPage : public Dialog {
public:
    ProgressPage(MainWindow &window, const TengenProgress &progress)
        : Dialog(&window, window.session(), Ui::tr("Your progress"), 44), window_(window) {
        auto *summary = new TextBox(Ui::tr("Summary"), 5);
        summary->setText(
            QStringList{progress.rating, progress.today, progress.costliest}.join('\n'));
        // A screen reader reads only the first line by itself.
        summary->setAccessibleDescription(QString(progress.today) + '\n' + progress.costliest);
        body()->addWidget(summary);
        addRemedies(progress.costliest_lesson, progress.costliest_theme);
        addThemes(progress);
        summary->setFocus();
        present(33);
    }

private:
    // Later, so that the focus is back on the board before anything is said.
    void leaveFor(const Action &action) {
        connect(this, &QDialog::accepted, &window_, action, Qt::QueuedConnection);
        window_.board().setFocus();
        accept();
    }

    void openLesson(int row) {
        leaveFor(session_.action(tengen_app_open_lesson, TENGEN_SET_COURSE, row));
    }

    void openProblems(int theme) {
        leaveFor([&window = window_, theme] { showProblemsOfTheme(window, theme); });
    }

    void addLink(QLayout *row, const QString &text, const Action &action) {
        auto *button = new QPushButton(withoutMnemonics(text));
        connect(button, &QPushButton::clicked, this, action);
        row->addWidget(button);
    }

    void addRemedies(int lesson, int theme) {
        auto *row = bare<FlowLayout>();
        if (const TengenLessonRow *found =
                tengen_app_lesson_row(session_.app(), TENGEN_SET_COURSE, lesson)) {
            addLink(row, Ui::tr("Lesson: %1").arg(found->title),
                    [this, lesson] { openLesson(lesson); });
        }
        if (const char *name = tengen_app_problem_theme(session_.app(), theme)) {
            addLink(row, Ui::tr("Problems: %1").arg(name), [this, theme] { openProblems(theme); });
        }
        body()->addLayout(row);
    }

    void addThemes(const TengenProgress &progress) {
        QList<Theme> themes;
        for (int i = 0; i < progress.theme_count; i++) {
            const TengenThemeProgress &theme = progress.themes[i];
            themes.append({theme.name, theme.figures,
                           qreal(theme.solved) / std::max(1, theme.count), theme.lesson});
        }
        auto *list = new ThemeList(themes);
        body()->addWidget(list->frame(), 1);
        addButton(Ui::tr("&Problems of this theme"),
                  [this, list] { openProblems(list->current()); });
        QPushButton *lesson = addButton(Ui::tr("&Lesson on this theme"),
                                        [this, list] { openLesson(list->chosen().lesson); });
        list->pressed = [this](int theme) { openProblems(theme); };
        list->picked = [list, lesson](int) { setUsable(lesson, list->chosen().lesson >= 0); };
        list->picked(0);
    }

    MainWindow &window_;
};

void showProgress(MainWindow &window) {
    Session &session = window.session();
    const TengenProgress *progress = nullptr;
    session.work([&progress, app = session.app()] { progress = tengen_app_progress(app); });
    if (progress) {
        new ProgressPage(window, *progress);
    } else {
        session.say(session.text("There is not enough memory."), TENGEN_MESSAGE_ERROR);
    }
}

} // namespace

void addProgressPage(MainWindow &window) {
    window.commands().add(Menu::Learn, Ui::tr("&Your progress…"), {"Ctrl+F6"},
                          [&window] { showProgress(window); });
}
