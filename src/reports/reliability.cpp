#include "analysis/reliability.h"
#include "reports/charting/parts.h"
#include "reports/kinds.h"

namespace dwb {

Report reliabilityTable(const Study &study)
{
    QList<QList<PassRates>> passes;
    QList<int> ks;
    for (const System &system : study.systems) {
        // The episodes of pooled runs are no repeats of one system.
        passes << (system.runs.size() == 1 ? passRates(system.outcomes()) : QList<PassRates>());
        // The most tries that half of its tasks have had.
        const auto k = static_cast<int>(std::ranges::count_if(passes.last(), [&](const PassRates &rates) {
            return 2 * rates.tasks >= passes.last().first().tasks;
        }));
        if (k > 1 && !ks.contains(k))
            ks << k;
    }
    std::ranges::sort(ks);
    Report report{
        .caption = {Tr::tr("Resolve rates in percent, with a check on their intervals."),
                    intervalSentence(study),
                    Tr::tr("The clustered error (CR1) and its t interval take whole repositories as the "
                           "independent units. "
                           "Repositories are few and unequal, so this is a sensitivity check only.")}};
    Table &table = report.table;
    table.columns = {{"system", Tr::tr("System"), true},
                     {"resolve_rate", Tr::tr("Resolved")},
                     {"ci", Tr::tr("95% CI")},
                     {"repositories", Tr::tr("Repos")},
                     {"clustered_se", Tr::tr("Clustered SE")},
                     {"clustered_ci", Tr::tr("Clustered CI")}};
    table.valueKeys = {"run",          "resolve_rate", "ci_low",           "ci_high",
                       "repositories", "clustered_se", "clustered_ci_low", "clustered_ci_high"};
    for (const int k : std::as_const(ks)) {
        table.columns.append({withArgs("pass_at_%1", k), withArgs("pass@%1", k)});
        table.columns.append({withArgs("pass_all_%1", k), withArgs("pass^%1", k)});
    }
    const int mostTries = ks.isEmpty() ? 0 : ks.last();
    for (int k = 2; k <= mostTries; ++k)
        table.valueKeys << withArgs("pass_at_%1", k) << withArgs("pass_all_%1", k)
                        << withArgs("pass_tasks_%1", k);
    QList<int> passTasks;
    for (qsizetype index = 0; index < study.systems.size(); ++index) {
        const System &system = study.systems[index];
        const ValuesByTask outcomes = system.outcomes();
        const std::optional<Clustered> clustered = clusteredMean(outcomes, study.repoOfTask);
        const auto clusters = clustered ? std::optional<double>(clustered->clusters) : std::nullopt;
        const auto error = clustered ? std::optional(clustered->standardError) : std::nullopt;
        Table::Row row{
            system.name, {system.label}, {{"run", system.name}}, idsWhere(system.episodes, verdictOf)};
        addCell(row, "resolve_rate", outcomes.average(), percentText(study, outcomes.average()));
        addIntervalCell(row, study, {}, intervalOf(outcomes.share()));
        addCell(row, "repositories", clusters, numberText(study, clusters, 0));
        addCell(row, "clustered_se", error, percentText(study, error));
        addIntervalCell(row, study, "clustered_", clustered ? intervalOf(clustered->estimate) : std::nullopt);
        for (const int k : std::as_const(ks)) {
            const PassRates rates = passes[index].value(k - 1);
            for (const double rate : {rates.any, rates.all}) {
                const auto known = rates.tasks > 0 ? std::optional(rate) : std::nullopt;
                addCell(row, table.columns[row.cells.size()].key, known, percentText(study, known));
            }
            passTasks << rates.tasks;
        }
        for (const PassRates &rates : passes[index].mid(0, mostTries).mid(1)) {
            row.values[withArgs("pass_at_%1", rates.k)] = rates.any;
            row.values[withArgs("pass_all_%1", rates.k)] = rates.all;
            row.values[withArgs("pass_tasks_%1", rates.k)] = rates.tasks;
        }
        table.rows << row;
    }
    passTasks.removeAll(0);
    if (!ks.isEmpty())
        report.caption << Tr::tr("pass@k is the chance that any of k tries resolves a task, and pass^k that "
                                 "all do, over the %1 tasks with k verdicts.")
                              .arg(rangeText(passTasks));
    noteUngraded(report, study);
    return report;
}

} // namespace dwb
