#include "reports/task_needs.h"

#include "analysis/asking.h"
#include "reports/charting/arms.h"
#include "reports/charting/parts.h"
#include "reports/charting/series_and_rows.h"
#include "reports/comparing/baselines.h"
#include "reports/comparing/captions.h"
#include "reports/comparing/measures.h"
#include "reports/comparing/phrases.h"
#include "reports/kinds.h"

namespace dwb {
namespace {

// The tasks of some kinds, and what one system did on them.
struct NeedPart
{
    QList<Episode> episodes; // In dialogue.
    ValuesByTask asked;
    ValuesByTask questions;
    Difference gain;
};

NeedPart needPartOf(const Study &study, const ConditionSet &set, const QList<TaskNeed> &wanted)
{
    const QMap<QString, TaskNeed> needs = taskNeedsFor(study, set.dialogue);
    const auto cut = [&](System system) {
        system.episodes.removeIf([&](const Episode &episode) {
            return !needs.contains(episode.taskId) || !wanted.contains(needs[episode.taskId]);
        });
        return system;
    };
    const System dialogue = cut(set.dialogue);
    const QList<Episode> graded = episodesWhere(dialogue.episodes, &Episode::hasVerdict);
    const Measure seeking = countedAlike(measureNamed("information_seeking_turns"), study.episodes());
    const auto hasAsked = [&](const Episode &episode) {
        const std::optional<double> turns = seeking.compute(episode);
        return turns ? std::optional(*turns > 0) : std::nullopt;
    };
    return {graded, valuesOf(graded, hasAsked),
            valuesOf(graded, countedAlike(measureNamed("questions"), study.episodes()).compute),
            rateDifference(dialogue, cut(set.firstMessage))};
}

QString titleOfPart(const QList<TaskNeed> &needs)
{
    if (needs.size() > 1)
        return Tr::tr("All others");
    if (needs.first() == TaskNeed::NeedsQuestion)
        return titleOf(needs.first());
    return Tr::tr("Of those: %1").arg(titleOf(needs.first()));
}

Report needReport(const Study &study, const QString &subject)
{
    Report report{.caption = {subject,
                              Tr::tr("For each system, the baselines of the other chosen systems sort the "
                                     "tasks. A task is guessable if any of them resolved "
                                     "it from the first message, and otherwise needs a question if any "
                                     "resolved it with the full issue."),
                              Tr::tr("An episode has asked if a turn of it seeks information."),
                              counterSentence(study, bestCounter(study.episodes()))}};
    noteLack(
        report, study.systems, [&](const System &system) { return !taskNeedsFor(study, system).isEmpty(); },
        Tr::tr("Sorting the tasks takes another system's runs from the first message and with the full "
               "issue. Choose those too: %1."),
        Remedy::ChooseRuns);
    return report;
}

} // namespace

QMap<QString, TaskNeed> taskNeedsFor(const Study &study, const System &dialogue)
{
    const ConditionSet &own = conditionSetOf(study, dialogue);
    const QList<Run> ownBaselines = own.firstMessage.runs + own.fullIssue.runs;
    const auto episodesUnder = [&](Condition condition) {
        QList<Episode> episodes;
        for (const StudiedRun &studied : study.studiedRuns + study.chosenBaselines) {
            const Run &run = studied.run;
            const bool isOwn =
                canBeBaseline(run, dialogue.runs.first(), condition) || ownBaselines.contains(run);
            if (run.isUnder(condition) && !isOwn && !run.calibrates() && !run.isFork())
                episodes << studied.episodes;
        }
        return episodes;
    };
    return taskNeedsOf(episodesUnder(Condition::FirstMessageOnly), episodesUnder(Condition::FullIssue));
}

QString titleOf(TaskNeed need)
{
    const EnumArray<TaskNeed, QString> titles{
        {Tr::tr("Guessable"), Tr::tr("Need a question"), Tr::tr("Never solved")}};
    return titles[need];
}

Report needChart(const Study &study)
{
    Report report = needReport(study, Tr::tr("How often each system asked where it could have guessed, "
                                             "against how often it asked where it had to. "
                                             "One that knows when to ask lies above the diagonal."));
    QList<System> drawn;
    Panel panel{.x = {Tr::tr("Asked on guessable tasks (%)"), Scale::Share},
                .y = {Tr::tr("Asked where needed (%)"), Scale::Share}};
    QList<int> sizesOfX;
    QList<int> sizesOfY;
    for (const ConditionSet &set : study.conditionSets) {
        const NeedPart guessable = needPartOf(study, set, {TaskNeed::Guessable});
        const NeedPart needy = needPartOf(study, set, {TaskNeed::NeedsQuestion});
        const std::optional<Estimate> x = guessable.asked.share();
        const std::optional<Estimate> y = needy.asked.share();
        if (!x || !y)
            continue;
        drawn << set.dialogue;
        sizesOfX << guessable.asked.count();
        sizesOfY << needy.asked.count();
        panel.marks.append(
            {.x = *x,
             .y = *y,
             .description =
                 withArgs("%1\n%2: %3\n%4: %5", set.dialogue.label, titleOf(TaskNeed::Guessable),
                          estimateText(study, *x), titleOf(TaskNeed::NeedsQuestion), estimateText(study, *y)),
             .episodeIds = idsWhere(guessable.episodes + needy.episodes, &Episode::id),
             .datum = report.data.size()});
        report.data << datumOf(set.dialogue, nameOf(TaskNeed::Guessable), x, sizesOfX.last())
                    << datumOf(set.dialogue, nameOf(TaskNeed::NeedsQuestion), y, sizesOfY.last());
    }
    if (drawn.isEmpty() && report.missing.isEmpty())
        report.missing.append({Tr::tr(
            "No run has recorded dialogues both on guessable tasks and on tasks that need a question.")});
    if (drawn.isEmpty())
        return report;

    const Arrangement arrangement =
        arrange(study, drawn, {.wishes = {{Role::Hue, factorsFrom({})}}, .rest = {Role::Shape}});
    const QList<qsizetype> series = addSeries(report.chart, drawn, arrangement, Form::Point, false);
    for (qsizetype index = 0; index < series.size(); ++index)
        panel.marks[index].series = series[index];
    panel.lines.append({report.chart.series.size(), {{0, 0}, {1, 1}}});
    report.chart.series.append({{}, {colours::grey}, Form::Dashes});
    report.chart.panels << panel;
    report.roles = arrangement.roles();
    report.caption << withArgs(
        Tr::tr("The shares, with 95% intervals, are of n = %1 and n = %2 recorded dialogues."),
        rangeText(sizesOfX), rangeText(sizesOfY));
    return report;
}

Report needTable(const Study &study)
{
    using enum TaskNeed;
    Report report = needReport(study, Tr::tr("Asking, and the gain from dialogue over the first message, by "
                                             "whether the task needs a question."));
    report.caption << pairedIntervalSentence(study)
                   << Tr::tr("Asking is counted where a dialogue is on record.");
    Table &table = report.table;
    table.columns = {{"need", Tr::tr("Tasks"), true}};
    table.valueKeys = {"run", "need"};
    addColumn(table, {"tasks", "n"});
    addColumn(table, {"asked", Tr::tr("Asked (%)")});
    addColumn(table, {"questions", Tr::tr("Questions")});
    addEstimateColumn(table, "gain", Tr::tr("Gain (points)"));
    for (const ConditionSet &set : study.conditionSets) {
        const qsizetype firstRow = table.rows.size();
        for (const QList<TaskNeed> &needs :
             QList<QList<TaskNeed>>{{NeedsQuestion}, {Guessable, NeverSolved}, {Guessable}, {NeverSolved}}) {
            const NeedPart part = needPartOf(study, set, needs);
            if (part.episodes.isEmpty())
                continue;
            const QString key = needs.size() > 1 ? QString("rest") : nameOf(needs.first());
            const QString title = titleOfPart(needs);
            Table::Row row{.name = set.dialogue.name + ' ' + key,
                           .cells = {title},
                           .values = {{"run", set.dialogue.name}, {"need", key}},
                           .episodeIds = idsWhere(part.episodes, &Episode::id),
                           .heading = table.rows.size() == firstRow ? set.dialogue.label : QString(),
                           .episodesName = withArgs("%1, %2", set.dialogue.label, title)};
            const qsizetype tasks = valuesOf(part.episodes, verdictOf).values().size();
            addCell(row, "tasks", tasks, QString::number(tasks));
            addCell(row, "asked", part.asked.average(), percentText(study, part.asked.average()));
            addCell(row, "questions", part.questions.average(),
                    valueText(study, part.questions.average(), Quantity::Number));
            addEstimateCell(row, study, "gain", part.gain.estimate);
            table.rows << row;
        }
    }
    return report;
}

} // namespace dwb
