#include "runner/task_selection.h"

#include "base/text.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace dwb {
namespace {

// Each place goes to the difficulty that is furthest below its share.
QSet<QString> stratifiedSample(const QList<Task> &tasks, int size, qint64 seed,
                               const QStringList &drawnBefore)
{
    struct Stratum
    {
        QList<std::pair<quint64, QString>> shuffled;
        qsizetype size = 0;
    };
    QSet<QString> chosen;
    QMap<QString, Stratum> strata;
    for (const Task &task : tasks) {
        Stratum &stratum = strata[task.difficulty];
        ++stratum.size;
        if (drawnBefore.contains(task.id) && chosen.size() < size)
            chosen << task.id;
        else
            stratum.shuffled.emplaceBack(seededNumber(seed, "sample:" + task.id), task.id);
    }
    for (Stratum &stratum : strata)
        std::ranges::sort(stratum.shuffled);

    const auto shortfall = [&](const Stratum &stratum) {
        return stratum.size * size - (stratum.size - stratum.shuffled.size()) * tasks.size();
    };
    while (chosen.size() < size) {
        Stratum &neediest =
            *std::max_element(strata.begin(), strata.end(), [&](const Stratum &a, const Stratum &b) {
                return shortfall(a) < shortfall(b);
            });
        chosen << neediest.shuffled.takeFirst().second;
    }
    return chosen;
}

// An entry that fits nothing is a slip, and would quietly shrink the experiment.
Result<void> checkEntries(const TaskFilter &filter, const QList<Task> &suite)
{
    for (const auto &[key, entries, member] :
         {std::tuple("repos", &TaskFilter::repos, &Task::repo),
          std::tuple("difficulties", &TaskFilter::difficulties, &Task::difficulty),
          std::tuple("ids", &TaskFilter::ids, &Task::id)}) {
        for (const QString &entry : filter.*entries) {
            TaskFilter alone;
            alone.*entries = {entry};
            if (std::ranges::any_of(suite, [&](const Task &task) { return passes(task, alone); }))
                continue;
            QStringList values;
            for (const Task &task : suite)
                values << task.*member;
            return badInput(Tr::tr("filter.%1: no task fits \"%2\". Did you mean \"%3\"?"), key, entry,
                            nearest(entry, values));
        }
    }
    return {};
}

} // namespace

bool passes(const Task &task, const TaskFilter &filter)
{
    const auto fitsId = [&](const QString &wildcard) {
        const QString pattern = QRegularExpression::escape(wildcard).replace("\\*", ".*").replace("\\?", ".");
        return task.id.contains(QRegularExpression(QRegularExpression::anchoredPattern(pattern)));
    };
    return (filter.repos.isEmpty() || filter.repos.contains(task.repo))
           && (filter.difficulties.isEmpty() || filter.difficulties.contains(task.difficulty))
           && (filter.ids.isEmpty() || std::ranges::any_of(filter.ids, fitsId));
}

Result<QList<Task>> selectTasks(const Experiment &experiment, const QList<Task> &suite,
                                const QStringList &drawnBefore)
{
    QStringList ids;
    for (const Task &task : suite)
        ids << task.id;
    for (const QString &id : experiment.tasks) {
        if (!ids.contains(id))
            return badInput(Tr::tr("tasks: the suite \"%1\" has no task \"%2\". Did you mean \"%3\"?"),
                            experiment.suite, id, nearest(id, ids));
    }
    QList<Task> tasks = suite;
    if (!experiment.tasks.isEmpty())
        tasks.removeIf([&](const Task &task) { return !experiment.tasks.contains(task.id); });
    DWB_TRY(checkEntries(experiment.filter, suite));
    if (tasks.removeIf([&](const Task &task) { return !passes(task, experiment.filter); }) > 0
        && tasks.isEmpty())
        return badInput(Tr::tr("filter: no task fits all of it."));
    if (experiment.sample) {
        if (*experiment.sample > tasks.size())
            return badInput(Tr::tr("sample: cannot draw %1 from %2 tasks."), *experiment.sample,
                            tasks.size());
        const QSet<QString> chosen =
            stratifiedSample(tasks, *experiment.sample, experiment.seed, drawnBefore);
        tasks.removeIf([&](const Task &task) { return !chosen.contains(task.id); });
    }
    return tasks;
}

} // namespace dwb
