#pragma once

#include "analysis/pairing.h"
#include "reports/charting/cell_chart.h"

namespace dwb {

// What the kinds share that set dialogue runs against their baselines.

inline constexpr QLatin1String armFactor("arm");

// One of the runs of a condition set.
struct Arm
{
    Condition condition = Condition::Dialogue;
    QString title;
    System ConditionSet::*system = nullptr;
};

Arm armOf(const Study &study, Condition condition);
// From the least that the agent is told to the most.
QList<Arm> armsOf(const Study &study);

const ConditionSet &conditionSetOf(const Study &study, const System &dialogue);
bool hasBaseline(const ConditionSet &conditionSet);
// The report is told of the systems that lack this one.
void noteBaseline(Report &report, const Study &study, Condition condition);
// Which baselines were used, and on how many tasks.
QStringList baselineSentences(const Study &study);
// How the differences between the arms get their intervals.
QString pairedIntervalSentence(const Study &study);

// As `dwb compare` gives it for these two on these tasks.
Difference rateDifference(const System &a, const System &b);
// Its datum goes to the report even if there is no cell.
std::optional<ChartCell> rateCell(Report &report, const Study &study, const ConditionSet &conditionSet,
                                  const Arm &arm);

} // namespace dwb
