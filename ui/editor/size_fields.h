// Rows, columns and T, in the tool bar.
#pragma once

#include <QWidget>

class QSpinBox;

namespace tempter {

class Document;

class SizeFields : public QWidget {
    Q_OBJECT

public:
    explicit SizeFields(Document& document, QWidget* parent = nullptr);

private:
    QSpinBox* addField(const QString& label, const QString& toolTip, int most);
    void follow();

    Document& document_;
    QSpinBox* rows_;
    QSpinBox* columns_;
    QSpinBox* steps_;
};

} // namespace tempter
