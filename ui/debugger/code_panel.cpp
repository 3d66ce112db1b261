#include "debugger/code_panel.h"

#include "workspace/playback.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QPushButton>
#include <QScrollBar>
#include <QSettings>

namespace tempter {
namespace {

// Remembered, and so shared with the presenter view.
constexpr QLatin1StringView languageKey("code/language");

words::Language chosenLanguage() {
    return static_cast<words::Language>(
        std::clamp(QSettings().value(languageKey).toInt(), 0, static_cast<int>(words::Language::Python)));
}

} // namespace

CodeView::CodeView(const Playback& playback, QWidget* parent) : ListingView(parent), playback_(playback) {
    setLanguage(chosenLanguage());
    connect(&playback, &Playback::changed, this, &CodeView::follow);
}

void CodeView::setLanguage(words::Language language) {
    language_ = language;
    listing_.reset();
    follow();
}

void CodeView::setListing(words::Listing listing, words::Tone tone) {
    listing_ = std::move(listing);
    listed_.reset();
    differenceTone_ = tone;
    setPlainText(listing_->text().chopped(1));
    follow();
}

void CodeView::showEvent(QShowEvent* event) {
    ListingView::showEvent(event);
    follow();
}

void CodeView::relist() {
    listed_ = {playback_.settings(), playback_.goal()};
    listing_.emplace(language_, listed_->first, listed_->second);
    setPlainText(listing_->text().chopped(1));
    verticalScrollBar()->setValue(listing_->linesFor({}, playback_.maze()).constFirst());
}

void CodeView::follow() {
    if (!isVisible())
        return;
    if (!listing_ || (listed_ && listed_ != std::pair(playback_.settings(), playback_.goal())))
        relist();
    const std::optional<Event>& event = playback_.moment().event;
    QList<Light> lights{{listing_->differingLines(), differenceTone_}};
    if (event && !playback_.isHurrying())
        lights.append({listing_->linesFor(playback_.moment(), playback_.maze()),
                       listed_ ? words::toneOf(event->kind) : words::Tone::Plain});
    light(lights);
}

CodePanel::CodePanel(const Playback& playback, QWidget* parent) : QWidget(parent) {
    auto* view = new CodeView(playback);
    auto* language = new QComboBox;
    language->setAccessibleName(tr("Language"));
    language->addItems({tr("Pseudocode"), "C++", "Python"});
    language->setCurrentIndex(static_cast<int>(chosenLanguage()));
    connect(language, &QComboBox::currentIndexChanged, view, [view](int index) {
        QSettings().setValue(languageKey, index);
        view->setLanguage(static_cast<words::Language>(index));
    });
    auto* copy = new QPushButton(tr("Copy"));
    copy->setToolTip(tr("Copy it all. The C++ and the Python are complete judge solutions."));
    connect(copy, &QPushButton::clicked, view,
            [view] { QGuiApplication::clipboard()->setText(view->toPlainText() + u'\n'); });

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(10, 0, 10, 8);
    layout->setSpacing(4);
    layout->addWidget(language, 0, 0);
    layout->addWidget(copy, 0, 1);
    layout->addWidget(view, 1, 0, 1, 2);
    layout->setColumnStretch(0, 1);
    for (QWidget* control : {static_cast<QWidget*>(language), static_cast<QWidget*>(copy)})
        control->setFocusPolicy(Qt::TabFocus);
}

} // namespace tempter
