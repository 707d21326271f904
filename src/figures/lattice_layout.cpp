#include "figures/layouter.h"
#include "figures/ticks.h"

#include <QRegularExpression>

namespace dwb {
namespace {

constexpr double readsUpwards = -90;

// The panels are small multiples, which share their y axis.
class LatticeLayouter : Layouter
{
public:
    LatticeLayouter(const Chart &chart, const QRectF &frame, const Theme &theme)
        : Layouter(chart, frame, theme)
    {
    }

    ChartLayout layOut()
    {
        const double bottom = placePanels();
        m_layout.height = bottom;
        return m_layout;
    }

private:
    // The sizes that small multiples share.
    struct Lattice
    {
        qsizetype columns = 1;
        double left = 0;
        double width = 0;
        double gap = 0;
    };

    // A number under a category must not be broken.
    double narrowestPanel() const
    {
        const double apart = (m_theme.isForScreen ? 0.7 : 0.3) * m_em;
        double narrowest = m_chart.narrowestPanel * m_em;
        for (const Panel &panel : m_chart.panels) {
            for (const Category &category : panel.x.categories) {
                if (!category.note.contains(' '))
                    narrowest = std::max(narrowest, (m_lettering.widthOf(category.note) + apart)
                                                        * static_cast<double>(panel.x.categories.size()));
            }
        }
        return narrowest;
    }

    // The height is not known yet, and a tall panel has the finest steps.
    double widthOfNumbers(const Axis &axis) const
    {
        const double tall = 30 * m_em;
        double widest = m_lettering.widthOf("100");
        for (const Tick &tick :
             ticksOf(rounded(axis, tall, Qt::Vertical, m_theme), tall, Qt::Vertical, m_theme))
            widest = std::max(widest, m_lettering.widthOf(tick.label));
        return widest;
    }

    Lattice lattice() const
    {
        const Panel &first = m_chart.panels.first();
        const double sideRoom = m_lettering.lineHeight() + 0.75 * m_em;
        const bool endsInNumber = first.x.scale != Scale::Categories;
        Lattice lattice{.left = m_frame.left() + sideRoom + widthOfNumbers(first.y),
                        .gap = (endsInNumber ? 1.3 : 0.8) * m_em};
        const double right = m_frame.right()
                             - (first.right    ? sideRoom + m_lettering.widthOf("6.0")
                                : endsInNumber ? 0.7 * m_em
                                               : 0);
        const qsizetype count = m_chart.panels.size();
        const auto most = std::clamp<qsizetype>(
            qFloor((right - lattice.left + lattice.gap) / (narrowestPanel() + lattice.gap)), 1, count);
        qsizetype rows = (count + most - 1) / most;
        // Spare height makes more rows, rather than towers.
        const auto cellOf = [&](qsizetype lines) {
            return QSizeF(m_frame.width() / qCeil(static_cast<double>(count) / static_cast<double>(lines)),
                          m_frame.height() / static_cast<double>(lines));
        };
        while (rows < count && cellOf(rows).height() > 1.6 * cellOf(rows).width()
               && cellOf(rows + 1).height() > 15 * m_em)
            ++rows;
        // In full rows, the panels of one model stay together.
        while (count % rows != 0 && count / (rows + 1) >= 3)
            ++rows;
        lattice.columns = (count + rows - 1) / rows;
        lattice.width =
            (right - lattice.left + lattice.gap) / static_cast<double>(lattice.columns) - lattice.gap;
        return lattice;
    }

    // A text may be wider than its slot, as far as its neighbours leave room.
    double roomOfEach(const QList<Category> &categories, QString Category::*text, double slot) const
    {
        const double apart = 0.25 * m_em;
        double last = slot - apart;
        for (const Category &category : categories) {
            const double width = m_lettering.widthOf(category.*text);
            if ((last + width) / 2 + apart > slot)
                return slot - apart;
            last = width;
        }
        return last > slot + apart ? slot - apart : qInf();
    }

    // Labels that would have to be broken inside a word are slanted instead.
    bool needsSlant(const QList<Category> &categories, double slot) const
    {
        static const QRegularExpression betweenWords(" |(?<=[-_/])");
        const double room = roomOfEach(categories, &Category::label, slot);
        return std::ranges::any_of(categories, [&](const Category &category) {
            const QStringList words = category.label.split(betweenWords);
            const auto isTooLong = [&](const QString &word) { return m_lettering.widthOf(word) > room; };
            return std::ranges::any_of(words, isTooLong)
                   || m_lettering.wrapped(category.label, room).lines.size() > 3;
        });
    }

    // Gives their height.
    double putSlanted(const QList<Category> &categories, const QRectF &area, double slot)
    {
        double longest = 1;
        for (const Category &category : categories)
            longest = std::max(longest, m_lettering.widthOf(category.label));
        const double leftRoom = m_layout.panels.value(0, {area}).area.left() + slot / 2 - m_frame.left();
        const double slant = slantOf(longest, slot, leftRoom);
        for (double x = area.left() + slot / 2; const Category &category : categories) {
            put(m_lettering.wrapped(category.label), {x + 0.3 * m_em, area.bottom() + 0.7 * m_em},
                Qt::AlignRight, -qRadiansToDegrees(slant));
            x += slot;
        }
        return longest * std::sin(slant) + m_em;
    }

    // Gives the height of all that lies under a panel.
    double putBelow(const Panel &panel, const QRectF &area, bool withTitle)
    {
        const QList<Category> &categories = panel.x.categories;
        const double slot = area.width() / static_cast<double>(std::max<qsizetype>(1, categories.size()));
        double bottom = area.bottom() + (categories.isEmpty() ? tickRoom() : 0.25 * m_em);
        for (const auto &[text, emphasis] :
             {std::pair(&Category::label, Emphasis::Plain), {&Category::note, Emphasis::Muted}}) {
            if (text == &Category::label && needsSlant(categories, slot)) {
                bottom += putSlanted(categories, area, slot);
                continue;
            }
            const double room = roomOfEach(categories, text, slot);
            double highest = 0;
            for (double x = area.left() + slot / 2; const Category &category : categories) {
                const Words words = m_lettering.wrapped(category.*text, room, emphasis);
                put(words, {x, bottom}, Qt::AlignTop);
                x += slot;
                highest = std::max(highest, words.size.height());
            }
            bottom += highest;
        }
        return bottom - area.bottom()
               + (withTitle ? putTitle(panel.x.title, area.left(), area.right(), bottom, false) : 0);
    }

    // In print, a full row of panels goes without the labels that the row below it repeats.
    bool labelsRow(qsizetype start, qsizetype columns) const
    {
        const QList<Panel> &panels = m_chart.panels;
        const bool sharesX = std::ranges::count(panels, panels.first().x, &Panel::x) == panels.size();
        return m_theme.isForScreen || !sharesX || start + 2 * columns > panels.size();
    }

    void putSideTitles(double middle)
    {
        const Panel &first = m_chart.panels.first();
        put(m_lettering.wrapped(first.y.title), {m_frame.left(), middle}, Qt::AlignTop, readsUpwards);
        if (first.right)
            put(m_lettering.wrapped(first.right->title), {m_frame.right(), middle}, Qt::AlignBottom,
                readsUpwards);
    }

    // Gives the bottom. On a screen, only some rows may be in sight, so each has the titles of the axes.
    double placeLattice(const Lattice &lattice, double plotHeight)
    {
        m_layout = {};
        const QList<Panel> &panels = m_chart.panels;
        const bool sharesTitle = std::ranges::count(panels, panels.first().x.title,
                                                    [](const Panel &panel) { return panel.x.title; })
                                 == panels.size();
        double top = m_frame.top();
        for (qsizetype start = 0; start < panels.size(); start += lattice.columns) {
            const QList<Panel> row = panels.mid(start, lattice.columns);
            double above = 0.3 * m_em;
            for (const Panel &panel : row)
                above = std::max(above, headingOf(panel, lattice.width).size.height() + 0.15 * m_em);
            top += above + (start > 0 ? (m_theme.isForScreen ? 1.5 : 0.6) * m_em : 0);
            const bool labelsX = labelsRow(start, lattice.columns);
            double below = 0;
            for (double left = lattice.left; const Panel &panel : row) {
                const QRectF area(std::exchange(left, left + lattice.width + lattice.gap), top, lattice.width,
                                  plotHeight);
                put(headingOf(panel, lattice.width), {area.center().x(), top - 0.15 * m_em}, Qt::AlignBottom);
                if (labelsX)
                    below = std::max(below, putBelow(panel, area, !sharesTitle));
                m_layout.panels.append(
                    {area, rounded(panel.x, lattice.width, Qt::Horizontal, m_theme),
                     panel.right ? panel.y : rounded(panel.y, plotHeight, Qt::Vertical, m_theme),
                     area.left() == lattice.left, labelsX});
            }
            if (m_theme.isForScreen)
                putSideTitles(top + plotHeight / 2);
            top += plotHeight + below;
            const bool isLast = start + lattice.columns >= panels.size();
            if (sharesTitle && (isLast || m_theme.isForScreen))
                top += putTitle(panels.first().x.title, lattice.left,
                                m_layout.panels[lattice.columns - 1].area.right(), top, true);
        }
        if (!m_theme.isForScreen)
            putSideTitles((m_layout.panels.first().area.top() + m_layout.panels.last().area.bottom()) / 2);
        return top;
    }

    double placePanels()
    {
        const Panel &first = m_chart.panels.first();
        const Lattice sizes = lattice();
        const qsizetype rows = (m_chart.panels.size() + sizes.columns - 1) / sizes.columns;
        const double titleLength = std::max(m_lettering.widthOf(first.y.title),
                                            m_lettering.widthOf(first.right.value_or(Axis()).title));
        // A page on screen scrolls, so it need not be as sparing with height as print is.
        const double leastOnScreen = (rows > 1 ? 11 : first.isScatter() ? 27 : 20) * m_em;
        const double least = m_theme.isForScreen
                                 ? std::max(leastOnScreen, titleLength)
                                 : std::max(5 * m_em, titleLength / static_cast<double>(rows));
        const double most = m_em * (rows == 1 ? 17 : rows == 2 ? 9 : rows == 3 ? 7 : 5);
        const double suiting = std::max((first.right         ? 0.9
                                         : first.isScatter() ? 0.72
                                                             : 0.62)
                                            * sizes.width,
                                        13 * m_em);
        // Many names need room among the marks.
        const auto tags = std::ranges::count_if(m_chart.series, [](const Series &series) {
            return !series.tag.isEmpty() && series.label.isEmpty();
        });
        const bool isCrowded = rows == 1 && first.isScatter() && tags > Style::colourCount
                               && std::ranges::none_of(m_chart.series, &Series::isOnlyKey);
        double plotHeight =
            std::max(least, isCrowded ? std::min(28.0, 10.0 + static_cast<double>(tags)) * m_em
                                      : std::min(suiting, most));
        double bottom = placeLattice(sizes, plotHeight);
        if (m_frame.height() > 0) {
            plotHeight =
                std::max(least, plotHeight + (m_frame.bottom() - bottom) / static_cast<double>(rows));
            bottom = placeLattice(sizes, plotHeight);
        }
        return bottom;
    }
};

} // namespace

ChartLayout layOutLattice(const Chart &chart, const QRectF &frame, const Theme &theme)
{
    return LatticeLayouter(chart, frame, theme).layOut();
}

} // namespace dwb
