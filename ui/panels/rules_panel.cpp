#include "panels/rules_panel.h"

#include "document/document.h"
#include "panels/labels.h"
#include "playback/playback.h"
#include "render/theme.h"
#include "search/rules/rules.h"
#include "words/phrases.h"
#include "words/rule_words.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QPainter>

namespace tempter {
namespace {

QString outcomeOf(const RuleEntry& entry, const Playback& playback) {
    const Moment& moment = playback.moment();
    if (!moment.event || !playback.settings().rules.contains(entry.rule))
        return {};
    const std::optional<Finding>& atStart = moment.startChecks[entry.rule];
    if (!atStart)
        return moment.isLast() ? RulesPanel::tr("not run") : QString();
    if (entry.when == When::AtStart && atStart->holds)
        return RulesPanel::tr("passed");
    return words::cuts(moment.tally.cuts[entry.rule]);
}

} // namespace

RulesPanel::RulesPanel(Document& document, const Playback& playback, QWidget* parent)
    : QWidget(parent), document_(document), playback_(playback), verdict_(makeLabel(LabelStyle::Plain)),
      detail_(makeLabel(LabelStyle::Plain)) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 2, 12, 8);
    layout->setSpacing(8);
    for (const RuleEntry& entry : ruleTable) {
        const words::RuleWords words = words::wordsFor(entry.rule);
        auto* box = switches_[entry.rule] = new QCheckBox(words.name);
        box->setToolTip(plainToolTip(words.why));
        box->setFocusPolicy(Qt::TabFocus);
        connect(box, &QCheckBox::clicked, this, [this, rule = entry.rule](bool on) { switchRule(rule, on); });
        auto* outcome = outcomes_[entry.rule] = makeLabel(LabelStyle::Quiet);
        outcome->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        outcome->setFixedWidth(fontMetrics().horizontalAdvance(words::cuts(99'999))); // or the dock would move the maze
        auto* row = new QHBoxLayout;
        row->addWidget(box, 1);
        row->addWidget(outcome);
        layout->addLayout(row);
    }
    layout->addSpacing(10);
    layout->addWidget(makeLabel(LabelStyle::Heading, tr("Verdict")));
    for (QLabel* label : {verdict_, detail_}) {
        label->setWordWrap(true);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        layout->addWidget(label);
    }
    detail_->setObjectName("verdictDetail");
    layout->addStretch();

    connect(&playback, &Playback::changed, this, &RulesPanel::follow);
    follow();
}

void RulesPanel::switchRule(Rule rule, bool on) {
    MazeDetails details = document_.details();
    details.settings.rules = details.settings.rules.with(rule, on);
    document_.editDetails((on ? tr("Switch On “%1”") : tr("Switch Off “%1”")).arg(words::wordsFor(rule).name), details);
}

void RulesPanel::follow() {
    const Moment& moment = playback_.moment();
    for (const RuleEntry& entry : ruleTable) {
        switches_[entry.rule]->setChecked(playback_.settings().rules.contains(entry.rule));
        outcomes_[entry.rule]->setText(outcomeOf(entry, playback_));
    }
    verdict_->setText(words::verdictLine(playback_.maze(), moment));
    detail_->setText(words::verdictDetail(playback_.maze(), moment));
    const std::optional<Check> lit = moment.event && !playback_.isHurrying() ? moment.event->check : std::nullopt;
    if (std::exchange(lit_, lit) != lit)
        update();
}

// Lights the row of the rule that has just spoken.
void RulesPanel::paintEvent(QPaintEvent*) {
    if (!lit_)
        return;
    const Theme& theme = currentTheme();
    const QRect row = switches_[lit_->rule]->geometry();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(lit_->finding.holds ? theme.start : theme.cut, 0.16));
    painter.drawRoundedRect(QRect(6, row.top() - 3, width() - 12, row.height() + 6), 4, 4);
}

} // namespace tempter
