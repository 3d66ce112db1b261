// Code to be read, in which lines can be lit.
#pragma once

#include "words/captions.h"

#include <QPlainTextEdit>

namespace tempter {

class ListingView : public QPlainTextEdit {
    Q_OBJECT

public:
    struct Light {
        QList<int> lines; // from 0
        words::Tone tone = words::Tone::Plain;
    };

    explicit ListingView(QWidget* parent = nullptr);

    // In place of those lit before. It scrolls to the last.
    void light(const QList<Light>& lights);
};

} // namespace tempter
