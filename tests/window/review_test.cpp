#include "review_test.h"

#include "driver.h"

namespace {

constexpr char blunderedGame[] =
    "(;SZ[7]KM[0.5]RE[W+R]AB[ad:cd][ed:gd][ec:gc]AW[ac:cc][ae:ce][ee:ge];B[ga];W[dd])";

// A review is timed, so what the network finds would depend on how busy the computer is.
void reviewWithTally(Driver &user) {
    user.addPlugin("test-analysts", "opponent-tally");
    user.session.set(TENGEN_SETTING_ANALYSIS_ENGINE, "opponent-tally");
}

void awaitReview(Driver &user) {
    user.waitFor([&user] {
        return tengen_document_review(user.session.doc())->state == TENGEN_REVIEW_DONE;
    });
}

} // namespace

void aGameIsReviewedAndAMistakeTriedAgain(const QString &folder) {
    Driver user(folder);
    const auto findings = [&] { return user.find<TextBox>("Findings")->toPlainText(); };
    reviewWithTally(user);
    user.window.resize(800, 600);
    user.open(blunderedGame);
    user.keys("F7");
    user.waitFor([&] { return findings().contains("Found"); });
    user.keys("F7 Home Right");
    EXPECT(user.control("Winrate by move")->hasFocus());
    EXPECT(user.snapshot().move_number == 1);
    user.keys("F8");
    EXPECT_HOLDS(user.heard(), "Move 1, Black G7. This left 3 stones in atari");
    EXPECT_HOLDS(user.pointName("G7"), "cross");
    EXPECT_HOLDS(findings(), "was better");
    user.inspect("review");
    user.keys("Ctrl+= Ctrl+= Ctrl+= Ctrl+=");
    user.inspect("double-review");
    user.press("Try again");
    EXPECT(user.window.board().hasFocus() && !user.snapshot().browsing);
    EXPECT(user.snapshot().move_number == 0 && user.snapshot().sides[TENGEN_WHITE]->is_computer);
}

void aReviewIsListedBySideAndExported(const QString &folder) {
    Driver user(folder);
    reviewWithTally(user);
    user.window.resize(1280, 720);
    user.open(blunderedGame);
    user.keys("Ctrl+F7");
    user.command("Export the review");
    EXPECT(user.heard().count("Review the game first.") == 2 && user.window.board().hasFocus());
    user.keys("Ctrl+Left");
    const QImage plain = user.window.board().grab().toImage();
    user.keys("F7");
    awaitReview(user);
    EXPECT(user.window.board().grab().toImage() != plain);
    user.keys("Ctrl+F7");
    const auto *list = user.find<CellWidget>("Mistakes");
    EXPECT(list->hasFocus() && user.snapshot().move_number == 0);
    EXPECT_HOLDS(list->cellName(0), "Black G7");
    user.inspect("mistakes");
    user.pick("Whose mistakes", "White");
    EXPECT(!list->cellName(0).contains("Black G7"));
    EXPECT(user.find<TextBox>("Summary")->toPlainText().startsWith("White: "));
    user.command("Export the review");
    user.answerFileDialog(folder + "/pupil");
    QFile page(folder + "/pupil.html");
    EXPECT(page.open(QIODevice::ReadOnly) && page.readAll().contains("<html"));
    user.command("Deepen the review");
    awaitReview(user);
    EXPECT(tengen_document_review(user.session.doc())->depth == 1);
}

void aFolderIsReviewedInTheBackground(const QString &folder) {
    Driver user(folder);
    const QTemporaryDir games;
    QFile file(games.filePath("one.sgf"));
    EXPECT(file.open(QIODevice::WriteOnly) && file.write(blunderedGame) > 0 && file.flush());
    user.command("Review a folder");
    user.answerFileDialog(games.path());
    user.waitFor([&user] { return user.heard().contains("Reviewed 1 of 1 game."); });
    EXPECT(!*tengen_app_reviews_status(user.session.app()));
    user.keys("Ctrl+G Return");
    awaitReview(user);
}
