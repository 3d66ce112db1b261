#include "kit/listing_view.h"

#include "kit/labels.h"
#include "render/theme.h"

#include <QScrollBar>
#include <QTextBlock>

namespace tempter {

ListingView::ListingView(QWidget* parent) : QPlainTextEdit(parent) {
    setAccessibleName(tr("Code"));
    setReadOnly(true);
    setAcceptDrops(false);
    setFont(fixedFont());
    setLineWrapMode(NoWrap);
}

void ListingView::light(const QList<Light>& lights) {
    const Theme& theme = currentTheme();
    QList<QTextEdit::ExtraSelection> lit;
    for (const auto& [lines, tone] : lights) {
        QTextCharFormat format;
        format.setBackground(faded(tone == words::Tone::Plain ? theme.walk : theme.colourOf(tone), 0.2));
        format.setProperty(QTextFormat::FullWidthSelection, true);
        for (const int line : lines)
            lit.append({QTextCursor(document()->findBlockByNumber(line)), format});
        const int room = std::max(verticalScrollBar()->pageStep(), 1);
        if (!lines.isEmpty())
            verticalScrollBar()->setValue(
                std::min(std::max(verticalScrollBar()->value(), lines.last() + 1 - room), lines.first()));
    }
    setExtraSelections(lit);
}

} // namespace tempter
