#include "figures/chart_layout.h"

#include "figures/ticks.h"

namespace dwb {
namespace {

class Layouter
{
public:
    Layouter(const Chart &chart, const Theme &theme)
        : m_chart(chart), m_theme(theme), m_lettering(theme), m_em(theme.em())
    {
    }

    // The panels fill the frame's width. Its height is a wish.
    ChartLayout within(const QRectF &frame)
    {
        m_frame = frame;
        if (!m_chart.panels.isEmpty())
            m_layout.height =
                m_chart.panels.first().hasRows() ? placeRows(m_chart.panels.first()) : placePanels();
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

    void put(const Words &words, QPointF anchor, Qt::Alignment alignment, bool isTurned = false)
    {
        m_layout.words.append({words, anchor, alignment, isTurned});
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

    // Labels stand to the left of their rows. If one is too long for that, all stand above them.
    double placeRows(const Panel &panel)
    {
        const Words notesTitle = m_lettering.wrapped(panel.y.title, qInf(), Emphasis::Muted);
        double notesWidth = notesTitle.size.width();
        double labelsWidth = 0;
        for (const Category &row : panel.y.categories) {
            notesWidth = std::max(notesWidth, m_lettering.wrapped(row.note).size.width());
            labelsWidth =
                std::max(labelsWidth, row.isHeading ? 0 : m_lettering.wrapped(row.label).size.width());
        }
        put(notesTitle, m_frame.topRight(), Qt::AlignRight | Qt::AlignTop);
        const double right = m_frame.right() - notesWidth - 0.8 * m_em;
        const bool areAbove = labelsWidth > 0.52 * (right - m_frame.left());
        const double left = m_frame.left() + (areAbove ? 0.6 * m_em : labelsWidth + 0.7 * m_em);
        const double above = m_theme.isForScreen ? tickRoom() : notesTitle.size.height();
        PanelPlace place{{left, m_frame.top() + above, right - left, 0},
                         rounded(panel.x, right - left, Qt::Horizontal, m_theme),
                         panel.y};
        const bool hasSlots = std::ranges::any_of(
            panel.marks, [](const Mark &mark) { return mark.y.value != std::round(mark.y.value); });
        place.rowHeight = m_em * (hasSlots ? 2.8 : areAbove ? 1.3 : 1.55);
        if (m_theme.isForScreen)
            place.rowHeight += 0.3 * m_em;
        if (m_frame.height() > 0) {
            const double spare = m_frame.bottom() - Layouter(*this).stackRows(panel, place, areAbove, false);
            const auto rows = std::ranges::count(panel.y.categories, false, &Category::isHeading);
            place.rowHeight += std::clamp(spare / static_cast<double>(rows), 0.0, 1.5 * place.rowHeight);
        }
        return stackRows(panel, place, areAbove, (hasSlots || areAbove) && !hasForm(m_chart, Form::Box));
    }

    // Gives the bottom.
    double stackRows(const Panel &panel, PanelPlace place, bool areLabelsAbove, bool withRules)
    {
        QRectF &area = place.area;
        for (const Category &row : panel.y.categories) {
            const Words label = m_lettering.wrapped(row.label, m_frame.width(),
                                                    row.isHeading ? Emphasis::Heading : Emphasis::Plain);
            if (withRules && area.height() > 0)
                m_layout.rules.emplaceBack(m_frame.left(), area.bottom(), m_frame.right(), area.bottom());
            if (row.isHeading || areLabelsAbove) {
                area.setBottom(area.bottom() + (area.height() > 0 ? 0.2 * m_em : 0));
                m_layout.words.append(
                    {label, {m_frame.left(), area.bottom()}, Qt::AlignLeft | Qt::AlignTop, false, true});
                area.setBottom(area.bottom() + label.size.height());
            }
            const double height = row.isHeading ? 0 : place.rowHeight;
            const double centre = area.top() + place.rowCentres.emplaceBack(area.height() + height / 2);
            if (!row.isHeading && !areLabelsAbove)
                put(label, {area.left() - 0.7 * m_em, centre}, Qt::AlignRight);
            put(m_lettering.wrapped(row.note), {m_frame.right(), centre}, Qt::AlignRight);
            area.setBottom(area.bottom() + height);
        }
        m_layout.panels << place;
        const double bottom = area.bottom() + tickRoom();
        return bottom + putTitle(panel.x.title, area.left(), area.right(), bottom, true);
    }

    // A number under a category must not be broken.
    double narrowestPanel() const
    {
        double narrowest = m_chart.narrowestPanel * m_em;
        for (const Panel &panel : m_chart.panels) {
            for (const Category &category : panel.x.categories) {
                if (!category.note.contains(' '))
                    narrowest = std::max(narrowest, (m_lettering.widthOf(category.note) + 0.3 * m_em)
                                                        * static_cast<double>(panel.x.categories.size()));
            }
        }
        return narrowest;
    }

    Lattice lattice() const
    {
        const Panel &first = m_chart.panels.first();
        const double sideRoom = m_lettering.lineHeight() + 0.75 * m_em;
        const bool endsInNumber = first.x.scale != Scale::Categories;
        Lattice lattice{.left = m_frame.left() + sideRoom
                                + m_lettering.widthOf(first.y.high - first.y.low < 0.04 ? "88.8" : "100"),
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
        // A screen has the height for full rows, in which the panels of one model stay together.
        while (m_theme.isForScreen && count % rows != 0 && count / (rows + 1) >= 3)
            ++rows;
        lattice.columns = (count + rows - 1) / rows;
        lattice.width =
            (right - lattice.left + lattice.gap) / static_cast<double>(lattice.columns) - lattice.gap;
        return lattice;
    }

    // Gives the height of all that lies under a panel.
    double putBelow(const Panel &panel, const QRectF &area, bool withTitle)
    {
        const QList<Category> &categories = panel.x.categories;
        const double slot = area.width() / static_cast<double>(std::max<qsizetype>(1, categories.size()));
        const bool isCrowded =
            panel.lines.size() < 3 && panel.marks.size() > Style::hatchCount * categories.size();
        for (int index = 1; isCrowded && index < categories.size(); ++index)
            m_layout.rules.emplaceBack(area.left() + index * slot, area.top(), area.left() + index * slot,
                                       area.bottom());
        double bottom = area.bottom() + (categories.isEmpty() ? tickRoom() : 0.25 * m_em);
        for (const auto &[text, emphasis] :
             {std::pair(&Category::label, Emphasis::Plain), {&Category::note, Emphasis::Muted}}) {
            double highest = 0;
            for (double x = area.left() + slot / 2; const Category &category : categories) {
                const Words words = m_lettering.wrapped(category.*text, slot - 0.29 * m_em, emphasis);
                put(words, {std::exchange(x, x + slot), bottom}, Qt::AlignTop);
                highest = std::max(highest, words.size.height());
            }
            bottom += highest;
        }
        return bottom - area.bottom()
               + (withTitle ? putTitle(panel.x.title, area.left(), area.right(), bottom, false) : 0);
    }

    Words headingOf(const Panel &panel, const Lattice &lattice) const
    {
        return m_lettering.wrapped(panel.heading, lattice.width,
                                   m_theme.isForScreen ? Emphasis::Heading : Emphasis::Plain);
    }

    // Gives the bottom.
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
                above = std::max(above, headingOf(panel, lattice).size.height() + 0.15 * m_em);
            top += above + (start > 0 ? (m_theme.isForScreen ? 1.5 : 0.6) * m_em : 0);
            double below = 0;
            for (double left = lattice.left; const Panel &panel : row) {
                const QRectF area(std::exchange(left, left + lattice.width + lattice.gap), top, lattice.width,
                                  plotHeight);
                put(headingOf(panel, lattice), {area.center().x(), top - 0.15 * m_em}, Qt::AlignBottom);
                below = std::max(below, putBelow(panel, area, !sharesTitle));
                m_layout.panels.append(
                    {area, rounded(panel.x, lattice.width, Qt::Horizontal, m_theme),
                     panel.right ? panel.y : rounded(panel.y, plotHeight, Qt::Vertical, m_theme),
                     area.left() == lattice.left});
            }
            top += plotHeight + below;
        }
        const double right = m_layout.panels[lattice.columns - 1].area.right();
        return top + (sharesTitle ? putTitle(panels.first().x.title, lattice.left, right, top, true) : 0);
    }

    double placePanels()
    {
        const Panel &first = m_chart.panels.first();
        const Lattice sizes = lattice();
        const qsizetype rows = (m_chart.panels.size() + sizes.columns - 1) / sizes.columns;
        const double titleLength = std::max(m_lettering.widthOf(first.y.title),
                                            m_lettering.widthOf(first.right.value_or(Axis()).title));
        // A page on screen scrolls, so it need not be as sparing with height as print is.
        const double leastOnScreen = (rows == 1 ? 20 : 11) * m_em;
        const double least =
            std::max(m_theme.isForScreen ? leastOnScreen : 5 * m_em, titleLength / static_cast<double>(rows));
        double plotHeight =
            std::max(least, std::min(std::max(0.62 * sizes.width, 9.5 * m_em), m_em
                                                                                   * (rows == 1   ? 15
                                                                                      : rows == 2 ? 8.5
                                                                                                  : 6)));
        double bottom = placeLattice(sizes, plotHeight);
        if (m_frame.height() > 0) {
            plotHeight =
                std::max(least, plotHeight + (m_frame.bottom() - bottom) / static_cast<double>(rows));
            bottom = placeLattice(sizes, plotHeight);
        }
        const double middle = (m_layout.panels.first().area.top() + m_layout.panels.last().area.bottom()) / 2;
        put(m_lettering.wrapped(first.y.title), {m_frame.left(), middle}, Qt::AlignTop, true);
        if (first.right)
            put(m_lettering.wrapped(first.right->title), {m_frame.right(), middle}, Qt::AlignBottom, true);
        return bottom;
    }

    const Chart &m_chart;
    const Theme &m_theme;
    Lettering m_lettering;
    double m_em;
    QRectF m_frame;
    ChartLayout m_layout;
};

} // namespace

ChartLayout layOut(const Chart &chart, const Room &room, const Theme &theme)
{
    const double margin = 0.15 * theme.em();
    const double width = room.width - 2 * margin;
    const bool isBeside = room.legend == LegendPlace::Right;
    const Legend legend = room.legend == LegendPlace::None
                              ? Legend()
                              : legendOf(chart, isBeside ? 0.34 * width : width, theme, isBeside);
    const QSizeF taken = legend.entries.isEmpty()
                             ? QSizeF(0, 0)
                             : legend.size + QSizeF(0.8, theme.isForScreen ? 1.2 : 0.5) * theme.em();
    const double height =
        room.height > 0 ? std::max(1.0, room.height - 2 * margin - (isBeside ? 0 : taken.height())) : 0;
    const QRectF frame(margin, margin + (room.legend == LegendPlace::Top ? taken.height() : 0),
                       width - (isBeside ? taken.width() : 0), height);
    ChartLayout layout = Layouter(chart, theme).within(frame);
    layout.legend = legend;
    const double spare = room.width - legend.size.width();
    layout.legendCorner = {isBeside ? spare - margin : spare / 2, margin};
    if (room.legend == LegendPlace::Bottom) {
        layout.height += taken.height();
        layout.legendCorner.setY(layout.height - legend.size.height());
    }
    layout.height = std::max(layout.height, margin + legend.size.height()) + margin;
    return layout;
}

} // namespace dwb
