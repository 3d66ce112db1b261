// An action for each drawing tool, of which one is checked.
#pragma once

#include <QActionGroup>

namespace tempter {

class Editor;

class ToolActions : public QActionGroup {
    Q_OBJECT

public:
    ToolActions(Editor& editor, QObject* parent);
};

} // namespace tempter
