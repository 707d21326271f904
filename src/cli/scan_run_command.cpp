// The commands that run scans, and show what they have found.

#include "base/files.h"
#include "base/text.h"
#include "cli/driving.h"
#include "cli/hosts.h"
#include "cli/model_choice.h"
#include "cli/output.h"
#include "cli/progress_line.h"
#include "cli/scan_options.h"
#include "formats/experiment/scan_file.h"
#include "reading/scan_wording.h"
#include "scans/catalogue.h"
#include "scans/discovery.h"
#include "scans/evidence.h"
#include "scans/question_rows.h"
#include "scans/running.h"
#include "store/scans.h"
#include "store/side_calls.h"

namespace dwb::cli {
namespace {

void printEvidence(const Invocation &call, const Scan &scan, const ScanEvidence &evidence)
{
    QJsonArray items;
    QList<QStringList> rows{
        {Tr::tr("RUN"), Tr::tr("TASK"), Tr::tr("ANSWER"), Tr::tr("PLACE"), Tr::tr("EVIDENCE")}};
    for (const EvidenceRow &row : evidence.rows) {
        const ScanAnswer &answer = row.answer;
        items << dwb::toJson(scan, row);
        rows.append({row.run, row.repeat > 1 ? withArgs("%1 #%2", row.taskId, row.repeat) : row.taskId,
                     answer.isAnswered() ? answer.value : describe(answer.status), placeOfAnswer(answer),
                     excerpt(evidenceOfAnswer(answer), 160)});
    }
    printJsonOrTable(call.json, items, rows);
    printNote(describe(scan, evidence.tally));
}

QJsonObject tallyToJson(const ScanTally &tally)
{
    QJsonObject missing;
    for (const auto &[status, count] : tally.missing.asKeyValueRange())
        missing[nameOf(status)] = count;
    return {{"episodes", tally.episodes},
            {"unscanned", tally.unscanned},
            {"levels", encodeJson(tally.levels)},
            {"missing", missing},
            {"answers", tally.items - tally.missingItems},
            {"missing_answers", tally.missingItems}};
}

Result<void> printScanOutcome(const Invocation &call, const ScanPlan &plan)
{
    const Scan &scan = plan.scanner.scan;
    if (plan.request.trialSize) {
        printEvidence(call, scan, DWB_TRY(loadEvidence(call.database, plan.scanner, plan.chosen)));
        return {};
    }
    const ScanTally tally = DWB_TRY(loadEvidence(call.database, plan.scanner, plan.chosen, 0)).tally;
    const Spend spent = DWB_TRY(loadScannerCalls(call.database, plan.scanner.key)).spend;
    if (!call.json) {
        printLine(describe(scan, tally)
                  + (scan.isPattern() ? QString() : ' ' + Tr::tr("Spent so far: %1.").arg(describe(spent))));
        return {};
    }
    QJsonObject json = tallyToJson(tally);
    json["name"] = scan.name;
    json["version"] = scan.version();
    json["model"] = orNull(plan.scanner.endpoint.model);
    json["cost_usd"] = orNull(spent.total());
    printJson(json);
    return {};
}

Result<Exit> printScanForecast(const Invocation &call, const ScanPlan &plan)
{
    const ScanForecast forecast = DWB_TRY(forecastScan(call.database, plan));
    if (call.json)
        printJson(QJsonObject{{"episodes", plan.chosen.episodes.size()},
                              {"pending", plan.pending.size()},
                              {"calls", forecast.calls},
                              {"cost_usd", orNull(forecast.usd)}});
    else
        printLine(describe(plan, forecast));
    return Exit::Done;
}

Result<Exit> driveScan(const Invocation &call, const Scan &scan, std::optional<int> trialSize)
{
    ScanRequest request = DWB_TRY(scanRequestOf(call, scan));
    request.trialSize = trialSize;
    // Going on after a pause must not lift the budget by accident.
    if (!call.has("--total-usd"))
        request.totalUsd = DWB_TRY(findCurrentScanner(call.database, scan.name)).value_or(Scanner()).totalUsd;
    ScanPlan plan = DWB_TRY(planScan(*call.workspace, call.database, request));
    printWarnings(plan.warnings);
    if (plan.chosen.unfinished > 0)
        printNote(
            Tr::tr("%n episode(s) have not ended, and are not scanned.", nullptr, plan.chosen.unfinished));
    if (call.has("--dry-run"))
        return printScanForecast(call, plan);
    if (!scan.isPattern()) {
        if (!plan.scanner.hasModel())
            return badInput(Tr::tr("Name the model: --with FILE, or --model and a saved endpoint."));
        DWB_TRY(confirmHosts(call, {plan.scanner.endpoint}));
        printNote(describe(plan, DWB_TRY(forecastScan(call.database, plan))));
    }

    ProgressLine progress;
    const DriveResult result = DWB_TRY(runScan(*call.workspace, plan, progress.watcher(), interruption()));
    progress.clear();
    DWB_TRY(printScanOutcome(call, plan));
    if (result.status == DriveResult::Status::Complete)
        return Exit::Done;
    printNote(result.reason.text());
    const bool isOverBudget = result.reason.kind == StopReason::Kind::Budget;
    printNote(isOverBudget
                  ? Tr::tr("The answers so far are kept. To go on, raise --total-usd, or make it none.")
                  : Tr::tr("The answers so far are kept. The same command goes on from there."));
    return result.status == DriveResult::Status::Paused ? Exit::Paused : Exit::Failed;
}

Result<Exit> runWholeScan(const Invocation &call)
{
    return driveScan(call, DWB_TRY(findScan(call.database, call.value("NAME"))).scan, std::nullopt);
}

Result<Exit> tryScan(const Invocation &call)
{
    const int size = DWB_TRY(call.count("--episodes")).value_or(scanTrialSize);
    if (size < 1)
        return badInput(Tr::tr("--episodes must be at least 1."));
    if (call.has("--file"))
        return driveScan(call, DWB_TRY(readScanFile(call.value("--file"), call.value("NAME"))), size);
    return driveScan(call, DWB_TRY(findScan(call.database, call.value("NAME"))).scan, size);
}

Result<Exit> listScanAnswers(const Invocation &call)
{
    const Scanner scanner = DWB_TRY(findScan(call.database, call.value("NAME")));
    const EpisodeChoice choice = DWB_TRY(episodeChoiceOf(call));
    const ChosenEpisodes chosen = DWB_TRY(loadChosenEpisodes(*call.workspace, call.database, choice));
    printEvidence(call, scanner.scan, DWB_TRY(loadEvidence(call.database, scanner, chosen)));
    return Exit::Done;
}

void printDiscovery(const Invocation &call, const Discovery &discovery)
{
    QJsonArray items;
    QList<QStringList> rows{{Tr::tr("RUN"), Tr::tr("TASK"), Tr::tr("DESCRIPTION")}};
    for (const DescribedEpisode &episode : discovery.episodes) {
        const ScanAnswer &answer = episode.description;
        items << QJsonObject{{"run", episode.run},
                             {"instance_id", episode.taskId},
                             {"status", nameOf(answer.status)},
                             {"description", orNull(answer.value)}};
        rows.append(
            {episode.run, episode.taskId, answer.isAnswered() ? answer.value : describe(answer.status)});
    }
    printJsonOrTable(call.json,
                     QJsonObject{{"scan", dwb::toJson(discovery.scan)},
                                 {"episodes", items},
                                 {"cost_usd", orNull(discovery.spent.total())}},
                     rows);
    if (!call.json)
        printLine('\n' + scanToToml(discovery.scan).trimmed());
    printWarnings(discovery.warnings);
}

Result<Exit> discoverScan(const Invocation &call)
{
    Scan focused{.name = call.value("NAME"), .question = call.value("--about")};
    DWB_TRY(readScanParts(call, focused));
    if (!call.has("--out") && DWB_TRY(findCurrentScanner(call.database, focused.name)))
        return badInput(Tr::tr("There is already a scan \"%1\". Give another name, or --out FILE."),
                        focused.name);
    ScanRequest request = DWB_TRY(scanRequestOf(call, focused));
    request.trialSize = DWB_TRY(call.count("--episodes"));
    if (!request.endpoint)
        return badInput(Tr::tr("Name the model: --with FILE, or --model and a saved endpoint."));

    ProgressLine progress;
    const Discovery discovery =
        DWB_TRY(findPatterns(*call.workspace, request, progress.watcher(), interruption()));
    progress.clear();
    printDiscovery(call, discovery);
    if (call.has("--out")) {
        DWB_TRY(writeFile(call.value("--out"), scanToToml(discovery.scan).toUtf8()));
        printNote(
            Tr::tr("Edit the categories in %1, and then: dwb scan add --file %1").arg(call.value("--out")));
    } else {
        DWB_TRY(saveScan(*call.workspace, discovery.scan, request.endpoint));
        printNote(
            Tr::tr("Saved, and not run yet. To edit it: dwb scan export %1 --out FILE").arg(focused.name));
    }
    printNote(Tr::tr("Spent so far: %1.").arg(describe(discovery.spent)));
    return Exit::Done;
}

Result<Exit> listQuestions(const Invocation &call)
{
    const EpisodeChoice choice = DWB_TRY(episodeChoiceOf(call));
    const ChosenEpisodes chosen = DWB_TRY(loadChosenEpisodes(*call.workspace, call.database, choice));
    const QList<QuestionRow> questions = DWB_TRY(loadQuestionRows(call.database, chosen));
    QJsonArray items;
    QList<QStringList> rows{{Tr::tr("RUN"), Tr::tr("TASK"), Tr::tr("TURN"), Tr::tr("KIND"),
                             Tr::tr("IN THE CODE"), Tr::tr("ANSWERED"), Tr::tr("QUESTION")}};
    for (const QuestionRow &row : questions) {
        const QString run = chosen.runs[row.runId].name;
        items << dwb::toJson(row, run);
        rows.append({run, row.taskId, QString::number(row.question.turn),
                     row.kind.isEmpty() ? QStringLiteral("–") : row.kind,
                     describeYesOrNo(row.repoCouldAnswer), describeYesOrNo(row.wasAnswered),
                     excerpt(row.question.text, 140)});
    }
    printJsonOrTable(call.json, items, rows);
    return Exit::Done;
}

} // namespace

QList<Subcommand> scanRunCommands()
{
    using enum Option::Kind;
    const QList<Option> named = QList<Option>{{"NAME", Tr::tr("The scan's name")}} + episodeChoiceOptions();
    const QList<Option> paid = named + modelOptions() + adjustmentOptions();
    const QList<Option> running =
        paid
        + QList<Option>{{"--retry-missing", Tr::tr("Ask again where an answer is missing"), Switch},
                        {"--dry-run", Tr::tr("Only say what it would cost"), Switch}};
    const QList<Option> trying{
        {"--episodes", Tr::tr("How many; by default %1").arg(scanTrialSize), Optional},
        {"--file", Tr::tr("Try this file, and leave the saved version as it is"), Optional}};
    const QList<Option> discovering{
        {"--about", Tr::tr("What is of interest, such as why the agent failed"), Optional},
        scanPartsOption(),
        {"--output-characters", Tr::tr("How much of each step's output it reads; by default all"), Optional},
        {"--episodes", Tr::tr("How many; by default %1").arg(usualDiscoverySize), Optional},
        {"--out", Tr::tr("Write the scan to this file, in place of saving it"), Optional}};
    return {{"scan try", Tr::tr("Try a scan on a few episodes, and show its evidence"), running + trying,
             tryScan},
            {"scan run", Tr::tr("Run a scan, or go on with it"), running, runWholeScan},
            {"scan answers", Tr::tr("List a scan's answers with their evidence"), named, listScanAnswers},
            {"scan discover", Tr::tr("Have a model propose the categories of a new scan"), paid + discovering,
             discoverScan},
            {"questions", Tr::tr("List every question that the agents asked"), episodeChoiceOptions(),
             listQuestions}};
}

} // namespace dwb::cli
