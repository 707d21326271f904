// What SWE-bench's harness writes: a report for the run, and a folder for each task.

#include "base/files.h"
#include "formats/input/packed_file.h"
#include "formats/runs/reading.h"
#include "formats/runs/result_fields.h"
#include "formats/runs/sources.h"
#include "formats/stored/verdict_json.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace dwb {
namespace {

// The harness ends the names of its lists in "_ids", and other tools do not.
Json listIn(const Json &report, const QString &name)
{
    for (const char *ending : {"_ids", "", "_instances"}) {
        if (const Json list = report[name + ending]; list.isArray())
            return list;
    }
    return {};
}

// One that lists nothing but its successes is a leaderboard's submission.
bool isRunReport(const JsonMap &report)
{
    const bool listsOthers = listIn(report, "unresolved").isArray() || listIn(report, "completed").isArray();
    return report["resolved_ids"].isArray() || (listIn(report, "resolved").isArray() && listsOthers);
}

Result<void> readRunReport(const Reading &reading, const Json &report)
{
    QMap<QString, ImportedEpisode> episodes;
    const auto listed = [&](const char *list) {
        return listIn(report, list).toQt().toVariant().toStringList();
    };
    for (const QString &id : listed("submitted"))
        episodes[id] = {};
    const bool listsFailures = listIn(report, "unresolved").isArray();
    if (!listsFailures && !listIn(report, "completed").isArray())
        return badInput(Tr::tr("It has resolved_ids but no unresolved_ids, so its rate would be wrong."));
    for (const QString &id : listed(listsFailures ? "unresolved" : "completed"))
        episodes[id] = {.verdict = importedVerdict(false)};
    // The harness lists a patch that does not apply here, but also an image that it could not pull.
    for (const QString &id : listed("error") + listed("failed"))
        episodes[id] = {.problem = "The harness reported an error instead of a verdict.", .isError = true};
    for (const QString &id : listed("empty_patch"))
        episodes[id] = {.verdict = importedVerdict(Outcome::EmptyPatch)};
    for (const QString &id : listed("resolved")) {
        const std::optional<Verdict> &other = episodes[id].verdict;
        if (listsFailures && other && !other->resolved())
            return badInput(Tr::tr("%1 is listed as both resolved and unresolved."), id);
        episodes[id] = {.verdict = importedVerdict(true)};
    }
    Source source = fileSource(SourceKind::Report, "swebench-report", reading.path);
    // Such a report may stand in a submission's place, as results/results.json.
    if (!report["resolved_ids"].isArray() && source.label == "results")
        source.label = nameIn(source.above);
    for (auto episode = episodes.begin(); episode != episodes.end(); ++episode) {
        episode->taskId = episode.key();
        DWB_TRY(reading.sink.add(source, *episode));
    }
    return {};
}

bool isTaskReport(const JsonMap &report)
{
    return !report.isEmpty() && std::all_of(report.begin(), report.end(), [](const Json &entry) {
        return entry["resolved"].isBool();
    });
}

Verdict verdictOfReport(const Json &report)
{
    auto verdict = fromJson<Verdict>(report["tests_status"].toQt().toObject());
    verdict.grader = importedGrader;
    const bool hasFailures = !verdict.failToPass.failure.isEmpty() || !verdict.passToPass.failure.isEmpty();
    if (report["resolved"].toBool())
        verdict.outcome = Outcome::Resolved;
    else if (report["patch_is_None"].toBool() || report["patch_exists"].toQt() == false)
        verdict.outcome = Outcome::EmptyPatch;
    else
        verdict.outcome = hasFailures ? Outcome::TestsFailed : Outcome::Unresolved;
    return verdict;
}

Result<void> readTaskReports(const Reading &reading)
{
    const Source source = fileSource(SourceKind::Report, "swebench-report", reading.path);
    return reading.records.forEach([&](const Record &record) -> Result<void> {
        const JsonMap reports = record.value.toObject();
        if (!isTaskReport(reports))
            return badInput(Tr::tr("This is not a report like the file's first."));
        for (auto report = reports.begin(); report != reports.end(); ++report)
            DWB_TRY(reading.sink.add(source, {.taskId = report.key(), .verdict = verdictOfReport(*report)}));
        return {};
    });
}

// The same report for one task, without the task's id around it.
bool isFlatReport(const JsonMap &report)
{
    return report["resolved"].isBool()
           && (report.contains("tests_status") || report.contains("patch_exists"));
}

Result<void> readFlatReport(const Reading &reading, const Json &report)
{
    static const QRegularExpression affix(R"(\Areport[._-]|[._-](report|result)\z)");
    const QString stem = stemOf(reading.path).remove(affix);
    const QString inPath = isCommonName(stem) ? nameIn(parentOf(reading.path)) : stem;
    const Source source = fileSource(SourceKind::Report, "swebench-report", reading.path);
    return reading.sink.add(source, {.taskId = inPath, .verdict = verdictOfReport(report)});
}

// SWE-bench Pro's results. Settings have this form too, but their names have no digits.
bool isVerdictByTask(const JsonMap &verdicts)
{
    static const QRegularExpression taskId(R"(\d|__)");
    const auto isVerdict = [&](const QString &id) {
        const Json value = verdicts[id];
        return id.contains(taskId)
               && (value.isBool() || value.isNull() || (value.isString() && verdictOfScore(value)));
    };
    return !verdicts.isEmpty() && std::ranges::all_of(verdicts.keys(), isVerdict);
}

Result<void> readVerdictsByTask(const Reading &reading, const Json &verdicts)
{
    if (!isVerdictByTask(verdicts.toObject()))
        return badInput(Tr::tr("This is not a report like the file's first."));
    const Source source = fileSource(SourceKind::Report, "verdicts-by-task", reading.path);
    for (const auto &[id, verdict] : verdicts.toObject().asKeyValueRange())
        DWB_TRY(reading.sink.add(source, {.taskId = id, .verdict = verdictOfScore(verdict)}));
    return {};
}

constexpr std::array taskLogFiles{"report.json", "patch.diff", "test_output.txt", "run_instance.log",
                                  "eval.sh"};

bool isTaskLogFolder(const QString &folder)
{
    const auto has = [&](const char *name) { return QFileInfo(folder + '/' + name).isFile(); };
    if (std::ranges::count_if(taskLogFiles, has) > 1)
        return true;
    return has("report.json")
           && readDocument(folder + "/report.json").value_or(Json())[nameIn(folder)].isObject();
}

Result<std::optional<QByteArray>> readIfThere(const QString &path)
{
    if (!QFileInfo(path).isFile())
        return std::nullopt;
    return at(path, PackedFile::open(path, PackedFile::Kind::Stream, {}).and_then([](const auto &file) {
        return readAll(chunksOf(file));
    }));
}

// The harness writes logs/run_evaluation/RUN/MODEL/TASK, and calls the run's report MODEL.RUN.json.
Source taskLogSource(const QString &folder)
{
    Source source = folderSource(SourceKind::TaskLog, "swebench-logs", folder);
    const QString runFolder = parentOf(source.place);
    if (source.folder == source.place && !isCommonName(nameIn(runFolder)))
        source.label = source.alias = nameIn(source.place) + '.' + nameIn(runFolder);
    if (nameIn(parentOf(runFolder)) == "run_evaluation")
        source.folder = parentOf(parentOf(parentOf(runFolder)));
    return source;
}

Result<void> readTaskLogFolder(const QString &folder, RunSink &sink)
{
    ImportedEpisode episode{.taskId = nameIn(folder)};
    const Result<Json> report = readDocument(folder + "/report.json");
    if (!report)
        sink.warn(report.error().message);
    const JsonMap entries = report.value_or(Json()).toObject();
    if (isTaskReport(entries) && !entries.contains(episode.taskId))
        episode.taskId = entries.begin().key();
    const Json ofTask = isTaskReport(entries) ? entries[episode.taskId] : Json(entries);
    if (ofTask["resolved"].isBool()) {
        episode.verdict = verdictOfReport(ofTask);
        episode.verdict->log =
            QString::fromUtf8(DWB_TRY(readIfThere(folder + "/test_output.txt")).value_or(QByteArray()));
        episode.verdict->neverRan = testsMarkedNotRun(*episode.verdict);
    } else if (entries.isEmpty()) {
        episode.problem = "The harness wrote no report for this task.";
        episode.isError = true;
    } else {
        const Json inner = entries[episode.taskId];
        offerFields(episode, inner.isObject() ? inner.toObject() : entries);
        if (episode.results.isEmpty())
            sink.warn(
                Tr::tr("%1/report.json has no field \"resolved\", and so gives no verdict.").arg(folder));
    }
    if (const std::optional<QByteArray> patch = DWB_TRY(readIfThere(folder + "/patch.diff"));
        patch && isUtf8(*patch))
        episode.patch = QString::fromUtf8(*patch);
    else if (patch)
        sink.warn(Tr::tr("%1/patch.diff is not UTF-8 text, and was left out.").arg(folder));
    Source source = taskLogSource(folder);
    source.model = ofTask["model_name_or_path"].toString();
    if (episode.verdict && episode.verdict->resolved() && !episode.verdict->neverRan.isEmpty())
        sink.doubt(source, [&] {
            return Tr::tr("%1 counts as resolved although a required test never ran.").arg(episode.taskId);
        });
    return at(folder, sink.add(source, episode));
}

} // namespace

constexpr RunFormat runReportFormat{isRunReport, readEach<readRunReport>};

constexpr RunFormat flatReportFormat{isFlatReport, readEach<readFlatReport>};

constexpr RunFormat keyedVerdictsFormat{isVerdictByTask, readEach<readVerdictsByTask>};

constexpr RunFormat taskReportFormat{isTaskReport, readTaskReports};

constexpr FolderFormat taskLogFormat{isTaskLogFolder, readTaskLogFolder, [](const QString &name) {
                                         return std::ranges::find(taskLogFiles, name) == taskLogFiles.end();
                                     }};

} // namespace dwb
