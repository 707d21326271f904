#include "analysis/means.h"

namespace dwb {
namespace {

double averageFilledWith(double unknown, const Measure::Value &valueOf, const QList<Episode> &episodes)
{
    const auto filled = [&](const Episode &episode) {
        return std::optional(valueOf(episode).value_or(unknown));
    };
    return valuesOf(episodes, filled).average().value_or(unknown);
}

} // namespace

QList<Episode> coveredByRate(QList<Episode> episodes)
{
    if (std::ranges::any_of(episodes, &Episode::hasVerdict))
        episodes.removeIf([](const Episode &episode) { return !episode.hasVerdict(); });
    return episodes;
}

Mean meanOf(const Measure &measure, const QList<Episode> &episodes)
{
    const QList<Episode> covered = coveredByRate(episodes);

    const Measure::Value valueOf = measure.counted();
    Mean mean{.values = valuesOf(covered, valueOf), .episodes = static_cast<int>(covered.size())};
    if (mean.values.count() == 0)
        return {};
    mean.unknown = mean.episodes - mean.values.count();
    mean.partlyKnown = mean.values.count() - valuesOf(covered, measure.compute).count();

    if (!measure.range() && measure.kind != Measure::Kind::Ratio) {
        mean.isLowerBound = mean.unknown + mean.partlyKnown > 0;
        mean.values = valuesOf(
            covered, [&](const Episode &episode) { return std::optional(valueOf(episode).value_or(0)); });
    } else if (measure.isShare() && !measure.scan.isEmpty() && mean.unknown > 0) {
        mean.bounds = {averageFilledWith(0, valueOf, covered), averageFilledWith(1, valueOf, covered)};
    } else if (measure.kind == Measure::Kind::Scale && mean.unknown > 0) {
        mean.bounds = {averageFilledWith(lowestScore, valueOf, covered),
                       averageFilledWith(highestScore, valueOf, covered)};
    }
    return mean;
}

} // namespace dwb
