#include "reports/parts.h"

namespace dwb {
namespace {

constexpr int lastBin = 5;

QString nameOfUnit(AskingUnit unit)
{
    if (unit == AskingUnit::Turns)
        return Tr::tr("Turns per episode");
    return unit == AskingUnit::Questions ? Tr::tr("Questions per episode")
                                         : Tr::tr("Information-seeking turns per episode");
}

QString binName(int bin)
{
    return QString::number(bin) + (bin == lastBin ? "+" : "");
}

// Without a split, one group that holds all.
QStringList splitOf(const Study &study)
{
    return study.selection.byDifficulty ? difficultiesOf(study) : QStringList{QString()};
}

void noteSilent(Report &report, const Study &study)
{
    noteUngraded(report, study);
    noteLack(
        report, study.systems,
        [](const System &system) { return std::ranges::any_of(system.episodes, &Episode::hasWholeDialogue); },
        Tr::tr("No recorded dialogues: %1."), Remedy::Import);
    const QList<Episode> all = study.episodes();
    const auto unrecorded = idsWhere(all, [](const Episode &episode) {
                                return episode.resolved && !episode.hasWholeDialogue();
                            }).size();
    if (unrecorded > 0)
        report.caption << Tr::tr(
                              "Graded episodes without a recorded dialogue, whose questions are unknown: %1.")
                              .arg(unrecorded);
}

Panel panelOf(Report &report, const Study &study, qsizetype index, Counter counter)
{
    const System &system = study.systems[index];
    const QStringList groups = splitOf(study);
    Panel panel{
        .heading = system.label, .x = {nameOfUnit(study.selection.unit), Scale::Categories}, .y = rateAxis()};
    for (qsizetype group = 0; group < groups.size(); ++group)
        panel.lines.append(Line{study.selection.byDifficulty ? group : index});
    for (int bin = 0; bin <= lastBin; ++bin) {
        const QList<Episode> inBin = episodesWhere(system.episodes, [&](const Episode &episode) {
            const std::optional<int> count = askingCount(episode, study.selection.unit, counter);
            return episode.resolved && count && std::min(*count, lastBin) == bin;
        });
        panel.x.categories.append({binName(bin), withArgs("%1", inBin.size())});
        for (qsizetype group = 0; group < groups.size(); ++group) {
            const QList<Episode> episodes = ofDifficulty(study, inBin, groups[group]);
            const Rate rate = resolveRate(episodes);
            if (!rate.estimate)
                continue;
            const QString name = binName(bin) + (groups[group].isEmpty() ? "" : ", " + groups[group]);
            const Estimate x = slotIn(bin, group, groups.size());
            Line &line = panel.lines[group];
            line.points.emplaceBack(x.value, rate.estimate->value);
            report.data << datumOf(system.name, name, rate.estimate, rate.graded);
            panel.marks.append(
                {line.series,
                 x,
                 *rate.estimate,
                 {},
                 withArgs("%1\n%2: %3\n%4", system.label, panel.x.title, name, rateText(study, rate)),
                 idsWhere(episodes, verdictOf)});
        }
    }
    return panel;
}

} // namespace

Report questionsChart(const Study &study)
{
    const Counter counter = bestCounter(study.episodes());
    Report report{
        .caption = {Tr::tr("Resolve rate by how much the agent asked, within each system; the grey numbers "
                           "count episodes."),
                    Tr::tr("This is a correlation: an agent may ask more where the task is harder."),
                    counterSentence(counter), intervalSentence(study)}};
    if (study.selection.byDifficulty) {
        const QStringList groups = difficultiesOf(study);
        for (qsizetype index = 0; const Style &style : stylesFor(QList<int>(groups.size(), 0)))
            report.chart.series.append({groups[index++], style});
    } else {
        for (const System &system : study.systems)
            report.chart.series.append({{}, system.style});
    }
    for (qsizetype index = 0; index < study.systems.size(); ++index)
        report.chart.panels << panelOf(report, study, index, counter);
    if (study.selection.byDifficulty)
        report.caption.insert(1, Tr::tr("The counts are over all difficulties."));
    report.chart.narrowestPanel = study.selection.byDifficulty ? 17 : 12;
    fitAxis(report.chart, &Panel::y);
    noteSilent(report, study);
    return report;
}

Report questionsAcrossChart(const Study &study)
{
    const Counter counter = bestCounter(study.episodes());
    const AskingUnit unit = study.selection.unit;
    Report report{.chart = {seriesOf(study, Form::Point)},
                  .caption = {Tr::tr("Resolve rate against how much each system asks on average."),
                              Tr::tr("This is a correlation: the systems differ in much else. ρ is "
                                     "Spearman's, from three systems up, with a permutation p."),
                              counterSentence(counter), intervalSentence(study),
                              Tr::tr("Means have 95% bootstrap intervals over tasks.")}};
    for (const QString &group : splitOf(study)) {
        const Scatter scatter{{nameOfUnit(unit)},
                              nameOf(unit),
                              [&](const Episode &episode) -> std::optional<double> {
                                  return askingCount(episode, unit, counter);
                              },
                              group};
        addCorrelation(report, study, addScatter(report, study, scatter), scatter);
    }
    if (unit == AskingUnit::Turns && !study.selection.byDifficulty)
        addPublished(report, study, &PublishedSystem::turns, nameOf(unit));
    else if (!study.published.isEmpty())
        report.missing.append(
            {Tr::tr("The published table counts only turns, over all difficulties."), Remedy::CountTurns});
    for (Panel &panel : report.chart.panels) {
        if (report.chart.series.size() > study.systems.size() && !panel.heading.isEmpty())
            panel.heading = Tr::tr("Filled marks: %1").arg(panel.heading);
    }
    fitAxis(report.chart, &Panel::x);
    fitAxis(report.chart, &Panel::y);
    noteSilent(report, study);
    return report;
}

} // namespace dwb
