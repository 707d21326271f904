#include "reading/worths.h"

#include "analysis/pairing.h"
#include "analysis/worth.h"
#include "formats/stored/frozen_ledgers.h"
#include "store/episodes.h"
#include "store/experiments.h"
#include "store/probes.h"
#include "store/suites.h"

namespace dwb {
namespace {

void addTries(Tries &sum, const Tries &tries)
{
    sum.graded += tries.graded;
    sum.resolved += tries.resolved;
}

// By task, for one experiment's tallies.
Result<QMap<QString, QList<FactWorth>>> factWorthsIn(Database &database, qint64 experimentId,
                                                     const QList<ProbeTally> &tallies)
{
    const Prompts prompts = DWB_TRY(loadPrompts(database, experimentId));
    const Suite suite = DWB_TRY(loadSuiteOf(database, experimentId));
    const QMap<QString, QString> issues = DWB_TRY(loadTaskColumn(database, suite.id, "problem_statement"));
    QMap<QString, QMap<int, Tries>> triesOfTask;
    for (const ProbeTally &tally : tallies) {
        if (tally.experimentId == experimentId)
            triesOfTask[tally.taskId][tally.probe.fact] = tally.tries;
    }
    QMap<QString, QList<FactWorth>> worths;
    for (const auto &[taskId, tries] : triesOfTask.asKeyValueRange()) {
        const QList<Fact> facts = frozenLedgerOf(prompts, issues[taskId]).value_or(FactList()).facts;
        for (int number = 1; number <= facts.size(); ++number)
            worths[taskId].append({taskId, number, facts[number - 1], {tries.value(0), tries.value(number)}});
    }
    return worths;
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
    QMap<QString, QList<FactWorth>> ofTask;
    qint64 experimentId = 0;
    for (const ProbeTally &tally : tallies) {
        if (tally.experimentId == experimentId)
            continue;
        experimentId = tally.experimentId;
        ofTask.insert(DWB_TRY(factWorthsIn(database, experimentId, tallies)));
    }
    QList<FactWorth> worths;
    for (const QList<FactWorth> &some : std::as_const(ofTask))
        worths << some;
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

QJsonObject toJson(const TurnWorth &ofTurn, const QString &runName)
{
    QJsonObject json{
        {"run", runName}, {"instance_id", ofTurn.taskId}, {"repeat", ofTurn.repeat}, {"turn", ofTurn.turn}};
    addWorthTo(json, ofTurn.worth);
    return json;
}

QJsonObject toJson(const FactWorth &ofFact, const QString &runName)
{
    QJsonObject json{{"run", runName},
                     {"instance_id", ofFact.taskId},
                     {"fact", ofFact.number},
                     {"text", ofFact.fact.text},
                     {"needed", ofFact.fact.isNeeded},
                     {"shown_needed", isShownToMatter(ofFact.worth)}};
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
