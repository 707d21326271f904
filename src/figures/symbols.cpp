#include "figures/symbols.h"

#include <QPainter>
#include <QPixmap>

#include <numbers>

namespace dwb {
namespace {

// With a dent between each two corners, it is a star.
QPolygonF polygon(int corners, double radius, double degrees = 0, double dent = 0)
{
    QPolygonF points;
    const int count = dent > 0 ? 2 * corners : corners;
    for (int index = 0; index < count; ++index) {
        const double angle = std::numbers::pi * (degrees / 180 + 2.0 * index / count);
        points << QPointF(std::sin(angle), -std::cos(angle)) * (dent > 0 && index % 2 == 1 ? dent : radius);
    }
    return points;
}

QPolygonF cross(double degrees)
{
    QPolygonF points;
    for (int arm = 0; arm < 4; ++arm)
        points << QTransform()
                      .rotate(degrees + 90 * arm)
                      .map(QPolygonF({{-0.4, -1.2}, {0.4, -1.2}, {0.4, -0.4}}));
    return points;
}

// Those of one direction, each cut to the box. SVG, as Qt writes it, has no clipping.
QList<QLineF> stripes(const QRectF &box, int slope, double gap)
{
    QList<QLineF> lines;
    const double run = slope == 0 ? 0 : box.width();
    const double step = slope == 0 ? gap : gap * std::numbers::sqrt2;
    for (int index = 1; index * step < box.height() + run; ++index) {
        const double rise = index * step;
        const double from = slope == 0 ? 0 : std::max(0.0, rise - box.height());
        const double to = slope == 0 ? box.width() : std::min(run, rise);
        const auto at = [&](double across) {
            return QPointF(slope > 0 ? box.right() - across : box.left() + across,
                           box.bottom() - rise + (slope == 0 ? 0 : across));
        };
        lines.emplaceBack(at(from), at(to));
    }
    return lines;
}

QColor fullColourOf(const Style &style, const Theme &theme)
{
    if (style.colour == 0)
        return theme.isForScreen ? theme.ink : theme.blend(0.83);
    const QColor colour(style.colour);
    if (theme.paper.lightnessF() > 0.5)
        return colour;
    // On dark paper, a grey or a tint gets a little more distance from the paper than it has from white, and
    // a deep colour is lifted.
    const bool isGrey = colour.hslSaturationF() < 0.15;
    if (isGrey)
        return theme.blend(std::min(1.0, 1.4 * (1 - colour.lightnessF())));
    const bool isTint = colour.lightnessF() > 0.8;
    if (isTint)
        return QColor::fromHslF(colour.hslHueF(), 0.4F * colour.hslSaturationF(), 0.28F);
    return QColor::fromHslF(colour.hslHueF(), 0.8F * colour.hslSaturationF(),
                            std::max(0.55F, colour.lightnessF()));
}

} // namespace

QColor colourOf(const Style &style, const Theme &theme)
{
    Theme inItsInk = theme;
    inItsInk.ink = fullColourOf(style, theme);
    return inItsInk.blend(style.isPale ? 0.4 : 1);
}

QColor textColourOf(const Style &style, const Theme &theme)
{
    constexpr int palest = 120;
    const QColor colour = fullColourOf(style, theme);
    const int grey = qGray(colour.rgb());
    return grey > palest && theme.paper.lightnessF() > 0.5 ? colour.darker(100 * grey / palest) : colour;
}

QPainterPath shapeOf(const Style &style, const Theme &theme)
{
    static const std::array<QPolygonF, Style::shapeCount> shapes{
        QPolygonF(),
        polygon(4, 1.25, 45),
        polygon(3, 1.3),
        polygon(4, 1.25),
        polygon(3, 1.3, 180),
        cross(0),
        cross(45),
        polygon(5, 1.45, 0, 0.65),
        polygon(3, 1.3, 270),
        polygon(3, 1.3, 90),
        polygon(5, 1.1),
        polygon(4, 1.5, 0, 0.55),
        QPolygonF({{-1, -1}, {1, -1}, {0.2, 0}, {1, 1}, {-1, 1}, {-0.2, 0}})};
    const QPolygonF &corners = shapes.at(static_cast<size_t>(style.shape) % shapes.size());
    QPainterPath path;
    if (corners.isEmpty())
        path.addEllipse(QPointF(), 1, 1);
    else
        path.addPolygon(corners);
    path.closeSubpath();
    const double radius = (theme.isForScreen ? 0.36 : 0.28) * theme.em();
    return QTransform::fromScale(radius, radius).map(path);
}

QPen outlineOf(const Style &style, const Theme &theme)
{
    const QColor colour = colourOf(style, theme);
    return {style.isHollow || style.isPale ? colour : colour.darker(115),
            theme.hairline() * (style.isHollow ? 1.3 : 1), Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin};
}

QBrush fillOf(const Style &style, const Theme &theme)
{
    return style.isHollow ? theme.paper : colourOf(style, theme);
}

QPen intervalPenOf(const Style &style, Form form, const Theme &theme)
{
    if (form != Form::Bar)
        return {colourOf(style, theme),
                theme.hairline()
                    * (theme.isForScreen ? 1.6
                       : style.isPale    ? 1.15
                                         : 1.5),
                Qt::SolidLine, Qt::FlatCap};
    // An interval must show on its bar, however dark that is, and on the paper.
    const bool isDark = style.colour == 0 || qGray(style.colour) < 70;
    return {theme.blend(isDark || style.isPale ? 0.5 : 0.85), 1.15 * theme.hairline(), Qt::SolidLine,
            Qt::FlatCap};
}

QPen lineOf(const Series &series, const Theme &theme)
{
    QPen pen(colourOf(series.style, theme), theme.hairline() * (series.form == Form::Line ? 1 : 1.4),
             Qt::SolidLine, Qt::FlatCap);
    if (series.form == Form::Dashes)
        pen.setDashPattern({3.5, 2});
    return pen;
}

void drawBox(QPainter &painter, const QRectF &box, const Series &series, const Theme &theme)
{
    const Style &style = series.style;
    static const std::array<QList<int>, Style::hatchCount> slopes{{{}, {1}, {0}, {-1}, {1, -1}}};
    // A pale bar would look like one of a paler level.
    if (style.isPale) {
        const double inset = theme.hairline() / 2;
        painter.setPen(QPen(fullColourOf(style, theme), theme.hairline()));
        painter.setBrush(theme.paper);
        painter.drawRect(box.adjusted(inset, inset, -inset, -inset));
        return;
    }
    painter.fillRect(box, colourOf(style, theme));
    painter.setPen(QPen(theme.paper, theme.hairline(), Qt::SolidLine, Qt::FlatCap));
    for (const int slope : slopes.at(static_cast<size_t>(style.hatch) % slopes.size()))
        painter.drawLines(stripes(box, slope, 0.4 * theme.em()));
}

void drawKey(QPainter &painter, const QRectF &box, const Series &series, const Theme &theme)
{
    if (series.form == Form::Bar || series.form == Form::Box) {
        drawBox(painter, box, series, theme);
    } else if (series.form == Form::Point) {
        painter.setPen(outlineOf(series.style, theme));
        painter.setBrush(fillOf(series.style, theme));
        painter.drawPath(shapeOf(series.style, theme).translated(box.center()));
    } else {
        painter.setPen(lineOf(series, theme));
        painter.drawLine(QLineF(box.left(), box.center().y(), box.right(), box.center().y()));
    }
}

QPixmap swatchOf(const Series &series)
{
    constexpr int side = 28;
    Theme theme;
    theme.font.setPixelSize(side + 4);
    QPixmap swatch(side, side);
    swatch.fill(Qt::white); // Keeps a blue one visible on a selected row.
    QPainter painter(&swatch);
    painter.setRenderHint(QPainter::Antialiasing);
    drawKey(painter, swatch.rect().adjusted(2, 2, -2, -2), series, theme);
    painter.end();
    swatch.setDevicePixelRatio(2);
    return swatch;
}

} // namespace dwb
