#include "kit/labels.h"

#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QStyle>

namespace tempter {

QLabel* makeLabel(LabelStyle style, const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    if (style == LabelStyle::Quiet || style == LabelStyle::Heading)
        label->setForegroundRole(QPalette::PlaceholderText);
    if (style == LabelStyle::Heading || style == LabelStyle::Title) {
        QFont font = label->font();
        font.setBold(true);
        if (style == LabelStyle::Title)
            font.setPointSizeF(font.pointSizeF() * 1.3);
        label->setFont(font);
    }
    return label;
}

QLabel* makeParagraph() {
    QLabel* label = makeLabel(LabelStyle::Plain);
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignTop);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setMinimumWidth(1);
    return label;
}

void setTone(QLabel& label, words::Tone tone) {
    const bool isBad = tone == words::Tone::Cut || tone == words::Tone::DeadEnd || tone == words::Tone::Problem;
    const QString name = tone == words::Tone::Pass ? "good" : isBad ? "bad" : "";
    if (label.property("tone") != name) {
        label.setProperty("tone", name);
        label.style()->polish(&label);
    }
}

QPlainTextEdit* makeTextEdit() {
    auto* edit = new QPlainTextEdit;
    edit->setTabChangesFocus(true);
    // Qt looks for a word's end afresh on each line, which takes quadratic time on a very long word. This signal comes
    // before the layout does.
    QObject::connect(edit->document(), &QTextDocument::contentsChange, edit, [edit] {
        constexpr int longestWord = 1000;
        const QString text = edit->document()->toRawText();
        int word = 0;
        const bool isTooLong = std::ranges::any_of(
            text, [&](QChar c) { return (word = c.isSpace() && c != QChar::Nbsp ? 0 : word + 1) > longestWord; });
        edit->setWordWrapMode(isTooLong ? QTextOption::WrapAnywhere : QTextOption::WrapAtWordBoundaryOrAnywhere);
    });
    return edit;
}

// toPlainText() would turn no-break spaces into plain ones.
QString textOf(const QPlainTextEdit& edit) {
    return edit.document()->toRawText().replace(QChar::ParagraphSeparator, u'\n').replace(QChar::LineSeparator, u'\n');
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
