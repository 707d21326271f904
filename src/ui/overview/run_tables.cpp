#include "ui/overview/run_tables.h"

#include "analysis/standing.h"
#include "reading/factor_names.h"
#include "reading/run_labels.h"
#include "reading/status.h"
#include "reading/wording.h"
#include "ui/overview/rate_table.h"

namespace dwb {
namespace {

QString toolTipOf(const Run &run)
{
    const auto known = [](const QString &text) { return text.isEmpty() ? Tr::tr("unknown") : text; };
    return !run.isImported ? run.name
                           : Tr::tr("%1\nModel: %2\nScaffold: %3\nCondition: %4")
                                 .arg(run.name, known(run.model), known(run.agent), known(run.condition));
}

} // namespace

Tone toneOf(const Episode &episode)
{
    if (episode.resolved)
        return *episode.resolved ? Tone::Good : Tone::Bad;
    if (episode.isActive())
        return Tone::Active;
    return episode.state == EpisodeState::Error ? Tone::Warning : Tone::Quiet;
}

QString scoresHeading(const QStringList &scales)
{
    QStringList parts{Tr::tr("Nat. · Coh.")};
    for (const QString &scale : scales) {
        if (isAddedScale(scale))
            parts << titleOfRubric(scale).left(4);
    }
    return parts.join(QStringLiteral(" · "));
}

QList<TableModel::Column> runColumns()
{
    return {{Tr::tr("Run")},
            {Tr::tr("Graded"), Qt::AlignRight},
            {Tr::tr("Resolved (95% CI)"), Qt::AlignRight},
            {scoresHeading({}), Qt::AlignRight},
            {Tr::tr("Errors"), Qt::AlignRight},
            {Tr::tr("Agent $"), Qt::AlignRight},
            {Tr::tr("User $"), Qt::AlignRight}};
}

namespace {

Cell meanScoresCell(const RunOverview &overview, const QStringList &scales)
{
    const QMap<QString, double> &means = overview.summary.meanScores;
    QStringList values;
    QStringList titles;
    for (const QString &scale : scales) {
        values << describeNumber(means.contains(scale) ? std::optional(means[scale]) : std::nullopt, 2);
        titles << titleOfRubric(scale);
    }
    const QString dot = QStringLiteral(" · ");
    const QString judge = overview.judgeName.isEmpty() ? Tr::tr("none") : overview.judgeName;
    return {.text = values.join(dot),
            .toolTip = withArgs(Tr::tr("%1: means from 1 to 3. Judge: %2"), titles.join(dot), judge)};
}

} // namespace

QList<TableRow> runRows(const ExperimentOverview &experiment, const QStringList &scales)
{
    const QStringList labels = runTitles(experiment.plainRuns());
    QList<TableRow> rows;
    for (const qsizetype index : matrixOf(experiment.plainRuns()).runsInOrder()) {
        const RunOverview &overview = experiment.runs[index];
        const RunSummary &summary = overview.summary;
        const Run &run = overview.run;
        const Cell name{.text = withArchiveMark(labels[index], run),
                        .tone = run.isArchived ? Tone::Quiet : Tone::Plain,
                        .toolTip = toolTipOf(run)};
        const Cell errors{
            .text = summary.errors > 0 ? QString::number(summary.errors) : QString(),
            .tone = Tone::Warning,
            .toolTip =
                run.isImported
                    ? Tr::tr("Episodes with an error and no verdict are left out of the rate.")
                    : Tr::tr("Infrastructure errors are left out of the rate. Resume tries them again.")};
        const auto cost = [&](const Spend &spend, const QString &toolTip) {
            return Cell{.text = summary.started > 0 ? describe(spend, summary.active) : QString(),
                        .toolTip = toolTip};
        };
        const QString rate = describeWithBrackets(rateAtAnyTime(run, overview.episodes, summary.rate));
        rows.append({overview.run.id,
                     {name,
                      {withArgs("%1/%2", summary.rate.graded, summary.planned)},
                      {summary.skipped > 0 ? Tr::tr("%1, stopped early").arg(rate) : rate},
                      meanScoresCell(overview, scales),
                      errors,
                      cost(summary.agentSpend, Tr::tr("What the agent has cost")),
                      cost(summary.userSpend, Tr::tr("What the simulated user has cost"))}});
    }
    return rows;
}

QList<TableModel::Column> endingColumns()
{
    return {{Tr::tr("Ending")}, {Tr::tr("All runs"), Qt::AlignRight}, {Tr::tr("This run"), Qt::AlignRight}};
}

QList<TableRow> endingRows(const QList<EndingGroup> &groups, const QList<Episode> &episodesOfRun)
{
    QList<TableRow> rows;
    for (const EndingGroup &group : groups) {
        const auto inRun = std::ranges::count_if(
            episodesOfRun, [&](const Episode &episode) { return group.episodeIds.contains(episode.id); });
        const Cell ending{.text = describe(group),
                          .tone = group.ending == Ending::InfrastructureError ? Tone::Warning : Tone::Plain,
                          .toolTip = describe(group)};
        rows.append(
            {group.key, {ending, {QString::number(group.episodeIds.size())}, {QString::number(inRun)}}});
    }
    return rows;
}

QList<TableModel::Column> askingColumns()
{
    return {{Tr::tr("Measure")}, {Tr::tr("All runs"), Qt::AlignRight}, {Tr::tr("This run"), Qt::AlignRight}};
}

QList<TableRow> askingRows(const QList<Episode> &episodesOfRun, const QList<Episode> &all, int dumpSize)
{
    const QList<RunFigure> ofAll = figuresOf(askingOf(all, dumpSize, bestCounter(all)), dumpSize);
    QList<TableRow> rows;
    for (const RunFigure &figure :
         figuresOf(askingOf(episodesOfRun, dumpSize, bestCounter(episodesOfRun)), dumpSize))
        rows.append({figure.title,
                     {{.text = figure.meaning, .toolTip = figure.meaning},
                      {ofAll[rows.size()].value},
                      {figure.value}}});
    return rows;
}

} // namespace dwb
