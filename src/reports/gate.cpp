#include "reports/charting/parts.h"
#include "reports/gating/gate_result.h"
#include "reports/kinds.h"

namespace dwb {
namespace {

Table::Row gateRow(const Study &study, const GateResult &gate, const CheckResult &result)
{
    const Margin &margin = result.check.margin;
    const Quantity quantity = margin.measure.quantity();
    const Difference &change = result.change;
    const QStringList worse = result.worseTasks();
    Table::Row row{withArgs("%1 %2", gate.candidate.name, margin.measure.keyOfMean()),
                   {margin.measure.title(), marginText(study, margin), titleOf(result.check.verdict)},
                   {{"candidate", gate.candidate.name},
                    {"baseline", gate.baseline.name},
                    {"measure", margin.measure.key},
                    {"margin", margin.amount},
                    {"verdict", nameOf(result.check.verdict)},
                    {"interim", change.isInterim()},
                    {"stopped_early", change.progress == RunProgress::Stopped}},
                   idsWhere(gate.baseline.episodes + gate.candidate.episodes, [&](const Episode &episode) {
                       return (worse.isEmpty() ? change.tasks : worse).contains(episode.taskId);
                   })};
    if (result.check.verdict != GateVerdict::Undecided)
        row.isGood = result.check.verdict == GateVerdict::Pass;
    else if (study.isForWindow && result.check.lacksTooMany())
        row.cells.last() = Tr::tr("undecided: values are missing");
    addCell(row, "tasks", change.tasks.size(), QString::number(change.tasks.size()));
    addCell(row, "worse", worse.size(), QString::number(worse.size()));
    addCell(row, "difference", valueOf(change.estimate),
            signedText(study, valueOf(change.estimate), quantity));
    addIntervalCell(row, study, {}, intervalOf(change.estimate), quantity);
    return row;
}

// Where all rows have the same margin, the window's pickers name it, and each run takes one row.
void nameRowsByRun(Table &table)
{
    table.columns[1] = {"system", Tr::tr("System"), true};
    table.columns.removeFirst();
    for (Table::Row &row : table.rows) {
        row.cells[1] = std::exchange(row.heading, {});
        row.cells.removeFirst();
    }
}

} // namespace

Report gateTable(const Study &study)
{
    const Result<QList<GateResult>> results = gateResultsOf(study);
    if (!results)
        return {.missing = {{results.error().message, Remedy::ChooseRuns}}};

    Report report{
        .caption = {
            Tr::tr("Whether each run keeps within the margins of %1. Changes in shares are in points.")
                .arg(results->first().baseline.label)}};
    Table &table = report.table;
    table.columns = {{"measure", Tr::tr("Measure"), true},
                     {"margin", Tr::tr("Margin"), true},
                     {"verdict", Tr::tr("Verdict"), true},
                     {"tasks", Tr::tr("Tasks")},
                     {"worse", study.isForWindow ? Tr::tr("Worse tasks") : Tr::tr("Worse")},
                     {"difference", Tr::tr("Change")},
                     {"ci", Tr::tr("95% CI")}};
    table.valueKeys = {"candidate", "baseline",   "measure", "margin",  "verdict", "tasks",
                       "worse",     "difference", "ci_low",  "ci_high", "interim", "stopped_early"};
    for (const GateResult &gate : *results) {
        report.findings << gate.sentence;
        for (const CheckResult &result : gate.checks) {
            table.rows << gateRow(study, gate, result);
            report.findings << result.sentence;
        }
        table.rows[table.rows.size() - gate.checks.size()].heading = gate.candidate.label;
        report.caption << gate.method;
    }
    if (study.isForWindow && table.rows.size() == results->size())
        nameRowsByRun(table);
    report.caption.removeDuplicates();
    return report;
}

} // namespace dwb
