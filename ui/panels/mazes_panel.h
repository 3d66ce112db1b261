// The file's mazes: their list with its buttons, and the current one's title and notes.
#pragma once

#include <QWidget>

class QLineEdit;

namespace tempter {

class Answers;
class Document;

class MazesPanel : public QWidget {
    Q_OBJECT

public:
    // A button for each action, and the same actions in the list's context menu.
    MazesPanel(Document& document, const Answers& answers, const QList<QAction*>& actions, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {190, 260}; }
    // Puts the cursor in the title.
    void startRenaming();

private:
    QLineEdit* title_;
};

} // namespace tempter
