#include "debugger/search_choices.h"

#include "document/document.h"
#include "kit/action.h"
#include "render/icons.h"
#include "words/phrases.h"
#include "words/rule_words.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QCoreApplication>
#include <QToolButton>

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

QWidget* makeOrderButtons(Document& document) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (std::size_t place = 0; place < allMoves.size(); ++place) {
        auto* button = new QToolButton;
        button->setObjectName(QStringLiteral("order%1").arg(place + 1));
        button->setProperty("compact", true);
        button->setIconSize({14, 14});
        layout->addWidget(button);
        QObject::connect(button, &QToolButton::clicked, &document, [&document, place] {
            MazeDetails details = document.details();
            Order& order = details.settings.order;
            if (place == 0)
                std::ranges::rotate(order, order.begin() + 1);
            else
                std::swap(order[place], order[place - 1]);
            document.editDetails(Choices::tr("Reorder Directions"), details);
        });
        track(document, &Document::committed, button, [button, &document, place] {
            constexpr std::array icons{"down", "up", "right", "left"};
            const Move move = document.details().settings.order[place];
            const QString text = (place == 0 ? Choices::tr("Tried first: %1. Click to try it last.")
                                             : Choices::tr("Tried next: %1. Click to try it earlier."))
                                     .arg(words::direction(move));
            if (text == button->toolTip())
                return;
            button->setIcon(icon(icons[static_cast<int>(move)]));
            button->setToolTip(text);
            button->setAccessibleName(text);
        });
    }
    return row;
}

} // namespace tempter
