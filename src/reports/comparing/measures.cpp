#include "reports/comparing/measures.h"

namespace dwb {

std::optional<double> costOf(const Episode &episode)
{
    return episode.resolved ? episode.agentSpend.total() : std::nullopt;
}

std::optional<double> turnsOf(const Episode &episode)
{
    return episode.resolved ? episode.turns : std::nullopt;
}

std::optional<double> stepsOf(const Episode &episode)
{
    return episode.resolved ? episode.steps : std::nullopt;
}

std::optional<double> verdictOf(const Episode &episode)
{
    return episode.resolved;
}

std::optional<int> askingCount(const Episode &episode, AskingUnit unit, Counter counter)
{
    const std::optional<DialogueMeasures> measures = measuresBy(counter, episode);
    if (!measures || !episode.hasWholeDialogue())
        return std::nullopt;
    if (unit == AskingUnit::Turns)
        return static_cast<int>(measures->questionsByTurn.size());
    return unit == AskingUnit::Questions ? measures->questions() : measures->seekingTurns;
}

Yardstick resolveYardstick()
{
    return {"resolve_rate", Tr::tr("Resolve rate"), verdictOf, true};
}

QList<Yardstick> scoreYardsticks()
{
    return {
        {"naturalness", Tr::tr("Naturalness"), [](const Episode &episode) { return episode.naturalness; }},
        {"coherence", Tr::tr("Coherence"), [](const Episode &episode) { return episode.coherence; }}};
}

QList<int> scoredCounts(const Study &study)
{
    QList<int> counts;
    for (const System &system : study.systems) {
        for (const Yardstick &yardstick : scoreYardsticks())
            counts << valuesOf(system.episodes, yardstick.of).count();
    }
    counts.removeAll(0);
    return counts;
}

} // namespace dwb
