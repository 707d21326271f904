#include "formats/input/harbor_tasks.h"

#include "base/file_set.h"
#include "base/files.h"
#include "base/json.h"
#include "base/shell_words.h"
#include "core/task_columns.h"

#include <QDir>

#include <toml++/toml.h>
#include <yaml-cpp/yaml.h>

#include <sstream>

namespace dwb {
namespace {

// Harbor runs each script by its own first line, and goes by the reward alone, whatever the exit status.
constexpr auto harborTestCommand =
    "chmod +x /tests/test.sh\n/tests/test.sh\necho \"test.sh ended with status $?\"";
constexpr auto harborSolutionCommand = "chmod +x /solution/solve.sh\n/solution/solve.sh";
constexpr auto harborRewardCommand =
    "cat /logs/verifier/reward.json 2>/dev/null || cat /logs/verifier/reward.txt";

struct HarborFolder
{
    QString path;
    QString bounds; // The folder that the user chose.

    bool has(const QString &name) const { return QFileInfo::exists(path + '/' + name); }
    Result<FileSet> files(const QString &name) const { return readFileSet(path + '/' + name, bounds); }
    Result<QString> text(const QString &name) const
    {
        DWB_TRY(readFileWithin(path + '/' + name, bounds));
        return QString::fromUtf8(DWB_TRY(readTextFile(path + '/' + name)));
    }
};

Result<QJsonValue> harborSettings(const HarborFolder &folder)
{
    if (!folder.has("task.toml"))
        return badInput(Tr::tr("%1 is missing or empty."), "task.toml");
    const QString text = DWB_TRY(folder.text("task.toml"));
    try {
        std::ostringstream json;
        json << toml::json_formatter(toml::parse(text.toStdString()));
        return at("task.toml", parseJson(QByteArray::fromStdString(json.str())));
    } catch (const toml::parse_error &error) {
        return badInput("task.toml, " + Tr::tr("line %1: not valid TOML. %2"), error.source().begin.line,
                        error.what());
    }
}

QStringList keysOfYaml(const YAML::Node &node)
{
    QStringList keys;
    if (node && node.IsMap()) {
        for (const auto &entry : node)
            keys << QString::fromStdString(entry.first.Scalar());
    }
    return keys;
}

// Gives the image that the Compose file names for the agent's container, which is the service "main".
Result<QString> imageInCompose(const HarborFolder &folder)
{
    const QString name = "environment/docker-compose.yaml";
    if (!folder.has(name))
        return QString();
    const QString text = DWB_TRY(folder.text(name));
    try {
        const YAML::Node services = YAML::Load(text.toStdString())["services"];
        QStringList sidecars = keysOfYaml(services);
        const bool hasMain = sidecars.removeOne("main");
        if (!sidecars.isEmpty())
            return badInput(Tr::tr("It needs sidecar containers: %1."), sidecars.join(", "));
        if (!hasMain)
            return QString();
        QStringList settings = keysOfYaml(services["main"]);
        const bool hasImage = settings.removeOne("image");
        settings.removeOne("pull_policy");
        if (!settings.isEmpty())
            return badInput(Tr::tr("It needs these settings of Docker Compose: %1."), settings.join(", "));
        return hasImage ? QString::fromStdString(services["main"]["image"].Scalar()) : QString();
    } catch (const YAML::Exception &error) {
        return badInput("%1: %2", name, error.what());
    }
}

// The setting for the verifier goes before the one for the whole environment.
QString verifierNetworkOf(const QJsonValue &settings)
{
    const QJsonValue environment = settings["environment"];
    const QString older = environment["allow_internet"].toBool(true) ? "public" : "no-network";
    return settings["verifier"]["network_mode"].toString(environment["network_mode"].toString(older));
}

Result<void> checkHarborNeeds(const QJsonValue &settings)
{
    const QJsonValue environment = settings["environment"];
    const QJsonValue verifier = settings["verifier"];
    const QList<std::pair<bool, QString>> needs{
        {!settings["steps"].toArray().isEmpty(), Tr::tr("It has several steps.")},
        {environment["os"].toString().toLower() == "windows", Tr::tr("It needs Windows.")},
        {environment["gpus"].toInt() > 0 || environment["tpu"].isObject(), Tr::tr("It needs a GPU or TPU.")},
        {!environment["mcp_servers"].toArray().isEmpty(), Tr::tr("It needs MCP servers.")},
        {environment["healthcheck"].isObject() || !verifier["collect"].toArray().isEmpty(),
         Tr::tr("It needs a service that keeps running.")},
        {verifier["environment_mode"] == "separate" || verifier["environment"].isObject(),
         Tr::tr("Its verifier needs an image of its own.")},
        {verifierNetworkOf(settings) == "allowlist",
         Tr::tr("Its verifier needs a network that reaches only some hosts.")}};
    for (const auto &[isNeeded, reason] : needs) {
        if (isNeeded)
            return badInput(reason);
    }
    return {};
}

// Harbor fills ${NAME} and ${NAME:-default} from the host. No variable of the host enters a sandbox here.
Result<QMap<QString, QString>> harborVariables(const QJsonValue &section)
{
    static const QRegularExpression fromHost(R"(\A\$\{([^}:]+)(:-(.*))?\}\z)");
    QMap<QString, QString> variables = toTextMap(section["env"].toObject());
    for (QString &value : variables) {
        const QRegularExpressionMatch match = fromHost.match(value);
        if (!match.hasMatch())
            continue;
        if (match.captured(2).isEmpty())
            return badInput(Tr::tr("It needs this computer's variable %1."), match.captured(1));
        value = match.captured(3);
    }
    return variables;
}

// Harbor shows no agent the comments that mark a benchmark for those who gather training data.
QString withoutCanary(QString instruction)
{
    static const QRegularExpression canary(
        R"(\A([ \t]*(<!--.*canary.*-->|#.*canary.*)[ \t\r]*\n)+([ \t\r]*\n)*)",
        QRegularExpression::CaseInsensitiveOption);
    return instruction.remove(canary);
}

// Empty unless the last stage names it outright. The image is then asked.
QString workdirInDockerfile(const QString &dockerfile)
{
    static const QRegularExpression step(R"(^[ \t]*(FROM|WORKDIR)[ \t]+(\S+)[ \t\r]*(.*)$)",
                                         QRegularExpression::MultilineOption);
    QString folder;
    for (const QRegularExpressionMatch &match : step.globalMatch(dockerfile)) {
        const QString word = match.captured(2);
        const bool isOutright = match.captured(1) == "WORKDIR" && word.startsWith('/') && !word.contains('$')
                                && match.captured(3).isEmpty();
        folder = isOutright ? QDir::cleanPath(word) : QString();
    }
    return folder;
}

// Harbor lets the ENTRYPOINT start services and prepare files. One that only waits does neither.
Result<void> checkEntrypoint(const QString &dockerfile)
{
    static const QRegularExpression step(R"(^[ \t]*(?:FROM[ \t].*|ENTRYPOINT[ \t]+(.*))$)",
                                         QRegularExpression::MultilineOption);
    static const QRegularExpression punctuation(R"([\[\]",])");
    static const QRegularExpression idle(
        R"(\A((/usr)?(/bin/)?(ba)?sh( -l?c)? ?)?(sleep infinity|tail -f /dev/null)?\z)");
    QString entrypoint;
    for (const QRegularExpressionMatch &match : step.globalMatch(dockerfile))
        entrypoint = match.captured(1).replace(punctuation, " ").simplified();
    if (!entrypoint.contains(idle))
        return badInput(Tr::tr("It needs its ENTRYPOINT to run: %1"), entrypoint);
    return {};
}

// As in Harbor, a prebuilt image goes before the Dockerfile.
Result<void> addHarborEnvironment(Task &task, const HarborFolder &folder, const QJsonValue &environment,
                                  const QString &composeImage)
{
    const bool hasDockerfile = folder.has("environment/Dockerfile");
    const QString image = environment["docker_image"].toString(hasDockerfile ? QString() : composeImage);
    if (image.isEmpty() && !hasDockerfile)
        return badInput(Tr::tr("It has neither a docker_image nor environment/Dockerfile."));
    if (image.isEmpty()) {
        const FileSet context = DWB_TRY(folder.files("environment"));
        task.otherColumns[taskColumn::imageFiles] = fileSetToJson(context);
    } else if (hasDockerfile || folder.has("environment/docker-compose.yaml")) {
        task.otherColumns["image"] = image;
    } else {
        // Harbor copies such a folder's files into the working folder of the prebuilt image.
        FileSet context;
        const FileSet uploads = DWB_TRY(folder.files("environment"));
        for (const auto &[name, file] : uploads.asKeyValueRange())
            context["files/" + name] = file;
        const QString copying =
            withArgs("FROM %1\nCOPY files/ %2/\n", image, environment["workdir"].toString("."));
        context["Dockerfile"] = {copying.toUtf8()};
        if (uploads.isEmpty())
            task.otherColumns["image"] = image;
        else
            task.otherColumns[taskColumn::imageFiles] = fileSetToJson(context);
    }

    QString workdir = QDir::cleanPath(environment["workdir"].toString());
    if (hasDockerfile) {
        const QString dockerfile = DWB_TRY(folder.text("environment/Dockerfile"));
        DWB_TRY(checkEntrypoint(dockerfile));
        if (workdir.isEmpty())
            workdir = workdirInDockerfile(dockerfile);
    }
    if (!workdir.isEmpty())
        task.otherColumns[taskColumn::workdir] = workdir;
    const QMap<QString, QString> variables = DWB_TRY(harborVariables(environment));
    if (!variables.isEmpty())
        task.otherColumns[taskColumn::imageVariables] = toJsonObject(variables);
    return {};
}

Result<void> addHarborVerifier(Task &task, const HarborFolder &folder, const QJsonValue &settings)
{
    const FileSet files = DWB_TRY(folder.files("tests"));
    if (!files.contains("test.sh"))
        return badInput(Tr::tr("%1 is missing."), "tests/test.sh");
    const QMap<QString, QString> variables = DWB_TRY(harborVariables(settings["verifier"]));
    task.testCommand = asShellExports(variables) + harborTestCommand;
    task.testsNeedNetwork = verifierNetworkOf(settings) == "public";
    task.logParser = "reward";
    task.failToPass = QStringList{"reward"};
    task.otherColumns[taskColumn::verifierFiles] = fileSetToJson(files);
    task.otherColumns[taskColumn::parserCommand] = harborRewardCommand;
    return {};
}

Result<void> addHarborSolution(Task &task, const HarborFolder &folder, const QJsonValue &settings)
{
    if (!folder.has("solution/solve.sh"))
        return {};
    const FileSet files = DWB_TRY(folder.files("solution"));
    const QMap<QString, QString> variables = DWB_TRY(harborVariables(settings["solution"]));
    task.otherColumns[taskColumn::solutionFiles] = fileSetToJson(files);
    task.otherColumns[taskColumn::solutionCommand] = asShellExports(variables) + harborSolutionCommand;
    return {};
}

// Whether such a path is only read, or has to be written, cannot be told from the instruction.
QString pathOutsideWorkdir(const Task &task)
{
    static const QRegularExpression path(
        R"((?<![\w.:/~$})>*-])/(app|data|etc|home|opt|outputs?|results?|root|solution|srv|tmp|var|workspace)/[\w./-]*\w)");
    const QString workdir = textColumn(task, taskColumn::workdir);
    for (const QRegularExpressionMatch &match : path.globalMatch(task.issue)) {
        if (!workdir.isEmpty() && !(match.captured() + '/').startsWith(workdir + '/'))
            return match.captured();
    }
    return {};
}

QStringList warningsOfOutsidePaths(const QList<Task> &tasks)
{
    constexpr qsizetype mostNamed = 5;
    QStringList found;
    for (const Task &task : tasks) {
        if (const QString path = pathOutsideWorkdir(task); !path.isEmpty())
            found << withArgs("%1 (%2)", task.id, path);
    }
    if (found.isEmpty())
        return {};
    return {
        Tr::tr("In %n task(s) the instruction names a path outside the working folder, and no change there "
               "is graded: %1",
               nullptr, static_cast<int>(found.size()))
            .arg(found.mid(0, mostNamed).join(", ") + (found.size() > mostNamed ? ", …" : ""))};
}

Result<Task> readHarborTask(const HarborFolder &folder)
{
    const QJsonValue settings = DWB_TRY(harborSettings(folder));
    const QString composeImage = DWB_TRY(imageInCompose(folder));
    DWB_TRY(checkHarborNeeds(settings));

    // Harbor's results go by the same name, so runs that are imported from it find their tasks.
    Task task{.id = settings["task"]["name"].toString(QFileInfo(folder.path).fileName()).trimmed()};
    const QJsonValue metadata = settings["metadata"];
    task.difficulty = metadata["difficulty"].toString().trimmed();
    task.firstMessage = metadata["first_message"].toString().trimmed();
    task.persona = metadata["persona"].toString().trimmed();
    task.issue = withoutCanary(DWB_TRY(folder.text("instruction.md")));
    if (task.issue.trimmed().isEmpty())
        return badInput(Tr::tr("%1 is missing or empty."), "instruction.md");
    if (task.id.isEmpty())
        return badInput(Tr::tr("%1 is missing or empty."), "task.name");
    DWB_TRY(addHarborEnvironment(task, folder, settings["environment"], composeImage));
    DWB_TRY(addHarborVerifier(task, folder, settings));
    DWB_TRY(addHarborSolution(task, folder, settings));
    DWB_TRY(checkTaskColumns(task));
    return task;
}

} // namespace

QStringList harborTaskFolders(const QString &folder)
{
    // One that has lost its task.toml still counts, so that it is reported and not passed over.
    const QDir files(folder);
    if (files.exists("task.toml") || (files.exists("instruction.md") && files.exists("tests")))
        return {folder};
    QStringList found;
    for (const QString &name : QDir(folder).entryList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks))
        found << harborTaskFolders(folder + '/' + name);
    return found;
}

Result<TaskFile> readHarborTasks(const QString &folder, const Pulse &pulse)
{
    const QString bounds = QDir::cleanPath(QFileInfo(folder).absoluteFilePath());
    TaskFile file;
    QHash<QString, QString> placeOfId;
    for (const QString &path : harborTaskFolders(bounds)) {
        if (pulse)
            DWB_TRY(pulse(0));
        const QString place = QFileInfo(bounds).dir().relativeFilePath(path);
        const Result<Task> task = readHarborTask({path, bounds});
        if (!task) {
            file.unusable << UnusableTask{place, {}, task.error().message};
        } else if (placeOfId.contains(task->id)) {
            file.unusable << UnusableTask{place, task->id,
                                          Tr::tr("%1 has the same name.").arg(placeOfId[task->id])};
        } else {
            placeOfId[task->id] = place;
            file.tasks << *task;
        }
    }
    file.warnings = warningsOfOutsidePaths(file.tasks);
    return file;
}

} // namespace dwb
