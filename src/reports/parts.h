#pragma once

#include "reports/comparing/captions.h"
#include "reports/comparing/measures.h"
#include "reports/comparing/phrases.h"
#include "reports/kinds.h"

namespace dwb {

// What the kinds of figure and table have in common.

// One for each system, in order.
QList<Series> seriesOf(const Study &study, Form form);
// The place of one of several series within a category.
Estimate slotIn(qsizetype category, qsizetype index, qsizetype count, Form form = Form::Point);
// Adds a row, and gives its place.
qsizetype addRow(Panel &panel, const Category &row);
// Adds a row for each system that passes the test, in a block for each facet. Gives the rows by the systems'
// places.
QHash<qsizetype, qsizetype> addSystemRows(Panel &panel, const Study &study,
                                          const std::function<bool(const System &)> &isShown);

Axis rateAxis();
Axis rowAxis(const QString &notesTitle = {});
// Gives one axis of all panels the range of their marks and lines, and zero if that is wanted.
void fitAxis(Chart &chart, Axis Panel::*axis, bool withZero = true);

Datum datumOf(const QString &run, const QString &group, const std::optional<Estimate> &estimate, int n,
              Quantity quantity = Quantity::Share);
QString sampleNote(const QString &count);
// The groups that any episode of the study is in, the easiest first.
QStringList difficultiesOf(const Study &study);
QList<Episode> ofDifficulty(const Study &study, const QList<Episode> &episodes, const QString &group);

// A point for each system: the mean of something against its resolve rate.
struct Scatter
{
    Axis x;
    Measure measure;    // Its key is the `group` of the means in the data.
    QString difficulty; // All, if empty.
};

// Adds its panel, whose series are those of seriesOf().
Panel &addScatter(Report &report, const Study &study, const Scatter &scatter);
// Heads the panel with the rank correlation of the marks that it has so far.
void addCorrelation(Report &report, const Study &study, Panel &panel, const Scatter &scatter);
// Adds them to every panel.
void addPublished(Report &report, const Study &study, double PublishedSystem::*x, const Measure &measure);

// Adds a cell to the row, and its unrounded number to the row's values.
void addCell(Table::Row &row, const QString &key, std::optional<double> value, const QString &text);
void addIntervalCell(Table::Row &row, const Study &study, const QString &prefix,
                     std::optional<Interval> interval, Quantity quantity = Quantity::Share);
std::optional<Interval> intervalOf(const std::optional<Estimate> &estimate);
std::optional<double> valueOf(const std::optional<Estimate> &estimate);
// Those that are unknown in every row.
void dropEmptyColumns(Table &table);

} // namespace dwb
