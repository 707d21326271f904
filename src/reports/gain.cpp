#include "reports/by_factors.h"
#include "reports/charting/arms.h"
#include "reports/charting/parts.h"
#include "reports/kinds.h"

namespace dwb {
namespace {

// It goes by difficulty, unless the user has something else along x, or the tasks have none.
QStringList usualSplitOf(const Study &study)
{
    const bool isFree = study.selection.mapping.x.isEmpty() && mappedTaskFactors(study).isEmpty();
    return isFree && levelsIn(study, difficultyFactor).size() > 1 ? QStringList{difficultyFactor}
                                                                  : QStringList();
}

ChartCell gainCell(const Study &study, const System &dialogue, const System &baseline, const Difference &gain)
{
    const Estimate estimate = gain.estimate.value_or(Estimate());
    const QStringList differing = gain.onlyA + gain.onlyB;
    const QStringList tasks = differing.isEmpty() ? gain.tasks : differing;
    const QSet opened(tasks.begin(), tasks.end());
    const QString name = differing.isEmpty() ? Tr::tr("With and without dialogue: %1")
                                             : Tr::tr("Only where dialogue made a difference: %1");
    const QString label = signedText(study, estimate.value, Quantity::Share);
    const QString figures = withArgs(Tr::tr("%1 points %2 on %3 tasks: %4 won, %5 lost"), label,
                                     intervalText(study, estimate.low, estimate.high), gain.tasks.size(),
                                     gain.onlyA.size(), gain.onlyB.size());
    return {dialogue,
            estimate,
            static_cast<int>(gain.tasks.size()),
            {.label = label,
             .description = name.arg(dialogue.labelWithPart()) + '\n' + figures,
             .episodeIds = idsWhere(dialogue.episodes + baseline.episodes, [&](const Episode &episode) {
                 return opened.contains(episode.taskId);
             })}};
}

} // namespace

Report gainChart(const Study &study)
{
    Report report{.caption = {Tr::tr("Gain from dialogue: the resolve rate in dialogue less that from the "
                                     "first message only, on the same tasks."),
                              pairedIntervalSentence(study)}};
    const QStringList split = usualSplitOf(study);
    if (!split.isEmpty())
        report.caption.insert(1, Tr::tr("Each mark covers the tasks of one difficulty."));
    QList<ChartCell> cells;
    for (const System &part : splitByTasks(study, split)) {
        const ConditionSet &conditionSet = conditionSetOf(study, part);
        if (!hasBaseline(conditionSet))
            continue;
        const System dialogue = samePartOf(study, conditionSet.dialogue, part);
        const System baseline = samePartOf(study, conditionSet.firstMessage, part);
        const Difference gain = rateDifference(dialogue, baseline);
        report.data << datumOf(part, part.part.isEmpty() ? "gain" : "", gain.estimate,
                               static_cast<int>(gain.tasks.size()));
        if (!gain.estimate)
            continue;
        cells << gainCell(study, dialogue, baseline, gain);
        cells.last().mark.datum = report.data.size() - 1;
    }
    const Axis axis{Tr::tr("Gain from dialogue (points)"), Scale::Share};
    Study paired = study;
    paired.conditionSets.removeIf(std::not_fn(hasBaseline));
    report.caption << baselineSentences(paired);
    addCellsByFactors(report, study, cells, {.values = axis, .marks = Marks::Points});
    if (study.isForWindow)
        report.table = tableOfCells(study, cells, report.data, axis.title);
    noteUngraded(report, study);
    noteBaseline(report, study, Condition::FirstMessageOnly);
    return report;
}

} // namespace dwb
