#include "panels/maze_list_view.h"

#include "document/document.h"
#include "render/maze_painter.h"
#include "render/theme.h"

#include <QDropEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace tempter {
namespace {

// A thumbnail, the title, and under it the size and T.
class TwoLines : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override {
        return {0, option.fontMetrics.height() * 2 + 14};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Theme& theme = currentTheme();
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? QPen(theme.walk) : Qt::NoPen);
            painter->setBrush(faded(theme.walk, 0.16));
            painter->drawRoundedRect(QRectF(option.rect).adjusted(5.5, 1.5, -5.5, -1.5), 5, 5);
        }
        const int thumbnail = option.rect.height() - 12;
        paintThumbnail(*painter, theme, static_cast<const MazeList*>(index.model())->at(index.row()).maze,
                       QRect(option.rect.topLeft() + QPoint(12, 6), QSize(thumbnail, thumbnail)));
        const QRect room = option.rect.adjusted(20 + thumbnail, 6, -10, -6);
        const auto draw = [&](int role, Qt::Alignment alignment, const QColor& colour) {
            painter->setPen(colour);
            painter->drawText(room, static_cast<int>(alignment),
                              option.fontMetrics.elidedText(index.data(role).toString(), Qt::ElideRight, room.width()));
        };
        draw(Qt::DisplayRole, Qt::AlignTop, theme.text);
        draw(MazeList::summaryRole, Qt::AlignBottom, theme.quietText);
        painter->restore();
    }
};

} // namespace

MazeListView::MazeListView(Document& document, QWidget* parent) : QListView(parent), document_(document) {
    setAccessibleName(tr("Mazes in this file"));
    setFrameShape(QFrame::NoFrame);
    viewport()->setBackgroundRole(QPalette::Window);
    setUniformItemSizes(true);
    setDragDropMode(InternalMove);

    setItemDelegate(new TwoLines(this));
    setModel(&document.list());

    const auto follow = [this, &document] { setCurrentIndex(document.list().index(document.current())); };
    connect(&document, &Document::committed, this, follow);
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, &document,
            [&document](const QModelIndex& index) { document.setCurrent(index.row()); });
    follow();
}

void MazeListView::dropEvent(QDropEvent* event) {
    const QModelIndex target = indexAt(event->position().toPoint());
    const bool isBelow = event->position().y() > visualRect(target).center().y();
    const int gap = target.isValid() ? target.row() + (isBelow ? 1 : 0) : model()->rowCount();
    const int from = document_.current();
    document_.moveMaze(from, gap > from ? gap - 1 : gap);
    event->setDropAction(Qt::IgnoreAction); // the view must not move or remove anything itself
    stopAutoScroll();
    setState(NoState);
    viewport()->update();
}

void MazeListView::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Delete))
        document_.removeCurrentMaze();
    else
        QListView::keyPressEvent(event);
}

// The view would pick a neighbour while the list is half changed; the document says which is current afterwards.
void MazeListView::rowsAboutToBeRemoved(const QModelIndex& parent, int first, int last) {
    selectionModel()->clear();
    QListView::rowsAboutToBeRemoved(parent, first, last);
}

} // namespace tempter
