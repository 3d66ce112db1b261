// A lesson's question: its wording, the controls to answer it, and then the outcome and the explanation.
#pragma once

#include "learn/question.h"

#include <QFrame>

class QLabel;
class QLineEdit;

namespace tempter {

class Lesson;

class QuestionBox : public QFrame {
    Q_OBJECT

public:
    explicit QuestionBox(Lesson& lesson);

private:
    QWidget* makeChoices(const std::vector<std::pair<QString, Reply>>& choices);
    QWidget* makeNumberField();
    void sendNumber();
    void follow();

    Lesson& lesson_;
    QLabel* wording_;
    QLineEdit* number_;
    QWidget* verdicts_;
    QWidget* turns_;
    QWidget* numbers_;
    QWidget* giveUp_;
    QLabel* outcome_;
    QLabel* explanation_;
};

} // namespace tempter
