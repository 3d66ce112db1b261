// The strip under the maze that says what just happened and why.
#pragma once

#include "kit/caption_box.h"

namespace tempter {

class SparedCells;
class Playback;

class CaptionBar : public CaptionBox {
    Q_OBJECT

public:
    CaptionBar(const Playback& playback, const SparedCells& spared, QWidget* parent = nullptr);
};

} // namespace tempter
