#include "reports/comparing/measures.h"

#include "analysis/scan_measures.h"
#include "store/scans.h"

namespace dwb {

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

QList<Measure> scalesOf(const Study &study)
{
    QList<Measure> scales;
    for (const QString &name : scalesIn(study.episodes()))
        scales << scaleMeasure(name);
    return scales;
}

QList<Measure> testedMeasuresOf(const Study &study)
{
    return measuresFor(Measure::InTests, scalesIn(study.episodes()));
}

QList<Measure> allMeasuresOf(const Study &study)
{
    return measures() + scalesOf(study) + measuresOfScans(scansOf(study.scanners));
}

Result<Measure> measureIn(const Study &study, const QString &key)
{
    QStringList keys;
    for (const Measure &measure : allMeasuresOf(study)) {
        if (measure.key == key)
            return measure;
        keys << measure.key;
    }
    return badInput(Tr::tr("There is no measure \"%1\". The measures are: %2."), key, keys.join(", "));
}

QList<int> scoredCounts(const Study &study)
{
    const QList<Measure> scales = scalesOf(study);
    QList<int> counts;
    for (const System &system : study.systems) {
        for (const Measure &measure : scales)
            counts << meanOf(measure, system.episodes).values.count();
    }
    counts.removeAll(0);
    return counts;
}

} // namespace dwb
