#include "experiments/judge_choice.h"

#include "runner/control.h"
#include "store/judges.h"

namespace dwb {

Result<Judge> findJudge(Database &database, const QString &name)
{
    QList<Judge> fitting;
    QStringList names;
    const QList<Judge> judges = DWB_TRY(listJudges(database));
    for (const Judge &judge : judges) {
        names << judge.name();
        if (name == judge.name() || judge.name().split('@').contains(name))
            fitting << judge;
    }
    if (fitting.size() == 1)
        return fitting.first();
    if (names.isEmpty())
        return badInput(Tr::tr("There is no judge \"%1\": nothing has been scored here yet."), name);
    return badInput(Tr::tr("\"%1\" does not name one judge. This workspace has: %2."), name,
                    names.join(", "));
}

Result<void> useJudge(Workspace &workspace, const QList<qint64> &runIds, qint64 judgeId)
{
    return workspace.write([&](Database &database) -> Result<void> {
        for (const qint64 id : runIds) {
            Run run = DWB_TRY(loadRun(database, id));
            if (isRunning(workspace, DWB_TRY(loadExperiment(database, run.experimentId))))
                return badInput(Tr::tr("The experiment \"%1\" is running here. Pause it first."),
                                run.experimentName);
            if (judgeId != 0 && !DWB_TRY(listJudgesOfRun(database, id)).contains(judgeId))
                return badInput(Tr::tr("That judge has not scored \"%1\"."), run.name);
            // An earlier version may never have been given an added scale.
            const Judge judge = DWB_TRY(loadJudge(database, judgeId));
            run.judgedRubrics.removeIf([&](const QString &rubric) { return judge.rubric(rubric).isEmpty(); });
            DWB_TRY(assignJudgeLike(database, id, judgeId, run));
        }
        return {};
    });
}

} // namespace dwb
