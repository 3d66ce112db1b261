// The call stack, newest frame first. Pointing at a frame shows its walk, and a click goes to when it was entered.
#pragma once

#include <QListView>
#include <QStringListModel>

#include <optional>

namespace tempter {

class Highlights;
class Playback;

class StackView : public QListView {
    Q_OBJECT

public:
    StackView(Playback& playback, Highlights& highlights);

    QSize sizeHint() const override {
        return {fontMetrics().horizontalAdvance(QString(37, u'0')) + 24, 8 * fontMetrics().height()};
    }

protected:
    void showEvent(QShowEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void follow();
    // Nothing for the row that stands for the frames left out.
    std::optional<int> depthAt(const QModelIndex& index) const;

    Playback& playback_;
    Highlights& highlights_;
    QStringListModel frames_;
};

} // namespace tempter
