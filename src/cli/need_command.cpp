#include "cli/command.h"

#include "cli/output.h"
#include "cli/selecting.h"
#include "reports/kinds.h"
#include "reports/task_needs.h"

namespace dwb::cli {
namespace {

Result<Exit> listTaskNeeds(const Invocation &call)
{
    const FilterChoices choices = DWB_TRY(loadFilterChoices(call.database));
    const Selection selection = DWB_TRY(selectionOf(call, choices));
    const Kind kind = DWB_TRY(findKind("need", true));
    const Study study = DWB_TRY(loadStudy(call.database, selection, choices, kind.needs));

    QJsonArray items;
    QList<QStringList> rows{{Tr::tr("RUN"), Tr::tr("TASK"), Tr::tr("GOING BY THE OTHER SYSTEMS")}};
    for (const System &system : study.systems) {
        const QMap<QString, TaskNeed> needs = taskNeedsFor(study, system);
        for (const QString &taskId : system.outcomes().values().keys()) {
            if (!needs.contains(taskId))
                continue;
            items << QJsonObject{
                {"run", system.name}, {"instance_id", taskId}, {"need", nameOf(needs[taskId])}};
            rows.append({system.name, taskId, nameOf(needs[taskId])});
        }
    }
    if (items.isEmpty())
        return badInput(Tr::tr("Name a dialogue run, and another system's runs from the first message and "
                               "with the full issue."));
    printJsonOrTable(call.json, items, rows);
    return Exit::Done;
}

} // namespace

Subcommand needCommand()
{
    return {"need",
            Tr::tr("Say which tasks need a question, going by the other systems' baselines"),
            {runsOption(Option::Kind::OneOrMore)},
            listTaskNeeds};
}

} // namespace dwb::cli
