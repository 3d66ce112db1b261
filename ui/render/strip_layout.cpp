#include "render/strip_layout.h"

#include <algorithm>

namespace tempter {

StripLayout::StripLayout(QRect room, const QFontMetrics& metrics, int most, int centre)
    : room_(room), most_(std::max(most, 1)), boxHeight_(metrics.height() + 7) {
    const int numberWidth = metrics.horizontalAdvance(QString::number(most_).fill(u'0'));
    const int narrowest = std::max(numberWidth + 5, metrics.height());
    labelWidth_ = numberWidth + metrics.averageCharWidth() * 11;
    shown_ = std::clamp(room.width() / narrowest, 1, most_);
    pitch_ = std::min(static_cast<double>(room.width()) / shown_, 1.7 * narrowest);
    first_ = std::clamp(centre - shown_ / 2, 1, most_ - shown_ + 1);
}

QRect StripLayout::boxOf(int steps) const {
    const auto edge = [this](int index) { return room_.left() + qRound(pitch_ * index); };
    return {edge(steps - first_) + 1, room_.top() + 2, edge(steps - first_ + 1) - edge(steps - first_) - 2, boxHeight_};
}

QRect StripLayout::footer() const {
    return room_.adjusted(0, boxHeight_ + 4, 0, 0);
}

int StripLayout::overviewXOf(int steps) const {
    return overview().left() + static_cast<int>(qint64{steps - 1} * overview().width() / most_);
}

int StripLayout::stepsAtOverviewX(int x) const {
    return static_cast<int>(
        std::clamp<qint64>(1 + qint64{x - overview().left()} * most_ / std::max(overview().width(), 1), 1, most_ + 1));
}

std::optional<int> StripLayout::boxAt(QPoint point) const {
    const int steps = first_ + static_cast<int>((point.x() - room_.left()) / pitch_);
    const bool isOnBox =
        point.x() >= room_.left() && point.y() >= room_.top() && point.y() < footer().top() && steps <= last();
    return isOnBox ? std::optional(steps) : std::nullopt;
}

} // namespace tempter
