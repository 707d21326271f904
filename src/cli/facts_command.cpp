#include "base/json.h"
#include "cli/command.h"
#include "cli/driving.h"
#include "cli/model_choice.h"
#include "cli/output.h"
#include "cli/progress_line.h"
#include "formats/stored/fact_json.h"
#include "store/fact_lists.h"
#include "store/suites.h"
#include "tasks/fact_editing.h"

namespace dwb::cli {
namespace {

Result<Exit> showFactLists(const Invocation &call)
{
    QList<TaskFacts> all = DWB_TRY(loadSuiteFacts(call.database, call.value("--suite")));
    if (call.has("--task")
        && all.removeIf([&](const TaskFacts &one) { return !call.given["--task"].contains(one.task.id); }) > 0
        && all.isEmpty())
        return badInput(Tr::tr("The suite has no task \"%1\"."), call.value("--task"));
    QJsonArray items;
    for (const auto &[task, factList] : std::as_const(all)) {
        items << QJsonObject{{"instance_id", task.id},
                             {"facts", factList ? encodeJson(factList->facts) : QJsonValue()},
                             {"false_beliefs", factList ? encodeJson(factList->falseBeliefs) : QJsonValue()},
                             {"writer", orNull(factList.value_or(FactList()).writer)},
                             {"edited", factList && factList->wasEdited}};
        if (call.json)
            continue;
        printLine(withArgs("%1 (%2)", task.id, factList ? originOf(*factList) : Tr::tr("no ledger")));
        for (const Fact &fact : factList.value_or(FactList()).facts)
            printLine((fact.isNeeded ? Tr::tr("  needed: %1") : Tr::tr("  other:  %1")).arg(fact.text));
        for (const QString &belief : factList.value_or(FactList()).falseBeliefs)
            printLine(Tr::tr("  false:  %1").arg(belief));
    }
    if (call.json)
        printJson(items);
    return Exit::Done;
}

Result<Exit> writeFactLists(const Invocation &call)
{
    const DraftingRequest request = DWB_TRY(draftingRequestOf(call));
    const Drafting done =
        DWB_TRY(draftFacts(*call.workspace, request, ProgressLine().watcher(), interruption()));
    DWB_TRY(showFactLists(call));
    printNote(Tr::tr("Wrote %n ledger(s).", nullptr, done.drafted));
    printWarnings(done.failures);
    return done.failures.isEmpty() ? Exit::Done : Exit::Failed;
}

Result<Exit> setFactList(const Invocation &call)
{
    QList<Fact> facts;
    for (const bool isNeeded : {true, false}) {
        for (const QString &text : call.given.value(isNeeded ? "--needed" : "--other"))
            facts.append({text, isNeeded});
    }
    std::optional<QStringList> beliefs;
    if (call.has("--false-belief"))
        beliefs = call.given["--false-belief"];
    const bool keepsFacts = beliefs && facts.isEmpty() && !call.has("--none");
    if (keepsFacts) {
        const Suite suite = DWB_TRY(findSuite(call.database, call.value("--suite")));
        const Task task = DWB_TRY(loadTask(call.database, suite.id, call.value("--task")));
        const std::optional<FactList> ledger = DWB_TRY(loadFactList(call.database, task.issue));
        if (!ledger)
            return badInput(Tr::tr("Give the facts with --needed and --other, or else --none."));
        facts = ledger->facts;
    }
    if (!keepsFacts && facts.isEmpty() != call.has("--none"))
        return badInput(Tr::tr("Give the facts with --needed and --other, or else --none."));
    DWB_TRY(editFacts(*call.workspace, call.value("--suite"), call.value("--task"), facts, beliefs));
    return showFactLists(call);
}

} // namespace

QList<Subcommand> factCommands()
{
    using enum Option::Kind;
    const Option suite{"--suite", Tr::tr("The suite's name")};
    return {{"facts draft", Tr::tr("Have a model write a ledger for the tasks that lack one"),
             QList<Option>{suite, {"--task", Tr::tr("Write one for this task, whatever it has"), Repeated}}
                 + modelOptions() + adjustmentOptions(),
             writeFactLists},
            {"facts list",
             Tr::tr("Show the ledgers"),
             {suite, {"--task", Tr::tr("Only this task's"), Repeated}},
             showFactLists},
            {"facts set",
             Tr::tr("Replace a task's ledger"),
             {suite,
              {"--task", Tr::tr("The task's instance_id")},
              {"--needed", Tr::tr("A fact that the tests depend on"), Repeated},
              {"--other", Tr::tr("One that they do not"), Repeated},
              {"--false-belief", Tr::tr("Something plausible and wrong, for a user who errs"), Repeated},
              {"--none", Tr::tr("The first message lacks nothing"), Switch}},
             setFactList}};
}

} // namespace dwb::cli
