#include "base/json.h"
#include "base/text.h"
#include "cli/command.h"
#include "cli/driving.h"
#include "cli/model_choice.h"
#include "cli/output.h"
#include "cli/progress_line.h"
#include "cli/task_options.h"
#include "tasks/issue_drafting.h"
#include "tasks/mining.h"
#include "tasks/task_origin.h"

namespace dwb::cli {
namespace {

Result<MiningRequest> miningRequestOf(const Invocation &call)
{
    MiningRequest request{.suiteName = call.value("--suite"),
                          .pattern = taskFromOptions(call),
                          .testPaths = call.given.value("--test-path"),
                          .range = {.revisions = call.value("--range"), .commits = call.given.value("--fix")},
                          .testsAgain = call.has("--again")};
    if (call.has("--toolchain"))
        request.pattern.otherColumns["toolchains"] = QJsonArray::fromStringList(call.given["--toolchain"]);
    if (call.has("--since"))
        request.range.since = DWB_TRY(readDate(call.value("--since"), "--since"));
    if (call.has("--until"))
        request.range.until = DWB_TRY(readDate(call.value("--until"), "--until"));
    request.mostTasks = DWB_TRY(call.count("--max-tasks"));
    for (const auto &[option, number] : {std::pair("--max-commits", &request.range.mostCommits),
                                         {"--max-lines", &request.mostLines},
                                         {"--max-fail-to-pass", &request.mostFailToPass},
                                         {"--rounds", &request.rounds},
                                         {"--test-seconds", &request.testSeconds},
                                         {"--workers", &request.workers}})
        *number = DWB_TRY(call.count(option)).value_or(*number);
    return request;
}

void noteTested(qsizetype /*index*/, const Candidate &candidate)
{
    if (candidate.state != Candidate::State::Waiting)
        printNote(withArgs("%1 %2: %3", candidate.commit.hash.left(7), excerpt(candidate.commit.title(), 50),
                           describe(candidate)));
}

QJsonObject miningToJson(const Mining &mining)
{
    QJsonArray refused;
    QJsonArray untested;
    QJsonArray accepted;
    for (const Candidate &candidate : mining.candidates) {
        QJsonObject item{{"commit", candidate.commit.hash}, {"title", candidate.commit.title()}};
        if (candidate.state == Candidate::State::Refused) {
            item["kind"] = nameOf(candidate.refusal);
            item["reason"] = candidate.reason;
            item["log"] = orNull(candidate.log);
            refused << item;
        } else if (candidate.state == Candidate::State::Waiting) {
            untested << item;
        } else if (candidate.state == Candidate::State::Accepted) {
            item["instance_id"] = candidate.task.id;
            item["created_at"] = candidate.task.otherColumns[column::createdAt];
            item["setup_commit"] = orNull(candidate.task.setupCommit());
            item["FAIL_TO_PASS"] = QJsonArray::fromStringList(candidate.task.failToPass);
            item["flaky"] = QJsonArray::fromStringList(candidate.flakyTests);
            accepted << item;
        }
    }
    return {{"accepted", accepted},
            {"refused", refused},
            {"untested", untested},
            {"in_suite", mining.count(Candidate::State::InSuite)}};
}

void printCandidates(const Mining &mining)
{
    QList<QStringList> rows{{Tr::tr("COMMIT"), Tr::tr("DATE"), Tr::tr("TITLE"), Tr::tr("RESULT")}};
    for (const Candidate &candidate : mining.candidates) {
        const Commit &commit = candidate.commit;
        const bool isAccepted = candidate.state == Candidate::State::Accepted;
        rows.append({commit.hash.left(7), commit.mergedAt.date().toString(Qt::ISODate),
                     excerpt(commit.title(), 50),
                     isAccepted ? Tr::tr("Accepted. %1").arg(describe(candidate)) : describe(candidate)});
    }
    printTable(rows);
    printLine(describe(mining));
}

QJsonObject draftingToJson(const DialogueDrafting &drafting)
{
    return {{"issues", drafting.issues},
            {"first_messages", drafting.messages},
            {"ledgers", drafting.factLists},
            {"failures", QJsonArray::fromStringList(drafting.failures)}};
}

Exit reportDrafting(const Invocation &call, const DialogueDrafting &drafting)
{
    printWarnings(drafting.failures);
    if (!call.json)
        printLine(describe(drafting));
    if (drafting.messages > 0)
        printNote(Tr::tr("The first messages await your review: see dwb messages list."));
    return drafting.failures.isEmpty() ? Exit::Done : Exit::Failed;
}

// Stores the accepted tasks, has the model draft for them, and notes both in `report`.
Result<Exit> keepMined(const Invocation &call, const Mining &mining, std::optional<DraftingRequest> drafting,
                       QJsonObject &report)
{
    const TaskBatch batch = batchOf(mining);
    if (!batch.tasks.isEmpty()) {
        const TaskImport import = DWB_TRY(storeTasks(*call.workspace, batch, call.value("--suite")));
        report["added"] = import.added;
        if (!drafting)
            printWarnings(import.warnings);
        if (!call.json)
            printLine(describe(import));
    }
    const bool hasTasks = !batch.tasks.isEmpty() || mining.count(Candidate::State::InSuite) > 0;
    if (!drafting || mining.stop || !hasTasks)
        return Exit::Done;
    const DialogueDrafting drafted =
        DWB_TRY(draftDialogues(*call.workspace, *drafting, ProgressLine().watcher(), interruption()));
    report["drafted"] = draftingToJson(drafted);
    return reportDrafting(call, drafted);
}

Result<Exit> mine(const Invocation &call)
{
    const MiningRequest request = DWB_TRY(miningRequestOf(call));
    // The model's name should not be what fails after the tests have run.
    std::optional<DraftingRequest> drafting;
    if (call.has("--with") || call.has("--model"))
        drafting = DWB_TRY(draftingRequestOf(call));
    const Cancellation &signal = interruption().early();
    Mining mining = DWB_TRY(findCandidates(*call.workspace, request, signal));
    printWarnings(mining.warnings);
    if (!call.has("--list"))
        mining = DWB_TRY(testCandidates(*call.workspace, request, mining, noteTested, signal));
    if (!call.json)
        printCandidates(mining);

    QJsonObject report = miningToJson(mining);
    report["suite"] = request.suiteName;
    report["added"] = 0;
    Result<Exit> exit = Exit::Done;
    if (!call.has("--list") && !call.has("--preview"))
        exit = keepMined(call, mining, drafting, report);
    if (call.json)
        printJson(report);
    if (exit && mining.stop)
        return tl::unexpected(*mining.stop);
    return exit;
}

Result<Exit> draftForMined(const Invocation &call)
{
    DraftingRequest request = DWB_TRY(draftingRequestOf(call));
    request.alsoOthers = !request.taskIds.isEmpty();
    const DialogueDrafting drafted =
        DWB_TRY(draftDialogues(*call.workspace, request, ProgressLine().watcher(), interruption()));
    if (call.json)
        printJson(draftingToJson(drafted));
    return reportDrafting(call, drafted);
}

} // namespace

QList<Subcommand> miningCommands()
{
    using enum Option::Kind;
    const MiningRequest usual;
    const Option suite{"--suite", Tr::tr("The suite's name")};
    const QList<Option> options{
        suite,
        {"--repo", Tr::tr("The git repository: a path or a URL")},
        {"--test-command", Tr::tr("Such as: pytest -rA {{tests}}, which runs the changed test files")},
        {"--setup-command", Tr::tr("Installs what the tests need"), Optional},
        {"--range", Tr::tr("A branch, or commits such as v1.0..main; by default HEAD"), Optional},
        {"--fix", Tr::tr("Only this commit, whatever its title"), Repeated},
        {"--since", Tr::tr("Only commits from this day on, such as 2025-03-31"), Optional},
        {"--until", Tr::tr("Only commits up to this day"), Optional},
        {"--max-tasks", Tr::tr("Stop when so many are accepted"), Optional},
        {"--max-commits", Tr::tr("Read at most so many; by default %1").arg(usual.range.mostCommits),
         Optional},
        {"--max-lines", Tr::tr("Refuse a larger change of source; by default %1").arg(usual.mostLines),
         Optional},
        {"--max-fail-to-pass",
         Tr::tr("Refuse a commit that fixes more tests; by default %1").arg(usual.mostFailToPass), Optional},
        {"--rounds", Tr::tr("How often to test with and without a fix; by default %1").arg(usual.rounds),
         Optional},
        {"--test-seconds", Tr::tr("The time for one run of the tests"), Optional},
        {"--log-parser", Tr::tr("By default pytest or unittest, as the test command says"), Optional},
        {"--test-path", Tr::tr("A folder or wildcard for the files that are hidden tests"), Repeated},
        {"--test-network", Tr::tr("The tests need the network"), Switch},
        {"--toolchain", Tr::tr("A folder that holds the compiler or the interpreter"), Repeated},
        {"--first-message", Tr::tr("What the agent starts with"), Optional},
        {"--difficulty", Tr::tr("Any label"), Optional},
        {"--persona", Tr::tr("A persona's name, or a description"), Optional},
        {"--list", Tr::tr("Only list the commits, and run nothing"), Switch},
        {"--preview", Tr::tr("Run the tests, and store nothing"), Switch},
        {"--again", Tr::tr("Also run the commits that were tested before"), Switch}};
    const Option task{"--task", Tr::tr("Only this task, whose issue is then drafted anew"), Repeated};
    return {{"tasks mine", Tr::tr("Make tasks of the fixes in a repository's history"),
             options + modelOptions() + adjustmentOptions(), mine},
            {"tasks draft", Tr::tr("Have a model draft the issues, first messages and facts of mined tasks"),
             QList<Option>{suite, task} + modelOptions() + adjustmentOptions(), draftForMined}};
}

} // namespace dwb::cli
