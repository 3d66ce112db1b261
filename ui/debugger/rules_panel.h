// A switch for each pruning rule with what it has done so far, and under them why the rule that has just
// spoken is sound, or else the verdict's walk or reason.
#pragma once

#include "search/rules/rule.h"

#include <QWidget>

class QCheckBox;
class QLabel;

namespace tempter {

class Document;
class Playback;

class RulesPanel : public QWidget {
    Q_OBJECT

public:
    RulesPanel(Document& document, const Playback& playback, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void switchRule(Rule rule, bool on);
    void follow();

    Document& document_;
    const Playback& playback_;
    PerRule<QCheckBox*> switches_;
    PerRule<QLabel*> outcomes_;
    QLabel* heading_;
    QLabel* detail_;
    std::optional<Check> lit_;
};

} // namespace tempter
