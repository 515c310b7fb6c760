#include "access_test.h"

#include "access/bridge.h"
#include "access/focus_words.h"
#include "controls/row_list.h"
#include "controls/text_box.h"
#include "driver.h"

namespace {

void startBetweenPeople(Driver &user) {
    user.keys("Ctrl+N");
    user.pick("Opponent", "Another person");
    user.keys("Return");
    user.heard();
}

bool cursorIsOn(Driver &user, const QString &vertex) {
    return user.window.board().cellName(user.snapshot().cursor).startsWith(vertex + ',');
}

} // namespace

void aTypedMoveAsksNothing(const QString &folder) {
    Driver user(folder);
    startBetweenPeople(user);
    user.session.set(TENGEN_SETTING_LETTER_PAUSE, "1500");
    user.heard();
    user.type("c3\n");
    EXPECT(user.heard() == "Black plays C3");
    user.type("pass");
    EXPECT(user.heard() == "Enter confirms “pass”.");
    user.keys("Esc");

    user.type("w"); // no column
    EXPECT_HOLDS(user.heard(), "No white stones");
    user.type("bj"); // the first is asked by the second, and that by an arrow
    EXPECT_HOLDS(user.heard(), "C3");
    user.keys("Right");
    EXPECT(cursorIsOn(user, "D3"));

    user.keys("PgUp j Shift+Up");
    EXPECT(user.window.board().cellName(user.snapshot().cursor).startsWith('C'));

    user.session.set(TENGEN_SETTING_LETTER_PAUSE, "500");
    user.heard();
    user.type("b");
    user.waitFor([&] { return user.heard().contains("C3"); });
    user.type("7\n"); // a slow hand still makes its move
    EXPECT_HOLDS(user.heard(), "White plays B7");
}

void theKeysStartWithTenThatWork(const QString &folder) {
    Driver user(folder);
    user.keys("F1");
    const QString text = user.find<TextBox>("Text")->toPlainText();
    const QStringList first = text.section("\n\n", 0, 0).split('\n').mid(1);
    EXPECT(first.size() == 10);
    // The rest is made from the menus.
    for (const QString &line : first.filter(QRegularExpression("^.\t"))) {
        EXPECT_HOLDS(text.section("\n\n", 1), line);
    }
}

// A window that keeps itself busy is slow to answer a screen reader.
void anIdleWindowStopsLayingItselfOut(const QString &folder) {
    struct Counter : QObject {
        bool eventFilter(QObject * /*target*/, QEvent *event) override {
            count += event->type() == QEvent::LayoutRequest;
            return false;
        }
        int count = 0;
    } layouts;
    Driver user(folder);
    qApp->installEventFilter(&layouts);
    const auto comesToRest = [&] {
        for (int turn = 0; turn < 50 && layouts.count > 0; turn++) {
            layouts.count = 0;
            user.settle();
        }
        return layouts.count == 0;
    };
    user.open("(;SZ[9];B[cc];W[gg])");
    EXPECT(layouts.count > 0);
    for (const QSize size : {QSize(1280, 800), QSize(800, 600)}) {
        user.window.resize(size);
        user.keys("Ctrl+T Ctrl+K");
        EXPECT(comesToRest());
    }
}

void listsJumpByTypedLetters(const QString & /*folder*/) {
    const QStringList rows = {"Capture", "1. Ladders", "Ko", "Life", "11. Liberties"};
    auto &list = *new RowList("Lessons", [&rows](int row) { return rows[row]; });
    const std::unique_ptr<QWidget> frame(list.frame());
    const auto rowAfter = [&list](const QString &letters) {
        QTest::keyClick(&list, Qt::Key_Home);
        QTest::keyClicks(&list, letters);
        return list.current();
    };
    list.setRows(int(rows.size()), 0);
    EXPECT(rowAfter("k") == 2);
    EXPECT(rowAfter("L") == 1);
    EXPECT(rowAfter("ll") == 3);
    EXPECT(rowAfter("llll") == 1);
    EXPECT(rowAfter("lib") == 4);
    EXPECT(rowAfter("11") == 4);
    EXPECT(rowAfter("z") == 0);
    list.setRows(0, 0);
    EXPECT(rowAfter("k") == -1);
}

void theTextBoardFollowsAndPlays(const QString &folder) {
    Driver user(folder);
    startBetweenPeople(user);
    user.keys("Ctrl+B");
    auto *text = &dynamic_cast<TextBox &>(*user.control("Text"));
    const auto line = [text] { return text->textCursor().block().text(); };
    user.keys("Right Up Return");
    EXPECT_HOLDS(user.heard(), "Black plays F6");
    EXPECT(line() == "6 . . . . .(X). . ." && text->textCursor().positionInBlock() == 12);
    user.type("b2\n");
    EXPECT(line().startsWith("2 .(O)"));

    // A routing key sets the caret.
    user.session.set(TENGEN_SETTING_BRAILLE_ROWS, "true");
    EXPECT(line() == "2 .O.......");
    QAccessibleTextInterface *braille =
        QAccessible::queryAccessibleInterface(text)->textInterface();
    braille->setCursorPosition(braille->cursorPosition() + 6);
    EXPECT(cursorIsOn(user, "H2"));
    user.keys("Space");
    EXPECT(line() == "2 .O.....X.");
    user.keys("Ctrl+Home Return"); // off the grid, it closes
    EXPECT(user.front() == &user.window && user.snapshot().move_number == 3);
}

// These rules were read in Qt's and NVDA's sources. No test here runs NVDA or VoiceOver.
void eachBridgeGetsWhatItsReadersNeed(const QString &folder) {
    EXPECT(cellRole(Bridge::UiAutomation, false) == QAccessible::ListItem);
    EXPECT(cellRole(Bridge::Cocoa, false) == QAccessible::StaticText);
    EXPECT(readerBehind(Bridge::UiAutomation) == TENGEN_READER_QUEUES);
    EXPECT(readerBehind(Bridge::Cocoa) == TENGEN_READER_INTERRUPTS);
    EXPECT(cellNameFor(Bridge::UiAutomation, "B2, empty", "X[.].") == "B2, empty X[.].");
    EXPECT(cellNameFor(Bridge::OldAtSpi, "B2, empty", "X[.].") == "B2, empty");

    // NVDA says "not selected" of a focused list item that is not.
    Driver user(folder);
    user.open("(;SZ[9];B[cc];W[gg])");
    for (const char *keys : {"Right", "Ctrl+L Up", "Ctrl+T", "Ctrl+Shift+U"}) {
        user.keys(keys);
        const QAccessibleInterface *group =
            QAccessible::queryAccessibleInterface(QApplication::focusWidget());
        expectThat(group->focusChild() != nullptr, keys, __LINE__);
        for (int i = 0; i < group->childCount(); i++) {
            const QAccessibleInterface *item = group->child(i);
            EXPECT(bool(item->state().selected) == (item == group->focusChild()));
        }
    }
}

void theFocusIsPutInWords(const QString &folder) {
    Driver user(folder);
    startBetweenPeople(user);
    FocusWords focus;
    const auto after = [&](const QString &keys) {
        user.keys(keys);
        return focus.news().join(" | ");
    };
    EXPECT(after("Right") == "Go board | F5, empty");
    EXPECT(after("Up") == "F6, empty");
    EXPECT(after("Return").isEmpty());
    EXPECT(after("/") == "Move, text field");
    EXPECT(after("d") == "d");
    EXPECT(after("4") == "4");
    EXPECT(after("Backspace") == "4");
    EXPECT_HOLDS(after("Esc Ctrl+,"), "Settings | Language | Follow the system | A change");
    EXPECT(after("Down") == "English");
    user.control("Sounds")->setFocus();
    EXPECT(focus.news().join(" | ") == "Sounds | not checked");
    EXPECT(after("Space") == "checked");
    user.keys("Space Esc");
    user.command("About Tengen");
    EXPECT_HOLDS(focus.news().join(" | "), "Play, learn and teach Go.");
    EXPECT_HOLDS(after("Esc F10"), "New game, Ctrl+N");
    user.keys("Esc Esc");
}
