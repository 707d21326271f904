#include "analysis/rates.h"
#include "base/json.h"
#include "base/text.h"
#include "cli/command.h"
#include "cli/driving.h"
#include "cli/model_choice.h"
#include "cli/output.h"
#include "cli/progress_line.h"
#include "scoring/task_writers.h"
#include "tasks/message_drafting.h"
#include "tasks/message_review.h"

namespace dwb::cli {
namespace {

QString stateOf(const MessageDraft &draft)
{
    if (!draft.accepted)
        return "unreviewed";
    return draft.wasEdited() ? "edited" : "accepted";
}

QJsonObject messageToJson(const QueuedMessage &message)
{
    QJsonArray leaks;
    for (const Leak &leak : message.leaks)
        leaks << QJsonObject{{"kind", nameOf(leak.kind)}, {"text", leak.text}};
    return {{"instance_id", message.task.id},
            {"title", titleOf(message.task)},
            {"writer", orNull(message.draft.writer)},
            {"draft", orNull(message.draft.draft)},
            {"proposal", orNull(message.draft.proposal)},
            {"message", message.text()},
            {"state", stateOf(message.draft)},
            {"in_suite", message.isInSuite()},
            {"leaks", leaks}};
}

Result<Exit> showMessages(const Invocation &call)
{
    const MessageQueue queue = DWB_TRY(loadMessageQueue(call.database, call.value("--suite")));
    QJsonArray items;
    QList<QStringList> rows{{Tr::tr("TASK"), Tr::tr("STATE"), Tr::tr("MESSAGE"), Tr::tr("FLAGS")}};
    for (const QueuedMessage &message : queue.messages) {
        items << messageToJson(message);
        rows.append(
            {message.task.id, stateOf(message.draft), excerpt(message.text(), 100), describe(message.leaks)});
    }
    call.json ? printJson(QJsonObject{{"messages", items},
                                      {"without_message", queue.withoutMessage},
                                      {"reviewed", queue.reviewed()},
                                      {"edited", queue.edited()},
                                      {"edited_share", orNull(ratio(queue.edited(), queue.reviewed()))},
                                      {"flagged", queue.flagged()},
                                      {"cost_usd", orNull(queue.spend.total())}})
              : printTable(rows);
    printNote(describe(queue));
    return Exit::Done;
}

Result<Exit> writeMessages(const Invocation &call)
{
    const DraftingRequest request = DWB_TRY(draftingRequestOf(call));
    const Drafting done =
        DWB_TRY(draftMessages(*call.workspace, request, ProgressLine().watcher(), interruption()));
    DWB_TRY(showMessages(call));
    printNote(describe(done));
    printWarnings(done.failures);
    return done.failures.isEmpty() ? Exit::Done : Exit::Failed;
}

Result<Exit> accept(const Invocation &call)
{
    const QString suite = call.value("--suite");
    DWB_TRY(acceptMessage(*call.workspace, suite, call.value("--task"),
                          call.has("--text") ? std::optional(call.value("--text")) : std::nullopt));
    const MessageQueue queue = DWB_TRY(loadMessageQueue(call.database, suite));
    for (const QueuedMessage &message : queue.messages) {
        if (message.task.id != call.value("--task"))
            continue;
        if (!message.leaks.isEmpty())
            printWarnings({Tr::tr("The patch or the tests depend on: %1").arg(describe(message.leaks))});
        if (call.json)
            printJson(messageToJson(message));
        else
            printLine(describe(queue));
    }
    return Exit::Done;
}

Result<Exit> apply(const Invocation &call)
{
    const TaskImport done = DWB_TRY(applyMessages(
        *call.workspace, {call.value("--suite"), call.value("--as"), call.has("--unreviewed")}));
    printWarnings(done.warnings);
    call.json ? printJson(QJsonObject{{"suite", done.suite.name},
                                      {"sha256", done.suite.hash},
                                      {"added", done.added},
                                      {"changed", done.changed}})
              : printLine(describe(done));
    return Exit::Done;
}

} // namespace

QList<Subcommand> messageCommands()
{
    const Option suite{"--suite", Tr::tr("The suite's name")};
    return {
        {"messages draft", Tr::tr("Have a model draft first messages for the tasks that lack one"),
         QList<Option>{
             suite,
             {"--task", Tr::tr("Draft for this task, whatever it has"), Option::Kind::Repeated},
             {"--all", Tr::tr("Also where an unreviewed message came with the suite"), Option::Kind::Switch}}
             + modelOptions() + adjustmentOptions(),
         writeMessages},
        {"messages list",
         Tr::tr("Show the review queue, with what each message gives away"),
         {suite},
         showMessages},
        {"messages accept",
         Tr::tr("Accept one message, as it is or edited"),
         {suite,
          {"--task", Tr::tr("The task's instance_id")},
          {"--text", Tr::tr("The edited message"), Option::Kind::Optional}},
         accept},
        {"messages apply",
         Tr::tr("Make a new version of the suite with the accepted messages"),
         {suite,
          {"--as", Tr::tr("Make a suite of this name, and leave the other as it is"), Option::Kind::Optional},
          {"--unreviewed", Tr::tr("Also take unreviewed drafts that have no flag"), Option::Kind::Switch}},
         apply}};
}

} // namespace dwb::cli
