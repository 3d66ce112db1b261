// The buttons that drive the search, where it stands, and its speed.
#pragma once

#include <QWidget>

namespace tempter {

class Answers;
class Playback;

class TransportBar : public QWidget {
    Q_OBJECT

public:
    // A button for each action and a gap for each null; `primary` stands out.
    TransportBar(Playback& playback, const Answers& answers, const QList<QAction*>& actions, const QAction* primary,
                 QWidget* parent = nullptr);
};

} // namespace tempter
