#include "runner/task_selection.h"

#include "core/text.h"

#include <QSet>

#include <algorithm>

namespace dwb {
namespace {

// Each place goes to the difficulty that is furthest below its share.
QSet<QString> stratifiedSample(const QList<Task> &tasks, int size, qint64 seed)
{
    struct Stratum
    {
        QList<std::pair<quint64, QString>> shuffled;
        qsizetype taken = 0;
    };
    QMap<QString, Stratum> strata;
    for (const Task &task : tasks)
        strata[task.difficulty].shuffled.emplaceBack(seededNumber(seed, "sample:" + task.id), task.id);
    for (Stratum &stratum : strata)
        std::ranges::sort(stratum.shuffled);

    QSet<QString> chosen;
    const auto shortfall = [&](const Stratum &stratum) {
        return stratum.shuffled.size() * size - stratum.taken * tasks.size();
    };
    while (chosen.size() < size) {
        Stratum &neediest =
            *std::max_element(strata.begin(), strata.end(), [&](const Stratum &a, const Stratum &b) {
                return shortfall(a) < shortfall(b);
            });
        chosen << neediest.shuffled[neediest.taken++].second;
    }
    return chosen;
}

} // namespace

Result<QList<Task>> selectTasks(const Experiment &experiment, const QList<Task> &suite)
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
    if (experiment.sample) {
        if (*experiment.sample > tasks.size())
            return badInput(Tr::tr("sample: cannot draw %1 from %2 tasks."), *experiment.sample,
                            tasks.size());
        const QSet<QString> chosen = stratifiedSample(tasks, *experiment.sample, experiment.seed);
        tasks.removeIf([&](const Task &task) { return !chosen.contains(task.id); });
    }
    return tasks;
}

} // namespace dwb
