// The verdict at a glance, at the end of the tool bar.
#pragma once

#include "words/captions.h"

#include <QWidget>

namespace tempter {

class Playback;

class VerdictChip : public QWidget {
    Q_OBJECT

public:
    explicit VerdictChip(const Playback& playback, QWidget* parent = nullptr);

    const QString& text() const { return text_; }
    QSize sizeHint() const override { return {120, fontMetrics().height() + 18}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString text_;
    Verdict verdict_ = Verdict::Unknown;
};

} // namespace tempter
