#include "workspace/aids.h"

#include <QSettings>

namespace tempter {
namespace {

// The panels are remembered with the window's layout, and the overlays not at all.
constexpr QLatin1StringView stripKey("window/showsEveryT");

} // namespace

Aids::Aids() {
    if (QSettings().value(stripKey, true).toBool())
        own_.insert(Aid::Strip);
}

void Aids::change(std::set<Aid>& aids, Aid aid, bool isShown) {
    if (isShown ? !aids.insert(aid).second : aids.erase(aid) == 0)
        return;
    if (aid == Aid::Strip && &aids == &own_)
        QSettings().setValue(stripKey, isShown);
    emit changed();
}

void Aids::setPage(std::optional<std::set<Aid>> aids) {
    if (std::exchange(page_, std::move(aids)) != page_)
        emit changed();
}

} // namespace tempter
