// The window in this process, worked as a user would work it.
#ifndef WINDOW_DRIVER_H
#define WINDOW_DRIVER_H

#include "window/main_window.h"

#include <QtTest/qtestkeyboard.h>
#include <QtTest/qtestmouse.h>
#include <QtTest/qtesttouch.h>

// A failed check throws, which ends its test.
#define EXPECT(condition) expectThat(bool(condition), #condition, __LINE__)
#define EXPECT_HOLDS(text, part) expectText(text, part, __LINE__)
void expectThat(bool holds, const QString &what, int line);
void expectText(const QString &text, const QString &part, int line);

// The menu items that open a dialog.
QStringList dialogCommands();

class Driver {
public:
    // Starts the app on the data in this folder.
    explicit Driver(const QString &folder);
    ~Driver();

    const TengenSnapshot &snapshot() const { return session.snapshot(); }
    QString pointName(const QString &vertex) const;

    // The dialog in front, or else the window.
    QWidget *front();

    // The visible control in front that has this name or text.
    QWidget *control(const QString &name);
    template <class Control> Control *find(const QString &name) {
        auto *found = dynamic_cast<Control *>(control(name));
        expectThat(found != nullptr, name + " is of another kind", 0);
        return found;
    }

    QAction *menuItem(const QString &name) const;
    void command(const QString &name);
    void switchPanel(const QString &title);
    void keys(const QString &sequence); // "Ctrl+Z Left Return"
    void type(const QString &text);
    void press(const QString &button);
    void pick(const QString &box, const QString &part);
    void answerFileDialog(const QString &path);
    void click(const QString &vertex);
    void tap(const QString &vertex);
    void open(const QByteArray &sgf);
    void drop(const QStringList &paths);
    void addPlugin(const QString &folder, const QString &id); // from a folder of the build
    void addStreamer(); // the tests' engine, whose analysis is always the same
    void settle();
    void waitFor(const std::function<bool()> &condition);

    // What has been said since the last call.
    QString heard() { return std::exchange(said_, {}).join('\n'); }

    // Fails if anything in front is clipped or has no name. If TENGEN_PICTURES names a folder, it
    // saves a picture there.
    void inspect(const QString &name);

    Session session;
    MainWindow window;

private:
    int pointOf(const QString &vertex) const;

    QStringList said_;
};

#endif
