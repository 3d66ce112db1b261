// Runs the checker on a program that the user picks, reports, and opens the maze on which it fails.
#pragma once

#include "check/checker.h"
#include "words/captions.h"
#include "worker/lane.h"

#include <QWidget>

class QCheckBox;
class QDoubleSpinBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace tempter {

class Document;
class Workspace;

class CheckPanel : public QWidget {
    Q_OBJECT

public:
    explicit CheckPanel(Workspace& work);

    QSize sizeHint() const override { return {24 * fontMetrics().height(), QWidget::sizeHint().height()}; }

private:
    void browse();
    void runScriptByPython();
    void start();
    void finish(const words::Caption& caption, const CheckReport& report = {});
    void say(const words::Caption& caption);
    void openCases(const Cases& cases, const words::Caption& caption);

    Document& document_;
    Workspace& work_;
    CheckReport report_;
    bool isRunning_ = false;
    QLineEdit* program_;
    QLineEdit* arguments_;
    QDoubleSpinBox* limit_;
    QCheckBox* triesOwn_;
    QPushButton* run_;
    QLabel* title_;
    QLabel* text_;
    QPushButton* copy_;
    QPushButton* open_;
    QPushButton* lab_;
    Lane lane_;
};

} // namespace tempter
