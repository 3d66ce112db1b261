// An action for each drawing tool, of which one is checked.
#pragma once

#include <QActionGroup>

class QMenu;

namespace tempter {

class Editor;

class ToolActions : public QActionGroup {
    Q_OBJECT

public:
    ToolActions(Editor& editor, QObject* parent);

    void fill(QMenu& menu) const;

private:
    QAction* filled_;
};

} // namespace tempter
