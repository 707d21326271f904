#pragma once

#include "core/report.h"
#include "formats/documents/latex_text.h"

#include <QJsonArray>

namespace dwb {

struct LatexTable
{
    Latex latex;
    // Estimates, for type of 9 points.
    double naturalPoints = 0;
    int lines = 0;
    bool stacksIntervals = false; // They stand below their numbers, since the width is short.
    // These let a preview set it in the same way. Text wraps at its column's width.
    double gapPoints = 0;
    QList<double> columnPoints;
    QList<QStringList> titleLines;
    // The first column of each spanning title, and the one after its last.
    QList<std::pair<qsizetype, qsizetype>> spans;
};

// A booktabs tabular for \input. Long names wrap to suit the width. If it is still wider than the line, and
// graphicx is loaded, it shrinks.
LatexTable toLatex(const Table &table, double widthPoints);
QString toMarkdown(const Table &table);
QByteArray toCsv(const Table &table);
QJsonArray toJson(const Table &table);
QByteArray toCsv(const QList<Datum> &data);
QJsonArray toJson(const QList<Datum> &data);

} // namespace dwb
