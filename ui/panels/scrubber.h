// A slider over the events seen so far, with a mark at each cut. QSlider counts in ints, and positions outgrow them.
#pragma once

#include "search/event.h"

#include <QWidget>

namespace tempter {

class Answers;
class Playback;

class Scrubber : public QWidget {
    Q_OBJECT

public:
    Scrubber(Playback& playback, const Answers& answers, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {120, 24}; }
    qreal xOf(Position position) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF track() const;

    Playback& playback_;
    const Answers& answers_;
};

} // namespace tempter
