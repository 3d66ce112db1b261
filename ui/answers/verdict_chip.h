// The verdict at a glance, at the end of the tool bar. A click reveals it, gives it more time, or shows its walk.
#pragma once

#include "maze/verdict.h"

#include <QWidget>

namespace tempter {

class Workspace;

class VerdictChip : public QWidget {
    Q_OBJECT

public:
    explicit VerdictChip(Workspace& work);

    const QString& text() const { return text_; }
    QSize sizeHint() const override { return {120, fontMetrics().height() + 18}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

    void mousePressEvent(QMouseEvent* event) override;

private:
    QRectF chip() const;

    Workspace& work_;
    QString text_;
    Verdict verdict_ = Verdict::Unknown;
};

} // namespace tempter
