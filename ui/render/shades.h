// Turns an image whose bytes index a list of colours into one that Qt draws quickly. Qt's own conversion and smooth
// scaling would wait for threads that a search keeps busy.
#pragma once

#include <QColor>
#include <QImage>

namespace tempter {

QImage coloured(const QImage& shades, const QList<QColor>& colours);
// For shades of 0 and 1, at a size that is no larger. Each pixel is the mean of those that fall into it.
QImage averaged(const QImage& shades, const QColor& zero, const QColor& one, QSize size);

} // namespace tempter
