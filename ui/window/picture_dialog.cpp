#include "window/picture_dialog.h"

#include "panels/buttons.h"
#include "panels/labels.h"
#include "panels/number_box.h"
#include "pictures/figure_painter.h"
#include "pictures/pixel_maze.h"
#include "playback/playback.h"
#include "words/phrases.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QStandardItemModel>

namespace tempter {
namespace {

constexpr QSize previewSize(520, 420);

} // namespace

PictureDialog::PictureDialog(MazeEntry entry, const Playback& playback, bool hasChessboard, QWidget* parent)
    : QDialog(parent), entry_(std::move(entry)), moment_(playback.moment()), goal_(playback.goal()),
      form_(new QFormLayout), subject_(new QComboBox), type_(new QComboBox),
      chessboard_(new QCheckBox(tr("&Chessboard colours"))), preview_(new QLabel), note_(makeLabel(LabelStyle::Quiet)) {
    setWindowTitle(tr("Export a Picture"));
    subject_->addItems({tr("The maze"), tr("A walk of T steps"), tr("This moment, with its caption"),
                        tr("The search tree"), tr("The search, as an animated GIF")});
    const auto* items = qobject_cast<QStandardItemModel*>(subject_->model());
    for (int row = 1; row < subject_->count(); ++row)
        items->item(row)->setEnabled(row == static_cast<int>(Subject::Moment) ? moment_.position > 0
                                                                              : entry_.maze.isComplete());
    subject_->setCurrentIndex(static_cast<int>(moment_.position > 0 ? Subject::Moment : Subject::Maze));
    type_->addItems({"PNG", "SVG", "PDF"});
    form_->addRow(tr("&Show"), subject_);
    form_->addRow(tr("F&ormat"), type_);
    form_->addRow(QString(), chessboard_);
    chessboard_->setChecked(hasChessboard);
    connect(chessboard_, &QCheckBox::toggled, this, &PictureDialog::chooseSubject);
    constexpr int anyEvent = std::numeric_limits<int>::max();
    width_ = addNumberRow(*form_, tr("&Width in pixels"), leastFigureSide, maxPictureSide, usualFigureWidth);
    height_ = addNumberRow(*form_, tr("&Height in pixels"), 0, maxPictureSide, 0);
    height_->setSpecialValueText(tr("to fit"));
    from_ = addNumberRow(*form_, tr("&From event"), 1, anyEvent, 1);
    to_ = addNumberRow(*form_, tr("&To event"), 0, anyEvent, 0);
    to_->setSpecialValueText(tr("the end"));
    frames_ = addNumberRow(*form_, tr("Frames, at &most"), 2, Storyboard::mostFrames, Storyboard().frames);
    note_->setWordWrap(true);
    form_->addRow(note_);
    preview_->setFixedSize(previewSize + QSize(2, 2));
    preview_->setAlignment(Qt::AlignCenter);
    preview_->setAccessibleName(tr("Preview"));
    connect(subject_, &QComboBox::currentIndexChanged, this, &PictureDialog::chooseSubject);
    connect(type_, &QComboBox::currentIndexChanged, this, &PictureDialog::refresh);
    connect(width_, &QSpinBox::valueChanged, this, &PictureDialog::refresh);
    connect(height_, &QSpinBox::valueChanged, this, &PictureDialog::refresh);

    auto* buttons = makeDialogButtons(*this, QDialogButtonBox::Cancel);
    QPushButton* accept = buttons->addButton(tr("&Export…"), QDialogButtonBox::AcceptRole);
    auto* layout = new QGridLayout(this);
    layout->addLayout(form_, 0, 0);
    layout->addWidget(preview_, 0, 1);
    layout->addWidget(buttons, 1, 0, 1, 2);
    accept->setDefault(true);
    chooseSubject();
}

QString PictureDialog::extension() const {
    return subject_->currentIndex() == animationRow ? "gif" : type_->currentText().toLower();
}

Storyboard PictureDialog::storyboard() const {
    return {from_->value(),
            to_->value() > 0 ? std::optional<Position>(std::max(to_->value(), from_->value())) : std::nullopt,
            frames_->value(),
            {width_->value(), height_->value() > 0 ? std::max(height_->value(), width_->minimum()) : 0},
            goal_,
            chessboard_->isChecked()};
}

void PictureDialog::chooseSubject() {
    const Clock::time_point deadline = Clock::now() + std::chrono::seconds(1); // the window waits for these
    const auto isOver = [deadline] { return Clock::now() >= deadline; };
    const int row = subject_->currentIndex();
    if (row == static_cast<int>(Subject::Maze)) {
        figure_ = mazeFigure(entry_);
    } else if (row == static_cast<int>(Subject::Walk)) {
        figure_ = moment_.answer.verdict == Verdict::Yes ? walkFigure(entry_, moment_.answer.moves)
                                                         : answerFigure(entry_, deadline);
    } else if (row == static_cast<int>(Subject::Moment)) {
        figure_ = momentFigure(entry_, moment_);
    } else {
        Timeline timeline(entry_.maze, entry_.details.settings, goal_);
        if (moment_.position == 0)
            seek(timeline, row == animationRow ? 1 : longestExportedSearch, isOver);
        const Moment moment = moment_.position > 0 ? moment_ : timeline.moment();
        figure_ = row == animationRow ? momentFigure(entry_, moment)
                                      : treeFigure(entry_, moment, timeline, deadline + std::chrono::seconds(1));
    }
    figure_.hasChessboard = chessboard_->isChecked();
    const QSize size = naturalSizeOf(figure_).scaled(previewSize, Qt::KeepAspectRatio).expandedTo({1, 1});
    QImage image = imageOf(figure_, size * devicePixelRatio());
    image.setDevicePixelRatio(devicePixelRatio());
    preview_->setPixmap(QPixmap::fromImage(image));
    if (width_->value() == usualFigureWidth ||
        width_->value() == Storyboard().pixels.width()) // unless the user has chosen one
        width_->setValue(row == animationRow ? Storyboard().pixels.width() : usualFigureWidth);
    refresh();
}

void PictureDialog::refresh() {
    const bool isGif = extension() == "gif";
    const bool hasPixels = isGif || extension() == "png";
    form_->setRowVisible(type_, !isGif);
    form_->setRowVisible(chessboard_, figure_.subject != Subject::Tree);
    form_->setRowVisible(width_, hasPixels);
    form_->setRowVisible(height_, hasPixels);
    for (QSpinBox* box : {from_, to_, frames_})
        form_->setRowVisible(box, isGif);
    const QSize pixels = pixelSizeOf(figure_, storyboard().pixels);
    QString note =
        hasPixels ? tr("%1×%2 pixels.").arg(pixels.width()).arg(pixels.height()) : tr("It stays sharp at any size.");
    if (isGif)
        note += u' ' + tr("A stretch with more events than frames is sampled evenly.");
    note_->setText(note);
}

} // namespace tempter
