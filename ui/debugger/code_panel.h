// The search as code, with the line of the latest event lit.
#pragma once

#include "kit/listing_view.h"
#include "words/listing.h"

namespace tempter {

class Playback;

class CodeView : public ListingView {
    Q_OBJECT

public:
    explicit CodeView(const Playback& playback, QWidget* parent = nullptr);

    void setLanguage(words::Language language);
    // In place of the teaching search's, for another source. The lines in which it differs are lit in this tone.
    void setListing(words::Listing listing, words::Tone tone);
    QSize sizeHint() const override { return {290, 220}; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    void relist();
    void follow();

    const Playback& playback_;
    words::Language language_ = words::Language::Pseudocode;
    std::optional<words::Listing> listing_;
    std::optional<std::pair<SearchSettings, Goal>> listed_; // none for another source
    words::Tone differenceTone_ = words::Tone::Plain;
};

// With a choice of language, and a button that copies it all.
class CodePanel : public QWidget {
    Q_OBJECT

public:
    explicit CodePanel(const Playback& playback, QWidget* parent = nullptr);
};

} // namespace tempter
