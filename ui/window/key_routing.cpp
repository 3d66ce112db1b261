#include "window/key_routing.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace tempter {
namespace {

bool isPlain(const QKeyEvent& event) {
    return !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier) &&
           (event.key() < Qt::Key_F1 || event.key() > Qt::Key_F35);
}

bool isTransport(const QKeyEvent& event) {
    return isPlain(event) &&
           (event.key() == Qt::Key_Space || event.key() == Qt::Key_PageUp || event.key() == Qt::Key_PageDown);
}

bool takesText(const QWidget& widget) {
    const auto* area = qobject_cast<const QPlainTextEdit*>(&widget);
    return qobject_cast<const QLineEdit*>(&widget) || (area && !area->isReadOnly());
}

} // namespace

KeyRouting::KeyRouting(QWidget& canvas, QObject* parent) : QObject(parent), canvas_(canvas) {
    qApp->installEventFilter(this);
}

bool KeyRouting::eventFilter(QObject* watched, QEvent* event) {
    QWidget* focus = QApplication::focusWidget();
    if (!focus || focus == &canvas_ || focus->window() != canvas_.window())
        return false;
    auto* number = qobject_cast<QAbstractSpinBox*>(focus);
    switch (event->type()) {
    case QEvent::FocusIn:
        if (const auto reason = static_cast<QFocusEvent*>(event)->reason();
            watched == focus && reason != Qt::ActiveWindowFocusReason && reason != Qt::PopupFocusReason)
            reachedByTab_ = reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason;
        return false;
    case QEvent::MouseButtonPress: reachedByTab_ = false; [[fallthrough]];
    case QEvent::Shortcut:
        if (number && watched->parent() != number && watched != number && !watched->isWindowType())
            canvas_.setFocus(); // and so the number takes effect
        return false;
    case QEvent::KeyPress:
        if (const int key = static_cast<QKeyEvent*>(event)->key();
            watched == number && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
            canvas_.setFocus();
            return true;
        }
        return false;
    case QEvent::ShortcutOverride: return watched == focus && routeShortcut(*focus, *static_cast<QKeyEvent*>(event));
    default: return false;
    }
}

// An accepted override keeps the key for the control; an ignored one lets the action have it.
bool KeyRouting::routeShortcut(QWidget& focus, QKeyEvent& event) {
    const bool isNumber = qobject_cast<QAbstractSpinBox*>(&focus) != nullptr;
    const bool isHistory = event.matches(QKeySequence::Undo) || event.matches(QKeySequence::Redo);
    if (isHistory || (isNumber && event.key() == Qt::Key_Space) ||
        (isTransport(event) && !takesText(focus) && !reachedByTab_)) {
        if (isNumber)
            canvas_.setFocus(); // first, since the number may decide whether the action is enabled
        event.ignore();
        return true;
    }
    if (isPlain(event))
        event.accept();
    return isPlain(event);
}

} // namespace tempter
