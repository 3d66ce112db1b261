// The actions that drive the search, for the Search menu and the transport bar.
#pragma once

#include <QObject>

class QAction;
class QMenu;

namespace tempter {

class Playback;

class SearchActions : public QObject {
    Q_OBJECT

public:
    SearchActions(Playback& playback, QObject* parent);

    void fill(QMenu& menu) const;
    QList<QAction*> transport() const { return {restart_, play_, step_, toEnd_}; }
    const QAction* play() const { return play_; }

private:
    void shiftSpeed(int by);
    void follow();

    Playback& playback_;
    QAction* play_;
    QAction* step_;
    QAction* restart_;
    QAction* toEnd_;
    QAction* slower_;
    QAction* faster_;
};

} // namespace tempter
