// Which panels and overlays are on show. A lesson's page lays its own choice over the user's, which is there again once
// the lesson is left.
#pragma once

#include "formats/page.h"
#include "render/overlay_painter.h"

#include <QObject>

namespace tempter {

class Aids : public QObject {
    Q_OBJECT

public:
    Aids();

    const std::set<Aid>& shown() const { return page_ ? *page_ : own_; }
    bool shows(Aid aid) const { return shown().contains(aid); }
    Overlays overlays() const {
        return {shows(Aid::Chessboard), shows(Aid::Distance), shows(Aid::Heat), shows(Aid::Untried)};
    }
    // While a lesson's page is open this changes only that page's choice, which lasts until the page is turned.
    void set(Aid aid, bool isShown) { change(page_ ? *page_ : own_, aid, isShown); }
    void setOwn(Aid aid, bool isShown) { change(own_, aid, isShown); }

    bool isSetByPage() const { return page_.has_value(); }
    void setPage(std::optional<std::set<Aid>> aids);

signals:
    void changed();

private:
    void change(std::set<Aid>& aids, Aid aid, bool isShown);

    std::set<Aid> own_;
    std::optional<std::set<Aid>> page_;
};

} // namespace tempter
