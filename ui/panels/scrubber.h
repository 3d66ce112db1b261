// A slider over the events seen so far, with a mark at each cut. QSlider counts in ints, and positions outgrow them.
#pragma once

#include "search/event.h"

#include <QWidget>

namespace tempter {

class Playback;

class Scrubber : public QWidget {
    Q_OBJECT

public:
    explicit Scrubber(Playback& playback, QWidget* parent = nullptr);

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
};

} // namespace tempter
