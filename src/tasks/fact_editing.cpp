#include "tasks/fact_editing.h"

#include "core/user_axes.h"
#include "formats/stored/fact_json.h"
#include "formats/stored/frozen_ledgers.h"
#include "scoring/task_writers.h"
#include "store/fact_lists.h"
#include "store/suites.h"
#include "tasks/message_review.h"

#include <QJsonDocument>

namespace dwb {

Result<QList<TaskFacts>> loadSuiteFacts(Database &database, const QString &suiteName)
{
    const QHash<QString, FactList> factLists = DWB_TRY(loadFactLists(database));
    QList<TaskFacts> all;
    const auto suite = DWB_TRY(findSuite(database, suiteName));
    for (const Task &task : DWB_TRY(loadTasks(database, suite.id))) {
        const auto factList = factLists.find(factListKeyOf(task.issue));
        all.append({task, factList == factLists.end() ? std::nullopt : std::optional(*factList)});
    }
    return all;
}

Result<void> editFacts(Workspace &workspace, const QString &suiteName, const QString &taskId,
                       QList<Fact> facts, std::optional<QStringList> falseBeliefs)
{
    for (Fact &fact : facts)
        fact.text = fact.text.simplified();
    facts.removeIf([](const Fact &fact) { return fact.text.isEmpty(); });
    return workspace.write([&](Database &database) -> Result<void> {
        const auto suite = DWB_TRY(findSuite(database, suiteName));
        const Task task = DWB_TRY(loadTask(database, suite.id, taskId));
        const FactList before = DWB_TRY(loadFactList(database, task.issue)).value_or(FactList());
        QStringList beliefs;
        for (const QString &belief : falseBeliefs.value_or(before.falseBeliefs))
            beliefs << belief.simplified();
        beliefs.removeAll(QString());
        beliefs.removeDuplicates();
        return appendFactList(database, task.issue, {facts, {}, true, beliefs});
    });
}

Result<Drafting> draftFacts(Workspace &workspace, const DraftingRequest &request, const Watcher &watcher,
                            const Cancellation &cancellation)
{
    QHash<QString, FactList> before;
    const auto choose = [&](Database &database) -> Result<QList<Task>> {
        before = DWB_TRY(loadFactLists(database));
        const qint64 suiteId = DWB_TRY(findSuite(database, request.suiteName)).id;
        QList<Task> tasks;
        for (const QString &id : request.taskIds)
            tasks << DWB_TRY(loadTask(database, suiteId, id));
        if (tasks.isEmpty()) {
            tasks = DWB_TRY(loadTasks(database, suiteId));
            tasks.removeIf([&](const Task &task) { return before.contains(factListKeyOf(task.issue)); });
        }
        // A message that still awaits its review will do.
        const MessageQueue queue = DWB_TRY(loadMessageQueue(database, request.suiteName));
        QHash<QString, QString> queued;
        for (const QueuedMessage &message : queue.messages)
            queued[message.task.id] = message.text();
        for (Task &task : tasks) {
            if (task.firstMessage.isEmpty())
                task.firstMessage = queued.value(task.id);
        }
        if (const auto bare = std::ranges::find(tasks, QString(), &Task::firstMessage); bare != tasks.end())
            return badInput(Tr::tr("%1 has no first message, and facts are what that lacks. Draft the first "
                                   "messages first."),
                            bare->id);
        return tasks;
    };
    const auto draft = [&](const Task &task, const Prompts &prompts, ChatClient &model) -> Result<void> {
        FactList factList = DWB_TRY(writeFacts(task, prompts, model));
        factList.writer = request.endpoint.model;
        return workspace.write([&, key = factListKeyOf(task.issue)](Database &database) -> Result<void> {
            // What a person has written in the meantime stands.
            const bool isUntouched =
                DWB_TRY(loadFactList(database, task.issue)).value_or(FactList()) == before.value(key);
            return isUntouched ? appendFactList(database, task.issue, factList) : Result<void>();
        });
    };
    return runDrafting(workspace, request, {Tr::tr("Splitting issues into facts"), choose, draft}, watcher,
                       cancellation);
}

Result<void> attachFactLists(Database &database, Plan &plan)
{
    const QHash<QString, FactList> current = DWB_TRY(loadFactLists(database));
    for (Judging &judging : plan.judgings) {
        for (const auto &[taskId, issue] : judging.issues.asKeyValueRange()) {
            if (const auto factList = current.find(factListKeyOf(issue)); factList != current.end())
                judging.factLists[taskId] = factList->facts;
        }
    }
    int beliefsWanted = 0;
    int lastFactNamed = 0;
    bool needsLedgers = false;
    for (const Run &run : std::as_const(plan.runs)) {
        beliefsWanted = std::max(beliefsWanted, userSetupOf(run).falseBeliefs);
        lastFactNamed = std::max(lastFactNamed, userSetupOf(run).withoutFact);
        needsLedgers = needsLedgers || userSetupOf(run).needsLedger();
    }
    if (!needsLedgers)
        return {};

    const std::optional<ExperimentRecord> record = DWB_TRY(findExperiment(database, plan.experiment.name));
    if (record)
        plan.prompts.files.insert(frozenLedgersIn(DWB_TRY(loadPrompts(database, record->id))).files);
    // Probes were given their ledgers when they were planned.
    if (plan.runs.first().isProbe())
        return {};
    for (const Task &task : std::as_const(plan.tasks)) {
        const QString key = factListKeyOf(task.issue);
        const std::optional<FactList> frozen = frozenLedgerOf(plan.prompts, task.issue);
        if (!frozen && !current.contains(key))
            return badInput(Tr::tr("This kind of user needs a fact ledger, and %1 has none. Draft one with "
                                   "Facts on the Tasks page, or dwb facts draft."),
                            task.id);
        FactList ledger = frozen.value_or(current.value(key));
        // No user has held a belief of a ledger that had none, so they may still be added.
        if (ledger.falseBeliefs.isEmpty())
            ledger.falseBeliefs = current.value(key).falseBeliefs;
        if (ledger.falseBeliefs.size() < beliefsWanted)
            return badInput(
                Tr::tr("user.false_beliefs asks for %1, and the ledger of %2 has %3. Add more with "
                       "Facts on the Tasks page, or dwb facts set."),
                beliefsWanted, task.id, ledger.falseBeliefs.size());
        if (ledger.facts.size() < lastFactNamed)
            return badInput(Tr::tr("user.without_fact names fact %1, and the ledger of %2 has %3."),
                            lastFactNamed, task.id, ledger.facts.size());
        freezeLedger(plan.prompts, task.issue, ledger);
    }
    return {};
}

QString originOf(const FactList &factList)
{
    if (factList.wasEdited)
        return Tr::tr("edited");
    return factList.writer.isEmpty() ? Tr::tr("built in") : Tr::tr("by %1").arg(factList.writer);
}

} // namespace dwb
