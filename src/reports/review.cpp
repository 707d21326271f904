#include "reports/kinds.h"

#include "reports/charting/arms.h"
#include "reports/charting/cell_chart.h"
#include "reports/charting/parts.h"
#include "reports/comparing/captions.h"
#include "reports/comparing/measures.h"
#include "reports/comparing/phrases.h"

namespace dwb {
namespace {

// What review changes, and what it costs the user.

QList<Episode> reviewableEpisodesOf(const System &system)
{
    return episodesWhere(system.episodes, [](const Episode &episode) {
        return episode.hasVerdict() && episode.resolvedBeforeReview.has_value();
    });
}

// Unknown for work that never came to a review.
std::optional<double> acceptanceOf(const Episode &episode)
{
    if (!episode.measures || episode.measures->reviews == 0)
        return std::nullopt;
    return episode.measures->wasAccepted;
}

Report reviewReport(const Study &study)
{
    QList<int> counts;
    for (const System &system : study.systems)
        counts << static_cast<int>(reviewableEpisodesOf(system).size());
    counts.removeAll(0);
    if (counts.isEmpty())
        return {.missing = {{Tr::tr("No user of these runs reviews the work. One does if an experiment sets "
                                    "rounds of review."),
                             Remedy::NewExperiment}}};
    Report report{
        .caption = {
            Tr::tr("The resolve rate of the work as it was first handed over, and after the user's reviews, "
                   "in the same n = %1 episodes per system.")
                .arg(rangeText(counts)),
            Tr::tr("The user never sees the hidden tests or their result."), intervalSentence(study)}};
    if (counts.size() < study.systems.size())
        report.caption << Tr::tr("Runs whose user does not review are left out.");
    return report;
}

} // namespace

Report reviewChart(const Study &study)
{
    Report report = reviewReport(study);
    const OwnFactor stages{
        "stage", Role::X, {{"before", Tr::tr("Before review")}, {"after", Tr::tr("After review")}}};
    QList<ChartCell> cells;
    for (const System &system : splitByTasks(study)) {
        const QList<Episode> episodes = reviewableEpisodesOf(system);
        for (const Level &stage : stages.levels) {
            const auto verdict = stage.name == "before" ? &Episode::resolvedBeforeReview : &Episode::resolved;
            const ValuesByTask values = valuesOf(episodes, verdict);
            const std::optional<Estimate> rate = values.share();
            if (!rate)
                continue;
            const QString description = withArgs("%1, %2\n%3, n = %4", system.labelWithPart(), stage.title,
                                                 estimateText(study, *rate), values.count());
            cells.append({withLevel(system, stages.name, stage.name),
                          *rate,
                          values.count(),
                          {.description = description,
                           .episodeIds = idsWhere(episodes, &Episode::id),
                           .datum = report.data.size()}});
            report.data << datumOf(system, stage.name, rate, values.count());
        }
    }
    addCells(report, study, cells,
             {.values = rateAxis(),
              .scheme = {.own = {stages}, .wishes = {hueWish()}},
              .marks = Marks::Lines,
              .xTitle = Tr::tr("Stage"),
              .spread = 0.3});
    return report;
}

Report reviewTable(const Study &study)
{
    Report report = reviewReport(study);
    report.caption << Tr::tr(
        "Effort is the number of corrections plus 0.2 for each nudge, per episode, as the user marked them.")
                   << Tr::tr("Acceptance is of the episodes that had a review.");
    Table &table = report.table = tableOfSystems();
    addColumn(table, {"before", Tr::tr("Before (%)")});
    addColumn(table, {"after", Tr::tr("After (%)")});
    addEstimateColumn(table, "gain", Tr::tr("Gain (points)"));
    addColumn(table, {"reviews", Tr::tr("Reviews")});
    addColumn(table, {"review_effort", Tr::tr("Effort")});
    addColumn(table, {"accepted", Tr::tr("Accepted (%)")});
    addColumn(table, {"n", "n"});
    for (const System &system : study.systems) {
        System after = system;
        after.episodes.removeIf(
            [](const Episode &episode) { return episode.resolved && !episode.resolvedBeforeReview; });
        System before = after;
        for (Episode &episode : before.episodes)
            episode.resolved = episode.resolvedBeforeReview;
        const QList<Episode> episodes = reviewableEpisodesOf(system);
        if (episodes.isEmpty())
            continue;

        Table::Row row = rowOfSystem(system, episodes);
        const auto addMean = [&](const QString &key, const Measure::Value &value, Quantity quantity) {
            const std::optional<double> mean = valuesOf(episodes, value).average();
            addCell(row, key, mean, valueText(study, mean, quantity));
        };
        addMean("before", &Episode::resolvedBeforeReview, Quantity::Share);
        addMean("after", &Episode::resolved, Quantity::Share);
        addEstimateCell(row, study, "gain", rateDifference(after, before).estimate);
        for (const char *key : {"reviews", "review_effort"})
            addMean(key, measureNamed(key).compute, Quantity::Number);
        addMean("accepted", acceptanceOf, Quantity::Share);
        addCell(row, "n", episodes.size(), QString::number(episodes.size()));
        table.rows << row;

        int unmarked = 0;
        for (const Episode &episode : episodes)
            unmarked += episode.measures ? episode.measures->unmarkedReviews : 0;
        if (unmarked > 0)
            report.warnings << Tr::tr("%1: %n review(s) had no mark. They count as corrections or questions, "
                                      "also where they approve.",
                                      nullptr, unmarked)
                                   .arg(system.label);
    }
    return report;
}

} // namespace dwb
