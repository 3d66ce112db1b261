// Shows how a maze from another program was read, and lets its user say otherwise.
#pragma once

#include "formats/grids/legend.h"
#include "pictures/foreign.h"

#include <QDialog>
#include <QPushButton>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;

namespace tempter {

class MazePreview;

class ImportDialog : public QDialog {
    Q_OBJECT

public:
    // None if the user cancels. Throws ReadError where there is nothing to show.
    static std::optional<Maze> ask(QWidget* parent, const QString& name, Foreign foreign);

private:
    ImportDialog(QWidget* parent, const QString& name, Foreign foreign);

    void addCellSize(QFormLayout& form);
    void rebuildLegend();
    void refresh();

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

} // namespace tempter
