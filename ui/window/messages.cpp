#include "window/messages.h"

#include <QGuiApplication>
#include <QLabel>
#include <QPushButton>

namespace tempter {

void warn(QWidget* parent, const Message& message) {
    ask(parent, message, {{QMessageBox::tr("OK"), QMessageBox::RejectRole}});
}

QMessageBox::ButtonRole ask(QWidget* parent, const Message& message, const QList<Choice>& choices) {
    QMessageBox box(QMessageBox::Warning, QGuiApplication::applicationDisplayName(), message.text, {}, parent);
    box.setInformativeText(message.detail);
    for (QLabel* label : box.findChildren<QLabel*>()) // setTextFormat() would miss the informative text
        label->setTextFormat(Qt::PlainText);
    for (const Choice& choice : choices) {
        QPushButton* button = box.addButton(choice.text, choice.role);
        if (!box.defaultButton())
            box.setDefaultButton(button);
        if (choice.role == QMessageBox::RejectRole)
            box.setEscapeButton(button);
    }
    box.exec();
    return box.clickedButton() ? box.buttonRole(box.clickedButton()) : QMessageBox::RejectRole;
}

} // namespace tempter
