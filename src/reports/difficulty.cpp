#include "reading/factor_names.h"
#include "reports/comparing/panelling.h"
#include "reports/parts.h"

namespace dwb {
namespace {

// The sizes of the samples of one difficulty.
struct SampleSizes
{
    QList<int> tasks;
    bool hasRepeats = false;

    void add(const ValuesByTask &outcomes)
    {
        tasks << static_cast<int>(outcomes.values().size());
        hasRepeats = hasRepeats || outcomes.hasRepeats();
    }

    QString note() const
    {
        const QString range = rangeText(tasks);
        if (!hasRepeats)
            return sampleNote(range);
        const auto [least, most] = std::ranges::minmax(tasks);
        return least == most ? Tr::tr("%n task(s)", nullptr, most) : Tr::tr("%1 tasks").arg(range);
    }
};

// The window shows the chart's numbers below it.
Table difficultyNumbers(const Study &study, const QStringList &groups,
                        const QMap<QString, SampleSizes> &allSizes)
{
    Table table{.columns = {{"system", Tr::tr("System"), true}}};
    for (const QString &group : groups) {
        const QString title = levelTitle(difficultyFactor, group) + " (%), " + allSizes[group].note();
        table.columns << Table::Column{group, title} << Table::Column{"ci", Tr::tr("95% CI")};
    }
    for (const System &system : study.systems) {
        Table::Row row{
            .name = system.name, .cells = {system.label}, .episodeIds = idsWhere(system.episodes, verdictOf)};
        for (const QString &group : groups) {
            const Rate rate = resolveRate(ofDifficulty(study, system.episodes, group));
            addCell(row, group, valueOf(rate.estimate), percentText(study, valueOf(rate.estimate)));
            addIntervalCell(row, study, group, intervalOf(rate.estimate));
        }
        table.rows << row;
    }
    return table;
}

} // namespace

Report difficultyChart(const Study &study)
{
    const Panelling panelling = panellingOf(study);
    Report report{
        .chart = {panelling.series},
        .caption = {Tr::tr("Resolve rate by the difficulty of the task."), intervalSentence(study)}};
    QList<Panel> &panels = report.chart.panels;
    for (const QString &heading : panelling.headings)
        panels.append({.heading = heading, .x = {.scale = Scale::Categories}, .y = rateAxis()});

    // Sizes under the bars would break a row of four panels in two, and the window's table gives them too.
    const bool showsSizes = !study.isForWindow || panels.size() < 4;
    const QStringList groups = difficultiesOf(study);
    QMap<QString, SampleSizes> allSizes;
    for (const QString &group : groups) {
        QList<SampleSizes> sizes(panels.size());
        for (qsizetype index = 0; index < study.systems.size(); ++index) {
            const System &system = study.systems[index];
            const auto [panel, series] = panelling.places[index];
            const QList<Episode> episodes = ofDifficulty(study, system.episodes, group);
            const Rate rate = resolveRate(episodes);
            report.data << datumOf(system.name, group, rate.estimate, rate.graded);
            if (!rate.estimate)
                continue;
            const ValuesByTask outcomes = valuesOf(episodes, verdictOf);
            sizes[panel].add(outcomes);
            allSizes[group].add(outcomes);
            const Estimate slot =
                slotIn(groups.indexOf(group), series, panelling.series.size(), panelling.series[series].form);
            panels[panel].marks.append({series, slot, *rate.estimate,
                                        percentText(study, rate.estimate->value),
                                        withArgs("%1, %2\n%3", system.label, group, rateText(study, rate)),
                                        idsWhere(episodes, verdictOf)});
        }
        const QString label = study.isForWindow ? levelTitle(difficultyFactor, group) : group;
        for (qsizetype panel = 0; panel < panels.size(); ++panel)
            panels[panel].x.categories.append({label, showsSizes ? sizes[panel].note() : QString()});
    }
    fitAxis(report.chart, &Panel::y);
    if (study.isForWindow
        && std::ranges::any_of(report.data, [](const Datum &datum) { return datum.value.has_value(); }))
        report.table = difficultyNumbers(study, groups, allSizes);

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
