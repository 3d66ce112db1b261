// A switch for each pruning rule with what it has done so far, and under them why the rule that has just
#include "feature/shell.h"
// spoken is sound, or else the verdict's walk or reason.
#pragma once

namespace tempter {

class Document;
class Playback;

// The presenter view lists only the rules that are on, and cannot switch them.
QWidget* makeRulesPanel(Document& document, const Playback& playback, Place place);

} // namespace tempter
