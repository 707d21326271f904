#include "formats/documents/table_writers.h"

#include "base/json.h"
#include "formats/csv.h"
#include "formats/documents/document_writers.h"

namespace dwb {
namespace {

constexpr double columnGap = 8;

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

// The widest text gives way first.
QList<double> widthsOf(const Table &table, double widthPoints)
{
    constexpr double narrowest = 84;
    QList<double> widths;
    for (const Table::Column &column : table.columns) {
        double width = pointsOf(column.title);
        for (const Table::Row &row : table.rows)
            width = std::max(width, pointsOf(row.cells[widths.size()]));
        widths << std::ceil(width);
    }
    const double room = widthPoints - columnGap * static_cast<double>(widths.size() - 1);
    for (int most = qFloor(room);
         most >= narrowest && std::accumulate(widths.begin(), widths.end(), 0.0) > room; --most) {
        for (qsizetype index = 0; index < widths.size(); ++index)
            widths[index] =
                table.columns[index].isText ? std::min<double>(widths[index], most) : widths[index];
    }
    return widths;
}

QString latexRow(const QStringList &cells, const QList<double> &widths, LatexTable &table)
{
    QStringList written;
    int lines = 1;
    for (const QString &cell : cells) {
        const double width = widths[written.size()];
        const bool wraps = pointsOf(cell) > width;
        QString text = latexText(cell, table.latex.replaced, wraps ? 12 : 2 * static_cast<int>(cell.size()));
        if (wraps)
            text = withArgs(R"(\parbox[t]{%1pt}{\raggedright %2\strut})", width, text);
        // After the end of a row, TeX would take these for its options.
        written << (written.isEmpty() && (text.startsWith('[') || text.startsWith('*')) ? "{}" + text : text);
        lines = std::max(lines, qCeil(pointsOf(cell) / std::max(1.0, width)));
    }
    table.lines += lines;
    return written.join(" & ") + " \\\\\n";
}

QStringList titlesOf(const Table &table)
{
    QStringList titles;
    for (const Table::Column &column : table.columns)
        titles << column.title;
    return titles;
}

} // namespace

LatexTable toLatex(const Table &table, double widthPoints)
{
    const QList<double> widths = widthsOf(table, widthPoints);
    LatexTable written{.naturalPoints = std::accumulate(widths.begin(), widths.end(), -columnGap)
                                        + columnGap * static_cast<double>(widths.size())};
    QString alignments;
    for (const Table::Column &column : table.columns)
        alignments += column.isText ? 'l' : 'r';
    QString body = latexRow(titlesOf(table), widths, written);
    for (const Table::Row &row : table.rows) {
        if (&row == &table.rows.first() || !row.heading.isEmpty())
            body += "\\midrule\n";
        if (!row.heading.isEmpty()) {
            body += withArgs("\\multicolumn{%1}{@{}l}{\\emph{%2}} \\\\\n", widths.size(),
                             latexText(row.heading, written.latex.replaced));
            ++written.lines;
        }
        body += latexRow(row.cells, widths, written);
    }
    written.latex.text = withArgs(R"(% Needs \usepackage{booktabs,graphicx}.
\begingroup\small\setlength{\tabcolsep}{%1pt}\providecommand{\resizebox}[3]{#3}%
\sbox0{\begin{tabular}{@{}%2@{}}
\toprule
%3\bottomrule
\end{tabular}}%
\noindent\ifdim\wd0>\linewidth\resizebox{\linewidth}{!}{\usebox0}\else\usebox0\fi\par
\endgroup
)",
                                  columnGap / 2, alignments, body);
    return written;
}

QString toMarkdown(const Table &table)
{
    const auto line = [&](QStringList cells) {
        for (qsizetype index = 0; index < cells.size(); ++index) {
            if (table.columns[index].isText)
                cells[index] = markdownText(cells[index].simplified());
        }
        return "| " + cells.join(" | ") + " |\n";
    };
    QString text = line(titlesOf(table)) + '|';
    for (const Table::Column &column : table.columns)
        text += column.isText ? ":---|" : "---:|";
    text += '\n';
    for (const Table::Row &row : table.rows) {
        if (!row.heading.isEmpty())
            text += "| *" + markdownText(row.heading) + "* |" + QString(" |").repeated(row.cells.size() - 1)
                    + '\n';
        text += line(row.cells);
    }
    return text;
}

QByteArray toCsv(const Table &table)
{
    QStringList columns = table.valueKeys;
    columns.removeDuplicates();
    return toCsv(columns, toJson(table));
}

QJsonArray toJson(const Table &table)
{
    QJsonArray rows;
    for (const QJsonObject &record : table.records)
        rows << record;
    if (!rows.isEmpty())
        return rows;
    for (const Table::Row &row : table.rows)
        rows << row.values;
    return rows;
}

QByteArray toCsv(const QList<Datum> &data)
{
    QStringList columns{"run", "group", "value", "n", "ci_low", "ci_high"};
    if (std::ranges::any_of(data, &Datum::isLowerBound))
        columns << "lower_bound";
    if (std::ranges::any_of(data, &Datum::isOfStoppedRun))
        columns << "stopped_early";
    return toCsv(columns, toJson(data));
}

QJsonArray toJson(const QList<Datum> &data)
{
    QJsonArray rows;
    for (const auto &[run, group, value, interval, n, quantity, isLowerBound, isOfStoppedRun, levels] :
         data) {
        rows << QJsonObject{{"run", orNull(run)},
                            {"group", group},
                            {"value", orNull(value)},
                            {"n", n == 0 && value ? QJsonValue() : n},
                            {"ci_low", interval ? QJsonValue(interval->first) : QJsonValue()},
                            {"ci_high", interval ? QJsonValue(interval->second) : QJsonValue()},
                            {"lower_bound", isLowerBound},
                            {"stopped_early", isOfStoppedRun}};
    }
    return rows;
}

} // namespace dwb
