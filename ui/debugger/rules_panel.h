// A switch for each pruning rule with what it has done so far, and under them why the rule that has just
// spoken is sound, or else the verdict's walk or reason.
#pragma once

class QWidget;

namespace tempter {

class Document;
class Playback;

QWidget* makeRulesPanel(Document& document, const Playback& playback);

} // namespace tempter
