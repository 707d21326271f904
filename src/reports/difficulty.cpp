#include "reports/parts.h"

namespace dwb {

Report difficultyChart(const Study &study)
{
    const qsizetype count = study.systems.size();
    const Form form = columnForm(count);
    Report report{
        .chart = {seriesOf(study, form)},
        .caption = {Tr::tr("Resolve rate by the difficulty of the task."), intervalSentence(study)}};
    Panel panel{.x = {.scale = Scale::Categories}, .y = rateAxis()};
    const QStringList groups = difficultiesOf(study);
    for (const QString &group : groups) {
        QList<int> sizes;
        bool hasRepeats = false;
        for (qsizetype index = 0; index < count; ++index) {
            const System &system = study.systems[index];
            const QList<Episode> episodes = ofDifficulty(study, system.episodes, group);
            const Rate rate = resolveRate(episodes);
            report.data << datumOf(system.name, group, rate.estimate, rate.graded);
            if (!rate.estimate)
                continue;
            const ValuesByTask outcomes = valuesOf(episodes, verdictOf);
            sizes << static_cast<int>(outcomes.values().size());
            hasRepeats = hasRepeats || outcomes.hasRepeats();
            panel.marks.append({index, slotIn(panel.x.categories.size(), index, count, form), *rate.estimate,
                                percentText(study, rate.estimate->value),
                                withArgs("%1, %2\n%3", system.label, group, rateText(study, rate)),
                                idsWhere(episodes, verdictOf)});
        }
        panel.x.categories.append(
            {group, hasRepeats ? Tr::tr("%1 tasks").arg(rangeText(sizes)) : sampleNote(rangeText(sizes))});
    }
    report.chart.panels << panel;
    fitAxis(report.chart, &Panel::y);
    noteUngraded(report, study);
    noteLack(
        report, study.systems,
        [](const System &system) {
            return system.episodes.isEmpty()
                   || std::ranges::any_of(
                       system.episodes, [](const Episode &episode) { return !episode.difficulty.isEmpty(); });
        },
        Tr::tr("No suite gives the difficulty of their tasks: %1."), Remedy::AddTasks);
    return report;
}

} // namespace dwb
