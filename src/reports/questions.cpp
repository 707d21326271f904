#include "reports/parts.h"

namespace dwb {
namespace {

constexpr int lastBin = 5;
constexpr int leastOnLine = 5; // A line through fewer episodes would make peaks of chance.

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
    noteLack(report, study.systems, &System::hasDialogues, Tr::tr("No recorded dialogues: %1."),
             Remedy::Import);
}

QStringList sampleOfBins(const Study &study)
{
    QList<int> counts;
    int unrecorded = 0;
    for (const System &system : study.systems) {
        const QList<Episode> graded = episodesWhere(system.episodes, verdictOf);
        const auto recorded = static_cast<int>(std::ranges::count_if(graded, &Episode::hasWholeDialogue));
        if (recorded > 0) {
            counts << recorded;
            unrecorded += static_cast<int>(graded.size()) - recorded;
        }
    }
    QStringList sentences{Tr::tr("n = %1 graded dialogues per system.").arg(rangeText(counts))};
    if (unrecorded > 0)
        sentences << Tr::tr("Graded episodes without a recorded dialogue, whose questions are unknown: %1.")
                         .arg(unrecorded);
    return sentences;
}

// The same tasks without any dialogue show how hard a bin's tasks are. It must have nearly all of them. In a
// group, each episode is matched in its own run's baseline, since a bin may hold more of some runs than
// others.
QList<Episode> sameTasksFromFirstMessage(const Study &study, const System &system,
                                         const QList<Episode> &inBin)
{
    const System baseline = study.firstMessageOf.value(system.name);
    QHash<qint64, qint64> baselineOfRun;
    for (qsizetype index = 0; index < baseline.runs.size(); ++index)
        baselineOfRun[system.runs[index].id] = baseline.runs[index].id;
    QSet<std::pair<qint64, QString>> wanted;
    for (const Episode &episode : episodesWhere(inBin, verdictOf))
        wanted.insert({baselineOfRun.value(episode.runId), episode.taskId});

    QList<Episode> same;
    QSet<std::pair<qint64, QString>> found;
    for (const Episode &episode : baseline.episodes) {
        if (episode.resolved && wanted.contains({episode.runId, episode.taskId})) {
            same << episode;
            found.insert({episode.runId, episode.taskId});
        }
    }
    constexpr double nearlyAll = 0.95;
    return ratio(found.size(), wanted.size()) >= nearlyAll ? same : QList<Episode>();
}

void addFirstMessageMark(Report &report, const Study &study, const System &system, Panel &panel,
                         const QList<Episode> &inBin, const QString &name)
{
    const QList<Episode> same = sameTasksFromFirstMessage(study, system, inBin);
    const Rate rate = resolveRate(same);
    if (!rate.estimate)
        return;
    const Mark beside = panel.marks.last();
    const double step = study.selection.byDifficulty ? 0.1 : 0.25;
    report.data << datumOf(system.name, name + ", " + nameOf(Condition::FirstMessageOnly), rate.estimate,
                           rate.graded);
    panel.marks.append({report.chart.series.size() - 1,
                        exactly(beside.x.value + step),
                        *rate.estimate,
                        {},
                        withArgs(Tr::tr("From the first message only, on the tasks of %1\n%2"),
                                 beside.description.section('\n', 0, 0), rateText(study, rate)),
                        idsWhere(same, verdictOf)});
}

QString firstMessageSentence(const Study &study)
{
    QStringList runs;
    bool areAllOwn = true;
    for (const System &system : study.systems) {
        const System baseline = study.firstMessageOf.value(system.name);
        runs << baseline.runNames();
        for (qsizetype index = 0; index < baseline.runs.size(); ++index)
            areAllOwn = areAllOwn && baseline.runs[index].experimentId == system.runs[index].experimentId;
    }
    if (study.isForWindow && areAllOwn)
        runs = {Tr::tr("those of the same experiment")};
    runs.removeDuplicates();
    return Tr::tr("Each hollow mark is the rate of the same tasks from the first message only, and so shows "
                  "how hard they are (baselines: %1).")
        .arg(runs.join(", "));
}

// A line across a bin that it leaves out would claim a trend there.
QList<Line> linesThroughNeighbours(qsizetype series, const QList<QPointF> &points)
{
    QList<Line> lines;
    for (const QPointF &point : points) {
        if (lines.isEmpty() || qRound(point.x() - lines.last().points.last().x()) > 1)
            lines << Line{series};
        lines.last().points << point;
    }
    return lines;
}

Panel panelOf(Report &report, const Study &study, qsizetype index, Counter counter)
{
    const System &system = study.systems[index];
    const QStringList groups = splitOf(study);
    const QString unit = nameOfUnit(study.selection.unit);
    const QString title =
        study.isForWindow ? Tr::tr("%1, with the number of episodes in grey").arg(unit) : unit;
    Panel panel{.heading = system.label, .x = {title, Scale::Categories}, .y = rateAxis()};
    QList<QList<QPointF>> joined(groups.size()); // Of each group, the points that have enough episodes.
    const auto seriesOfGroup = [&](qsizetype group) { return study.selection.byDifficulty ? group : index; };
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
            if (rate.graded >= leastOnLine)
                joined[group].emplaceBack(x.value, rate.estimate->value);
            report.data << datumOf(system.name, name, rate.estimate, rate.graded);
            panel.marks.append({seriesOfGroup(group),
                                x,
                                *rate.estimate,
                                {},
                                withArgs("%1, %2: %3\n%4", system.label, unit, name, rateText(study, rate)),
                                idsWhere(episodes, verdictOf)});
            addFirstMessageMark(report, study, system, panel, episodes, name);
        }
    }
    for (qsizetype group = 0; group < groups.size(); ++group)
        panel.lines << linesThroughNeighbours(seriesOfGroup(group), joined[group]);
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
                    Tr::tr("Lines join the points of %1 or more episodes.").arg(leastOnLine),
                    counterSentence(study, counter), intervalSentence(study)}};
    if (study.selection.byDifficulty) {
        const QStringList groups = difficultiesOf(study);
        for (qsizetype index = 0; const Style &style : stylesFor(QList<int>(groups.size(), 0)))
            report.chart.series.append({groups[index++], style});
    } else {
        for (const System &system : study.systems)
            report.chart.series.append({{}, system.style});
    }
    report.chart.series.append({{}, {.colour = colours::grey, .isHollow = true}});
    for (qsizetype index = 0; index < study.systems.size(); ++index)
        report.chart.panels << panelOf(report, study, index, counter);
    const auto isOfFirstMessage = [](const Datum &datum) {
        return datum.group.endsWith(nameOf(Condition::FirstMessageOnly));
    };
    if (std::ranges::any_of(report.data, isOfFirstMessage)) {
        report.chart.series.last().label = Tr::tr("The same tasks, from the first message only");
        report.caption.insert(2, firstMessageSentence(study));
    }
    report.caption << sampleOfBins(study);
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
                              counterSentence(study, counter), intervalSentence(study),
                              Tr::tr("Means have 95% bootstrap intervals over tasks.")}};
    const Measure asking{.key = nameOf(unit),
                         .compute = [&](const Episode &episode) -> std::optional<double> {
                             return askingCount(episode, unit, counter);
                         }};
    for (const QString &group : splitOf(study)) {
        const Scatter scatter{{nameOfUnit(unit)}, asking, group};
        addCorrelation(report, study, addScatter(report, study, scatter), scatter);
    }
    report.caption << boundSentence(study, asking, Tr::tr("The mean"));
    if (unit == AskingUnit::Turns && !study.selection.byDifficulty)
        addPublished(report, study, &PublishedSystem::turns, asking);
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
