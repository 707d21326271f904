#include "base/text.h"
#include "reports/charting/parts.h"
#include "reports/charting/series_and_rows.h"
#include "reports/kinds.h"

namespace dwb {
namespace {

// Those that most systems resolve come first, and equal columns stand together.
QStringList sortedTasks(const Study &study, const QList<QMap<QString, double>> &outcomes)
{
    QMap<QString, QList<double>> keys;
    for (const Episode &episode : study.episodes())
        keys[episode.taskId] = {0};
    for (auto task = keys.begin(); task != keys.end(); ++task) {
        for (const QMap<QString, double> &ofSystem : outcomes) {
            task->first() += ofSystem.value(task.key());
            *task << ofSystem.value(task.key(), -1);
        }
    }
    QStringList tasks = keys.keys();
    std::ranges::stable_sort(tasks, [&](const QString &task, const QString &other) {
        return keys.value(other) < keys.value(task);
    });
    return tasks;
}

// The window names the tasks where they are few. Otherwise the axis counts them.
Axis taskAxis(const Study &study, const QStringList &tasks)
{
    constexpr qsizetype mostNamed = 30;
    constexpr int longestName = 40;
    if (!study.isForWindow || tasks.size() > mostNamed)
        return {Tr::tr("Tasks, from the most resolved to the least"), Scale::Count, 0,
                static_cast<double>(tasks.size())};
    Axis axis{.scale = Scale::Categories};
    for (const QString &task : tasks)
        axis.categories.append({excerpt(task, longestName)});
    return axis;
}

} // namespace

Report gridChart(const Study &study)
{
    enum Square { Resolved, Sometimes, Unresolved, Missing, ToCome };
    Report report{.caption = {Tr::tr("The outcome of each task (columns) for each system (rows)."),
                              Tr::tr("Tasks are sorted by how many systems resolve them. A gap is a task "
                                     "that the system does not have.")}};
    report.chart.series = {
        {Tr::tr("Resolved"), {study.isForWindow ? colours::resolved : 0x10508f}, Form::Box},
        {Tr::tr("Sometimes"), {study.isForWindow ? 0x7cc9acU : 0x74b2d8U}, Form::Box},
        {Tr::tr("Unresolved"), {0xe8e8e8}, Form::Box},
        {Tr::tr("No verdict"), {colours::orange}, Form::Box}};
    // The window has the colours of the Overview's grid, and shows runs that are under way.
    if (study.isForWindow) {
        report.chart.series.append({Tr::tr("To come"), report.chart.series[Unresolved].style, Form::Box});
        report.chart.series[Unresolved].style.colour = 0xf3cdbb;
    }
    QList<QMap<QString, double>> outcomes;
    for (const System &system : study.systems)
        outcomes << system.outcomes().means();
    const QStringList tasks = sortedTasks(study, outcomes);
    Panel panel{.x = taskAxis(study, tasks), .y = rowAxis(Tr::tr("Resolved"))};
    const QList<qsizetype> rows = addSystemRows(
        panel, study, study.systems, [](const System &system) { return system.outcomes().average(); });
    const double start = panel.x.scale == Scale::Categories ? -0.5 : 0;
    constexpr qsizetype mostApart = 60;
    const double gap = study.isForWindow && tasks.size() <= mostApart ? 0.04 : 0;
    for (qsizetype index = 0; index < study.systems.size(); ++index) {
        const System &system = study.systems[index];
        if (rows[index] < 0)
            continue;
        QHash<QString, QList<Episode>> ofTask;
        for (const Episode &episode : system.episodes)
            ofTask[episode.taskId] << episode;
        const auto resolved = std::ranges::count(system.episodes, std::optional(true), &Episode::resolved);
        panel.y.categories[rows[index]].note = withArgs("%1/%2", resolved, system.outcomes().count());
        const auto row = static_cast<double>(rows[index]);
        for (qsizetype column = 0; column < tasks.size(); ++column) {
            const QList<Episode> episodes = ofTask.value(tasks[column]);
            if (episodes.isEmpty())
                continue;
            const ValuesByTask values = valuesOf(episodes, verdictOf);
            const std::optional<double> share = values.average();
            Square cell = Sometimes;
            if (!share)
                cell =
                    study.isForWindow && std::ranges::any_of(episodes, &Episode::isToCome) ? ToCome : Missing;
            else if (*share == 1)
                cell = Resolved;
            else if (*share == 0)
                cell = Unresolved;
            const double left = start + static_cast<double>(column);
            panel.marks.append(
                {cell,
                 {left + 0.5, left + gap, left + 1 - gap},
                 {row, row - 0.42, row + 0.42},
                 {},
                 withArgs("%1\n%2: %3", tasks[column], system.label, report.chart.series[cell].label),
                 idsWhere(episodes, &Episode::id),
                 report.data.size()});
            report.data << datumOf(system, tasks[column],
                                   share ? std::optional(exactly(*share)) : std::nullopt, values.count());
        }
    }
    report.chart.panels << panel;
    noteUngraded(report, study);
    return report;
}

} // namespace dwb
