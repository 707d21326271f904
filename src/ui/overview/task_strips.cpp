#include "ui/overview/task_strips.h"

#include "analysis/sides.h"

namespace dwb {
namespace {

using TaskAndRepeat = std::pair<QString, int>;

QList<TaskAndRepeat> tasksInTheirOrder(const QList<RunOverview> &runs)
{
    QSet<TaskAndRepeat> all;
    for (const RunOverview &run : runs) {
        for (const Episode &episode : run.episodes)
            all.insert({episode.taskId, episode.repeat});
    }
    const Run first = runs.value(0).run;
    QMap<std::pair<quint64, TaskAndRepeat>, TaskAndRepeat> ordered;
    for (const TaskAndRepeat &task : std::as_const(all))
        ordered[{first.orderSeed ? placeInOrder(*first.orderSeed, task.first) : 0, task}] = task;
    return ordered.values();
}

} // namespace

QList<TaskStrip> stripsOf(const RunMatrix &matrix, const QList<RunOverview> &runs)
{
    QHash<TaskAndRepeat, qsizetype> cellOf;
    for (const TaskAndRepeat &task : tasksInTheirOrder(runs))
        cellOf.insert(task, cellOf.size());
    qsizetype largest = 0;
    for (const RunOverview &run : runs)
        largest = std::max(largest, run.episodes.size());
    // Imported runs may share so few tasks that aligned strips would be mostly gaps.
    const bool isAligned = cellOf.size() <= 2 * largest;

    QList<TaskStrip> strips;
    for (const qsizetype index : matrix.runsInOrder()) {
        TaskStrip strip{matrix.labelOf(index), matrix.groupOf(index), matrix.labelWithinGroupOf(index),
                        runs[index].episodes, QList<qsizetype>(cellOf.size(), TaskStrip::gap)};
        for (qsizetype place = 0; const Episode &episode : runs[index].episodes)
            strip.cells[cellOf.value({episode.taskId, episode.repeat})] = place++;
        if (!isAligned)
            strip.cells.removeAll(TaskStrip::gap);
        strips << strip;
    }
    return strips;
}

} // namespace dwb
