#include "experiments/set_aside.h"

#include "reading/wording.h"
#include "runner/task_selection.h"

namespace dwb {

bool holdsUnder(const Preparedness &known, const QString &sandbox)
{
    return sandbox == "auto" || known.sandbox.contains(sandbox, Qt::CaseInsensitive);
}

Result<SetAsideChoice> withoutSetAside(Database &database, const Experiment &experiment, const Suite &suite,
                                       const QList<Task> &suiteTasks, const QStringList &drawnBefore)
{
    SetAsideChoice choice{experiment};
    if (std::ranges::all_of(experiment.agents, isCalibration) || experiment.fork)
        return choice;
    const QMap<QString, Preparedness> known = DWB_TRY(loadPreparedness(database, suite));
    Experiment unsampled = experiment;
    unsampled.sample.reset();
    QList<Task> usable;
    QStringList setAside;
    for (const Task &task : DWB_TRY(selectTasks(unsampled, suiteTasks))) {
        const Preparedness state = known[task.id];
        const bool isSetAside =
            state.state == Preparedness::State::SetAside && holdsUnder(state, experiment.sandbox);
        if (isSetAside && !drawnBefore.contains(task.id))
            setAside << task.id;
        else
            usable << task;
    }
    if (setAside.isEmpty())
        return choice;

    const auto count = static_cast<int>(setAside.size());
    if (!experiment.tasks.isEmpty()) {
        choice.warnings << Tr::tr("%n task(s) that it names were set aside when they were prepared, so their "
                                  "verdicts will mean little: %1.",
                                  nullptr, count)
                               .arg(namesInBrief(setAside));
        return choice;
    }
    if (usable.isEmpty())
        return badInput(
            Tr::tr("All of its tasks were set aside when they were prepared. To see why, run: dwb "
                   "tasks prepare --suite %1 --list"),
            suite.name);
    choice.warnings << Tr::tr("%n task(s) were set aside when they were prepared, and are left out: %1.",
                              nullptr, count)
                           .arg(namesInBrief(setAside));
    choice.experiment.filter = {};
    for (const Task &task : DWB_TRY(selectTasks(choice.experiment, usable, drawnBefore)))
        choice.experiment.tasks << task.id;
    choice.experiment.sample.reset();
    return choice;
}

} // namespace dwb
