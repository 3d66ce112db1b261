// What the two exercises share: a heading, a maze, a caption, and a row of buttons that have keys.
#pragma once

#include "kit/action.h"
#include "search/problem.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;

namespace tempter {

class CaptionBox;
class Sheet;
class SheetView;

class Exercise : public QWidget {
    Q_OBJECT

public:
    // The maze must be complete.
    void begin(Problem problem);

protected:
    Exercise();

    virtual void restart() = 0;
    // Over the grid.
    virtual void paint(const Sheet& sheet) const = 0;

    // An action whose keys work while the focus is in the exercise.
    QAction* addKeys(const ActionSpec& spec, std::function<void()> triggered);
    QAction* addButton(const ActionSpec& spec, std::function<void()> triggered);
    void setHeading(const QString& heading, const QString& aside);

    const Problem& problem() const { return problem_; }
    const Maze& maze() const { return problem_.maze; }
    SheetView& view() const { return *view_; }
    CaptionBox& caption() const { return *caption_; }

private:
    Problem problem_;
    QLabel* heading_;
    QLabel* aside_;
    SheetView* view_;
    CaptionBox* caption_;
    QHBoxLayout* buttons_;
};

} // namespace tempter
