#pragma once

#include "core/exhibit.h"

#include <QFont>
#include <QRectF>

class QPainter;

namespace dwb {

// A page of a venue's paper with a figure or table at its top, the caption below that, and grey bars for the
// running text. All lengths are in points, from the page's top left corner.
struct MockPage
{
    QSizeF size;
    QRectF figure;
    QRectF captionArea;
    QString caption;
    QList<QRectF> columns; // What the figure and its caption leave of each.
};

// Text is measured in small units, so that it breaks into the same lines at any zoom.
inline constexpr double fontUnitsPerPoint = 10;
// Like Times, with its size in those units.
QFont pageFont(double points);

MockPage layOutPage(const PrintSize &size, double figureHeight, const QString &caption);
// All but the figure. The painter's unit is a point.
void paintPage(QPainter &painter, const MockPage &page);

} // namespace dwb
