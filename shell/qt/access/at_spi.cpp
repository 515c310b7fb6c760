#include "access/at_spi.h"

#ifdef QT_DBUS_LIB
#include <QtDBus/QDBusArgument>
#include <QtDBus/QDBusConnection>
#include <QtDBus/QDBusMessage>
#include <QtDBus/QDBusVariant>

namespace {

// Qt's own connection, as an event must come from the owner of its source.
QDBusConnection accessibilityBus() { return QDBusConnection("a11y"); }

} // namespace

bool atSpiHearsAnnouncements() {
    constexpr int timeoutMs = 100;
    const QString registry = "org.a11y.atspi.Registry";
    const QDBusMessage reply =
        accessibilityBus().call(QDBusMessage::createMethodCall(registry, "/org/a11y/atspi/registry",
                                                               registry, "GetRegisteredEvents"),
                                QDBus::Block, timeoutMs);
    if (reply.signature() != "a(ss)") {
        return false;
    }
    using Listener = std::pair<QString, QString>; // its address, and the event
    const auto listeners = qdbus_cast<QList<Listener>>(reply.arguments().constFirst());
    return std::any_of(listeners.begin(), listeners.end(), [](const Listener &listener) {
        return listener.second.startsWith("Object:Announcement");
    });
}

void atSpiAnnounce(QWidget *source, const QString &text) {
    constexpr int polite = 1;
    const QAccessible::Id id = QAccessible::uniqueId(QAccessible::queryAccessibleInterface(source));
    auto event = QDBusMessage::createSignal("/org/a11y/atspi/accessible/" + QString::number(id),
                                            "org.a11y.atspi.Event.Object", "Announcement");
    event << QString() << polite << 0 << QVariant::fromValue(QDBusVariant(text)) << QVariantMap();
    accessibilityBus().send(event);
}

#else

bool atSpiHearsAnnouncements() { return false; }

void atSpiAnnounce(QWidget * /*source*/, const QString & /*text*/) {}

#endif
