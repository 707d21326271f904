#include "fuzz/targets.h"
#include "base/folders.h"
#include "base/json.h"
#include "core/questions.h"
#include "formats/csv.h"
#include "formats/diff.h"
#include "formats/documents/document_writers.h"
#include "formats/input/records.h"
#include "formats/input/task_file.h"
#include "formats/runs/atif.h"
#include "formats/runs/episode_values.h"
#include "formats/runs/plain.h"
#include "formats/runs/result_fields.h"
#include "formats/runs/run_files.h"
#include "formats/runs/scaffold_text.h"
#include "formats/runs/sources.h"
#include "formats/stored/source_json.h"
#include "grading/log_grading.h"
#include "grading/test_spec.h"
#include "llm/wire.h"
#include "scoring/leaks.h"
#include "scoring/pasting.h"
#include "scoring/rubrics.h"

#include <QDir>
#include <QTemporaryDir>

namespace dwb::test {
namespace {

void require(bool invariant, const char *name)
{
    if (!invariant)
        qFatal("Broken invariant: %s", name);
}

void fuzzLogs(const QByteArray &bytes)
{
    for (const char *parser :
         {"pytest", "pytest_options", "pytest_v2", "unittest", "django", "matplotlib", "seaborn", "sympy"}) {
        const Task task{
            .failToPass = {"a.py::test_a[x"}, .passToPass = {"test_b (m.C)"}, .logParser = parser};
        const Result<Verdict> verdict = gradeLog(task, QString::fromUtf8(bytes));
        require(verdict && (!verdict->resolved() || verdict->failToPass.failure.isEmpty()),
                "every log has a sound verdict");
        std::ignore = passingTests(task, verdict->log);
    }
}

void fuzzDiffs(const QByteArray &bytes)
{
    const QString text = QString::fromUtf8(bytes);
    testSetupFilesIn(withGitLineEnds(patchIn(text)));
    for (const FileDiff &file : parseDiff(text).files)
        require(file.added + file.removed <= text.count('\n'), "a patch changes no more lines than it has");
    require(testCommandOf({.repo = "django/django", .testPatch = text}).has_value(),
            "an official task has a command");
    imageSetupOf({.repo = "other/project", .otherColumns = {{"eval_script", text}}});
}

void fuzzQuestions(const QByteArray &bytes)
{
    const Questions found = questionsIn(QString::fromUtf8(bytes));
    int counted = 0;
    for (const CountedSentence &sentence : found.sentences)
        counted += sentence.questions;
    require(counted == found.count, "the sentences' questions add up to the count");
    require(found.count >= (found.seeksInformation ? 1 : 0), "a turn that seeks information has a question");
}

void fuzzStreams(const QByteArray &bytes)
{
    for (const char *api : {"openai-chat", "openai-responses", "anthropic", "ollama"}) {
        const Wire &wire = **findWire(api);
        if (const Result<Completion> reply = wire.decode(bytes))
            wire.encode({}, {.messages = {reply->message}});
    }
}

// Takes each episode through all that an import and an export do to it.
class Sink : public RunSink
{
public:
    Result<void> add(const Source &source, const ImportedEpisode &episode) override
    {
        ImportedEpisode graded = episode;
        takeVerdict(graded, "score");
        factsOf(graded, {});
        poolFor(source, episode.taskId);
        require(!toAtif(source, episode).value("steps").toArray().isEmpty(), "a trajectory has a step");
        csvLine(plainColumns(), toPlainRow(source, episode));
        require(episode.steps.value_or(0) >= 0 && episode.costUsd.value_or(0) >= 0, "nothing is negative");
        return {};
    }
    void warn(const QString & /*warning*/) override {}
    void passOver(const QString & /*path*/, const QString & /*reason*/) override {}
};

QString scratchFile(const QString &name, const QByteArray &bytes)
{
    static const QTemporaryDir folder;
    const QString path = folder.filePath(name);
    require(makeFolder(QFileInfo(path).path()) && writeScratchFile(path, bytes),
            "the scratch folder is writable");
    return path;
}

void readAsRuns(const QString &path)
{
    Sink sink;
    std::ignore = readRuns({path}, sink);
}

void fuzzRuns(const QByteArray &bytes)
{
    // Parquet is Arrow's to parse, in another process.
    if (!bytes.startsWith("PAR1"))
        readAsRuns(scratchFile("files/run", bytes));
}

// The parts of the input, between form feeds, stand in for the files of each kind of folder.
void fuzzFolders(const QByteArray &bytes)
{
    const QByteArrayList parts = bytes.split('\f');
    const QList<QStringList> layouts{{"trial/result.json", "trial/agent/trajectory.json",
                                      "trial/agent/trajectory.cont-1.json", "trial/verifier/reward.txt"},
                                     {"conversation/base_state.json", "conversation/events/event-1-a.json",
                                      "conversation/events/event-2-a.json"},
                                     {"t-1/report.json", "t-1/patch.diff", "t-1/test_output.txt"},
                                     {"tau2/results.json", "tau2/simulations/1.json"},
                                     {"logs/1.jsonl", "logs/2.jsonl", "logs/table.csv"},
                                     {"submission/metadata.yaml", "submission/results/results.json"}};
    for (const QStringList &files : layouts) {
        QString first;
        for (qsizetype index = files.size(); index-- > 0;)
            first = scratchFile(files[index],
                                parts.value(index).startsWith("PAR1") ? QByteArray() : parts.value(index));
        readAsRuns(QFileInfo(first).path());
    }
}

// Random bytes are seldom JSON, so this makes sound records of the input's lines.
void fuzzMessages(const QByteArray &bytes)
{
    QJsonArray messages;
    QByteArray claudeCode;
    QByteArray codex = R"({"type": "session_meta", "payload": {}})";
    for (const QByteArray &line : bytes.split('\f')) {
        const QString role = QStringList{"user", "assistant", "tool"}[line.size() % 3];
        const QJsonValue parsed = parseJson(line).value_or(QJsonValue());
        const QJsonObject message = parsed.toObject(
            {{"role", role}, {"content", parsed.isArray() ? parsed : QString::fromUtf8(line)}});
        messages << message;
        claudeCode += compactJson({{"type", role}, {"sessionId", "s"}, {"message", message}});
        codex += compactJson({{"type", "response_item"}, {"payload", message}});
    }
    for (const QByteArray &file :
         {claudeCode, codex, compactJson({{"instance_id", "t"}, {"messages", messages}}),
          compactJson({{"session_id", "s"}, {"messages", messages}}),
          compactJson({{"task_id", 0}, {"traj", messages}})})
        fuzzRuns(file);
    answerIn(QString::fromUtf8(bytes));
    questionIn(QString::fromUtf8(bytes));
}

void fuzzCsv(const QByteArray &bytes)
{
    fuzzRuns(bytes.startsWith('{') || bytes.startsWith('[') ? QByteArray() : bytes);
    const QString cell = 'x' + QString::fromUtf8(bytes);
    for (const QString &text : {cell, QString(cell.mid(1) + 'x')}) {
        const auto records =
            csvRecords([file = toCsv({"instance_id"}, {QJsonObject{{"instance_id", text}}})]() mutable {
                return std::exchange(file, {});
            });
        require(text.startsWith(QChar(0xFEFF))
                    || (*records)->first().value_or(Json())["instance_id"].toString() == text,
                "a cell comes back as it was written");
    }
}

void fuzzMarkdown(const QByteArray &bytes)
{
    const Document document{.sections = {{.body = parseMarkdown(QString::fromUtf8(bytes))}}};
    const QString html = toHtml(document);
    require(!html.contains("<img") && !html.contains("<script")
                && html.count("href=\"") == html.count("href=\"http"),
            "an exported page is inert");
    require(!toLatex(document).text.contains("\\input"), "exported LaTeX reads no file");
    toMarkdown(document);
}

void fuzzScoring(const QByteArray &bytes)
{
    const QString text = QString::fromUtf8(bytes);
    const Dialogue dialogue =
        dialogueOf({event::AgentMessage{"?"}, event::UserMessage{"!", UserSource::Reply}}, {});
    for (const QString &rubric : builtInRubrics()) {
        const int score =
            readAnswer(rubric, text, {dialogue}).value_or(Judgement()).rating.value_or(Rating()).score;
        require(score >= lowestScore && score <= highestScore, "a score is on its scale");
    }
    for (const Leak &leak : leaksIn(text.left(300), {.goldPatch = text}))
        require(text.contains(leak.text), "a leak is part of its message");
    require(PasteFinder(text).wordsIn(text.left(300)) <= 300, "a reply pastes no more than it holds");
}

void fuzzTasks(const QByteArray &bytes)
{
    if (!bytes.startsWith("PAR1"))
        std::ignore = readTaskFile(scratchFile("files/tasks", bytes));
}

} // namespace

const QMap<QString, FuzzTarget> &fuzzTargets()
{
    static const QMap<QString, FuzzTarget> targets{
        {"logs", fuzzLogs},         {"diffs", fuzzDiffs},         {"streams", fuzzStreams},
        {"runs", fuzzRuns},         {"folders", fuzzFolders},     {"csv", fuzzCsv},
        {"tasks", fuzzTasks},       {"questions", fuzzQuestions}, {"scoring", fuzzScoring},
        {"markdown", fuzzMarkdown}, {"messages", fuzzMessages}};
    return targets;
}

} // namespace dwb::test
