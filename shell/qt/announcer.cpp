#include "announcer.h"

namespace {

// A hidden widget that is there only for its role.
class RoleHolder : public QWidget {
public:
    RoleHolder(QWidget *parent, QAccessible::Role role) : QWidget(parent), role_(role) { hide(); }

    static QAccessibleInterface *accessibleFor(const QString & /*className*/, QObject *object) {
        auto *holder = dynamic_cast<RoleHolder *>(object);
        return holder ? new QAccessibleWidget(holder, holder->role_) : nullptr;
    }

private:
    QAccessible::Role role_;
};

// A screen reader fetches a notice's text some time after it hears of it. With one label, a quick
// reply would be spoken twice and the move before it never.
constexpr int noticeCount = 6;

} // namespace

// Orca 43 ignores announcement events, but speaks a notification that appears. In a status bar it
// does so without the word "notification", and a label inside one also reaches a braille display.
Announcer::Announcer(QWidget *window) : QObject(window), window_(window) {
    QAccessible::installFactory(RoleHolder::accessibleFor);
    auto *bar = new RoleHolder(window, QAccessible::StatusBar);
    for (int i = 0; i < noticeCount; i++) {
        notices_.append(plainLabel());
        notices_.last()->setParent(new RoleHolder(bar, QAccessible::Notification));
    }
}

void Announcer::announce(const QString &text) {
    if (pending_.isEmpty()) {
        QTimer::singleShot(0, this, [this] { speak(std::exchange(pending_, {}).join('\n')); });
    }
    pending_.append(text);
}

void Announcer::speak(const QString &text) {
    if (usesAtSpi()) {
        notices_.move(0, noticeCount - 1);
        notices_.last()->setText(text);
        QAccessibleEvent event(notices_.last()->parentWidget(), QAccessible::ObjectShow);
        QAccessible::updateAccessibility(&event);
        return;
    }
    QWidget *source = QApplication::focusWidget() ? QApplication::focusWidget() : window_;
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(source, text);
#else
    // This becomes a UI Automation notification. macOS has no route before Qt 6.8.
    QAccessibleValueChangeEvent event(source, text);
#endif
    QAccessible::updateAccessibility(&event);
}
