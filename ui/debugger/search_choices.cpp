#include "debugger/search_choices.h"

#include "document/document.h"
#include "kit/action.h"
#include "render/icons.h"
#include "words/phrases.h"
#include "words/rule_words.h"

#include <QComboBox>
#include <QCoreApplication>

namespace tempter {
namespace {

struct Choices {
    Q_DECLARE_TR_FUNCTIONS(Choices)
};

} // namespace

QWidget* makePresetBox(Document& document) {
    auto* box = new QComboBox;
    box->setAccessibleName(Choices::tr("Preset"));
    box->setFocusPolicy(Qt::TabFocus);
    box->setPlaceholderText(Choices::tr("Custom"));
    for (const Preset preset : allPresets)
        box->addItem(words::titleOf(preset));
    QObject::connect(box, &QComboBox::activated, &document, [&document](int index) {
        MazeDetails details = document.details();
        details.settings.rules = rulesOf(allPresets[index]);
        document.editDetails(Choices::tr("Choose Preset"), details);
    });
    track(document, &Document::committed, box, [box, &document] {
        const auto preset = std::ranges::find(allPresets, document.details().settings.rules, rulesOf);
        box->setCurrentIndex(preset == allPresets.end() ? -1 : static_cast<int>(preset - allPresets.begin()));
    });
    return box;
}

QWidget* makeOrderBox(Document& document) {
    auto* box = new QComboBox;
    box->setAccessibleName(Choices::tr("Order"));
    box->setToolTip(Choices::tr("The order in which the search tries a cell's neighbours"));
    box->setFocusPolicy(Qt::TabFocus);
    box->setMaxVisibleItems(24);
    std::vector<Order> orders;
    Order order = allMoves;
    do {
        QStringList names;
        for (const Move move : orders.emplace_back(order))
            names << words::direction(move);
        box->addItem(words::listed(names));
    } while (std::ranges::next_permutation(order).found);
    QObject::connect(box, &QComboBox::activated, &document, [&document, orders](int index) {
        MazeDetails details = document.details();
        details.settings.order = orders[index];
        document.editDetails(Choices::tr("Reorder Directions"), details);
    });
    track(document, &Document::committed, box, [box, &document, orders] {
        box->setCurrentIndex(
            static_cast<int>(std::ranges::find(orders, document.details().settings.order) - orders.begin()));
    });
    return box;
}

} // namespace tempter
