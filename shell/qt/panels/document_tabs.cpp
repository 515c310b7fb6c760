#include "panels/document_tabs.h"

#include "dialogs/unsaved_work.h"
#include "window/feature_list.h"

namespace {

class CloseButton : public QAbstractButton {
public:
    CloseButton() {
        setFocusPolicy(Qt::NoFocus); // Ctrl+W is its key
        setAttribute(Qt::WA_Hover);
    }

    QSize sizeHint() const override { return {em(this) + 6, em(this) + 6}; }

protected:
    void paintEvent(QPaintEvent * /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        if (underMouse()) {
            painter.setPen(QPen(palette().mid(), 1));
            painter.setBrush(palette().button());
            painter.drawRoundedRect(QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5), 4, 4);
        }
        const qreal inset = width() * 0.34;
        const QRectF cross = QRectF(rect()).adjusted(inset, inset, -inset, -inset);
        painter.setPen(QPen(palette().placeholderText(), 1.5, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(cross.topLeft(), cross.bottomRight());
        painter.drawLine(cross.topRight(), cross.bottomLeft());
    }
};

} // namespace

DocumentTabs::DocumentTabs(MainWindow &window) : window_(window) {
    setAccessibleName(Ui::tr("Open games"));
    setFocusPolicy(Qt::TabFocus);
    setDrawBase(false);
    setExpanding(false);
    setElideMode(Qt::ElideRight);
    connect(this, &QTabBar::currentChanged, this, [this](int index) {
        if (!following_) {
            window_.session().run(tengen_app_show_document, index);
        }
    });
    window.session().onChange(this, StatusSection, [this](const TengenSnapshot &) { follow(); });
}

void DocumentTabs::follow() {
    const QScopedValueRollback following(following_, true);
    TengenApp *app = window_.session().app();
    const int open = tengen_app_document_count(app);
    window_.panel().reveal(this, open > 1);
    while (count() > open) {
        removeTab(count() - 1);
    }
    while (count() < open) {
        addClosableTab();
    }
    for (int i = 0; i < open; i++) {
        nameTab(i);
    }
    setCurrentIndex(tengen_app_front_index(app));
    if (!isVisible()) {
        updateGeometry(); // Qt would keep the size that it had without tabs
    }
}

// Tabs come and go only at the end, and are then renamed, so each keeps its index.
void DocumentTabs::addClosableTab() {
    const int index = addTab({});
    auto *button = new CloseButton;
    connect(button, &QAbstractButton::clicked, this, [this, index] { closeLater(index); });
    setTabButton(index, RightSide, button);
}

void DocumentTabs::nameTab(int index) {
    TengenApp *app = window_.session().app();
    const QString name = shortened(tengen_app_document_name(app, index), 200);
    const QString title =
        shortened(tengen_document_title(tengen_app_document_at(app, index)), 200).simplified();
    const QString text = withoutMnemonics(elided(fontMetrics(), title, em(this) * 14));
    if (name != accessibleTabName(index) || text != tabText(index)) {
        setTabText(index, text);
        setAccessibleTabName(index, name);
        tabButton(index, RightSide)->setAccessibleName(Ui::tr("Close %1").arg(title));
    }
}

// Closing may delete the button that asks for it.
void DocumentTabs::closeLater(int index) {
    QTimer::singleShot(0, this, [this, index] {
        if (index < count()) {
            closeTab(window_, index);
        }
    });
}

// Qt's own tips would be read out with their markup.
bool DocumentTabs::event(QEvent *event) {
    if (event->type() != QEvent::ToolTip) {
        return QTabBar::event(event);
    }
    const auto *help = static_cast<QHelpEvent *>(event);
    const QString name = accessibleTabName(tabAt(help->pos()));
    QToolTip::showText(help->globalPos(), name.isEmpty() ? name : "<qt>" + name.toHtmlEscaped(),
                       this);
    return true;
}

// Many tabs scroll, and do not shrink to three letters each.
QSize DocumentTabs::minimumTabSizeHint(int index) const {
    return tabSizeHint(index).boundedTo({em(this) * 8, QWIDGETSIZE_MAX});
}

void DocumentTabs::mouseReleaseEvent(QMouseEvent *event) {
    if (const int index = tabAt(event->pos()); event->button() == Qt::MiddleButton && index >= 0) {
        closeLater(index);
    }
    QTabBar::mouseReleaseEvent(event);
}

void addTabCommands(MainWindow &window) {
    Session &session = window.session();
    Commands &commands = window.commands();
    const Condition several = [&session](const TengenSnapshot &) {
        return tengen_app_document_count(session.app()) > 1;
    };
    // On macOS Qt's Ctrl is the Command key, with which Tab switches between programs.
    const QString control = QGuiApplication::platformName() == "cocoa" ? "Meta" : "Ctrl";
    commands.menu(Menu::File)->addSeparator();
    commands.add(Menu::File, Ui::tr("Next &tab"), {control + "+Tab"},
                 session.action(tengen_app_step_document, 1), several);
    commands.add(Menu::File, Ui::tr("Pre&vious tab"), {control + "+Shift+Tab"},
                 session.action(tengen_app_step_document, 0), several);
    commands.add(Menu::File, Ui::tr("C&lose tab"), {"Ctrl+W"},
                 [&window] { closeTab(window, tengen_app_front_index(window.session().app())); });
}
