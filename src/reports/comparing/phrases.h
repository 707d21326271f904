#pragma once

#include "analysis/asking.h"
#include "analysis/measures.h"
#include "core/report.h"
#include "reports/comparing/study.h"

namespace dwb {

// Numbers in the study's locale, with a true minus sign. What is unknown is a dash.
QString numberText(const Study &study, std::optional<double> number, int decimals);
QString valueText(const Study &study, std::optional<double> value, Quantity quantity);
// A change has its plus sign in the window.
QString signedText(const Study &study, std::optional<double> value, Quantity quantity);
// "39.8"
QString percentText(const Study &study, std::optional<double> share);
// "[35.6, 44.2]"
QString intervalText(const Study &study, double low, double high, Quantity quantity = Quantity::Share);
// "39.8% [35.6, 44.2]" or "2.41 [2.30, 2.52]"
QString estimateText(const Study &study, const Estimate &estimate, Quantity quantity = Quantity::Share);
// A difference with its unit: "15.7 points", "$0.012" or "0.40".
QString amountText(const Study &study, double amount, Quantity quantity);
// "198 of 497 resolved: 39.8% [35.6, 44.2]"
QString rateText(const Study &study, const Rate &rate);
// "p = 0.004" or "p < 0.001"
QString pStatement(const Study &study, double p);
// "500" or "497–500"
QString rangeText(const QList<int> &counts);
// "a, b and c"
QString joinedWithAnd(QStringList items);
// "Cost ($)", for a column of a table.
QString headingWithUnit(const Measure &measure);
// The first few, and how many more.
QString listOf(const QStringList &items);

// If any system fails the test, the report is told. The sentence has their labels at %1.
void noteLack(Report &report, const QList<System> &systems, const std::function<bool(const System &)> &has,
              const QString &sentence, Remedy remedy);
void noteUngraded(Report &report, const Study &study);
void noteUnscored(Report &report, const QList<System> &systems);

// A caption says in what the runs differ, but not the values, which may hold a name, a key or a path.
enum class Detail { ForAuthors, ForReaders };

// Each way in which the runs differ, other than by model, scaffold and condition, and which could move a
// figure.
QStringList caveatsOf(const Study &study, Detail detail = Detail::ForAuthors, bool showsAxes = false);
// What the imports have found that bears on their runs' figures.
QStringList doubtSentences(const Study &study, Detail detail);
bool sharesOnlySomeTasks(const Study &study);

} // namespace dwb
