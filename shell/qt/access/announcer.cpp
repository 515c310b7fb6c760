#include "access/announcer.h"

#include "access/bridge.h"

namespace {

QWidget *hiddenWithRole(QWidget *parent, QAccessible::Role role) {
    auto *widget = new QWidget(parent);
    setRole(widget, role);
    widget->hide();
    return widget;
}

// A screen reader fetches a notice's text some time after it hears of it. With one label, a quick
// reply would be spoken twice and the move before it never.
constexpr int noticeCount = 6;

// About ten minutes of speech.
constexpr int maxAnnouncement = 10000;

// NVDA ignores a program until it has seen it come to the front, and then cancels its speech.
constexpr int settlingMs = 500;

constexpr int focusPollMs = 50;
constexpr int maxWaitsForFocus = 8;

} // namespace

SpeechQueue makeSpeechQueue(int reader) {
    return {tengen_speech_queue_create(reader), tengen_speech_queue_destroy};
}

// Orca 43 ignores announcement events, but speaks a notification that appears. In a status bar it
// does so without the word "notification", and a label inside one also reaches a braille display.
Announcer::Announcer(QWidget *window)
    : QObject(window), window_(window), queue_(makeSpeechQueue(readerBehind(systemBridge()))) {
    auto *bar = hiddenWithRole(window, QAccessible::StatusBar);
    for (int i = 0; i < noticeCount; i++) {
        notices_.append(plainLabel());
        notices_.last()->setParent(hiddenWithRole(bar, QAccessible::Notification));
    }
    clock_.start();
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, [this] { speakWhenHeard(); });
    QAccessible::installActivationObserver(this);
    if (!usesAtSpi()) {
        qApp->installEventFilter(this);
        connect(qApp, &QApplication::focusWindowChanged, this,
                [this] { settledAt_ = clock_.elapsed() + settlingMs; });
    }
}

Announcer::~Announcer() { QAccessible::removeActivationObserver(this); }

bool Announcer::eventFilter(QObject * /*target*/, QEvent *event) {
    if (queue_ &&
        (event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride)) {
        tengen_speech_queue_silence(queue_.get());
    }
    return false;
}

// Windows and macOS connect a screen reader only when it first asks, which may be after the
// greeting.
void Announcer::accessibilityActiveChanged(bool active) {
    if (active && !std::exchange(wasActive_, active)) {
        settledAt_ = clock_.elapsed() + settlingMs;
        timer_.start(0);
    }
    wasActive_ = active;
}

void Announcer::announce(const QString &text) {
    const QString spoken = shortened(text, maxAnnouncement);
    if (overhear) {
        overhear(spoken);
    }
    if (queue_) {
        tengen_speech_queue_add(queue_.get(), qUtf8Printable(spoken), clock_.elapsed());
    }
    if (!timer_.isActive()) {
        timer_.start(0);
    }
}

// While a dialog closes, the focus is nowhere, and its return would cut the speech short.
void Announcer::speakWhenHeard() {
    if (!QAccessible::isActive() || !queue_) {
        return;
    }
    const QWidget *focus = QApplication::focusWidget();
    if ((!focus || !focus->isVisible()) && waitsForFocus_++ < maxWaitsForFocus) {
        settledAt_ = std::max(settledAt_, clock_.elapsed() + qint64(2) * focusPollMs);
    }
    if (clock_.elapsed() < settledAt_) {
        return timer_.start(focusPollMs);
    }
    waitsForFocus_ = 0;
    // After the events of a cell that has just taken the focus.
    QTimer::singleShot(0, this, [this] {
        const QString text = tengen_speech_queue_take(queue_.get(), clock_.elapsed());
        if (!text.isEmpty()) {
            speak(text);
        }
    });
}

void Announcer::speak(const QString &text) {
    const Bridge bridge = systemBridge();
    if (bridge == Bridge::AtSpi) {
        return atSpiAnnounce(window_, text);
    }
    if (bridge == Bridge::OldAtSpi) {
        notices_.move(0, noticeCount - 1);
        notices_.last()->setText(text);
        QAccessibleEvent event(notices_.last()->parentWidget(), QAccessible::ObjectShow);
        QAccessible::updateAccessibility(&event);
        return;
    }
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QWidget *source = QApplication::focusWidget() ? QApplication::focusWidget() : window_;
    QAccessibleAnnouncementEvent event(source, text);
    QAccessible::updateAccessibility(&event);
#endif
}
