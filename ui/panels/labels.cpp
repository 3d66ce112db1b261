#include "panels/labels.h"

#include <QFontDatabase>

namespace tempter {

QLabel* makeLabel(LabelStyle style, const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    if (style != LabelStyle::Plain)
        label->setForegroundRole(QPalette::PlaceholderText);
    if (style == LabelStyle::Heading) {
        QFont font = label->font();
        font.setBold(true);
        label->setFont(font);
    }
    return label;
}

QString plainToolTip(const QString& text) {
    return "<p style='white-space: pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QFont fixedFont() {
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setStyleHint(QFont::Monospace);
    font.setPointSizeF(QFont().pointSizeF());
    return font;
}

} // namespace tempter
