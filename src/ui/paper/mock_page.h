#pragma once

#include "core/exhibit.h"

#include <QRectF>

class QPainter;

namespace dwb {

// A page of a venue's paper with a figure at its top, the caption below that, and grey bars for the running
// text. All lengths are in points, from the page's top left corner.
struct MockPage
{
    QSizeF size;
    QRectF figure;
    QRectF captionArea;
    QString caption;
    QList<QRectF> columns; // What the figure and its caption leave of each.
};

MockPage layOutPage(const PrintSize &size, double figureHeight, const QString &caption);
// All but the figure. The painter's unit is a point.
void paintPage(QPainter &painter, const MockPage &page);

} // namespace dwb
