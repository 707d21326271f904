#include "analysis/dialogue_gap.h"
#include "reports/charting/arms.h"
#include "reports/charting/axes.h"
#include "reports/charting/parts.h"
#include "reports/charting/series_and_rows.h"
#include "reports/kinds.h"

namespace dwb {
namespace {

Report gapReport(Study study)
{
    Report report{
        .caption = {Tr::tr("Resolve rate with the first message only, in dialogue, and with the full issue."),
                    Tr::tr("The recovered share is (dialogue − first message) ÷ (full issue − first "
                           "message), where all three are finished and the full issue clearly does better; "
                           "its 95% interval is from a paired bootstrap."),
                    intervalSentence(study)}};
    if (study.isForWindow)
        report.caption.insert(2,
                              Tr::tr("A share is left out if too few tasks differ to give it an interval."));
    noteUngraded(report, study);
    noteBaseline(report, study, Condition::FullIssue);
    noteBaseline(report, study, Condition::FirstMessageOnly);
    study.conditionSets.removeIf(std::not_fn(hasBaseline));
    report.caption << baselineSentences(study);
    return report;
}

Datum differenceOf(const ConditionSet &conditionSet, const char *group, const System &a, const System &b)
{
    const Difference difference = rateDifference(a, b);
    return datumOf(conditionSet.dialogue, group, difference.estimate,
                   static_cast<int>(difference.tasks.size()));
}

// The gap, the recovered share and the gain.
std::array<Datum, 3> figuresOf(const ConditionSet &conditionSet)
{
    const auto &[dialogue, fullIssue, firstMessage, tasks] = conditionSet;
    // Its interval does not allow for looking early.
    const bool isFinal = conditionSet.progress() == RunProgress::Complete;
    std::optional<Estimate> recovered;
    if (isFinal && !fullIssue.runs.isEmpty() && !firstMessage.runs.isEmpty())
        recovered = recoveredShare(tasks, fullIssue.outcomes(), dialogue.outcomes(), firstMessage.outcomes());
    return {differenceOf(conditionSet, "gap", fullIssue, dialogue),
            datumOf(dialogue, "recovered", recovered, recovered ? static_cast<int>(tasks.size()) : 0),
            differenceOf(conditionSet, "gain", dialogue, firstMessage)};
}

QString recoveredNote(const Study &study, const Datum &recovered, bool isBrief)
{
    QString note = percentText(study, recovered.value) + (recovered.value ? "%" : "");
    if (recovered.interval)
        note += (isBrief ? ' ' : '\n')
                + intervalText(study, recovered.interval->first, recovered.interval->second);
    return note;
}

} // namespace

Report gapChart(const Study &study)
{
    Report report = gapReport(study);
    Panel panel{.x = rateAxis(), .y = rowAxis(Tr::tr("Recovered"))};
    const QList<Arm> arms = armsOf(study);
    QStringList conditions;
    for (const Arm &arm : arms)
        conditions << nameOf(arm.condition);
    for (qsizetype index = 0; const Style &style : stylesOfLevels(study, conditionFactor, conditions))
        report.chart.series.append({arms[index++].title, style});
    report.chart.marksInRow = static_cast<int>(arms.size());

    const auto rateOf = [&](const System &system) {
        const ConditionSet &conditionSet = conditionSetOf(study, system);
        return hasBaseline(conditionSet) ? conditionSet.dialogue.outcomes().average() : std::nullopt;
    };
    const QList<qsizetype> rows = addSystemRows(panel, study, study.systems, rateOf);
    bool hasShares = false;
    for (qsizetype index = 0; index < rows.size(); ++index) {
        if (rows[index] < 0)
            continue;
        for (qsizetype arm = 0; arm < arms.size(); ++arm) {
            if (std::optional<ChartCell> cell =
                    rateCell(report, study, study.conditionSets[index], arms[arm])) {
                cell->mark.series = arm;
                cell->mark.x = cell->estimate;
                cell->mark.y = slotIn(rows[index], arm, arms.size());
                panel.marks << cell->mark;
            }
        }
        const auto [gap, recovered, gain] = figuresOf(study.conditionSets[index]);
        panel.y.categories[rows[index]].note = recoveredNote(study, recovered, study.isForWindow);
        hasShares = hasShares || recovered.value;
        report.data << gap << recovered << gain;
    }
    if (!hasShares) {
        report.caption.removeAt(1);
        panel.y.title.clear();
        for (Category &row : panel.y.categories)
            row.note.clear();
    }
    report.chart.panels << panel;
    fitAxis(report.chart, &Panel::x);
    return report;
}

Report gapTable(const Study &study)
{
    Report report = gapReport(study);
    report.caption.insert(1, Tr::tr("All are in percent. The gap is full issue − dialogue, and the gain is "
                                    "dialogue − first message."));
    report.caption.insert(2, pairedIntervalSentence(study));
    Table &table = report.table;
    table.columns.append({"system", Tr::tr("System"), true});
    // The three runs may share fewer tasks than the pair in the window's other table.
    if (study.isForWindow)
        table.columns.append({"tasks", Tr::tr("Tasks")});
    table.valueKeys << "run";
    for (const Arm &arm : armsOf(study)) {
        const QString key = nameOf(arm.condition).replace('-', '_');
        table.columns.append({key, study.displayNames.labels.value(nameOf(arm.condition),
                                                                   arm.system == &ConditionSet::firstMessage
                                                                       ? Tr::tr("First message")
                                                                       : arm.title)});
        table.valueKeys << key << key + "_graded" << key + "_run";
    }
    table.columns << QList<Table::Column>{
        {"gap", study.isForWindow ? Tr::tr("Behind full issue") : Tr::tr("Gap")},
        {"gap_ci", Tr::tr("95% CI")},
        {"recovered", Tr::tr("Recovered")},
        {"recovered_ci", Tr::tr("95% CI")},
        {"gain", Tr::tr("Gain")},
        {"gain_ci", Tr::tr("95% CI")}};
    table.valueKeys << "gap" << "gap_ci_low" << "gap_ci_high" << "recovered" << "recovered_ci_low"
                    << "recovered_ci_high" << "gain" << "gain_ci_low" << "gain_ci_high" << "tasks";
    for (const ConditionSet &conditionSet : study.conditionSets) {
        if (!hasBaseline(conditionSet))
            continue;
        Table::Row row{conditionSet.dialogue.name,
                       {conditionSet.dialogue.label},
                       {{"run", conditionSet.dialogue.name}, {"tasks", conditionSet.tasks.size()}}};
        if (study.isForWindow)
            row.cells << QString::number(conditionSet.tasks.size());
        for (const Arm &arm : armsOf(study)) {
            const System &system = conditionSet.*arm.system;
            const ValuesByTask outcomes = system.outcomes();
            const QString key = table.columns[row.cells.size()].key;
            addCell(row, key, outcomes.average(), percentText(study, outcomes.average()));
            row.values[key + "_graded"] = outcomes.count();
            row.values[key + "_run"] = system.name;
            row.episodeIds << idsWhere(system.episodes, verdictOf);
        }
        for (const Datum &figure : figuresOf(conditionSet)) {
            addCell(row, figure.group, figure.value, percentText(study, figure.value));
            addIntervalCell(row, study, figure.group + '_', figure.interval);
        }
        table.rows << row;
    }
    report.caption.removeAll(intervalSentence(study));
    dropEmptyColumns(table);
    return report;
}

} // namespace dwb
