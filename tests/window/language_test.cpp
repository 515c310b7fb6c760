#include "language_test.h"

#include "driver.h"

namespace {

bool isInAnotherScript(const QString &text) {
    return std::any_of(text.begin(), text.end(),
                       [](QChar letter) { return letter.isLetter() && letter.unicode() > 0x1100; });
}

QList<QAction *> menuItems(const Driver &user) {
    return user.window.menuBar()->findChildren<QAction *>();
}

// Menu items keep their places in every language.
QMap<QString, qsizetype> chooseLanguage(const QString &folder, const QString &language) {
    Driver user(folder);
    QMap<QString, qsizetype> places;
    for (const QString &name : dialogCommands()) {
        places[name] = menuItems(user).indexOf(user.menuItem(name));
    }
    user.command("Settings");
    user.pick("Language", language);
    user.keys("Esc");
    return places;
}

void tourLanguage(const QString &folder, const QString &language, const QString &firstTerm) {
    const QMap<QString, qsizetype> places = chooseLanguage(folder, language);
    Driver user(folder);
    user.window.resize(800, 600);
    EXPECT(isInAnotherScript(user.pointName("E5")));
    user.type("e5\n");
    user.waitFor([&user] { return user.snapshot().move_number == 2; });
    EXPECT(isInAnotherScript(user.heard()));
    user.inspect(language + "-game");
    for (const QString &name : places.keys()) {
        user.window.board().setFocus();
        menuItems(user)[places[name]]->trigger();
        user.inspect(language + '-' + name.toLower().replace(' ', '-'));
        user.keys("Esc");
    }
    EXPECT(tengen_app_open_lesson(user.session.app(), TENGEN_SET_COURSE, 0));
    user.session.settle();
    user.inspect(language + "-lesson");
    EXPECT(isInAnotherScript(tengen_document_lesson(user.session.doc())->task));
    EXPECT(!user.heard().contains("。 "));
    constexpr int glossary = 3;
    EXPECT(QString(tengen_app_help_text(user.session.app(), glossary)).startsWith(firstTerm));
}

} // namespace

void theSystemsLanguageIsFollowed(const QString & /*folder*/) {
    const QStringList offered = translatedLanguages();
    EXPECT(bestLanguage({"ko-KR"}, offered) == "ko");
    EXPECT(bestLanguage({"de-DE", "ja-JP"}, offered) == "ja");
    EXPECT(bestLanguage({"zh-Hans-SG"}, offered) == "zh_CN");
    EXPECT(bestLanguage({"zh-Hant-TW"}, offered) == "en");
    EXPECT(bestLanguage({"en-GB", "ko-KR"}, offered) == "en");
}

void eachLanguageIsSpokenAndFits(const QString &folder) {
    for (const auto &[language, firstTerm] :
         {std::pair{"Korean", "걸침"}, {"Japanese", "アキ三角"}, {"Chinese", "扳"}}) {
        tourLanguage(folder + '/' + language, language, firstTerm);
    }
}
