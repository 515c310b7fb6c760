// Several documents in one window.
#include "tabs_test.h"

#include "driver.h"

namespace {

int tabCount(Driver &user) { return tengen_app_document_count(user.session.app()); }

QString commentOfTab(Driver &user, int index) {
    return tengen_document_snapshot(tengen_app_document_at(user.session.app(), index))->comment;
}

// With no turn of the event loop, so that no timer can end the typing.
void typeAtOnce(QWidget *box, const QString &text) {
    for (const QChar letter : text) {
        QKeyEvent press(QEvent::KeyPress, 0, Qt::NoModifier, letter);
        QApplication::sendEvent(box, &press);
    }
}

} // namespace

void tabsAreNamedSwitchedClosedAndRestored(const QString &folder) {
    {
        Driver user(folder);
        user.open("(;SZ[9]PB[Ana & Al]PW[Ben];B[ee])");
        EXPECT(user.window.findChild<QTabBar *>()->isHidden());
        user.open("(;SZ[13]PB[Cy]PW[Di];B[dd])");
        user.open("(;SZ[19]PB[Ed]PW[Flo];B[pd])");
        auto *tabs = user.find<QTabBar>("Open games");
        EXPECT(tabs->count() == 3 && tabs->currentIndex() == 2);
        EXPECT(tabs->accessibleTabName(0) == "Ana & Al against Ben, study, tab 1 of 3");
        user.inspect("tabs");
        user.heard();
        user.keys("Ctrl+Tab");
        EXPECT(user.snapshot().width == 9 && user.window.board().hasFocus());
        EXPECT_HOLDS(user.heard(), "tab 1 of 3");
        user.keys("Ctrl+Shift+Tab Shift+Tab Left");
        EXPECT(tabs->hasFocus() && user.snapshot().width == 13);
        QTest::mouseClick(tabs->tabButton(0, QTabBar::RightSide), Qt::LeftButton);
        user.settle();
        EXPECT(tabs->count() == 2 && tabs->currentIndex() == 0 && user.snapshot().width == 13);
    }
    Driver user(folder);
    auto *tabs = user.find<QTabBar>("Open games");
    EXPECT(tabs->count() == 2 && user.snapshot().width == 13);
    user.keys("Shift+Tab Ctrl+W");
    EXPECT(tabs->isHidden() && user.snapshot().width == 19 && user.window.board().hasFocus());
}

void severalFilesOpenAsTabs(const QString &folder) {
    Driver user(folder);
    QStringList paths;
    for (int size = 5; size <= 5 + TENGEN_MAX_DOCUMENTS; size++) {
        QFile file(QString("%1/a game of size %2.sgf").arg(folder).arg(size));
        EXPECT(file.open(QIODevice::WriteOnly));
        EXPECT(file.write(QString("(;SZ[%1];B[aa])").arg(size).toUtf8()) > 0);
        paths.append(file.fileName());
    }
    user.drop(paths);
    EXPECT_HOLDS(user.heard(), "At most 20 files");
    user.press("Close");
    user.drop(paths.mid(0, 3));
    EXPECT(tabCount(user) == 3 && user.snapshot().width == 7);
    user.window.resize(800, 600);
    user.drop(paths.mid(0, TENGEN_MAX_DOCUMENTS));
    user.inspect("many-tabs");
    EXPECT(tabCount(user) == TENGEN_MAX_DOCUMENTS && user.window.width() == 800);
}

void aCommentIsSavedAfterTypingAndWhereItWasTyped(const QString &folder) {
    Driver user(folder);
    user.open("(;SZ[9];B[ee])");
    user.open("(;SZ[13];B[dd])");
    user.keys("Ctrl+K");
    auto *box = user.find<TextBox>("Comment");
    typeAtOnce(box, "One");
    user.session.settle(); // as at each poll of a working engine
    user.session.refresh();
    EXPECT(commentOfTab(user, 1).isEmpty() && box->toPlainText() == "One");
    user.waitFor([&] { return commentOfTab(user, 1) == "One"; });
    typeAtOnce(box, " two");
    user.keys("Ctrl+Tab");
    EXPECT(commentOfTab(user, 0).isEmpty() && commentOfTab(user, 1) == "One two");
    EXPECT(box->toPlainText().isEmpty());

    user.command("New 9×9 game");
    user.keys("Ctrl+K");
    user.session.run(tengen_document_type_move, "c3");
    typeAtOnce(box, "Mine");
    while (user.snapshot().move_number < 2) {
        QThread::msleep(5);
        user.session.settle();
    }
    EXPECT_HOLDS(tengen_document_sgf_text(user.session.doc()), "C[Mine]");
    EXPECT(!*user.snapshot().comment && box->toPlainText().isEmpty());
}

void aNewBoardTakesAVariationAndOtherRules(const QString &folder) {
    Driver user(folder);
    user.keys("Ctrl+Shift+B");
    user.press("13×13");
    user.press("OK");
    EXPECT(user.snapshot().mode == TENGEN_MODE_STUDY && user.snapshot().width == 13);
    user.type("d4\nk10\n");
    user.keys("Ctrl+Left");
    user.click("K4");
    user.keys("Ctrl+M");
    EXPECT(!(user.snapshot().can & TENGEN_CAN_PROMOTE));
    EXPECT_HOLDS(user.pointName("K4"), "white");

    user.open("(;SZ[9]KM[6.5];B[ee])");
    user.keys("Ctrl+U");
    EXPECT_HOLDS(user.control("Rules…")->accessibleDescription(), "guessed");
    user.press("Rules…");
    user.pick("Rules", "New Zealand");
    user.press("OK");
    EXPECT(qstrcmp(user.snapshot().rules, "rules-new-zealand") == 0);
    EXPECT_HOLDS(user.control("Rules…")->accessibleDescription(), "Rules: New Zealand");
}

void listenersHearOnlyOfTheirSections(const QString &folder) {
    Driver user(folder);
    user.open("(;SZ[9];B[ee])");
    QObject owner;
    QMap<Section, int> heard;
    for (const Section section : {BoardSection, RecordSection}) {
        user.session.onChange(&owner, section,
                              [&heard, section](const TengenSnapshot &) { heard[section]++; });
    }
    tengen_document_move_cursor(user.session.doc(), TENGEN_CURSOR_LEFT);
    user.session.settle();
    EXPECT(heard[BoardSection] == 1 && heard[RecordSection] == 0);
    user.session.run(tengen_document_step, TENGEN_STEP_BACK);
    EXPECT(heard[BoardSection] == 2 && heard[RecordSection] == 1);
}
