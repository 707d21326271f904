#include "figures/layouter.h"
#include "figures/ticks.h"

namespace dwb {
namespace {

// The panels stand side by side and share their rows. Those that do not fit go on in a band below.
class RowLayouter : Layouter
{
public:
    RowLayouter(const Chart &chart, const QRectF &frame, const Theme &theme)
        : Layouter(chart, frame, theme), m_first(chart.panels.first()), m_rows(m_first.y.categories)
    {
    }

    ChartLayout layOut()
    {
        measureSides();
        measureColumns();
        measureRows();
        m_hasRules = (m_chart.marksInRow > 1 || m_areLabelsAbove) && !hasForm(m_chart, Form::Box)
                     && !hasForm(m_chart, Form::Bar);
        placeBands();
        if (m_frame.height() > 0) {
            const qsizetype bands = (m_chart.panels.size() + m_columns - 1) / m_columns;
            const auto rows = bands * std::ranges::count(m_rows, false, &Category::isHeading);
            const double spare = m_frame.bottom() - m_layout.height;
            m_rowHeight += std::clamp(spare / static_cast<double>(rows), 0.0, 1.5 * m_rowHeight);
            placeBands();
        }
        return m_layout;
    }

private:
    Words notesTitle() const { return m_lettering.wrapped(m_first.y.title, qInf(), Emphasis::Muted); }
    double gap() const
    {
        return (m_theme.isForScreen ? 2.6 : m_notesRoom > 0 ? 0.7 : 1.1) * m_em + m_notesRoom;
    }
    bool hasManyRows() const { return !m_theme.isForScreen && m_rows.size() * m_chart.marksInRow > 10; }

    // Labels stand to the left of their rows. If one is too long for that, all stand above them.
    void measureSides()
    {
        double notesWidth = notesTitle().size.width();
        for (const Panel &panel : m_chart.panels) {
            for (const Category &row : panel.y.categories)
                notesWidth = std::max(notesWidth, m_lettering.wrapped(row.note).size.width());
        }
        double labelsWidth = 0;
        for (const Category &row : m_rows)
            labelsWidth =
                std::max(labelsWidth, row.isHeading ? 0 : m_lettering.wrapped(row.label).size.width());
        m_notesRoom = notesWidth > 0 ? notesWidth + 0.5 * m_em : 0;
        m_right = m_frame.right() - std::max(m_notesRoom, 0.5 * m_em);
        m_areLabelsAbove = labelsWidth > (hasManyRows() ? 0.68 : 0.55) * (m_right - m_frame.left());
        m_left = m_frame.left() + (m_areLabelsAbove ? 0.6 * m_em : labelsWidth + 0.7 * m_em);
    }

    void measureColumns()
    {
        const qsizetype count = m_chart.panels.size();
        const double room = m_right - m_left + gap();
        const auto most =
            std::clamp<qsizetype>(qFloor(room / (m_chart.narrowestPanel * m_em + gap())), 1, count);
        const qsizetype bands = (count + most - 1) / most;
        m_columns = (count + bands - 1) / bands;
        m_width = room / static_cast<double>(m_columns) - gap();
    }

    // Marks get their labels only in a wide panel, and then each needs the height of a line.
    void measureRows()
    {
        const auto hasLabel = [](const Mark &mark) { return !mark.label.isEmpty(); };
        const bool hasBoxes = hasForm(m_chart, Form::Box);
        const bool hasRoom =
            m_theme.isForScreen || m_chart.marksInRow == 1 || m_rows.size() * m_chart.marksInRow <= 28;
        m_labelsMarks =
            hasRoom && !hasBoxes && m_width >= 9 * m_em && std::ranges::any_of(m_first.marks, hasLabel);
        const bool isCrowded = !hasRoom && m_columns < m_chart.panels.size();
        const double ofMark = m_labelsMarks ? 1.15 : isCrowded ? 0.31 : 0.62;
        const double ofLine = hasManyRows() ? 1.2 : m_areLabelsAbove ? 1.3 : 1.5;
        m_rowHeight =
            m_em * std::max(ofLine, m_chart.marksInRow * ofMark + (m_chart.marksInRow > 1 ? 0.25 : 0));
        for (const Category &row : m_rows)
            m_rowHeight = std::max(m_rowHeight, m_lettering.wrapped(row.note).size.height()
                                                    + (row.note.contains('\n') ? 0.35 * m_em : 0));
        if (m_theme.isForScreen)
            m_rowHeight += 0.35 * m_chart.marksInRow * m_em;
    }

    void placeBands()
    {
        m_layout = {};
        double bottom = m_frame.top();
        for (qsizetype start = 0; start < m_chart.panels.size(); start += m_columns)
            bottom = placeBand(m_chart.panels.mid(start, m_columns), bottom + (start > 0 ? 0.8 * m_em : 0));
        m_layout.height = bottom + putTitle(m_first.x.title, m_left, m_right, bottom, true);
    }

    // Gives the bottom.
    double placeBand(const QList<Panel> &panels, double top)
    {
        // On screen, the foot of many rows is out of sight, so their axis is repeated at the top.
        constexpr qsizetype mostRowsInSight = 12;
        const bool repeatsX =
            m_theme.isForScreen && !hasForm(m_chart, Form::Box) && m_rows.size() > mostRowsInSight;
        double headingsHeight = 0;
        double underHeadings = 0;
        const double headingsWidth = m_width + std::min(gap() - 0.5 * m_em, 2 * (m_frame.right() - m_right));
        for (const Panel &panel : panels) {
            const QSizeF size = headingOf(panel, headingsWidth).size;
            headingsHeight = std::max(headingsHeight, size.height());
            // A heading that overhangs its panel stands above the title of the notes.
            if (size.width() > m_width)
                underHeadings = std::max(underHeadings, notesTitle().size.height());
        }
        underHeadings = std::max(underHeadings, repeatsX ? tickRoom() : headingsHeight > 0 ? 0.2 * m_em : 0);
        const double areaTop =
            top + std::max({headingsHeight + underHeadings, notesTitle().size.height(), namesHeight()});
        putColumnNames(areaTop);

        PanelPlace place = stackRows(areaTop);
        place.repeatsX = repeatsX;
        for (const Panel &panel : panels) {
            put(headingOf(panel, headingsWidth), {place.area.center().x(), top + headingsHeight},
                Qt::AlignBottom);
            putNotes(panel, place);
            place.x = rounded(panel.x, m_width, Qt::Horizontal, m_theme);
            m_layout.panels << place;
            place.area.translate(m_width + gap(), 0);
        }
        return place.area.bottom() + (m_first.x.categories.isEmpty() ? tickRoom() : 0);
    }

    void putNotes(const Panel &panel, const PanelPlace &place)
    {
        const double right = place.area.right() + m_notesRoom;
        put(notesTitle(), {right, place.area.top()}, Qt::AlignRight | Qt::AlignBottom);
        for (qsizetype row = 0; row < m_rows.size(); ++row)
            put(m_lettering.wrapped(panel.y.categories[row].note),
                {right, place.area.top() + place.rowCentres[row]}, Qt::AlignRight);
    }

    // Gives the place of a band's first panel.
    PanelPlace stackRows(double top)
    {
        PanelPlace place{.area = {m_left, top, m_width, 0},
                         .y = m_first.y,
                         .rowHeight = m_rowHeight,
                         .labelsRowMarks = m_labelsMarks};
        QRectF &area = place.area;
        for (const Category &row : m_rows) {
            const Words label = m_lettering.wrapped(row.label, m_frame.width(),
                                                    row.isHeading ? Emphasis::Heading : Emphasis::Plain);
            if (m_hasRules && area.height() > 0)
                m_layout.rules.emplaceBack(m_frame.left(), area.bottom(), m_frame.right(), area.bottom());
            if (row.isHeading || m_areLabelsAbove) {
                const double above = (row.isHeading && m_theme.isForScreen ? 0.7 : 0.2) * m_em;
                area.setBottom(area.bottom() + (area.height() > 0 ? above : 0));
                m_layout.words.append({.words = label,
                                       .anchor = {m_frame.left(), area.bottom()},
                                       .alignment = Qt::AlignLeft | Qt::AlignTop,
                                       .coversGrid = true});
                area.setBottom(area.bottom() + label.size.height());
            }
            const double height = row.isHeading ? 0 : m_rowHeight;
            const double centre = area.top() + place.rowCentres.emplaceBack(area.height() + height / 2);
            if (!row.isHeading && !m_areLabelsAbove)
                put(label, {area.left() - 0.7 * m_em, centre}, Qt::AlignRight);
            area.setBottom(area.bottom() + height);
        }
        return place;
    }

    double columnWidth() const { return m_width / static_cast<double>(m_first.x.categories.size()); }
    bool namesColumns() const { return !m_first.x.categories.isEmpty() && columnWidth() >= m_em; }

    double longestName() const
    {
        double longest = 1;
        for (const Category &column : m_first.x.categories)
            longest = std::max(longest, m_lettering.widthOf(column.label));
        return longest;
    }

    double slantOfNames() const { return slantOf(longestName(), columnWidth(), m_left - m_frame.left()); }

    double namesHeight() const
    {
        return namesColumns() ? longestName() * std::sin(slantOfNames()) + m_lettering.lineHeight() : 0;
    }

    void putColumnNames(double bottom)
    {
        if (!namesColumns())
            return;
        const double degrees = qRadiansToDegrees(slantOfNames());
        double centre = m_left + columnWidth() / 2;
        for (const Category &column : m_first.x.categories) {
            put(m_lettering.wrapped(column.label, qInf(), Emphasis::Muted), {centre, bottom - 0.55 * m_em},
                Qt::AlignRight, degrees);
            centre += columnWidth();
        }
    }

    const Panel &m_first;
    const QList<Category> &m_rows;
    double m_left = 0; // These two bound the panels, without the labels and notes.
    double m_right = 0;
    double m_width = 0;     // Of each panel.
    double m_notesRoom = 0; // To the right of each panel.
    double m_rowHeight = 0;
    qsizetype m_columns = 1;
    bool m_areLabelsAbove = false;
    bool m_labelsMarks = false;
    bool m_hasRules = false;
};

} // namespace

ChartLayout layOutRows(const Chart &chart, const QRectF &frame, const Theme &theme)
{
    return RowLayouter(chart, frame, theme).layOut();
}

} // namespace dwb
