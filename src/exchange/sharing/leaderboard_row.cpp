#include "exchange/sharing/run_export.h"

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

// Over the graded episodes. Unknown if it is for any of them.
template <typename Measure>
std::optional<double> meanOf(const QList<Episode> &episodes, Measure measure)
{
    double sum = 0;
    int count = 0;
    for (const Episode &episode : episodes) {
        if (!episode.resolved)
            continue;
        const std::optional<double> value = std::invoke(measure, episode);
        if (!value)
            return std::nullopt;
        sum += *value;
        ++count;
    }
    return count > 0 ? std::optional(sum / count) : std::nullopt;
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
            {"avg_turns", rounded(meanOf(overview.episodes, &Episode::turns), 100)},
            {"avg_steps", rounded(meanOf(overview.episodes, &Episode::steps), 100)},
            {"avg_cost", rounded(meanOf(overview.episodes,
                                        [](const Episode &episode) { return episode.agentSpend.total(); }),
                                 1e6)}};
}

} // namespace

Result<Export> writeLeaderboardRows(const QList<RunOverview> &runs, const QString &path)
{
    const QStringList columns{"model_name", "agent_name", "open_weights", "resolved_pct",
                              "avg_turns",  "avg_steps",  "avg_cost"};
    Export done;
    QJsonArray rows;
    for (const RunOverview &overview : runs) {
        if (overview.run.isFork())
            return badInput(Tr::tr("%1 is a fork of one episode, so it has no place on a leaderboard."),
                            overview.run.name);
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
