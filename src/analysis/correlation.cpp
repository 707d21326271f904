#include "analysis/correlation.h"

#include "analysis/permutation.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>

namespace dwb {
namespace {

// Their mean is zero.
std::vector<double> centredRanks(const QList<QPointF> &points, qreal (QPointF::*side)() const)
{
    std::vector<double> ranks;
    for (const QPointF &point : points) {
        double rank = 0;
        for (const QPointF &other : points) {
            const double lead = (point.*side)() - (other.*side)();
            rank += std::abs(lead) < 1e-12 ? 0 : std::copysign(0.5, lead);
        }
        ranks.push_back(rank);
    }
    return ranks;
}

double product(const std::vector<double> &one, const std::vector<double> &other)
{
    return std::inner_product(one.begin(), one.end(), other.begin(), 0.0);
}

} // namespace

std::optional<Correlation> rankCorrelation(const QList<QPointF> &points)
{
    constexpr int shuffles = 20000;
    constexpr qsizetype mostForExact = 8;
    const std::vector<double> x = centredRanks(points, &QPointF::x);
    std::vector<double> y = centredRanks(points, &QPointF::y);
    const double spread = std::sqrt(product(x, x) * product(y, y));
    if (points.size() < 3 || spread == 0)
        return std::nullopt;
    const double observed = product(x, y);
    double tried = 0;
    double asExtreme = 0;
    const auto count = [&] {
        ++tried;
        asExtreme += std::abs(product(x, y)) >= std::abs(observed) ? 1 : 0;
    };
    if (points.size() <= mostForExact) {
        std::ranges::sort(y);
        do
            count();
        while (std::next_permutation(y.begin(), y.end()));
    } else {
        std::mt19937_64 random(1);
        for (count(); tried < shuffles; count())
            shuffleAlike(y, random);
    }
    return Correlation{observed / spread, asExtreme / tried};
}

QList<qsizetype> frontierOf(const QList<QPointF> &points)
{
    QList<qsizetype> frontier;
    for (qsizetype index = 0; index < points.size(); ++index) {
        const QPointF &point = points[index];
        if (std::ranges::none_of(points, [&](const QPointF &other) {
                return other.x() <= point.x() && other.y() >= point.y() && other != point;
            }))
            frontier << index;
    }
    std::ranges::stable_sort(frontier, {}, [&](qsizetype index) { return points[index].x(); });
    return frontier;
}

} // namespace dwb
