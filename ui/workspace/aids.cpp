#include "workspace/aids.h"

#include <QSettings>

namespace tempter {
namespace {

// The panels and the strip are remembered, and the overlays are not.
QString keyOf(Aid aid) {
    switch (aid) {
    case Aid::Strip: return "window/showsEveryT";
    case Aid::Chessboard:
    case Aid::Distance:
    case Aid::Heat:
    case Aid::Untried:
    case Aid::Walk: return {};
    default: return QStringLiteral("window/showsPanel%1").arg(static_cast<int>(aid));
    }
}

} // namespace

Aids::Aids() {
    const QSettings settings;
    for (int index = 0; index <= static_cast<int>(Aid::Checker); ++index)
        if (const auto aid = static_cast<Aid>(index);
            !keyOf(aid).isEmpty() && settings.value(keyOf(aid), aid == Aid::Strip).toBool())
            own_.insert(aid);
}

std::set<Aid> Aids::forPage() const {
    std::set<Aid> aids = page_.value_or(own_);
    std::erase_if(aids, std::not_fn(isKeptByPage));
    return aids;
}

void Aids::set(Aid aid, bool isShown) {
    std::set<Aid>& aids = isUpToPage(aid) ? *page_ : own_;
    if (isShown ? !aids.insert(aid).second : aids.erase(aid) == 0)
        return;
    if (&aids == &own_ && !keyOf(aid).isEmpty())
        QSettings().setValue(keyOf(aid), isShown);
    emit changed();
}

void Aids::bringUp(Aid aid) {
    set(aid, true);
    emit broughtUp(aid);
}

void Aids::setPage(std::optional<std::set<Aid>> aids) {
    if (aids)
        aids->insert(Aid::Lesson);
    if (std::exchange(page_, std::move(aids)) != page_)
        emit changed();
}

} // namespace tempter
