#include "reports/charting/axes.h"
#include "reports/charting/cell_chart.h"
#include "reports/charting/parts.h"
#include "reports/charting/scatter.h"
#include "reports/kinds.h"

namespace dwb {
namespace {

constexpr int lastBin = 5;
constexpr QLatin1String binFactor("bin");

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

// Splitting by difficulty is the same as giving that factor a role.
Study withDifficultyAs(QString Mapping::*role, Study study)
{
    Mapping &mapping = study.selection.mapping;
    if (!study.selection.byDifficulty || mappedTaskFactors(study).contains(difficultyFactor))
        return study;
    QString &other = role == &Mapping::hue ? mapping.facet : mapping.hue;
    ((mapping.*role).isEmpty() ? mapping.*role : other) = difficultyFactor;
    return study;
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
    if (areAllOwn)
        runs = {Tr::tr("runs of the same model in the same experiment")};
    runs.removeDuplicates();
    return Tr::tr("Each hollow mark is the rate of the same tasks from the first message only, and so shows "
                  "how hard they are (baselines: %1).")
        .arg(runs.join(", "));
}

// The episodes of one system that asked equally much.
struct Bin
{
    ChartCell cell;
    std::optional<Mark> fromFirstMessage;
    bool isRare = false; // So few of the system's episodes that a mark would only be noise.
};

std::optional<Mark> firstMessageMark(Report &report, const Study &study, const System &system,
                                     const QList<Episode> &inBin)
{
    const QList<Episode> same = sameTasksFromFirstMessage(study, system, inBin);
    const Rate rate = resolveRate(same);
    if (!rate.estimate)
        return std::nullopt;
    const QString condition = nameOf(Condition::FirstMessageOnly);
    const QString group = report.data.last().group + ", " + condition;
    report.data << datumOf(withLevel(system, conditionFactor, condition), {}, rate.estimate, rate.graded);
    report.data.last().group = group;
    return Mark{.y = *rate.estimate,
                .description = rateText(study, rate),
                .episodeIds = idsWhere(same, verdictOf),
                .datum = report.data.size() - 1};
}

QList<Bin> binsOf(Report &report, const Study &study, const System &system, Counter counter)
{
    const AskingUnit unit = study.selection.unit;
    const auto binOf = [&](const Episode &episode) {
        return episode.resolved ? std::min(askingCount(episode, unit, counter).value_or(-1), lastBin) : -1;
    };
    const qsizetype all =
        episodesWhere(system.episodes, [&](const Episode &episode) { return binOf(episode) >= 0; }).size();
    QList<Bin> bins;
    for (int bin = 0; bin <= lastBin; ++bin) {
        const QList<Episode> episodes =
            episodesWhere(system.episodes, [&](const Episode &episode) { return binOf(episode) == bin; });
        const Rate rate = resolveRate(episodes);
        if (!rate.estimate)
            continue;
        // Few episodes can make a peak by chance, so a small bin is drawn pale.
        const bool isSmallShare = ratio(rate.graded, all) < 0.1;
        const Mark mark{.description = withArgs("%1, %2: %3\n%4", system.labelWithPart(), nameOfUnit(unit),
                                                binName(bin), rateText(study, rate)),
                        .episodeIds = idsWhere(episodes, verdictOf),
                        .datum = report.data.size(),
                        .isPale =
                            rate.graded < fewEpisodes || (rate.graded < 3 * fewEpisodes && isSmallShare)};
        report.data << datumOf(system, binName(bin), rate.estimate, rate.graded);
        bins.append({{withLevel(system, binFactor, binName(bin)), *rate.estimate, rate.graded, mark},
                     firstMessageMark(report, study, system, episodes),
                     rate.graded < fewEpisodes && ratio(rate.graded, all) < 0.05});
    }
    return bins;
}

// A few systems get a panel each, in which there is room for the counts and the hollow marks.
Scheme questionsScheme(const Study &study)
{
    constexpr qsizetype mostAlone = 6;
    OwnFactor bins{binFactor};
    for (int bin = 0; bin <= lastBin; ++bin)
        bins.levels.append({binName(bin), binName(bin)});
    const bool areFew = std::ranges::count_if(study.systems, &System::hasDialogues) <= mostAlone;
    Wish hue = hueWish();
    hue.leastFactors = 2;
    return {.own = {bins}, .wishes = areFew ? QList<Wish>() : QList{hue}};
}

// For a chart in which each panel is one system's. Says whether there are hollow marks.
bool addCountsAndBaselines(Chart &chart, const QList<Bin> &bins)
{
    const qsizetype hollow = chart.series.size();
    chart.series.append(
        {Tr::tr("The same tasks, from the first message only"), {.colour = colours::grey, .isHollow = true}});
    bool hasHollow = false;
    for (Panel &panel : chart.panels) {
        const QList<Mark> marks = panel.marks;
        const auto binOfMark = [&](const Mark &mark) {
            return *std::ranges::find(bins, mark.datum, [](const Bin &bin) { return bin.cell.mark.datum; });
        };
        const System system = binOfMark(marks.first()).cell.system;
        for (Category &category : panel.x.categories) {
            const auto isHere = [&](const Bin &bin) {
                return bin.cell.system.name == system.name && bin.cell.system.part == system.part
                       && bin.cell.system.levels[binFactor] == category.label;
            };
            const auto bin = std::ranges::find_if(bins, isHere);
            category.note = QString::number(bin == bins.end() ? 0 : bin->cell.n);
        }
        for (const Mark &mark : marks) {
            std::optional<Mark> baseline = binOfMark(mark).fromFirstMessage;
            if (!baseline)
                continue;
            baseline->series = hollow;
            baseline->x = exactly(mark.x.value + 0.28);
            baseline->isPale = mark.isPale;
            baseline->description = withArgs(Tr::tr("From the first message only, on the tasks of %1\n%2"),
                                             mark.description.section('\n', 0, 0), baseline->description);
            panel.marks << *baseline;
            hasHollow = true;
        }
    }
    return hasHollow;
}

QStringList smallBinsSentences(const QList<Bin> &bins)
{
    QStringList sentences;
    if (std::ranges::any_of(bins, [](const Bin &bin) { return bin.cell.mark.isPale && !bin.isRare; }))
        sentences << withArgs(
            Tr::tr("Bins with under %1 episodes, or with under %2 and under 10% of their system's, "
                   "are pale, and no line joins them."),
            fewEpisodes, 3 * fewEpisodes);
    if (std::ranges::any_of(bins, &Bin::isRare))
        sentences << Tr::tr("Bins with under %1 episodes and under 5% of their system's are not drawn.")
                         .arg(fewEpisodes);
    return sentences;
}

} // namespace

Report questionsChart(const Study &whole)
{
    const Study study = withDifficultyAs(&Mapping::hue, whole);
    const Counter counter = bestCounter(study.episodes());
    Report report{
        .caption = {Tr::tr("Resolve rate by how much the agent asked, within each system."),
                    Tr::tr("This is a correlation: an agent may ask more where the task is harder.")}};
    QList<Bin> bins;
    for (const System &system : splitByTasks(study))
        bins << binsOf(report, study, system, counter);
    QList<ChartCell> cells;
    for (const Bin &bin : std::as_const(bins)) {
        if (!bin.isRare)
            cells << bin.cell;
    }
    const QString unit = nameOfUnit(study.selection.unit);
    const Arrangement arrangement = addCells(report, study, cells,
                                             {.values = rateAxis(),
                                              .scheme = questionsScheme(study),
                                              .marks = Marks::Lines,
                                              .xTitle = unit,
                                              .spread = 0.8});

    if (!cells.isEmpty() && !arrangement.hue.isUsed() && !arrangement.shape.isUsed()
        && !hasForm(report.chart, Form::Bar)) {
        if (addCountsAndBaselines(report.chart, bins))
            report.caption << firstMessageSentence(study);
        for (Panel &panel : report.chart.panels)
            panel.x.title = Tr::tr("%1 (grey: episodes)").arg(unit);
        fitAxis(report.chart, &Panel::y);
    }
    report.caption << counterSentence(study, counter) << intervalSentence(study) << sampleOfBins(study);
    report.caveats << smallBinsSentences(bins);
    noteSilent(report, study);
    return report;
}

Report questionsAcrossChart(const Study &whole)
{
    const Study study = withDifficultyAs(&Mapping::facet, whole);
    const Counter counter = bestCounter(study.episodes());
    const AskingUnit unit = study.selection.unit;
    Report report{.caption = {Tr::tr("Resolve rate against how much each system asks on average."),
                              Tr::tr("This is a correlation: the systems differ in much else. ρ is "
                                     "Spearman's, from three systems up, with a permutation p."),
                              counterSentence(study, counter), intervalSentence(study),
                              Tr::tr("Means have 95% bootstrap intervals over tasks.")}};
    const Measure asking{.key = nameOf(unit),
                         .compute = [&](const Episode &episode) -> std::optional<double> {
                             return askingCount(episode, unit, counter);
                         }};
    const bool isAsPublished = unit == AskingUnit::Turns && mappedTaskFactors(study).isEmpty();
    addScatter(report, study,
               {{{nameOfUnit(unit)}, asking, isAsPublished ? &PublishedSystem::turns : nullptr}},
               Correlating::InEachPanel);
    report.caveats << boundSentence(study, asking, Tr::tr("The mean"));
    if (!study.published.isEmpty() && !isAsPublished)
        report.missing.append(
            {Tr::tr("The published table counts only turns, over all difficulties."), Remedy::CountTurns});
    if (!study.published.isEmpty() && isAsPublished && !study.systems.isEmpty())
        report.caveats << Tr::tr("The correlation is that of the filled marks.");
    fitAxisClosely(report.chart, &Panel::x);
    noteSilent(report, study);
    return report;
}

} // namespace dwb
