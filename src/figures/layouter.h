#pragma once

#include "figures/chart_layout.h"

#include <QtMath>

namespace dwb {

// What the ways of laying out panels have in common.
class Layouter
{
protected:
    Layouter(const Chart &chart, const QRectF &frame, const Theme &theme)
        : m_chart(chart), m_theme(theme), m_lettering(theme), m_em(theme.em()), m_frame(frame)
    {
    }

    void put(const Words &words, QPointF anchor, Qt::Alignment alignment, double degrees = 0)
    {
        m_layout.words.append({words, anchor, alignment, degrees});
    }

    double tickRoom() const { return 0.45 * m_em + m_lettering.lineHeight(); }

    // Centred on a stretch, as far as the frame allows. Gives its height.
    double putTitle(const QString &title, double from, double to, double top, bool mayOverhang)
    {
        const Words words = m_lettering.wrapped(title, mayOverhang ? m_frame.width() : to - from);
        put(words, {std::min((from + to) / 2, m_frame.right() - words.size.width() / 2), top + 0.15 * m_em},
            Qt::AlignTop);
        return title.isEmpty() ? 0 : words.size.height() + 0.15 * m_em;
    }

    // In radians. Names lie as flat as they can without touching each other or leaving the frame at the left.
    double slantOf(double longest, double apart, double leftRoom) const
    {
        const double untouching = std::asin(std::min(1.0, m_lettering.lineHeight() / apart));
        const double inFrame = std::acos(std::min(1.0, leftRoom / longest));
        return std::max({qDegreesToRadians(30.0), untouching, inFrame});
    }

    Words headingOf(const Panel &panel, double width) const
    {
        return m_lettering.wrapped(panel.heading, width,
                                   m_theme.isForScreen ? Emphasis::Heading : Emphasis::Plain);
    }

    const Chart &m_chart;
    const Theme &m_theme;
    Lettering m_lettering;
    double m_em;
    QRectF m_frame;
    ChartLayout m_layout;
};

// In both, the panels fill the frame's width, and its height is a wish.
ChartLayout layOutRows(const Chart &chart, const QRectF &frame, const Theme &theme);
ChartLayout layOutLattice(const Chart &chart, const QRectF &frame, const Theme &theme);

} // namespace dwb
