// Asks where a worksheet's answers go, and for its paper.
#pragma once

#include "pictures/worksheet.h"

#include <QWidget>

namespace tempter {

struct WorksheetOrder {
    WorksheetOptions options;
    bool hasAnswersApart = false;
};

std::optional<WorksheetOrder> askForWorksheet(QWidget* parent);

} // namespace tempter
