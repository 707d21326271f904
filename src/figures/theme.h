#pragma once

#include <QColor>
#include <QFont>
#include <QLocale>

namespace dwb {

// All lengths in a chart follow from the size of its font, so paper and screen share one layout.
struct Theme
{
    QFont font; // With a size in pixels.
    QColor ink = Qt::black;
    QColor paper = Qt::white;
    QLocale locale = QLocale::c();
    // A screen has colour and a card around the chart, so it does without heavy axes.
    bool isForScreen = false;

    double em() const { return font.pixelSize(); }
    // Over half a point, at the least font size that print allows.
    double hairline() const { return std::max(1.0, 0.075 * em()); }
    QColor muted() const { return blend(0.65); }
    QColor faint() const { return blend(0.12); }

    QColor blend(double inkShare) const
    {
        const auto mix = [&](int ofInk, int ofPaper) {
            return qRound(ofInk * inkShare + ofPaper * (1 - inkShare));
        };
        return {mix(ink.red(), paper.red()), mix(ink.green(), paper.green()), mix(ink.blue(), paper.blue())};
    }
};

} // namespace dwb
