#include "driver.h"

#include <QtTest/qtestsystem.h>

#include <stdexcept>

namespace {

QString nameOfControl(QWidget *widget) {
    const QString name = widget->accessibleName();
    return name.isEmpty() ? QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name)
                          : name;
}

bool isClipped(QWidget *widget) {
    const auto *area = qobject_cast<QScrollArea *>(widget);
    const auto *label = qobject_cast<QLabel *>(widget);
    if (area) {
        return area->horizontalScrollBar()->maximum() > 0;
    }
    if (label && label->wordWrap()) {
        return label->height() < label->heightForWidth(label->width());
    }
    if (label || qobject_cast<QPushButton *>(widget) || qobject_cast<QCheckBox *>(widget) ||
        qobject_cast<QComboBox *>(widget)) {
        return widget->size().expandedTo(widget->minimumSizeHint()) != widget->size() ||
               !widget->parentWidget()->rect().contains(widget->geometry());
    }
    return false;
}

} // namespace

void expectThat(bool holds, const QString &what, int line) {
    if (!holds) {
        throw std::runtime_error(
            QString("line %1: %2").arg(QString::number(line), what).toStdString());
    }
}

void expectText(const QString &text, const QString &part, int line) {
    expectThat(text.contains(part), QString("\"%1\" lacks \"%2\"").arg(text, part), line);
}

QStringList dialogCommands() {
    return {"New game",
            "New board",
            "Export diagram",
            "Settings",
            "Keys",
            "Board as text",
            "Plugins",
            "Change opponent",
            "About Tengen",
            "Game information",
            "Label this point",
            "Continue from here",
            "Games",
            "Search by position",
            "Profiles and rank",
            "Lessons and problems",
            "Your progress",
            "Rules and glossary",
            "Arena",
            "Print, or make a PDF",
            "New assignment",
            "Class results",
            "Assignments, and handing in"};
}

Driver::Driver(const QString &folder)
    : session(qUtf8Printable(folder),
              qUtf8Printable(QApplication::applicationDirPath() + "/../bin/tengen-worker"),
              /*seed=*/1),
      window(session) {
    session.onMessage(&window, [this](int /*kind*/, const QString &text) { said_.append(text); });
    session.set(TENGEN_SETTING_LETTER_PAUSE, "0"); // so that a question is answered at once
    session.set(TENGEN_SETTING_REWARDS, "silent");
    window.show();
    session.settle();
    settle();
}

Driver::~Driver() {
    while (QWidget *dialog = QApplication::activeModalWidget()) {
        delete dialog;
    }
    window.close();
}

void Driver::settle() {
    for (int i = 0; i < 3; i++) {
        QApplication::processEvents();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        // There is no window manager to do this.
        if (!front()->isActiveWindow() || QApplication::activeWindow() != front()) {
            front()->activateWindow();
        }
    }
}

void Driver::waitFor(const std::function<bool()> &condition) {
    expectThat(QTest::qWaitFor(condition, 30000), "waited in vain", 0);
    settle();
}

QWidget *Driver::front() {
    QWidget *dialog = QApplication::activeModalWidget();
    return dialog ? dialog : &window;
}

QWidget *Driver::control(const QString &name) {
    for (QWidget *widget : front()->findChildren<QWidget *>()) {
        if (widget->isVisible() && widget->focusPolicy() & Qt::TabFocus &&
            nameOfControl(widget) == name) {
            return widget;
        }
    }
    throw std::runtime_error("no control is named " + name.toStdString());
}

QAction *Driver::menuItem(const QString &name) const {
    for (QAction *item : window.menuBar()->findChildren<QAction *>()) {
        if (item->iconText().section('\t', 0, 0).remove(QChar(0x2026)) == name && !item->menu()) {
            return item;
        }
    }
    throw std::runtime_error("no menu item is named " + name.toStdString());
}

void Driver::command(const QString &name) {
    menuItem(name)->trigger();
    settle();
}

void Driver::switchPanel(const QString &title) {
    for (QPushButton *button : window.panel().panels().switchRow()->findChildren<QPushButton *>()) {
        if (button->isVisible() && button->text() == title) {
            QTest::mouseClick(button, Qt::LeftButton);
            return settle();
        }
    }
    throw std::runtime_error("no panel is named " + title.toStdString());
}

void Driver::keys(const QString &sequence) {
    for (const QString &name : sequence.split(' ')) {
        const QKeyCombination key = QKeySequence(name)[0];
        QTest::keyClick(front()->windowHandle(), key.key(), key.keyboardModifiers());
        settle();
    }
}

void Driver::type(const QString &text) {
    for (const QChar letter : text) {
        QTest::keyClick(front()->windowHandle(), letter == '\n' ? '\r' : letter.toLatin1());
    }
    settle();
}

void Driver::press(const QString &button) {
    QWidget *target = control(button);
    QTest::mouseClick(target, Qt::LeftButton, {}, QPoint(8, target->height() / 2));
    settle();
}

void Driver::pick(const QString &box, const QString &part) {
    auto *choices = find<QComboBox>(box);
    const int index = choices->findText(part, Qt::MatchContains);
    expectThat(index >= 0, box + " does not offer " + part, 0);
    while (choices->currentIndex() != index) {
        QTest::keyClick(choices, choices->currentIndex() < index ? Qt::Key_Down : Qt::Key_Up);
    }
    settle();
}

void Driver::answerFileDialog(const QString &path) {
    EXPECT(qobject_cast<QFileDialog *>(front()));
    front()->findChild<QLineEdit *>("fileNameEdit")->setText(path);
    front()->findChild<QDialogButtonBox *>()->accepted();
    settle();
}

int Driver::pointOf(const QString &vertex) const {
    const int column = int(QString("ABCDEFGHJKLMNOPQRST").indexOf(vertex[0]));
    return (snapshot().height - vertex.mid(1).toInt()) * snapshot().width + column;
}

QString Driver::pointName(const QString &vertex) const {
    return window.board().cellName(pointOf(vertex));
}

void Driver::click(const QString &vertex) {
    QTest::mouseClick(&window.board(), Qt::LeftButton, {},
                      window.board().cellRect(pointOf(vertex)).center());
    settle();
}

void Driver::tap(const QString &vertex) {
    static QPointingDevice *const finger = QTest::createTouchDevice(); // NOLINT: Qt keeps it too
    const QPoint place =
        window.board().mapTo(&window, window.board().cellRect(pointOf(vertex)).center());
    QTest::touchEvent(window.windowHandle(), finger).press(0, place);
    QTest::touchEvent(window.windowHandle(), finger).release(0, place);
    settle();
}

void Driver::open(const QByteArray &sgf) {
    QApplication::clipboard()->setText(sgf);
    command("Paste a game");
}

void Driver::drop(const QStringList &paths) {
    QList<QUrl> urls;
    for (const QString &path : paths) {
        urls.append(QUrl::fromLocalFile(path));
    }
    QMimeData data;
    data.setUrls(urls);
    const QPoint place(200, 200);
    using EnterPlace =
        std::conditional_t<QT_VERSION >= QT_VERSION_CHECK(6, 12, 0), QPointF, QPoint>;
    QDragEnterEvent enter(EnterPlace(place), Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window.windowHandle(), &enter);
    QApplication::sendEvent(window.windowHandle(), &drop);
    settle();
}

void Driver::addPlugin(const QString &folder, const QString &id) {
    const QDir plugins(QApplication::applicationDirPath() + "/../" + folder);
    const QFileInfo file = plugins.entryInfoList({id + ".*"}).value(0);
    EXPECT(session.run(tengen_app_add_plugin, qUtf8Printable(file.canonicalFilePath())));
}

void Driver::addStreamer() { addPlugin("test-plugins/evaluators", "opponent-streamer"); }

void Driver::inspect(const QString &name) {
    settle();
    if (const QString folder = qEnvironmentVariable("TENGEN_PICTURES"); !folder.isEmpty()) {
        expectThat(front()->grab().save(folder + '/' + name + ".png"), "cannot save a picture", 0);
    }
    expectThat(front()->size().boundedTo(window.size().expandedTo({800, 600})) == front()->size(),
               name + " is too large", 0);
    for (QWidget *widget : front()->findChildren<QWidget *>()) {
        if (!widget->isVisible() || widget->window() != front()) {
            continue;
        }
        const QString who =
            name + ": " + widget->metaObject()->className() + ' ' + nameOfControl(widget);
        const bool focusable = widget->focusPolicy() & Qt::TabFocus && !widget->focusProxy();
        expectThat(!widget->property("text").toString().contains("。 "),
                   who + " has a space between sentences", 0);
        expectThat(!isClipped(widget), who + " is clipped", 0);
        expectThat(!focusable || !nameOfControl(widget).isEmpty(), who + " has no name", 0);
    }
}
