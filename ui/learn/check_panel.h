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

class Answers;
class Document;

class CheckPanel : public QWidget {
    Q_OBJECT

public:
    CheckPanel(Document& document, Answers& answers);

signals:
    void labRequested(tempter::Mistake mistake);

private:
    void browse();
    void runScriptByPython();
    void start();
    void finish(const words::Caption& caption, const CheckReport& report = {});
    void say(const words::Caption& caption);
    void openCases(const Cases& cases, const words::Caption& caption);

    Document& document_;
    Answers& answers_;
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
    QPushButton* lab_;
    Lane lane_{this, Lane::Urgency::Foreground};
};

} // namespace tempter
