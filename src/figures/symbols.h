#pragma once

#include "core/chart.h"
#include "figures/theme.h"

#include <QPainterPath>
#include <QPen>

namespace dwb {

QColor colourOf(const Style &style, const Theme &theme);
// For a name in the colour of its marks, which must be dark enough to read.
QColor textColourOf(const Style &style, const Theme &theme);
// Around the origin.
QPainterPath shapeOf(const Style &style, const Theme &theme);
QPen outlineOf(const Style &style, const Theme &theme);
QBrush fillOf(const Style &style, const Theme &theme);
QPen intervalPenOf(const Style &style, Form form, const Theme &theme);
QPen lineOf(const Series &series, const Theme &theme);

// Its hatch is made of lines, since a pattern would be a bitmap in a PDF.
void drawBox(QPainter &painter, const QRectF &box, const Series &series, const Theme &theme);
// What stands for a series in a legend.
void drawKey(QPainter &painter, const QRectF &box, const Series &series, const Theme &theme);
// What stands for a run in a list.
QPixmap swatchOf(const Series &series);

} // namespace dwb
