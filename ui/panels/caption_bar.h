// The strip under the maze that says what just happened and why. Its height never changes, so the maze never moves.
#pragma once

#include "words/captions.h"

#include <QWidget>

namespace tempter {

class CutSaving;
class Playback;

class CaptionBar : public QWidget {
    Q_OBJECT

public:
    CaptionBar(const Playback& playback, const CutSaving& saving, QWidget* parent = nullptr);

    const words::Caption& caption() const { return caption_; }
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    words::Caption caption_;
};

} // namespace tempter
