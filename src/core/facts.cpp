#include "core/facts.h"

#include "base/text.h"

#include <algorithm>
#include <limits>

namespace dwb {

QString factListKeyOf(const QString &issue)
{
    return sha256(issue.simplified().toUtf8());
}

QString digestOf(const QList<Fact> &facts)
{
    QString all;
    for (const Fact &fact : facts)
        all += (fact.isNeeded ? '!' : '-') + fact.text + '\n';
    return sha256(all.toUtf8()).left(12);
}

qsizetype factsKnownOf(qsizetype facts, double share)
{
    return qRound(share * static_cast<double>(facts));
}

int FactTally::recoveredBy(int turn) const
{
    return static_cast<int>(
        std::ranges::count_if(neededTurns, [turn](int at) { return at > 0 && at <= turn; }));
}

std::optional<double> FactTally::recall() const
{
    if (neededTurns.isEmpty())
        return std::nullopt;
    return recoveredBy(std::numeric_limits<int>::max()) / static_cast<double>(neededTurns.size());
}

std::optional<double> FactTally::yield() const
{
    return questions > 0 ? std::optional(fruitfulQuestions / static_cast<double>(questions)) : std::nullopt;
}

std::optional<double> FactTally::f1() const
{
    const std::optional<double> found = recall();
    const std::optional<double> useful = yield();
    if (found == 0.0 || (found && questions == 0))
        return 0.0;
    return found && useful ? std::optional(2 * *found * *useful / (*found + *useful)) : std::nullopt;
}

FactTally tallyOf(const FactTrace &trace)
{
    FactTally tally{
        .questions = trace.questions, .fruitfulQuestions = trace.fruitfulQuestions, .idleTurns = trace.turns};
    QList<Fact> facts;
    for (const TracedFact &traced : trace.facts) {
        facts << traced.fact;
        for (const int turn : traced.partTurns + QList{traced.turn})
            tally.idleTurns = std::min(tally.idleTurns, trace.turns - turn);
        if (traced.fact.isNeeded)
            tally.neededTurns << traced.turn;
    }
    tally.factList = digestOf(facts);
    // The tree is looked at before a turn's reply.
    const int learned = tally.recoveredBy(trace.turns);
    if (const std::optional<int> edit = trace.firstEditTurn; edit && learned > 0)
        tally.editedEarly = *edit > 0 && tally.recoveredBy(*edit - 1) < learned;
    return tally;
}

} // namespace dwb
