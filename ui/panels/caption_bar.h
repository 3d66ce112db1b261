// The strip under the maze that says what just happened and why.
#pragma once

#include "panels/caption_box.h"

namespace tempter {

class CutSaving;
class Playback;

class CaptionBar : public CaptionBox {
    Q_OBJECT

public:
    CaptionBar(const Playback& playback, const CutSaving& saving, QWidget* parent = nullptr);
};

} // namespace tempter
