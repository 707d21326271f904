#include "analysis/rates.h"

#include "analysis/resampling.h"

#include <algorithm>
#include <cmath>

namespace dwb {
namespace {

// A bootstrap is too narrow for few tasks or rare events, and has no width at all if the tasks agree.
Estimate widened(Estimate estimate, const Interval &interval)
{
    return {estimate.value, std::min(estimate.low, interval.first), std::max(estimate.high, interval.second)};
}

double meanOfRuns(const QList<double> &values, const QList<qint64> &runs)
{
    if (runs.count(runs.first()) == runs.size())
        return meanOf(values);
    QMap<qint64, QList<double>> ofRun;
    for (qsizetype index = 0; index < values.size(); ++index)
        ofRun[runs[index]] << values[index];
    QList<double> means;
    for (const QList<double> &repeats : std::as_const(ofRun))
        means << meanOf(repeats);
    return meanOf(means);
}

// As many independent trials as would vary as much as these shares do.
double effectiveTrials(const QList<double> &shares, int trials)
{
    const auto tasks = static_cast<double>(shares.size());
    const double mean = meanOf(shares);
    double squares = 0;
    for (const double share : shares)
        squares += (share - mean) * (share - mean);
    if (squares < 1e-12)
        return tasks;
    return std::clamp<double>(mean * (1 - mean) * tasks * (tasks - 1) / squares, tasks, trials);
}

} // namespace

Estimate wilson(double successes, double trials)
{
    constexpr double z = 1.959963984540054;
    const double share = successes / trials;
    const double shrink = 1 + z * z / trials;
    const double centre = (share + z * z / (2.0 * trials)) / shrink;
    const double margin =
        z * std::sqrt(share * (1 - share) / trials + z * z / (4.0 * trials * trials)) / shrink;
    return {share, successes == 0 ? 0 : centre - margin, successes == trials ? 1 : centre + margin};
}

std::optional<double> ratio(qint64 part, qint64 whole)
{
    return whole > 0 ? std::optional(static_cast<double>(part) / static_cast<double>(whole)) : std::nullopt;
}

void ValuesByTask::add(const QString &taskId, double value, bool isReplay, qint64 runId)
{
    m_replays += isReplay ? 1 : 0;
    m_values[taskId] << value;
    m_runs[taskId] << runId;
    ++m_count;
}

QList<double> ValuesByTask::weightsOf(const QString &taskId) const
{
    const QList<qint64> runs = m_runs.value(taskId);
    QHash<qint64, int> repeats;
    for (const qint64 run : runs)
        ++repeats[run];
    QList<double> weights;
    for (const qint64 run : runs)
        weights << 1.0 / static_cast<double>(repeats[run] * repeats.size());
    return weights;
}

QMap<QString, double> ValuesByTask::means() const
{
    QMap<QString, double> means;
    for (const auto &[taskId, values] : m_values.asKeyValueRange())
        means.insert(means.cend(), taskId, meanOfRuns(values, m_runs.value(taskId)));
    return means;
}

std::optional<double> ValuesByTask::average() const
{
    return m_count == 0 ? std::nullopt : std::optional(meanOf(means().values()));
}

std::optional<Estimate> ValuesByTask::mean() const
{
    if (m_count == 0)
        return std::nullopt;
    const QList<double> values = areReplays() ? m_values.first() : means().values();
    const auto [low, high] = bootstrapMean(values);
    return Estimate{meanOf(values), low, high};
}

std::optional<Estimate> ValuesByTask::share() const
{
    if (m_count == 0)
        return std::nullopt;
    if (areReplays())
        return wilson(static_cast<double>(m_values.first().count(1.0)), m_count);
    if (!hasRepeats())
        return wilson(static_cast<double>(std::ranges::count(m_values, QList{1.0})), m_count);
    const QList<double> shares = means().values();
    const double trials = effectiveTrials(shares, m_count);
    Estimate estimate = wilson(meanOf(shares) * trials, trials);
    estimate.value = meanOf(shares);
    return widened(estimate, bootstrapMean(shares));
}

void PartsByTask::add(const Episode &episode, qint64 part, qint64 whole)
{
    Sums &sums = m_sums[episode.taskId][episode.runId];
    sums.part += static_cast<double>(part);
    sums.whole += static_cast<double>(whole);
    ++sums.episodes;
    m_whole += static_cast<int>(whole);
}

QList<QList<double>> PartsByTask::columns() const
{
    QList<QList<double>> columns(2);
    for (const QMap<qint64, Sums> &ofTask : m_sums) {
        double part = 0;
        double whole = 0;
        for (const Sums &ofRun : ofTask) {
            const auto divisor = static_cast<double>(ofRun.episodes * ofTask.size());
            part += ofRun.part / divisor;
            whole += ofRun.whole / divisor;
        }
        if (whole > 0) {
            columns[0] << part;
            columns[1] << whole;
        }
    }
    return columns;
}

std::optional<double> PartsByTask::value() const
{
    if (m_whole == 0)
        return std::nullopt;
    const QList<QList<double>> both = columns();
    return sumOf(both[0]) / sumOf(both[1]);
}

std::optional<Estimate> PartsByTask::share() const
{
    const std::optional<double> share = value();
    if (!share)
        return std::nullopt;
    const std::optional<Interval> interval =
        bootstrap(columns(), [](const QList<double> &sums) { return sums[0] / sums[1]; });
    Estimate estimate = wilson(*share * m_whole, m_whole);
    estimate.value = *share;
    return widened(estimate, interval.value_or(Interval(0, 1)));
}

Rate resolveRate(const QList<Episode> &episodes)
{
    const ValuesByTask outcomes = valuesOf(episodes, &Episode::resolved);
    Rate rate{outcomes.count(),
              static_cast<int>(std::ranges::count(episodes, std::optional(true), &Episode::resolved))};
    if (std::ranges::none_of(episodes, &Episode::isOfSuccessList))
        rate.estimate = outcomes.share();
    return rate;
}

} // namespace dwb
