#include "editor/size_fields.h"

#include "canvas/editor.h"
#include "document/document.h"
#include "kit/action.h"
#include "kit/labels.h"
#include "kit/number_box.h"

#include <QBoxLayout>
#include <QWidget>

namespace tempter {
namespace {

class SizeFields : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(SizeFields)

public:
    SizeFields(Document& document, const Editor& editor) : document_(document) {
        auto* layout = new QHBoxLayout(this);
        layout->setContentsMargins(4, 0, 4, 0);
        layout->setSpacing(6);
        rows_ = addField(tr("Rows"), tr("Up to %1").arg(maxSide), maxSide);
        columns_ = addField(tr("Columns"), tr("Up to %1").arg(maxSide), maxSide);
        connect(
            &editor, &Editor::changed, this,
            [&editor, sizes = findChildren<QWidget*>(Qt::FindDirectChildrenOnly)] {
                for (QWidget* part : sizes)
                    part->setHidden(editor.isPutAway());
            },
            Qt::QueuedConnection);
        steps_ = addField(tr("Steps T"), tr("The walk must take exactly this many steps"), maxSteps);
        steps_->setKeyboardTracking(true); // so that no old verdict stands beside a new T
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);

        const auto resizeMaze = [this] { document_.resize({{}, {rows_->value(), columns_->value()}}, Run::Size); };
        connect(rows_, &QSpinBox::valueChanged, this, resizeMaze);
        connect(columns_, &QSpinBox::valueChanged, this, resizeMaze);
        connect(steps_, &QSpinBox::valueChanged, &document, &Document::setSteps);
        track(document, &Document::committed, this, [this] { follow(); });
        // A number that was half typed for one maze is not meant for the next.
        connect(&document, &Document::mazeOpened, this, [this] {
            for (QSpinBox* box : {rows_, columns_, steps_})
                box->setValue(box->value());
        });
    }

private:
    QSpinBox* addField(const QString& label, const QString& toolTip, int most) {
        auto* box = new NumberBox;
        box->setMaximum(most);
        box->setKeyboardTracking(false); // or typing "12" would first make it 1
        box->setFocusPolicy(Qt::StrongFocus);
        box->setAccessibleName(label);
        box->setToolTip(toolTip);
        QLabel* text = makeLabel(LabelStyle::Quiet, label);
        text->setIndent(6);
        layout()->addWidget(text);
        layout()->addWidget(box);
        return box;
    }

    void follow() {
        const Maze& maze = document_.committedMaze();
        const auto show = [](QSpinBox* box, int least, int value) {
            const QSignalBlocker blocker(box);
            if (box->minimum() != least)
                box->setMinimum(least);
            if (box->value() != value)
                box->setValue(value);
        };
        show(rows_, maze.size().columns == 1 ? minCells : 1, maze.size().rows);
        show(columns_, maze.size().rows == 1 ? minCells : 1, maze.size().columns);
        show(steps_, 0, maze.steps());
        const qsizetype moreDigits = std::max<qsizetype>(steps_->text().size() - 4, 1);
        steps_->setFixedWidth(rows_->sizeHint().width() + fontMetrics().horizontalAdvance(QString(moreDigits, u'0')));
    }

    Document& document_;
    QSpinBox* rows_;
    QSpinBox* columns_;
    QSpinBox* steps_;
};

} // namespace

QWidget* makeSizeFields(Document& document, const Editor& editor) {
    return new SizeFields(document, editor);
}

} // namespace tempter
