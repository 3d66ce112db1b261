// The buttons that drive the search, where it stands, and its speed.
#pragma once

#include <QWidget>

class QHBoxLayout;

namespace tempter {

class Cover;
class Playback;

class TransportBar : public QWidget {
    Q_OBJECT

public:
    // A button for each action and a gap for each null; `primary` stands out.
    TransportBar(Playback& playback, const Cover& cover, const QList<QAction*>& actions, const QAction* primary,
                 QWidget* parent = nullptr);

    // After those of the actions.
    void addButton(QWidget* button);

private:
    QHBoxLayout* buttons_;
};

} // namespace tempter
