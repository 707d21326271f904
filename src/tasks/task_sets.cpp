#include "tasks/task_sets.h"

#include "base/file_set.h"
#include "base/files.h"
#include "base/shell_words.h"
#include "core/task_columns.h"
#include "formats/input/python_list.h"
#include "grading/log_grading.h"
#include "grading/test_spec.h"

#include <QDir>

namespace dwb {
namespace {

// One command, or a list of them.
QStringList commandsIn(const QJsonValue &value)
{
    QStringList commands = value.toVariant().toStringList();
    commands.removeAll(QString());
    return commands;
}

// A row's own `image` goes first.
Result<void> takeImage(Task &task, const QString &image, const QString &column)
{
    if (task.image().isEmpty() && image.isEmpty())
        return badInput(Tr::tr("%1 is missing or empty."), column);
    if (task.image().isEmpty())
        task.otherColumns["image"] = image;
    return {};
}

void appendToIssue(Task &task, const QString &heading, const QString &column)
{
    const QString text = task.otherColumns.value(column).toString().trimmed();
    if (!text.isEmpty())
        task.issue += "\n\n## " + heading + "\n\n" + text;
}

QString parserCall(QString modulePath, const QString &function, const QStringList &options)
{
    modulePath.chop(QString(".py").size());
    QStringList words =
        QStringList{"python3", "/tests/run_parser.py", modulePath.replace('/', '.'), function} + options;
    for (QString &word : words)
        word = asShellWord(word);
    return words.join(' ');
}

// The first SWE-rebench is tested as SWE-bench is, with commands that each row brings.
Result<void> adaptRebenchV1(Task &task)
{
    const QJsonObject columns = task.otherColumns;
    const QJsonValue settings = columns["install_config"];
    DWB_TRY(
        takeImage(task, columns["docker_image"].toString(columns["image_name"].toString()), "docker_image"));
    const QString command = commandsIn(settings["test_cmd"]).join('\n');
    if (command.isEmpty())
        return badInput(Tr::tr("%1 is missing or empty."), "install_config.test_cmd");
    QStringList script = commandsIn(settings["eval_commands"]) + commandsIn(settings["install"]);
    script << withArgs(": '%1'", marker::start);
    script << (QStringList{command} + testTargetsOf(task)).join(' ');
    script << withArgs(": '%1'", marker::end);
    task.otherColumns["eval_script"] = script.join('\n');
    task.logParser = settings["log_parser"].toString("parse_log_pytest");
    DWB_TRY(logParserOf(task));
    return {};
}

} // namespace

Result<void> TaskSetAdapter::adapt(Task &task)
{
    const QJsonObject columns = task.otherColumns;
    if (task.hasOwnRepository() || !task.testCommand.isEmpty() || readsReport(task))
        return {};
    if (!columns["eval_script"].toString().isEmpty())
        return adaptSweBench(task);
    if (columns.contains("selected_test_files_to_run"))
        return adaptPro(task);
    if (!columns["install_config"].isObject())
        return {};
    const bool isV2 = columns.contains("language") || columns["install_config"]["base_image_name"].isString();
    return isV2 ? adaptRebenchV2(task) : adaptRebenchV1(task);
}

Result<QJsonObject> TaskSetAdapter::filesOfHarness(const QStringList &paths, const QString &repository)
{
    FileSet files;
    for (const QString &path : paths) {
        if (m_harness.isEmpty() || !QFileInfo::exists(m_harness + '/' + path)) {
            m_wantsHarness = true;
            return badInput(Tr::tr("It needs %1 from a checkout of %2, as its harness."),
                            QFileInfo(path).fileName(), repository);
        }
        files[path] = DWB_TRY(readFileWithin(m_harness + '/' + path, m_harness));
    }
    return fileSetToJson(files);
}

Result<QJsonObject> TaskSetAdapter::parserFiles(const QStringList &paths, const QString &repository)
{
    if (!m_parserFiles.contains(paths)) {
        QJsonObject files = DWB_TRY(filesOfHarness(paths, repository));
        files["run_parser.py"] = resourceText("scripts/run_parser.py");
        m_parserFiles[paths] = files;
    }
    return m_parserFiles[paths];
}

Result<void> TaskSetAdapter::adaptPro(Task &task)
{
    const QString tag = task.otherColumns.value("dockerhub_tag").toString();
    DWB_TRY(takeImage(task, tag.isEmpty() ? QString() : "jefzda/sweap-images:" + tag, "dockerhub_tag"));
    const QJsonValue selected = task.otherColumns.value("selected_test_files_to_run");
    const std::optional<QStringList> tests =
        selected.isArray() ? commandsIn(selected) : parsePythonList(selected.toString());
    if (!tests)
        return badInput(Tr::tr("%1 must be a list of test names, or JSON text that holds one."),
                        "selected_test_files_to_run");
    const QString script = "run_scripts/" + task.id + "/run_script.sh";
    const QString parser = "run_scripts/" + task.id + "/parser.py";
    const QJsonObject files = DWB_TRY(filesOfHarness({script, parser}, "scaleapi/SWE-bench_Pro-os"));

    // Its parsers read the two streams apart. As in its harness, bash splits the list of tests at spaces.
    task.testCommand = withArgs("bash /tests/run_script.sh %1 >/tmp/stdout.log 2>/tmp/stderr.log\n"
                                "cat /tmp/stdout.log /tmp/stderr.log",
                                tests->join(','));
    task.otherColumns[taskColumn::parserCommand] = "python /tests/parser.py /tmp/stdout.log /tmp/stderr.log "
                                                   "/tmp/results.json >&2 && cat /tmp/results.json";
    task.otherColumns[taskColumn::verifierFiles] =
        QJsonObject{{"run_script.sh", files[script]}, {"parser.py", files[parser]}};
    task.otherColumns[taskColumn::workdir] = "/app";
    task.otherColumns[taskColumn::skipsFail] = true;
    task.testsNeedNetwork = true;
    // Its tests depend on names that only these two give.
    appendToIssue(task, "Requirements", "requirements");
    appendToIssue(task, "Interface", "interface");
    return {};
}

Result<void> TaskSetAdapter::adaptRebenchV2(Task &task)
{
    const QJsonValue settings = task.otherColumns.value("install_config");
    DWB_TRY(takeImage(task, task.otherColumns.value("image_name").toString(), "image_name"));
    const QStringList commands = commandsIn(settings["test_cmd"]);
    const QString parser = settings["log_parser"].toString();
    if (commands.isEmpty() || parser.isEmpty())
        return badInput(Tr::tr("%1 is missing or empty."),
                        commands.isEmpty() ? "install_config.test_cmd" : "install_config.log_parser");

    // These three are SWE-bench's. Others differ from those of the same name there.
    if (QStringList{"parse_log_pytest", "parse_log_gotest", "parse_log_cargo"}.contains(parser)) {
        task.logParser = parser;
    } else {
        // Some of its tests' names hold the time that they once took.
        static const QRegularExpression time(
            R"((?i)\s*(\[\s*\d+(\.\d+)?\s*m?s\s*\]|\(\s*\d+(\.\d+)?\s*m?s\s*\))\s*$|\s+in\s+\d+(\.\d+)?\s+m?sec\b)");
        const QString modulePath = "lib/agent/log_parsers.py";
        const QJsonObject files =
            DWB_TRY(parserFiles({modulePath, "lib/agent/swe_constants.py"}, "SWE-rebench/SWE-rebench-V2"));
        task.otherColumns[taskColumn::verifierFiles] = files;
        task.otherColumns[taskColumn::parserCommand] =
            parserCall(modulePath, parser, {"--drop", time.pattern()});
        for (QStringList *tests : {&task.failToPass, &task.passToPass}) {
            for (QString &test : *tests)
                test = test.remove(time).trimmed();
        }
    }
    // Its harness stops at the first command that fails, and goes by the log whatever the exit status.
    task.testCommand =
        withArgs("(\nset -e\n%1\n)\necho \"The tests ended with status $?\"", commands.join('\n'));
    task.otherColumns[taskColumn::workdir] = '/' + task.repo.section('/', 1);
    task.otherColumns[taskColumn::skipsFail] = true;
    task.testsNeedNetwork = true;
    appendToIssue(task, "Interface", "interface");
    return checkTaskColumns(task);
}

// Without a harness the row stays, since it may be worth having for its text and labels alone.
Result<void> TaskSetAdapter::adaptSweBench(Task &task)
{
    // Such a task counts a test that the log does not name as passed, which no grading here does.
    const bool isFailOnly = task.otherColumns.value("eval_type") == "fail_only";
    if (task.logParser.isEmpty() || logParserOf(task) || isFailOnly)
        return {};
    const QDir folder(m_harness + "/swebench/harness/log_parsers");
    const QStringList modules = m_harness.isEmpty() ? QStringList() : folder.entryList({"*.py"}, QDir::Files);
    const QRegularExpression definition("^(def )?" + QRegularExpression::escape(task.logParser)
                                            + R"((\(| =))",
                                        QRegularExpression::MultilineOption);
    for (const QString &name : modules) {
        if (!QString::fromUtf8(DWB_TRY(readFile(folder.filePath(name)))).contains(definition))
            continue;
        const QString modulePath = "swebench/harness/log_parsers/" + name;
        const QJsonObject files = DWB_TRY(parserFiles(
            {modulePath, "swebench/harness/constants/__init__.py", "swebench/types.py", "swebench/utils.py"},
            "SWE-bench/SWE-bench 5"));
        task.otherColumns[taskColumn::verifierFiles] = files;
        task.otherColumns[taskColumn::parserCommand] =
            parserCall(modulePath, task.logParser, {"--task", task.id, task.version});
        task.logParser.clear();
        return {};
    }
    m_wantsHarness = true;
    return {};
}

} // namespace dwb
