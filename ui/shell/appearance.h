// Gives the whole application the light or the dark theme, and keeps up with the system's choice.
#pragma once

#include <QObject>

class QMenu;

namespace tempter {

class Appearance : public QObject {
    Q_OBJECT

public:
    // Watches the window for news of the system's theme.
    explicit Appearance(QWidget& window);

    // System, light or dark; the choice is remembered.
    void fill(QMenu& menu);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void apply();
};

} // namespace tempter
