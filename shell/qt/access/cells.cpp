#include "access/cells.h"

#include "access/bridge.h"
#include "access/plain_text.h"

namespace {

class AccessibleCell : public QAccessibleInterface,
                       public QAccessibleActionInterface,
                       public AccessiblePlainText {
public:
    AccessibleCell(CellWidget *widget, int key, const Bridge &bridge)
        : widget_(widget), key_(key), bridge_(bridge), knownName_(name()) {}

    int key() const { return key_; }

    bool isOutOfDate() const { return knownName_ != name(); }

    // Screen readers keep names, and must be told when one is out of date.
    void updateName() {
        const QString now = name();
        if (std::exchange(knownName_, now) != now) {
            QAccessibleEvent event(this, QAccessible::NameChanged);
            QAccessible::updateAccessibility(&event);
        }
    }

    // Orca 43 redraws its braille at this event, and says nothing.
    void updateBraille(bool hasJustMoved) {
        const QString now = wholeText();
        if (std::exchange(knownLine_, now) != now && !hasJustMoved) {
            QAccessibleTextSelectionEvent event(this, 0, 0);
            QAccessible::updateAccessibility(&event);
        }
    }

    bool isValid() const override { return !widget_.isNull(); }
    QObject *object() const override { return nullptr; }
    QWindow *window() const override { return parent()->window(); }
    QAccessibleInterface *parent() const override {
        return QAccessible::queryAccessibleInterface(widget_);
    }
    QAccessibleInterface *child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface *childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface * /*child*/) const override { return -1; }
    QAccessible::Role role() const override { return cellRole(bridge_, widget_->isList()); }
    void setText(QAccessible::Text /*kind*/, const QString & /*text*/) override {}

    using AccessiblePlainText::text;
    QString text(QAccessible::Text kind) const override {
        return kind == QAccessible::Name ? name() : QString();
    }

    QRect rect() const override {
        return widget_->cellRect(key_).translated(widget_->mapToGlobal(QPoint()));
    }

    QAccessible::State state() const override {
        QAccessible::State state;
        state.focusable = true;
        state.focused = widget_->hasFocus() && widget_->focusedCell() == key_;
        state.selectable = role() == QAccessible::ListItem;
        state.selected = widget_->focusedCell() == key_; // or NVDA says "not selected"
        state.invisible = !widget_->isVisible();
        return state;
    }

    void *interface_cast(QAccessible::InterfaceType type) override {
        if (type == QAccessible::TextInterface && bridge_ == Bridge::OldAtSpi) {
            return static_cast<QAccessibleTextInterface *>(this);
        }
        return type == QAccessible::ActionInterface
                   ? static_cast<QAccessibleActionInterface *>(this)
                   : nullptr;
    }

    // Any routing key over a cell does the first, and over a whole row that must not play.
    QStringList actionNames() const override {
        return widget_->brailleRow(key_).isEmpty() ? QStringList{pressAction(), setFocusAction()}
                                                   : QStringList{setFocusAction(), pressAction()};
    }
    QStringList keyBindingsForAction(const QString & /*name*/) const override { return {}; }

    void doAction(const QString &name) override {
        // Later, as the command may remove this very cell.
        QTimer::singleShot(0, widget_.data(), [widget = widget_.data(), key = key_, name] {
            if (QApplication::activeModalWidget()) {
                return;
            }
            if (name == pressAction()) {
                widget->pressCell(key);
            } else if (name == setFocusAction()) {
                widget->focusCell(key);
                widget->setFocus();
            }
        });
    }

protected:
    QString wholeText() const override {
        return shortened(widget_->brailleLine(key_), PlainLabel::maxText);
    }
    QRect textRect() const override { return rect(); }

private:
    QString name() const {
        return cellNameFor(bridge_, shortened(widget_->cellName(key_), PlainLabel::maxText),
                           widget_->brailleRow(key_));
    }

    QPointer<CellWidget> widget_;
    int key_;
    const Bridge &bridge_; // of its parent, which outlives it
    QString knownName_;
    QString knownLine_;
};

class AccessibleCells : public QAccessibleWidget {
public:
    explicit AccessibleCells(CellWidget *widget)
        : QAccessibleWidget(widget, widget->isList() ? QAccessible::List : QAccessible::Grouping),
          widget_(widget) {}

    ~AccessibleCells() override {
        for (const QAccessible::Id id : std::as_const(ids_)) {
            QAccessible::deleteAccessibleInterface(id);
        }
    }

    int childCount() const override { return int(widget_->cells().size()); }
    QAccessibleInterface *child(int index) const override {
        return cell(widget_->cells().value(index, -1));
    }

    int indexOfChild(const QAccessibleInterface *child) const override {
        const auto *found = dynamic_cast<const AccessibleCell *>(child);
        return found ? int(widget_->cells().indexOf(found->key())) : -1;
    }

    QAccessibleInterface *childAt(int x, int y) const override {
        const QPoint place = widget_->mapFromGlobal(QPoint(x, y));
        for (const int key : widget_->cells()) {
            if (widget_->cellRect(key).contains(place)) {
                return cell(key);
            }
        }
        return nullptr;
    }

    QAccessibleInterface *focusChild() const override {
        return widget_->hasFocus() ? cell(widget_->focusedCell()) : nullptr;
    }

    void update() {
        const QList<int> keys = widget_->cells();
        const int focused = widget_->hasFocus() ? widget_->focusedCell() : -1;
        const bool moved = std::exchange(focused_, focused) != focused;
        if (moved) {
            bridge_ = systemBridge();
        }
        if (usesAtSpi()) {
            replaceIfManyChanged(keys, focused);
        }
        // The focused cell is renamed only once it is left, or a move would be spoken twice: as a
        // new name and as a message. But nothing else makes Orca 48 redraw its braille.
        for (const int key : ids_.keys()) {
            if (!keys.contains(key)) {
                QAccessible::deleteAccessibleInterface(ids_.take(key));
            } else if (key != focused || moved || bridge_ == Bridge::AtSpi) {
                cell(key)->updateName();
            }
        }
        if (focused >= 0 && bridge_ == Bridge::OldAtSpi) {
            cell(focused)->updateBraille(moved);
        }
        if (moved && focused >= 0) {
            QAccessibleEvent event(cell(focused), QAccessible::Focus);
            QAccessible::updateAccessibility(&event);
        }
    }

private:
    // With over 50 events waiting, Orca drops announcements. A cell that is made anew needs none.
    void replaceIfManyChanged(const QList<int> &keys, int focused) {
        constexpr int maxRenames = 20;
        QList<int> changed = ids_.keys();
        changed.removeIf([&](int key) {
            return key == focused || !keys.contains(key) || !cell(key)->isOutOfDate();
        });
        if (changed.size() > maxRenames) {
            for (const int key : std::as_const(changed)) {
                QAccessible::deleteAccessibleInterface(ids_.take(key));
            }
        }
    }

    AccessibleCell *cell(int key) const {
        if (key < 0) {
            return nullptr;
        }
        if (!ids_.contains(key)) {
            ids_[key] =
                QAccessible::registerAccessibleInterface(new AccessibleCell(widget_, key, bridge_));
        }
        return static_cast<AccessibleCell *>(QAccessible::accessibleInterface(ids_[key]));
    }

    CellWidget *widget_;
    mutable QHash<int, QAccessible::Id> ids_;
    int focused_ = -1;
    Bridge bridge_ = systemBridge();
};

QAccessibleInterface *accessibleForCells(const QString & /*className*/, QObject *object) {
    auto *widget = dynamic_cast<CellWidget *>(object);
    return widget ? new AccessibleCells(widget) : nullptr;
}

} // namespace

CellWidget::CellWidget() {
    QAccessible::installFactory(accessibleForCells);
    setFocusPolicy(Qt::StrongFocus);
}

void CellWidget::cellsChanged() {
    if (!QAccessible::isActive()) {
        return;
    }
    if (auto *cells =
            dynamic_cast<AccessibleCells *>(QAccessible::queryAccessibleInterface(this))) {
        cells->update();
    }
}

void CellWidget::focusInEvent(QFocusEvent *event) {
    QWidget::focusInEvent(event);
    // After Qt's own event, which names the whole widget.
    QTimer::singleShot(0, this, [this] { cellsChanged(); });
}

void CellWidget::focusOutEvent(QFocusEvent *event) {
    QWidget::focusOutEvent(event);
    cellsChanged();
}
