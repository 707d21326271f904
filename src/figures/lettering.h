#pragma once

#include "figures/theme.h"

#include <QFontMetricsF>
#include <QRectF>

namespace dwb {

enum class Emphasis { Plain, Muted, Heading };

// Lines of plain text, already broken to fit.
struct Words
{
    QStringList lines;
    QSizeF size{0, 0};
    Emphasis emphasis = Emphasis::Plain;
};

struct PlacedWords
{
    Words words;
    QPointF anchor;
    Qt::Alignment alignment; // Which part of the words lies on the anchor.
    double degrees = 0;      // Clockwise, about the anchor.
    bool coversGrid = false;
};

class Lettering
{
public:
    explicit Lettering(const Theme &theme);

    double lineHeight() const { return 1.2 * m_theme.em(); }
    double widthOf(const QString &line, Emphasis emphasis = Emphasis::Plain) const;
    // Breaks at a space if it can, then after punctuation, and then anywhere.
    Words wrapped(const QString &text, double width = qInf(), Emphasis emphasis = Emphasis::Plain) const;
    void draw(QPainter &painter, const PlacedWords &placed, std::optional<QColor> colour = {}) const;

private:
    qsizetype breakIn(const QString &line, double width, Emphasis emphasis) const;

    Theme m_theme;
    QFont m_headingFont;
};

} // namespace dwb
