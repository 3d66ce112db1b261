// The search as code, with the line of the latest event lit.
#pragma once

#include "panels/listing_view.h"
#include "words/listing.h"

namespace tempter {

class Playback;

class CodeView : public ListingView {
    Q_OBJECT

public:
    explicit CodeView(const Playback& playback, QWidget* parent = nullptr);

    void setLanguage(words::Language language);
    QSize sizeHint() const override { return {290, 220}; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    void relist();
    void follow();

    const Playback& playback_;
    words::Language language_ = words::Language::Pseudocode;
    std::optional<words::Listing> listing_;
    std::pair<SearchSettings, Goal> listed_;
};

// With a choice of language, and a button that copies it all.
class CodePanel : public QWidget {
    Q_OBJECT

public:
    explicit CodePanel(const Playback& playback, QWidget* parent = nullptr);
};

} // namespace tempter
