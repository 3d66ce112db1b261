#include "workspace/cover.h"

namespace tempter {

Cover::Hold::Hold(Cover& cover) : cover_(cover) {
    cover.holds_ << this;
    emit cover.changed();
}

Cover::Hold::~Hold() {
    cover_.holds_.removeOne(this);
    emit cover_.changed();
}

bool Cover::isOn() const {
    return !std::ranges::all_of(holds_, &Hold::isLifted_);
}

void Cover::setHiding(bool isHiding) {
    if (!isHeldByOthers())
        isHiding ? static_cast<void>(usersHold_.emplace(*this)) : usersHold_.reset();
    setLifted(!isHiding);
}

void Cover::setLifted(bool isLifted) {
    for (Hold* hold : std::as_const(holds_))
        hold->isLifted_ = isLifted;
    emit changed();
}

} // namespace tempter
