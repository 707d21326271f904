#include "formats/documents/table_writers.h"

#include "base/result.h"

namespace dwb {
namespace {

constexpr double columnGap = 8;
constexpr double smallScale = 7.0 / 9; // Of \scriptsize to \small.
constexpr double markPoints = 4;

// A little over what Times takes.
double pointsOf(const QString &text)
{
    double points = 0;
    for (const QChar letter : text)
        points += QStringLiteral(" .,:[]()/-ijltfr").contains(letter)          ? 2.9
                  : letter.isUpper() || QStringLiteral("mw%").contains(letter) ? 6.8
                                                                               : 4.6;
    return points;
}

// Empty space as wide as these. All digits are as wide as zero.
QString phantomOf(qsizetype digits, const QString &signs = {})
{
    const QString content = signs + QString(digits, '0');
    return content.isEmpty() ? content : "\\phantom{" + content + '}';
}

// The most that any cell of a column has of each part. A cell is padded to it, so that the numbers of a
// centred column line up at their points.
struct CellExtent
{
    qsizetype wholeDigits = 0;
    qsizetype decimals = 0;
    qsizetype marks = 0;
    qsizetype intervalLength = 0;
    bool hasBound = false;

    static CellExtent of(QString number, const Table::Detail &detail)
    {
        const bool isBound = number.startsWith(u'≥');
        number.remove(u'≥');
        return {number.section('.', 0, 0).size(), number.section('.', 1).size(), detail.marks.size(),
                detail.interval.size(), isBound};
    }

    void widenTo(const CellExtent &other)
    {
        wholeDigits = std::max(wholeDigits, other.wholeDigits);
        decimals = std::max(decimals, other.decimals);
        marks = std::max(marks, other.marks);
        intervalLength = std::max(intervalLength, other.intervalLength);
        hasBound = hasBound || other.hasBound;
    }
};

// Sets a table in one way: with its intervals beside their numbers, or else below them and with broken
// titles.
class TableSetter
{
public:
    TableSetter(const Table &table, double widthPoints, bool isNarrow);

    LatexTable written();

private:
    QStringList titleLinesOf(qsizetype column) const;
    double widthOfColumn(qsizetype column) const;
    void narrowTexts();

    QString escaped(const QString &text);
    QString plainCell(const QString &cell, qsizetype column);
    QString titleCell(qsizetype column);
    QString detailedCell(const QString &cell, const Table::Detail &detail, const CellExtent &most);
    QString smallText(const QString &text, qsizetype padding = 0);
    QString endedRow(QStringList cells, const QString &space = {});
    QString spanningRow();
    QString bodyRow(const Table::Row &row);

    const Table &m_table;
    double m_widthPoints;
    bool m_isNarrow;
    QHash<qsizetype, CellExtent> m_extents; // Of the columns that have details.
    QList<double> m_widths;
    LatexTable m_written;
    int m_linesOfRow = 1;
};

TableSetter::TableSetter(const Table &table, double widthPoints, bool isNarrow)
    : m_table(table), m_widthPoints(widthPoints), m_isNarrow(isNarrow)
{
    for (qsizetype column = 0; column < table.columns.size(); ++column) {
        const QString &key = table.columns[column].key;
        for (const Table::Row &row : table.rows) {
            if (row.details.contains(key))
                m_extents[column].widenTo(CellExtent::of(row.cells[column], row.details[key]));
        }
        m_widths << widthOfColumn(column);
    }
    narrowTexts();
}

// A title breaks at the space that makes it narrowest.
QStringList TableSetter::titleLinesOf(qsizetype column) const
{
    const QString &title = m_table.columns[column].title;
    QStringList best{title};
    if (!m_isNarrow || !m_extents.contains(column) || pointsOf(title) < 5 * columnGap)
        return best;
    const auto widthOf = [](const QStringList &lines) {
        return std::max(pointsOf(lines.first()), pointsOf(lines.last()));
    };
    for (qsizetype space = title.indexOf(' '); space >= 0; space = title.indexOf(' ', space + 1)) {
        if (const QStringList lines{title.first(space), title.mid(space + 1)}; widthOf(lines) < widthOf(best))
            best = lines;
    }
    return best;
}

double TableSetter::widthOfColumn(qsizetype column) const
{
    double width = 0;
    for (const QString &line : titleLinesOf(column))
        width = std::max(width, pointsOf(line));
    const double ofMarks = markPoints * static_cast<double>(m_extents.value(column).marks);
    for (const Table::Row &row : m_table.rows) {
        const double number = pointsOf(row.cells[column]) + ofMarks;
        const double interval =
            smallScale * pointsOf(row.details.value(m_table.columns[column].key).interval);
        width = std::max(width, m_isNarrow ? std::max(number, interval) : number + interval);
    }
    return std::ceil(width);
}

// The widest text gives way first.
void TableSetter::narrowTexts()
{
    constexpr double narrowest = 84;
    const double room = m_widthPoints - columnGap * static_cast<double>(m_widths.size() - 1);
    for (int most = qFloor(room);
         most >= narrowest && std::accumulate(m_widths.begin(), m_widths.end(), 0.0) > room; --most) {
        for (qsizetype column = 0; column < m_widths.size(); ++column) {
            if (m_table.columns[column].isText)
                m_widths[column] = std::min<double>(m_widths[column], most);
        }
    }
}

QString TableSetter::escaped(const QString &text)
{
    return latexText(text, m_written.latex.replaced, 2 * static_cast<int>(text.size()));
}

QString TableSetter::plainCell(const QString &cell, qsizetype column)
{
    const double width = m_widths[column];
    m_linesOfRow = std::max(m_linesOfRow, qCeil(pointsOf(cell) / std::max(1.0, width)));
    if (pointsOf(cell) <= width)
        return escaped(cell);
    return withArgs(R"(\parbox[t]{%1pt}{\raggedright %2\strut})", width,
                    latexText(cell, m_written.latex.replaced, 12));
}

QString TableSetter::titleCell(qsizetype column)
{
    const QStringList lines = titleLinesOf(column);
    if (lines.size() == 1)
        return plainCell(lines.first(), column);
    m_linesOfRow = std::max(m_linesOfRow, 2);
    return withArgs(R"(\begin{tabular}[b]{@{}c@{}}%1\\{}%2\end{tabular})", escaped(lines[0]),
                    escaped(lines[1]));
}

QString TableSetter::smallText(const QString &text, qsizetype padding)
{
    return "{\\scriptsize " + escaped(text) + phantomOf(padding) + '}';
}

QString TableSetter::detailedCell(const QString &cell, const Table::Detail &detail, const CellExtent &most)
{
    if (cell == u'–')
        return escaped(cell);
    const CellExtent own = CellExtent::of(cell, detail);
    QString text =
        phantomOf(most.wholeDigits - own.wholeDigits, most.hasBound && !own.hasBound ? "$\\geq$" : "");
    text += detail.isBold ? "\\textbf{" + escaped(cell) + '}' : escaped(cell);
    if (!detail.marks.isEmpty())
        text += "\\rlap{$^{" + QString(detail.marks).replace(u'†', "\\dagger") + "}$}";
    text += phantomOf(most.decimals - own.decimals);
    if (m_isNarrow || most.intervalLength == 0)
        return text;
    // The marks hang into this space.
    text +=
        withArgs("\\hspace{%1pt}", markPoints * static_cast<double>(std::max<qsizetype>(1, most.marks)) + 1);
    if (detail.interval.isEmpty())
        return text + "{\\scriptsize" + phantomOf(std::max<qsizetype>(0, most.intervalLength - 3)) + '}';
    return text + smallText(detail.interval, most.intervalLength - own.intervalLength);
}

QString TableSetter::endedRow(QStringList cells, const QString &space)
{
    // After the end of a row, TeX would take these for its options.
    if (cells.first().startsWith('[') || cells.first().startsWith('*'))
        cells.first().prepend("{}");
    m_written.lines += std::exchange(m_linesOfRow, 1);
    return cells.join(" & ") + " \\\\" + space + '\n';
}

QString TableSetter::spanningRow()
{
    const QList<Table::Column> &columns = m_table.columns;
    QStringList cells;
    QString rules;
    for (qsizetype first = 0, end = 0; first < columns.size(); first = end) {
        const QString &title = columns[first].spanningTitle;
        end = first + 1;
        if (title.isEmpty()) {
            cells << QString();
            continue;
        }
        while (end < columns.size() && columns[end].spanningTitle == title)
            ++end;
        m_written.spans.emplaceBack(first, end);
        const bool isLast = end == columns.size();
        cells << withArgs("\\multicolumn{%1}{%2}{%3}", end - first, isLast ? "c@{}" : "c", escaped(title));
        rules += withArgs("\\cmidrule(%1){%2-%3}", isLast ? "l" : "lr", first + 1, end);
    }
    return rules.isEmpty() ? rules : endedRow(cells) + rules + '\n';
}

QString TableSetter::bodyRow(const Table::Row &row)
{
    QStringList cells;
    QStringList intervals;
    for (qsizetype column = 0; column < row.cells.size(); ++column) {
        const Table::Detail detail = row.details.value(m_table.columns[column].key);
        cells << (m_extents.contains(column) ? detailedCell(row.cells[column], detail, m_extents[column])
                                             : plainCell(row.cells[column], column));
        intervals << (m_isNarrow && !detail.interval.isEmpty() ? smallText(detail.interval) : QString());
    }
    if (intervals.join(QString()).isEmpty())
        return endedRow(cells);
    m_written.stacksIntervals = true;
    const QString numbers = endedRow(cells, "[-3pt]");
    return numbers + endedRow(intervals, "[1pt]");
}

LatexTable TableSetter::written()
{
    m_written = {.naturalPoints = std::accumulate(m_widths.begin(), m_widths.end(), -columnGap)
                                  + columnGap * static_cast<double>(m_widths.size())};
    // Centred columns read better with more between them, where there is room for it.
    const double widened = m_written.naturalPoints + columnGap * static_cast<double>(m_widths.size() - 1) / 2;
    const double gap = !m_extents.isEmpty() && widened <= m_widthPoints ? 1.5 * columnGap : columnGap;
    m_written.gapPoints = gap;
    m_written.columnPoints = m_widths;
    QString body = spanningRow();
    QString alignments;
    QStringList titles;
    for (qsizetype column = 0; column < m_table.columns.size(); ++column) {
        const char ofNumbers = m_extents.contains(column) ? 'c' : 'r';
        alignments += m_table.columns[column].isText ? 'l' : ofNumbers;
        titles << titleCell(column);
        m_written.titleLines << titleLinesOf(column);
    }
    body += endedRow(titles);
    for (const Table::Row &row : m_table.rows) {
        if (&row == &m_table.rows.first() || !row.heading.isEmpty())
            body += "\\midrule\n";
        if (!row.heading.isEmpty())
            body += endedRow({withArgs("\\multicolumn{%1}{@{}l}{\\emph{%2}}", m_widths.size(),
                                       latexText(row.heading, m_written.latex.replaced))});
        body += bodyRow(row);
    }
    m_written.latex.text = withArgs(R"(% Needs \usepackage{booktabs,graphicx}.
\begingroup\small\setlength{\tabcolsep}{%1pt}\providecommand{\resizebox}[3]{#3}%
\sbox0{\begin{tabular}{@{}%2@{}}
\toprule
%3\bottomrule
\end{tabular}}%
\noindent\ifdim\wd0>\linewidth\resizebox{\linewidth}{!}{\usebox0}\else\usebox0\fi\par
\endgroup
)",
                                    gap / 2, alignments, body);
    return m_written;
}

} // namespace

LatexTable toLatex(const Table &table, double widthPoints)
{
    LatexTable wide = TableSetter(table, widthPoints, false).written();
    return wide.naturalPoints <= widthPoints ? wide : TableSetter(table, widthPoints, true).written();
}

} // namespace dwb
