#include "reading/worths.h"

#include "analysis/pairing.h"
#include "analysis/worth.h"
#include "formats/stored/frozen_ledgers.h"
#include "store/episodes.h"
#include "store/experiments.h"
#include "store/fact_lists.h"
#include "store/probes.h"
#include "store/suites.h"

namespace dwb {
namespace {

void addTries(Tries &sum, const Tries &tries)
{
    sum.graded += tries.graded;
    sum.resolved += tries.resolved;
}

// By the version of a task's ledger, and then by the fact that is knocked out.
using TriesOfLedgers = QMap<int, QMap<int, Tries>>;

// The current version, unless only an earlier one has a verdict.
int versionToShow(const TriesOfLedgers &tries, int current)
{
    QList<int> measured;
    for (const auto &[version, ofFacts] : tries.asKeyValueRange()) {
        if (std::ranges::any_of(ofFacts, [](const Tries &one) { return one.graded > 0; }))
            measured << version;
    }
    if (measured.isEmpty())
        measured = tries.keys();
    return measured.contains(current) ? current : measured.last();
}

void addWorthTo(QJsonObject &json, const Worth &worth)
{
    addEstimateTo(json, "worth", estimateOf(worth));
    json["graded_with"] = worth.with.graded;
    json["resolved_with"] = worth.with.resolved;
    json["graded_without"] = worth.without.graded;
    json["resolved_without"] = worth.without.resolved;
}

QString pointsOfWorth(double share)
{
    const int points = qRound(100 * share);
    return (points > 0   ? QStringLiteral("+")
            : points < 0 ? QStringLiteral("−")
                         : QString())
           + QString::number(std::abs(points));
}

} // namespace

Result<QList<TurnWorth>> loadTurnWorths(Database &database, const Run &run)
{
    QMap<std::pair<QString, int>, QMap<int, Worth>> turnsOfEpisode;
    for (const ProbeTally &tally : DWB_TRY(loadProbeTallies(database, run, ProbeKind::Worth))) {
        Worth &worth = turnsOfEpisode[{tally.taskId, tally.probe.repeat}][tally.probe.turn];
        addTries(tally.probe.isWithheld ? worth.without : worth.with, tally.tries);
    }
    QList<TurnWorth> worths;
    if (turnsOfEpisode.isEmpty())
        return worths;
    for (const Episode &episode : DWB_TRY(listEpisodesOfRun(database, run.id))) {
        const QMap<int, Worth> turns = turnsOfEpisode.value({episode.taskId, episode.repeat});
        for (const auto &[turn, worth] : turns.asKeyValueRange())
            worths.append({episode.id, episode.taskId, episode.repeat, turn, worth});
    }
    return worths;
}

Result<QList<FactWorth>> loadFactWorths(Database &database, const Run &run)
{
    const QList<ProbeTally> tallies = DWB_TRY(loadProbeTallies(database, run, ProbeKind::KnockOut));
    QList<FactWorth> worths;
    if (tallies.isEmpty())
        return worths;
    const qint64 experimentId = tallies.last().experimentId;
    QMap<QString, TriesOfLedgers> triesOfTask;
    for (const ProbeTally &tally : tallies) {
        if (tally.experimentId == experimentId)
            triesOfTask[tally.taskId][tally.probe.ledger][tally.probe.fact] = tally.tries;
    }

    const Prompts prompts = DWB_TRY(loadPrompts(database, experimentId));
    const Suite suite = DWB_TRY(loadSuiteOf(database, experimentId));
    const QMap<QString, QString> issues = DWB_TRY(loadTaskColumn(database, suite.id, "problem_statement"));
    const QHash<QString, FactList> ledgers = DWB_TRY(loadFactLists(database));
    for (const auto &[taskId, ofLedgers] : triesOfTask.asKeyValueRange()) {
        const QString issue = issues[taskId];
        QList<Fact> facts = ledgers.value(factListKeyOf(issue)).facts;
        const int current = frozenVersionOf(prompts, issue, facts);
        const int shown = versionToShow(ofLedgers, current);
        if (shown != current)
            facts = frozenLedgerOf(prompts, issue, shown).value_or(FactList()).facts;
        const QMap<int, Tries> &tries = ofLedgers[shown];
        for (int number = 1; number <= facts.size(); ++number)
            worths.append(
                {taskId, number, facts[number - 1], {tries.value(0), tries.value(number)}, shown != current});
    }
    return worths;
}

QString worthText(const Worth &worth)
{
    const std::optional<Estimate> estimate = estimateOf(worth);
    return estimate ? pointsOfWorth(estimate->value) : QStringLiteral("–");
}

QString worthIntervalText(const Worth &worth)
{
    const std::optional<Estimate> estimate = estimateOf(worth);
    return estimate ? withArgs("[%1, %2]", pointsOfWorth(estimate->low), pointsOfWorth(estimate->high))
                    : QString();
}

QString describe(const Worth &worth)
{
    return withArgs(Tr::tr("%1 points %2: %3 of %4 resolved with it, and %5 of %6 without"), worthText(worth),
                    worthIntervalText(worth), worth.with.resolved, worth.with.graded, worth.without.resolved,
                    worth.without.graded);
}

QString describeOutdated(const FactWorth &ofFact)
{
    return Tr::tr("The ledger of %1 has been edited since these facts were knocked out.").arg(ofFact.taskId);
}

QJsonObject toJson(const TurnWorth &ofTurn, const QString &runName)
{
    QJsonObject json{
        {"run", runName}, {"instance_id", ofTurn.taskId}, {"repeat", ofTurn.repeat}, {"turn", ofTurn.turn}};
    addWorthTo(json, ofTurn.worth);
    return json;
}

QJsonObject toJson(const FactWorth &ofFact, const QString &runName)
{
    QJsonObject json{
        {"run", runName},
        {"instance_id", ofFact.taskId},
        {"fact", ofFact.number},
        {"text", ofFact.fact.text},
        {"needed", ofFact.fact.isNeeded},
        {"shown_needed", estimateOf(ofFact.worth) ? isShownToMatter(ofFact.worth) : QJsonValue()},
        {"outdated", ofFact.isOutdated}};
    addWorthTo(json, ofFact.worth);
    return json;
}

bool isShownToMatter(const Worth &worth)
{
    const auto &[with, without] = worth;
    return estimateOf(worth).value_or(Estimate()).value > 0
           && fisherP(with.resolved, with.graded, without.resolved, without.graded) < significanceLevel;
}

} // namespace dwb
