#include "render/icons.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QSvgRenderer>

namespace tempter {
namespace {

class ThemedIcon : public QIconEngine {
public:
    ThemedIcon(QByteArray svg, QColor Theme::* ink) : svg_(std::move(svg)), ink_(ink) {}

    QIconEngine* clone() const override { return new ThemedIcon(svg_, ink_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State) override {
        QSvgRenderer renderer(QByteArray(svg_).replace("currentColor", (currentTheme().*ink_).name().toLatin1()));
        renderer.setAspectRatioMode(Qt::KeepAspectRatio);
        painter->save();
        painter->setOpacity(mode == QIcon::Disabled ? 0.35 : 1);
        renderer.render(painter, rect);
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        if (!pixmap.isNull()) {
            QPainter painter(&pixmap);
            paint(&painter, pixmap.rect(), mode, state);
        }
        return pixmap;
    }

private:
    QByteArray svg_;
    QColor Theme::* ink_;
};

} // namespace

QIcon icon(const QString& name, QColor Theme::* ink) {
    QFile file(":/icons/" + name + ".svg");
    if (!file.open(QIODevice::ReadOnly))
        qWarning("there is no icon %s", qPrintable(name));
    return QIcon(new ThemedIcon(file.readAll(), ink));
}

} // namespace tempter
