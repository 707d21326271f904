#include "analysis/anytime.h"

#include "analysis/resampling.h"
#include "core/quantity.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <numeric>
#include <span>

namespace dwb {
namespace {

// The two sides share one half of the level.
constexpr double sharesOfTheLevel = 4;

double evidenceNeeded(qsizetype family)
{
    return sharesOfTheLevel * static_cast<double>(family) / significanceLevel;
}

struct Evidence
{
    double strongest = 1;
    std::optional<qsizetype> enoughAfter;
};

// The mean of six bettors, from timid to bold, who all bet that the differences lie on one side of `mean`.
Evidence evidenceOf(const QList<double> &differences, double mean, Lean side, double enough)
{
    constexpr std::array stakes{0.15, 0.3, 0.45, 0.6, 0.75, 0.9};
    const double sign = side == Lean::Above ? 1 : -1;
    std::array<double, stakes.size()> wealth{};
    wealth.fill(1);
    Evidence evidence;
    qsizetype seen = 0;
    for (const double difference :
         std::span(differences.constData(), static_cast<size_t>(differences.size()))) {
        const double gain = sign * (difference - mean) / (1 + sign * mean);
        std::ranges::transform(wealth, stakes, wealth.begin(),
                               [gain](double held, double stake) { return held * (1 + stake * gain); });
        const double now = std::accumulate(wealth.begin(), wealth.end(), 0.0) / stakes.size();
        evidence.strongest = std::max(evidence.strongest, now);
        ++seen;
        if (now >= enough) {
            evidence.enoughAfter = seen;
            break;
        }
    }
    return evidence;
}

bool isShown(const QList<double> &differences, double mean, Lean side, qsizetype family)
{
    return evidenceOf(differences, mean, side, evidenceNeeded(family)).enoughAfter.has_value();
}

// Where the values that are ruled out end, on the way from `outer` to `inner`.
double edgeBetween(double outer, double inner, const std::function<bool(double)> &isRuledOut)
{
    constexpr int halvings = 40;
    for (int step = 0; step < halvings; ++step) {
        const double middle = (outer + inner) / 2;
        if (isRuledOut(middle))
            outer = middle;
        else
            inner = middle;
    }
    return outer;
}

} // namespace

Lean anytimeLean(const QList<double> &differences, double mean, qsizetype family)
{
    const double needed = evidenceNeeded(family);
    const std::optional<qsizetype> above = evidenceOf(differences, mean, Lean::Above, needed).enoughAfter;
    const std::optional<qsizetype> below = evidenceOf(differences, mean, Lean::Below, needed).enoughAfter;
    if (above && (!below || *above < *below))
        return Lean::Above;
    return below ? Lean::Below : Lean::Neither;
}

std::optional<qsizetype> tasksToDecision(const QList<double> &differences, qsizetype family)
{
    const Lean lean = anytimeLean(differences, 0, family);
    return lean == Lean::Neither ? std::nullopt
                                 : evidenceOf(differences, 0, lean, evidenceNeeded(family)).enoughAfter;
}

double anytimeP(const QList<double> &differences)
{
    constexpr double overwhelming = 1e300;
    const double strongest = std::max(evidenceOf(differences, 0, Lean::Above, overwhelming).strongest,
                                      evidenceOf(differences, 0, Lean::Below, overwhelming).strongest);
    return std::min(1.0, sharesOfTheLevel / strongest);
}

Interval anytimeInterval(const QList<double> &differences, qsizetype family)
{
    // Early luck can rule out the mean that the differences have by now. The interval holds it all the same.
    const double observed = meanOf(differences);
    const auto edge = [&](double outer, Lean side) {
        return edgeBetween(outer, observed, [&](double mean) {
            return std::abs(mean) < 1 && isShown(differences, mean, side, family);
        });
    };
    return {edge(-1, Lean::Above), edge(1, Lean::Below)};
}

QList<double> scaledToLargestSoFar(const QList<double> &differences)
{
    // What is smaller is an error of rounding, and has no sign.
    double largest = 1e-9;
    QList<double> scaled;
    for (const double difference : differences) {
        largest = std::max(largest, std::abs(difference));
        scaled << difference / largest;
    }
    return scaled;
}

std::optional<Interval> anytimeIntervalOfUnbounded(const QList<double> &differences, qsizetype family)
{
    const auto [least, most] = std::ranges::minmax(differences);
    const auto edge = [&](double outer, Lean side) -> std::optional<double> {
        const auto isRuledOut = [&](double shift) {
            QList<double> shifted = differences;
            for (double &difference : shifted)
                difference -= shift;
            return isShown(scaledToLargestSoFar(shifted), 0, side, family);
        };
        if (!isRuledOut(outer))
            return std::nullopt;
        return edgeBetween(outer, meanOf(differences), isRuledOut);
    };
    const std::optional<double> low = edge(least - (most - least), Lean::Above);
    const std::optional<double> high = edge(most + (most - least), Lean::Below);
    return low && high ? std::optional(Interval(*low, *high)) : std::nullopt;
}

} // namespace dwb
