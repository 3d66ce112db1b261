// A lesson's question: its wording, the controls to answer it, and then the outcome and the explanation.
#pragma once

class QWidget;

namespace tempter {

class Lesson;

QWidget* makeQuestionBox(Lesson& lesson);

} // namespace tempter
