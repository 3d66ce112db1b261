// The actions that move through the search, for the Search menu and the transport bar.
#pragma once

#include <QObject>

class QAction;
class QMenu;

namespace tempter {

class Playback;

class SearchActions : public QObject {
    Q_OBJECT

public:
    SearchActions(Playback& playback, QWidget* window);

    void fill(QMenu& menu);
    QList<QAction*> transport() const {
        return {restart_, back_, play_, step_, toEnd_, nullptr, over_, out_, nullptr, previousCut_, nextCut_};
    }
    const QAction* play() const { return play_; }

private:
    void askForEvent();

    void follow();

    Playback& playback_;
    QWidget* window_;
    QAction* play_;
    QAction* step_;
    QAction* back_;
    QAction* over_;
    QAction* out_;
    QAction* nextCut_;
    QAction* previousCut_;
    QAction* nextWalk_;
    QAction* restart_;
    QAction* toEnd_;
    QAction* goTo_;
    QAction* replay_;
};

} // namespace tempter
