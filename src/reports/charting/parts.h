#pragma once

#include "reports/comparing/captions.h"
#include "reports/comparing/levels.h"
#include "reports/comparing/measures.h"
#include "reports/comparing/phrases.h"

namespace dwb {

// What the kinds of figure and table have in common.

// The place of one of several marks within a category, of which they may take the share `spread`.
Estimate slotIn(qsizetype category, qsizetype index, qsizetype count, Form form = Form::Point,
                double spread = 0.84);
// Adds a row, and gives its place.
qsizetype addRow(Panel &panel, const Category &row);
// Puts a box after the last one in its row, as wide as its share.
void stackInRow(Panel &panel, qsizetype row, double share, Mark mark);

Axis rateAxis();
Axis rowAxis(const QString &notesTitle = {});
Axis axisOf(const Measure &measure);

// It has the system's levels, and its group ends with the system's part of the tasks.
Datum datumOf(const System &system, const QString &group, const std::optional<Estimate> &estimate, int n,
              Quantity quantity = Quantity::Share);
QString sampleNote(const QString &count);

// The factors of tasks to which the user has given a role.
QStringList mappedTaskFactors(const Study &study);
// Each system once for each mix of the levels of those factors, and of these further ones. A group is also
// split by the factors of runs that have a role.
QList<System> splitByTasks(const Study &study, const QStringList &further = {});
// The system's episodes on the same part of the tasks.
System samePartOf(const Study &study, System system, const System &part);
System withLevel(System system, const QString &factor, const QString &level);
// It has no runs and no episodes.
System systemOf(const PublishedSystem &published);

template <typename Test>
QList<System> systemsWhere(QList<System> systems, Test test)
{
    systems.removeIf([&](const System &system) { return !std::invoke(test, system); });
    return systems;
}

// Adds a cell to the row, and its unrounded number to the row's values.
void addCell(Table::Row &row, const QString &key, std::optional<double> value, const QString &text);
void addIntervalCell(Table::Row &row, const Study &study, const QString &prefix,
                     std::optional<Interval> interval, Quantity quantity = Quantity::Share);
// A value with its interval takes two columns, and so two cells.
void addEstimateCell(Table::Row &row, const Study &study, const QString &key,
                     const std::optional<Estimate> &estimate, Quantity quantity = Quantity::Share);
void addEstimateColumn(Table &table, const QString &key, const QString &title);
// Its key is also that of its values.
void addColumn(Table &table, const Table::Column &column);
// These two start a table whose first column names the system.
Table tableOfSystems();
Table::Row rowOfSystem(const System &system, const QList<Episode> &episodes);
std::optional<Interval> intervalOf(const std::optional<Estimate> &estimate);
std::optional<double> valueOf(const std::optional<Estimate> &estimate);
// Those that are unknown in every row.
void dropEmptyColumns(Table &table);

} // namespace dwb
