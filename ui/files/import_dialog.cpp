#include "files/import_dialog.h"

#include "canvas/maze_preview.h"
#include "formats/grids/legend.h"
#include "kit/buttons.h"
#include "kit/labels.h"
#include "maze/distances.h"
#include "words/errors.h"
#include "words/format_words.h"
#include "words/phrases.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QPushButton>
#include <QScrollArea>

namespace tempter {
namespace {

// A picture whose cells cannot be made out is too large to read pixel by pixel, but its user can say their size.
SymbolGrid firstReading(const Foreign& foreign) try { return foreign.symbols(); } catch (const ReadError&) {
    constexpr double someCells = 64;
    return foreign.symbols(std::max({foreign.picture.width() / someCells, foreign.picture.height() / someCells, 1.0}));
}

QString sentence(QString text) {
    text[0] = text[0].toUpper();
    return text + u'.';
}

class ImportDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ImportDialog)

public:
    const Maze& maze() const { return preview_->maze(); }

    ImportDialog(QWidget* parent, const QString& name, Foreign foreign)
        : QDialog(parent), foreign_(std::move(foreign)), grid_(firstReading(foreign_)), legendForm_(new QFormLayout),
          gaps_(new QCheckBox(tr("Put S and D in the border's two &gaps"))), preview_(new MazePreview),
          summary_(makeLabel(LabelStyle::Plain)) {
        setWindowTitle(tr("Import %1").arg(name));
        auto* choices = new QWidget;
        auto* side = new QVBoxLayout(choices);
        side->addWidget(makeLabel(LabelStyle::Heading, tr("What each symbol is")));
        side->addLayout(legendForm_);
        auto* rest = new QFormLayout;
        if (grid_.format() == Format::Picture)
            addCellSize(*rest);
        rest->addRow(gaps_);
        side->addSpacing(8);
        side->addLayout(rest);
        side->addStretch();
        auto* scroll = new QScrollArea;
        scroll->setWidget(choices);
        scroll->setWidgetResizable(true);
        scroll->setFrameShape(QFrame::NoFrame);
        scroll->setMinimumWidth(gaps_->sizeHint().width() + 40);
        gaps_->setChecked(true);
        connect(gaps_, &QCheckBox::toggled, this, &ImportDialog::refresh);
        summary_->setObjectName("summary");
        summary_->setWordWrap(true);
        summary_->setAlignment(Qt::AlignTop);
        summary_->setMinimumHeight(3 * fontMetrics().lineSpacing());

        auto* buttons = makeDialogButtons(*this, QDialogButtonBox::Cancel);
        accept_ = buttons->addButton(tr("&Import"), QDialogButtonBox::AcceptRole);
        auto* layout = new QGridLayout(this);
        layout->addWidget(scroll, 0, 0);
        layout->addWidget(preview_, 0, 1);
        layout->addWidget(summary_, 1, 0, 1, 2);
        layout->addWidget(buttons, 2, 0, 1, 2);
        layout->setColumnStretch(1, 1);
        layout->setRowStretch(0, 1);
        accept_->setDefault(true);
        rebuildLegend();
    }

private:
    void addCellSize(QFormLayout& form) {
        auto* box = new QDoubleSpinBox;
        box->setRange(1, std::max(foreign_.picture.width(), foreign_.picture.height()));
        box->setValue(grid_.remarks().front().number);
        box->setKeyboardTracking(false);
        form.addRow(tr("&Pixels to a cell"), box);
        connect(box, &QDoubleSpinBox::valueChanged, this, [this](double pixels) {
            try {
                grid_ = foreign_.symbols(pixels);
                rebuildLegend();
            } catch (const ReadError& error) {
                summary_->setText(sentence(words::describe(error.fault)));
                accept_->setEnabled(false);
            }
        });
    }

    void rebuildLegend() {
        legend_ = usualLegend(grid_);
        roles_.clear();
        while (legendForm_->rowCount() > 0)
            legendForm_->removeRow(0);
        for (std::size_t symbol = 0; symbol < legend_.size(); ++symbol) {
            auto* box = new QComboBox;
            for (const Role role : allRoles)
                box->addItem(words::nameOf(role));
            box->setPlaceholderText(tr("choose…"));
            const QString name = words::nameOf(grid_.symbols()[symbol], grid_.format());
            box->setAccessibleName(name);
            connect(box, &QComboBox::activated, this, [this, symbol](int role) {
                assign(legend_, symbol, allRoles[role]);
                refresh();
            });
            legendForm_->addRow(
                makeLabel(LabelStyle::Plain, tr("%1 (%2)").arg(name, words::cells(grid_.symbols()[symbol].count))),
                box);
            roles_ << box;
        }
        refresh();
    }

    void refresh() {
        for (int symbol = 0; symbol < roles_.size(); ++symbol)
            roles_[symbol]->setCurrentIndex(legend_[symbol] ? static_cast<int>(*legend_[symbol]) : -1);
        QStringList sentences;
        Maze maze;
        try {
            maze = mazeOf(grid_, legend_);
        } catch (const ReadError& error) {
            sentences << sentence(words::describe(error.fault));
            Legend wallsOnly = legend_;
            std::ranges::replace_if(
                wallsOnly, [](std::optional<Role> role) { return role != Role::Wall; }, Role::Floor);
            maze = mazeOf(grid_, wallsOnly);
        }
        const bool isRead = sentences.isEmpty();
        accept_->setEnabled(isRead);
        const std::optional<Maze> gapped = isRead ? withGapsAsEnds(maze) : std::nullopt;
        gaps_->setVisible(gapped.has_value());
        if (gapped && gaps_->isChecked())
            maze = *gapped;
        if (isRead) {
            sentences << tr("Read as %1, %2.").arg(words::nameOf(grid_.format()), words::size(maze.size()));
            for (const Remark& remark : grid_.remarks())
                sentences << sentence(words::describe(remark));
            sentences << (maze.isComplete()
                              ? (shortestWalk(maze).empty() ? tr("No walk leads from S to D, so T will be %1.")
                                                            : tr("T will be the shortest distance, %1."))
                                    .arg(words::number(maze.steps()))
                              : tr("It has %1 yet, which you can place afterwards.").arg(words::missingMarkers(maze)));
        }
        summary_->setText(sentences.join(u' '));
        preview_->setMaze(std::move(maze));
    }

    Foreign foreign_;
    SymbolGrid grid_;
    Legend legend_;
    QFormLayout* legendForm_;
    QList<QComboBox*> roles_; // by symbol
    QCheckBox* gaps_;
    MazePreview* preview_;
    QLabel* summary_;
    QPushButton* accept_ = nullptr;
};

} // namespace

std::optional<Maze> askToImport(QWidget* parent, const QString& name, Foreign foreign) {
    ImportDialog dialog(parent, name, std::move(foreign));
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.maze()) : std::nullopt;
}

} // namespace tempter
