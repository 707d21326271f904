#include "exchange/sharing/run_export.h"

#include "analysis/means.h"
#include "base/files.h"
#include "base/json.h"
#include "formats/csv.h"
#include "reading/run_labels.h"

#include <QJsonDocument>

#include <cmath>

namespace dwb {
namespace {

QJsonValue rounded(std::optional<double> value, double steps)
{
    return value ? std::round(*value * steps) / steps : QJsonValue();
}

// The table's own mean. A row cannot say that it is only a bound, so that is unknown here.
std::optional<double> exactMeanOf(const QString &measure, const QList<Episode> &episodes)
{
    const Mean mean = meanOf(measureNamed(measure), episodes);
    return mean.isLowerBound ? std::nullopt : mean.values.average();
}

QJsonObject rowOf(const RunOverview &overview)
{
    const Run &run = overview.run;
    const std::optional<Estimate> &rate = overview.summary.rate.estimate;
    // A launched run goes by its endpoint's name, which means nothing to others.
    return {{"model_name", orNull(run.provenance["model"]["model"].toString(run.model))},
            {"agent_name", orNull(run.agent)},
            {"open_weights", orNull(run.openWeights)},
            {"resolved_pct", rounded(rate ? std::optional(100 * rate->value) : std::nullopt, 100)},
            {"avg_turns", rounded(exactMeanOf("turns", overview.episodes), 100)},
            {"avg_steps", rounded(exactMeanOf("steps", overview.episodes), 100)},
            {"avg_cost", rounded(exactMeanOf("cost_usd", overview.episodes), 1e6)}};
}

} // namespace

Result<Export> writeLeaderboardRows(const QList<RunOverview> &runs, const QString &path)
{
    const QStringList columns{"model_name", "agent_name", "open_weights", "resolved_pct",
                              "avg_turns",  "avg_steps",  "avg_cost"};
    const bool hasSystems =
        std::ranges::any_of(runs, [](const RunOverview &overview) { return !overview.run.calibrates(); });
    Export done;
    QJsonArray rows;
    for (const RunOverview &overview : runs) {
        if (overview.run.isFork())
            return badInput(Tr::tr("%1 is a fork of one episode, so it has no place on a leaderboard."),
                            overview.run.name);
        if (overview.summary.skipped > 0)
            return badInput(
                Tr::tr(
                    "%1 was stopped early, so its rate is not the suite's. Run its skipped episodes first."),
                overview.run.name);
        if (overview.run.calibrates() && hasSystems) {
            done.warnings << Tr::tr("%1 only calibrates the tasks, and is left out.").arg(overview.run.name);
            continue;
        }
        for (const QString &doubt : overview.run.doubts())
            done.warnings << withArgs("%1: %2", overview.run.name, doubt);
        if (const QStringList marks = userMarksOf(overview.run); !marks.isEmpty())
            done.warnings << withArgs(
                Tr::tr("%1: the row does not say that its user was not the usual one (%2)."),
                overview.run.name, marks.join(", "));
        const QJsonObject row = rowOf(overview);
        const RunSummary &summary = overview.summary;
        rows << row;
        done.episodes += summary.rate.graded;
        QStringList unknown = columns;
        unknown.removeIf([&](const QString &column) { return !row[column].isNull(); });
        if (!unknown.isEmpty())
            done.warnings
                << Tr::tr("%1: not known, and left empty: %2.").arg(overview.run.name, unknown.join(", "));
        if (summary.rate.graded < summary.planned)
            done.warnings << withArgs(Tr::tr("%1: the figures are over the %2 graded of its %3 episodes."),
                                      overview.run.name, summary.rate.graded, summary.planned);
    }
    DWB_TRY(writeFile(path, path.endsWith(".json") ? QJsonDocument(rows).toJson() : toCsv(columns, rows)));
    return done;
}

} // namespace dwb
