#include "formats/experiment/agent_tables.h"

#include "base/json.h"
#include "formats/experiment/toml_section.h"

#include <QDir>
#include <QRegularExpression>

namespace dwb {
namespace {

QMap<QString, QString> readTexts(TomlSection section)
{
    QMap<QString, QString> texts;
    for (const QString &key : section.keys())
        section.read(qUtf8Printable(key), texts[key]);
    return texts;
}

// The agent runs in /testbed, so the paths that lead into its relative folders must become absolute with
// them.
void makeFoldersAbsolute(AgentProgram &program, const QDir &fileFolder)
{
    QStringList resolved;
    for (QString &folder : program.folders) {
        if (folder.isEmpty() || folder.startsWith('/'))
            continue;
        folder = QDir::cleanPath(fileFolder.absoluteFilePath(folder));
        resolved << folder;
    }
    const auto resolve = [&](QString &text) {
        if (!text.startsWith("./") && !text.startsWith("../"))
            return;
        const QString path = QDir::cleanPath(fileFolder.absoluteFilePath(text));
        const auto holdsPath = [&](const QString &folder) { return (path + '/').startsWith(folder + '/'); };
        if (std::ranges::any_of(resolved, holdsPath))
            text = path;
    };
    for (QString &word : program.command)
        resolve(word);
    for (QString &value : program.environment)
        resolve(value);
}

AgentProgram readAgentProgram(TomlSection section, AgentKind kind, const QString &fileFolder)
{
    static const QRegularExpression variable(R"(\A[A-Za-z_]\w*\z)");
    AgentProgram program{.kind = kind};
    const QJsonArray command = section.value("command").toArray();
    section.read("folders", program.folders);
    program.environment = readTexts(section.section("environment"));
    program.files = readTexts(section.section("files"));
    section.read("models", program.furtherModels);
    section.read("version", program.version);
    if (kind == AgentKind::Acp)
        section.read("auth_method", program.authMethod);
    section.read("idle_seconds", program.idleSeconds, 1, week);
    section.rejectUnknownKeys();
    section.require("command");
    for (const QJsonValue word : command)
        program.command << word.toString();
    if (command.isEmpty() || QJsonArray::fromStringList(program.command) != command)
        section.reject("command", Tr::tr(R"(must be a list of texts, such as ["a", "b"].)"));
    if (!fileFolder.isEmpty())
        makeFoldersAbsolute(program, fileFolder);
    if (!std::ranges::all_of(program.folders, [](const QString &folder) { return folder.startsWith('/'); }))
        section.reject("folders", Tr::tr("must be absolute paths."));
    if (program.environment.keys().filter(variable).size() < program.environment.size())
        section.reject("environment", Tr::tr("has a key that cannot name a variable."));
    if (std::ranges::any_of(program.files.keys(), [](const QString &path) {
            return path.startsWith('/') || QDir::cleanPath(path).startsWith("..");
        }))
        section.reject("files",
                       Tr::tr("must have paths within the agent's home, such as \".config/agent.json\"."));
    return program;
}

} // namespace

QMap<QString, AgentProgram> readAgentPrograms(TomlSection &root, const QString &fileFolder)
{
    QMap<QString, AgentProgram> programs;
    for (const AgentKind kind : {AgentKind::Acp, AgentKind::Command}) {
        TomlSection section = root.section(nameOf(kind));
        for (const QString &name : section.keys()) {
            section.checkNamePart(name, name);
            if (programs.contains(name))
                section.reject(name, Tr::tr("has the name of another agent."));
            programs[name] = readAgentProgram(section.section(name), kind, fileFolder);
        }
    }
    return programs;
}

QJsonObject toJson(const AgentProgram &program)
{
    const auto unlessEmpty = [](const auto &container) {
        return container.isEmpty() ? QJsonValue() : QJsonValue(container);
    };
    QJsonObject table{{"command", QJsonArray::fromStringList(program.command)},
                      {"folders", unlessEmpty(QJsonArray::fromStringList(program.folders))},
                      {"environment", unlessEmpty(toJsonObject(program.environment))},
                      {"files", unlessEmpty(toJsonObject(program.files))},
                      {"auth_method", orNull(program.authMethod)},
                      {"idle_seconds", program.idleSeconds}};
    // Runs are matched by this object, and earlier releases stored it without these keys.
    if (!program.furtherModels.isEmpty())
        table["models"] = QJsonArray::fromStringList(program.furtherModels);
    if (!program.version.isEmpty())
        table["version"] = program.version;
    return table;
}

QString agentProgramsToToml(const QMap<QString, AgentProgram> &programs)
{
    QString text;
    for (const auto &[name, program] : programs.asKeyValueRange()) {
        const QString header = QString(nameOf(program.kind)) + '.' + tomlKey(name);
        QJsonObject plain = toJson(program);
        QString tables;
        for (const QString key : {"environment", "files"}) {
            const QJsonObject entries = plain.take(key).toObject();
            tables += entries.isEmpty() ? QString() : withArgs("\n[%1.%2]\n", header, key);
            for (const QString &entry : entries.keys())
                tables += tomlLine(tomlKey(entry), entries[entry]);
        }
        text += tomlTable(header, plain) + tables;
    }
    return text;
}

Result<QMap<QString, AgentProgram>> parseAgentPrograms(const QString &toml)
{
    return readToml(toml, [](TomlSection root) {
        QMap<QString, AgentProgram> programs = readAgentPrograms(root);
        root.rejectUnknownKeys();
        return programs;
    });
}

} // namespace dwb
