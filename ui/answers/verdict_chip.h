// The verdict at a glance, at the end of the tool bar. A click reveals it, gives it more time, or shows its walk.
#pragma once

#include "feature/shell.h"
#include "maze/verdict.h"

#include <QWidget>

namespace tempter {

class VerdictChip : public QWidget {
    Q_OBJECT

public:
    VerdictChip(Workspace& work, Place place);

    // Empty while it is out of sight.
    const QString& text() const { return text_; }
    // The reason in full, which is its tool tip.
    const QString& sentence() const { return sentence_; }
    QSize sizeHint() const override { return {120, fontMetrics().height() + 18}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

    void mousePressEvent(QMouseEvent* event) override;

private:
    void follow();
    QRectF chip() const;

    Workspace& work_;
    Place place_;
    QString text_;
    QString sentence_;
    Verdict verdict_ = Verdict::Unknown;
};

} // namespace tempter
