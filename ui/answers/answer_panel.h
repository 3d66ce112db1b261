// Under the maze: the verdict as a sentence, what can be done about it, and the Every T strip.
#pragma once

#include <QWidget>

class QLabel;

namespace tempter {

class Workspace;

class AnswerPanel : public QWidget {
    Q_OBJECT

public:
    // Each action has a button while it is enabled.
    AnswerPanel(Workspace& work, const QList<QAction*>& actions);

    const QString& sentence() const { return sentence_; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fitSentence();

    QString sentence_;
    QLabel* label_;
};

} // namespace tempter
