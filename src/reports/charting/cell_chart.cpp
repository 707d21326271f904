#include "reports/charting/cell_chart.h"

#include "analysis/contrasts.h"
#include "core/user_axes.h"
#include "reading/factor_names.h"
#include "reports/charting/axes.h"
#include "reports/charting/parts.h"
#include "reports/charting/series_and_rows.h"

namespace dwb {
namespace {

class CellCharter
{
public:
    CellCharter(const Study &study, const QList<ChartCell> &cells, const CellChart &plan)
        : m_mapping(study.selection.mapping), m_cells(cells), m_plan(plan), m_xTitle(plan.xTitle)
    {
        QList<std::optional<double>> values;
        for (const ChartCell &cell : cells) {
            m_items << cell.system;
            // A mean of other cells has no n, and stays last.
            values << (cell.n > 0 ? std::optional(cell.estimate.value) : std::nullopt);
        }
        m_slots = arrange(study, m_items, plan.scheme);
        if (m_mapping.sortsByValue)
            sortByValue(slotToSort(), values);
        m_marks = chosenMarks();
        m_isInRows = liesInRows();
        if (!m_isInRows)
            titleAxisOfUser();
    }

    const Arrangement &arrangement() const { return m_slots; }

    void fill(Chart &chart)
    {
        const Form form = m_marks == Marks::Bars ? Form::Bar : Form::Point;
        const bool withTags =
            m_plan.withTags
            || (m_slots.hue.levels.size() > Style::colourCount && !m_isInRows && form == Form::Point);
        m_seriesOfCell = addSeries(chart, m_items, m_slots, form, withTags);
        addPanels(chart);
        findNeighbours();
        for (qsizetype index = 0; index < m_cells.size(); ++index)
            chart.panels[panelOf(index)].marks << markOf(index);
        for (Panel &panel : chart.panels) {
            // The keyboard steps through the marks in this order.
            std::ranges::stable_sort(panel.marks, {}, [this](const Mark &mark) { return placeOf(mark); });
            if (m_marks == Marks::Lines)
                addLines(panel);
        }
        if (m_plan.notesSizes)
            noteSizes(chart);
        chart.marksInRow = m_isInRows ? static_cast<int>(m_neighbours) : 1;
        chart.narrowestPanel = m_isInRows                                                ? 3.5
                               : chart.panels.size() % 3 == 0 || chart.panels.size() > 6 ? 7.5
                                                                                         : 11;
        if (!m_plan.values.isFixed)
            fitAxis(chart, m_isInRows ? &Panel::x : &Panel::y);
    }

private:
    // The difficulties have an order of their own, so there it is the systems that are sorted.
    Slot &slotToSort()
    {
        if (m_slots.x.factors != QStringList{difficultyFactor})
            return m_slots.x;
        return m_slots.facet.isUsed() ? m_slots.facet : m_slots.hue;
    }

    bool hasAxisOfUser() const
    {
        return m_slots.x.factors.size() == 1 && userAxisKeys().contains(m_slots.x.factors.first());
    }

    bool hasAxisOfScan() const
    {
        return m_slots.x.factors.size() == 1 && isScanName(m_slots.x.factors.first());
    }

    // The title says once what each label would repeat.
    void titleAxisOfUser()
    {
        if (!hasAxisOfUser() && !hasAxisOfScan())
            return;
        const QString factor = m_slots.x.factors.first();
        m_xTitle = factorTitle(factor);
        for (Level &level : m_slots.x.levels)
            level.title.remove(hasAxisOfScan() ? m_xTitle + ": " : factor + '=');
    }

    // Bars start at zero, and in greyscale they differ only if their colours go from pale to dark.
    Marks chosenMarks() const
    {
        if (m_mapping.marks != Marks::Auto)
            return m_mapping.marks;
        if (m_plan.marks != Marks::Auto)
            return m_plan.marks;
        QStringList hues;
        for (const Level &level : m_slots.hue.levels)
            hues << level.name;
        const bool differInGrey =
            hues.size() == 1 || m_mapping.hatches || areOrdered(m_slots.hue.factors.first(), hues);
        const bool startsAtZero =
            m_mapping.yAxis.low.value_or(0) == 0 && m_mapping.yAxis.isLogarithmic != true;
        return differInGrey && startsAtZero && !m_slots.shape.isUsed() ? Marks::Bars : Marks::Points;
    }

    bool liesInRows() const
    {
        if (m_plan.lie != CellChart::Lie::AsNamesNeed)
            return m_plan.lie == CellChart::Lie::InRows;
        // About so many letters fit under a panel, and words can be broken at their hyphens.
        const qsizetype room = m_slots.facet.levels.size() > 1 ? 36 : 72;
        qsizetype longest = 0;
        for (const Level &level : m_slots.x.levels)
            longest = std::max(longest, level.title.size());
        const bool areTooLong = std::max<qsizetype>(longest, 8) * m_slots.x.levels.size() > room;
        constexpr qsizetype mostShortAnswers = 4;
        if (hasAxisOfScan() && m_slots.x.levels.size() <= mostShortAnswers)
            return false;
        return areTooLong && !hasAxisOfUser() && m_slots.x.factors != QStringList{difficultyFactor};
    }

    bool hasBlocks() const { return m_plan.hasBlocks || m_slots.panel.isUsed(); }
    const Slot &panelSlot() const { return hasBlocks() ? m_slots.panel : m_slots.facet; }
    qsizetype panelOf(qsizetype cell) const { return panelSlot().placeOfItem[cell]; }
    double placeOf(const Mark &mark) const { return (m_isInRows ? mark.y : mark.x).value; }

    void addPanels(Chart &chart)
    {
        const QString sizesTitle =
            std::ranges::any_of(m_cells, &ChartCell::hasRepeats) ? Tr::tr("Tasks") : "n";
        Panel blank;
        if (m_isInRows) {
            blank = {.x = m_plan.values, .y = rowAxis(m_plan.notesSizes ? sizesTitle : "")};
            m_categoryOfCell = addRows(blank, m_slots.x, hasBlocks() ? m_slots.facet : Slot());
        } else {
            blank = {.x = {m_xTitle, Scale::Categories}, .y = m_plan.values};
            for (const Level &level : std::as_const(m_slots.x.levels))
                blank.x.categories.append({level.title});
            m_categoryOfCell = m_slots.x.placeOfItem;
        }
        for (const Level &level : panelSlot().levels) {
            blank.heading = level.title;
            chart.panels << blank;
        }
    }

    Pair lookOf(qsizetype cell) const
    {
        return {m_slots.hue.placeOfItem[cell], m_slots.shape.placeOfItem[cell]};
    }

    // Each look has the same place in every category, unless no two ever share one.
    void findNeighbours()
    {
        QSet<Pair> categories;
        for (qsizetype index = 0; index < m_cells.size(); ++index) {
            categories.insert({panelOf(index), m_categoryOfCell[index]});
            if (!m_looks.contains(lookOf(index)))
                m_looks << lookOf(index);
        }
        std::ranges::sort(m_looks);
        const bool areAlone = categories.size() == m_cells.size();
        m_neighbours = areAlone ? 1 : m_looks.size();
    }

    Mark markOf(qsizetype index) const
    {
        const qsizetype among = m_neighbours == 1 ? 0 : m_looks.indexOf(lookOf(index));
        const double spread = m_plan.spread * (m_marks == Marks::Bars || m_isInRows ? 1 : 0.75);
        const Form form = m_marks == Marks::Bars ? Form::Bar : Form::Point;
        const Estimate place = slotIn(m_categoryOfCell[index], among, m_neighbours, form, spread);
        Mark mark = m_cells[index].mark;
        mark.series = m_seriesOfCell[index];
        mark.x = m_isInRows ? m_cells[index].estimate : place;
        mark.y = m_isInRows ? place : m_cells[index].estimate;
        return mark;
    }

    // A line across a gap, or through a pale mark, would claim a trend there.
    void addLines(Panel &panel) const
    {
        QMap<qsizetype, QList<Line>> linesOfSeries;
        QHash<qsizetype, int> lastCategory;
        for (const Mark &mark : std::as_const(panel.marks)) {
            if (mark.isPale)
                continue;
            const int category = qRound(placeOf(mark));
            QList<Line> &lines = linesOfSeries[mark.series];
            if (lines.isEmpty() || category > lastCategory[mark.series] + 1)
                lines << Line{mark.series};
            lines.last().points.emplaceBack(mark.x.value, mark.y.value);
            lastCategory[mark.series] = category;
        }
        for (const QList<Line> &lines : std::as_const(linesOfSeries))
            panel.lines << lines;
    }

    void noteSizes(Chart &chart) const
    {
        QMap<Pair, QList<int>> sizes;
        for (qsizetype index = 0; index < m_cells.size(); ++index) {
            if (m_cells[index].n > 0)
                sizes[{panelOf(index), m_categoryOfCell[index]}] << m_cells[index].n;
        }
        const bool hasRepeats = std::ranges::any_of(m_cells, &ChartCell::hasRepeats);
        for (const auto &[place, counts] : sizes.asKeyValueRange()) {
            Panel &panel = chart.panels[place.first];
            if (m_isInRows)
                panel.y.categories[place.second].note = rangeText(counts);
            else
                panel.x.categories[place.second].note =
                    hasRepeats ? Tr::tr("%1 tasks").arg(rangeText(counts)) : sampleNote(rangeText(counts));
        }
    }

    const Mapping &m_mapping;
    const QList<ChartCell> &m_cells;
    const CellChart &m_plan;
    QString m_xTitle;
    QList<System> m_items;
    Arrangement m_slots;
    Marks m_marks = Marks::Points;
    bool m_isInRows = false;
    QList<qsizetype> m_seriesOfCell;
    QList<qsizetype> m_categoryOfCell;
    QList<Pair> m_looks; // The mixes of colour and shape.
    qsizetype m_neighbours = 1;
};

} // namespace

Arrangement addCells(Report &report, const Study &study, const QList<ChartCell> &cells, const CellChart &plan)
{
    if (cells.isEmpty())
        return {};
    CellCharter charter(study, cells, plan);
    charter.fill(report.chart);
    report.roles = charter.arrangement().roles();
    return charter.arrangement();
}

void paleSmallCells(Report &report, QList<ChartCell> &cells)
{
    const auto isLarge = [](const ChartCell &cell) { return cell.n >= 3 * fewEpisodes; };
    const auto isSmall = [](const ChartCell &cell) { return cell.n > 0 && cell.n < fewEpisodes; };
    if (std::ranges::none_of(cells, isLarge) || std::ranges::none_of(cells, isSmall))
        return;
    for (ChartCell &cell : cells)
        cell.mark.isPale = isSmall(cell);
    report.caveats << Tr::tr("Pale points and hollow bars have n < %1.").arg(fewEpisodes);
}

Scheme usualScheme(const Study &study)
{
    const QStringList ofRuns = runFactors() + QStringList{runFactor};
    // Many rows with several marks each would make a tower, where panels stand side by side.
    Wish hue = hueWish();
    if (study.systems.size() > Style::colourCount)
        hue.factors.removeIf([](const QString &factor) { return taskFactors().contains(factor); });
    return {.wishes = {{.role = Role::X, .factors = ofRuns, .leastLevels = Style::colourCount + 1},
                       {Role::X, taskFactors() + ofRuns},
                       hue}};
}

} // namespace dwb
