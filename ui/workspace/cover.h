// Whether answers may be seen. They are covered while the user says so, or anything else holds a cover.
#pragma once

#include <QObject>

namespace tempter {

class Cover : public QObject {
    Q_OBJECT

public:
    // Covers the answers for as long as it lives, even those that were revealed before it began.
    class Hold {
    public:
        explicit Hold(Cover& cover);
        ~Hold();
        Q_DISABLE_COPY_MOVE(Hold)

    private:
        friend Cover;
        Cover& cover_;
        bool isLifted_ = false;
    };

    // For the current maze.
    bool isOn() const;
    // For the file's other mazes, which are never revealed.
    bool isHeld() const { return !holds_.isEmpty(); }

    // Hide Answers. Switching it off also reveals what something else is covering, and switching it on covers that
    // again.
    bool isHiding() const { return usersHold_ || isOn(); }
    void setHiding(bool isHiding);

    void reveal() { setLifted(true); }
    void coverAgain() { setLifted(false); }

signals:
    void changed();

private:
    void setLifted(bool isLifted);

    QList<Hold*> holds_;
    std::optional<Hold> usersHold_;
};

} // namespace tempter
