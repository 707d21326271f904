#include "reading/leader.h"

#include "analysis/standing.h"
#include "base/language.h"
#include "reading/factor_names.h"
#include "reading/run_matrix.h"

namespace dwb {
namespace {

using Certainty = Leader::Certainty;

struct Contenders
{
    QList<Run> runs;
    QList<Side> sides;
    QList<std::optional<double>> rates;
};

Contenders contendersOf(const ExperimentOverview &overview)
{
    QList<Run> current = overview.plainRuns();
    current.removeIf([](const Run &run) { return run.isArchived; });
    Contenders contenders{.runs = withoutCalibration(current, 1)};
    for (const RunOverview &run : overview.runs) {
        if (!contenders.runs.contains(run.run))
            continue;
        const std::optional<Estimate> &rate = run.summary.rate.estimate;
        // An import without a rate will get none by waiting, and is no rival.
        if (!rate && run.run.isImported) {
            contenders.runs.removeAll(run.run);
            continue;
        }
        contenders.sides << sideOf({run.run}, run.episodes, measureNamed("resolved"));
        contenders.rates << (rate ? std::optional(rate->value) : std::nullopt);
    }
    return contenders;
}

Contenders rivalsIn(const Contenders &all)
{
    Contenders rivals{.runs = rivalsAmong(all.runs)};
    for (const Run &run : std::as_const(rivals.runs)) {
        rivals.sides << all.sides[all.runs.indexOf(run)];
        rivals.rates << all.rates[all.runs.indexOf(run)];
    }
    return rivals;
}

QString signedPoints(double difference)
{
    return (difference > 0 ? "+" : "") + printed(difference, Quantity::Share, shownLocale());
}

QString bracketsOfPoints(const Estimate &difference)
{
    return bracketsAround(signedPoints(difference.low), signedPoints(difference.high));
}

void showDifference(Leader &leader, const Estimate &difference)
{
    leader.figure = signedPoints(difference.value);
    leader.unit = Tr::tr("points");
    leader.note = Tr::tr("95% interval %1").arg(bracketsOfPoints(difference));
}

Certainty certaintyOf(const ContrastStanding &standing)
{
    const int decided = standing.aAhead + standing.bAhead;
    if (decided == standing.pairs)
        return Certainty::Decided;
    if (standing.isInterim)
        return Certainty::Undecided;
    return decided == 0 ? Certainty::TooClose : Certainty::Unstated;
}

// The design fixes this pair, and no result has picked it, so it needs no correction.
std::optional<Leader> gainOf(const Run &dialogue, const Contenders &all)
{
    const auto isItsFloor = [&](const Run &run) {
        return run.isUnder(Condition::FirstMessageOnly) && run.model == dialogue.model
               && run.agent == dialogue.agent;
    };
    if (!dialogue.isUnder(Condition::Dialogue) || std::ranges::count_if(all.runs, isItsFloor) != 1)
        return std::nullopt;
    const auto floor = std::ranges::find_if(all.runs, isItsFloor);
    const QList<Pair> pairs{Pair(all.runs.indexOf(dialogue), floor - all.runs.begin())};
    const ContrastStanding standing = standingOf(all.sides, pairs, pairs);
    const std::optional<Estimate> gain = standing.only.value_or(Difference()).estimate;
    if (!gain)
        return std::nullopt;
    Leader leader{.title = Tr::tr("Gain from dialogue"),
                  .certainty = certaintyOf(standing),
                  .runIds = {dialogue.id, floor->id}};
    showDifference(leader, *gain);
    return leader;
}

Leader loneRunOf(const ExperimentOverview &overview, const Run &only)
{
    const RunOverview &run = *std::ranges::find(overview.runs, only, &RunOverview::run);
    const Estimate rate = rateAtAnyTime(run.run, run.episodes, run.summary.rate).value_or(Estimate());
    const auto percent = [](double share) { return printed(share, Quantity::Share, shownLocale()); };
    return {.title = progressOf(run.episodes) == RunProgress::Complete ? Tr::tr("Resolved")
                                                                       : Tr::tr("Resolved so far"),
            .figure = describeShare(rate.value),
            .note = Tr::tr("95% interval %1").arg(bracketsAround(percent(rate.low), percent(rate.high))),
            .runIds = {only.id}};
}

std::optional<Leader> firstContrastOf(const Experiment &experiment, const Contenders &contenders)
{
    QList<QList<Run>> systems;
    for (const Run &run : contenders.runs)
        systems.append({run});
    const Contrast &first = experiment.contrasts.first();
    const QList<Pair> pairs = pairsOf(first, systems).value_or(QList<Pair>());
    if (pairs.isEmpty())
        return std::nullopt;
    QList<Pair> family;
    for (const Contrast &contrast : experiment.contrasts) {
        for (const Pair &pair : pairsOf(contrast, systems).value_or(QList<Pair>())) {
            if (!family.contains(pair) && !family.contains(Pair(pair.second, pair.first)))
                family << pair;
        }
    }

    const ContrastStanding standing = standingOf(contenders.sides, pairs, family);
    Leader leader{.title = withArgs(Tr::tr("%1 against %2"), levelTitle(first.factor, first.a),
                                    levelTitle(first.factor, first.b)),
                  .certainty = certaintyOf(standing)};
    for (const auto &[a, b] : pairs)
        leader.runIds << contenders.runs[a].id << contenders.runs[b].id;

    if (const std::optional<Estimate> difference = standing.only.value_or(Difference()).estimate) {
        showDifference(leader, *difference);
        return leader;
    }
    leader.figure = QString::number(standing.aAhead + standing.bAhead);
    leader.unit = Tr::tr("of %n pair(s)", nullptr, standing.pairs);
    leader.note =
        withArgs(Tr::tr("%1 is shown to be ahead in %2, and %3 in %4"), levelTitle(first.factor, first.a),
                 standing.aAhead, levelTitle(first.factor, first.b), standing.bAhead);
    return leader;
}

Certainty certaintyOf(const Lead &lead)
{
    if (lead.shownBehind == lead.others)
        return Certainty::Decided;
    if (lead.isInterim)
        return Certainty::Undecided;
    // Otherwise it is left unstated, since Holm's correction may tell apart what this stricter one cannot.
    return lead.isClose ? Certainty::TooClose : Certainty::Unstated;
}

QString describeMarginOf(const Lead &lead)
{
    if (lead.level > 0)
        return Tr::tr("Level with %n other(s)", nullptr, lead.level);
    if (lead.decidedAfter)
        return Tr::tr("Decided after %n task(s)", nullptr, static_cast<int>(*lead.decidedAfter));
    if (const std::optional<Estimate> difference = lead.only.value_or(Difference()).estimate)
        return withArgs(Tr::tr("%1 points %2"), signedPoints(difference->value),
                        bracketsOfPoints(*difference));
    if (lead.shownBehind == 0)
        return lead.isInterim ? Tr::tr("Not clearly ahead of any yet") : Tr::tr("Not clearly ahead of any");
    if (lead.shownBehind == lead.others)
        return Tr::tr("Clearly ahead of the others");
    return Tr::tr("Clearly ahead of %1 of %n other(s)", nullptr, lead.others).arg(lead.shownBehind);
}

} // namespace

Leader leaderOf(const ExperimentOverview &overview)
{
    const Contenders all = contendersOf(overview);
    const bool hasTwoRates = all.rates.size() - all.rates.count(std::nullopt) > 1;
    if (hasTwoRates && !overview.definition.contrasts.isEmpty()) {
        if (const std::optional<Leader> contrast = firstContrastOf(overview.definition, all))
            return *contrast;
    }
    const Contenders contenders = rivalsIn(all);
    const bool hasBaselines = contenders.runs.size() < all.runs.size();
    if (contenders.runs.size() == 1 && contenders.rates.first()) {
        Leader lone = loneRunOf(overview, contenders.runs.first());
        if (hasBaselines)
            lone.title = Tr::tr("Resolved in dialogue");
        return gainOf(contenders.runs.first(), all).value_or(lone);
    }
    const QString title = hasBaselines ? Tr::tr("Best in dialogue") : Tr::tr("In the lead");
    const std::optional<Lead> lead = leadAmong(contenders.sides, contenders.rates);
    if (!lead)
        return {.title = contenders.runs.size() > 1 ? title : Tr::tr("Resolved"),
                .figure = describeShare({}),
                .note = Tr::tr("Too few verdicts so far")};
    return {.title = title,
            .figure = describeShare(contenders.rates[lead->leader]),
            .certainty = certaintyOf(*lead),
            .note = matrixOf(contenders.runs).labelOf(lead->leader) + '\n' + describeMarginOf(*lead),
            .runIds = {contenders.runs[lead->leader].id}};
}

} // namespace dwb
