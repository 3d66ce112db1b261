// Hiding and revealing the answers, showing a walk, and giving the engine more time.
#pragma once

#include <QObject>

class QAction;
class QMenu;

namespace tempter {

class Answers;

class AnswerActions : public QObject {
    Q_OBJECT

public:
    AnswerActions(Answers& answers, QObject* parent);

    void fill(QMenu& menu) const;
    // Lets the menu switch the panel off and on, and remembers which.
    void offerToHide(QWidget& panel) const;
    QAction* panelSwitch() const { return panel_; }
    // Those that are enabled only while they are of use.
    QList<QAction*> occasional() const { return {reveal_, thinkLonger_, showWalk_}; }

private:
    QAction* panel_;
    QAction* hide_;
    QAction* reveal_;
    QAction* showWalk_;
    QAction* thinkLonger_;
};

} // namespace tempter
