#include "stage.h"

namespace {

constexpr int fingerSize = 44;

void showChoices(QComboBox *box, int count, int current, const std::function<QString(int)> &label) {
    if (box->count() != count || box->itemText(0) != label(0)) {
        box->clear();
        for (int i = 0; i < count; i++) {
            box->addItem(label(i));
            box->setItemData(i, QSize(fingerSize, std::max(fingerSize, em(box))), Qt::SizeHintRole);
        }
    }
    box->setCurrentIndex(current);
}

} // namespace

Stage::Stage(Session &session, BoardView *board) : session_(session) {
    setBackgroundRole(QPalette::AlternateBase);
    setAutoFillBackground(true);
    whole_->setContentsMargins(0, 0, 0, 0);
    whole_->setSpacing(0);
    whole_->addWidget(board, 1);
    whole_->addWidget(pickers_);

    for (const auto &[box, name] :
         {std::pair(column_, Ui::tr("Column")), std::pair(row_, Ui::tr("Row"))}) {
        auto *label = new QLabel(name);
        label->setBuddy(box);
        box->setAccessibleName(name);
        box->setMinimumHeight(fingerSize);
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        connect(box, &QComboBox::activated, this,
                [this] { session_.run(tengen_app_set_cursor, pickedPoint()); });
        parts_ << label << box;
    }
    const auto play = [this] { session_.run(tengen_app_confirm, pickedPoint()); };
    for (QPushButton *button : {commandButton(Ui::tr("Play"), play, Look::Primary),
                                commandButton(Ui::tr("Pass"), session.action(tengen_app_pass))}) {
        button->setMinimumHeight(fingerSize);
        parts_ << button;
    }
    arrange();
    session.onChange(this, [this](const TengenSnapshot &snapshot) { showCursor(snapshot); });
}

int Stage::pickedPoint() const {
    return row_->currentIndex() * column_->count() + column_->currentIndex();
}

void Stage::showCursor(const TengenSnapshot &snapshot) {
    const bool wanted = session_.isOn(TENGEN_SETTING_PICKERS);
    pickers_->setVisible(wanted && snapshot.phase != TENGEN_PHASE_NONE);
    if (pickers_->isHidden()) {
        return;
    }
    TengenApp *app = session_.app();
    showChoices(column_, snapshot.width, snapshot.cursor % snapshot.width,
                [app](int i) { return tengen_app_column_label(app, i); });
    showChoices(row_, snapshot.height, snapshot.cursor / snapshot.width,
                [app](int i) { return tengen_app_row_label(app, i); });
}

void Stage::arrange() {
    const int across = em(this) * 4 + 40;
    const int down = em(this) + fingerSize + 24;
    const bool beside = std::min(width() - across, height()) > std::min(width(), height() - down);
    if (std::exchange(beside_, beside) == beside) {
        return;
    }
    whole_->setDirection(beside ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    whole_->setAlignment(pickers_, beside ? Qt::AlignVCenter : Qt::Alignment());
    grid_->setContentsMargins(beside ? 0 : 12, 0, 12, 10);
    const QPoint below[] = {{0, 0}, {0, 1}, {1, 0}, {1, 1}, {2, 1}, {3, 1}};
    for (int i = 0; i < parts_.size(); i++) {
        grid_->removeWidget(parts_[i]);
        grid_->addWidget(parts_[i], beside ? i : below[i].y(), beside ? 0 : below[i].x());
    }
}
