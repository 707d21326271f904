#include "formats/experiment/intervention_tables.h"

#include "base/json.h"
#include "core/user_axes.h"
#include "formats/experiment/toml_section.h"

#include <QDir>
#include <QRegularExpression>

namespace dwb {
namespace {

// What the value must be. Empty if it is that.
QString complaintAbout(const UserAxis &axis, const QJsonValue &value)
{
    const bool isNone = value == noSetting;
    const double number = value.toDouble(-1);
    switch (axis.type) {
    case UserAxis::Type::Flag:
        return value.isBool() ? QString() : Tr::tr("must be true or false, or a list of those.");
    case UserAxis::Type::Prompt:
        if (!value.toString().isEmpty())
            return {};
        return Tr::tr("must be the name of a file in %1/, or a list of those.").arg(axis.promptFolder);
    case UserAxis::Type::Share:
        if (isNone || (number >= 0 && number <= 1))
            return {};
        return Tr::tr("must be a share from 0 to 1 or \"none\", or a list of those.");
    case UserAxis::Type::Count:
        if (isNone || (number == std::floor(number) && number >= axis.least && number <= million))
            return {};
        return Tr::tr("must be a whole number from %1 up or \"none\", or a list of those.").arg(axis.least);
    }
    return {};
}

QJsonValue typed(const UserAxis &axis, const QString &text)
{
    // What is not of its type stays text, for the reader to refuse.
    const QJsonValue value = parseJson(text.toUtf8()).value_or(QJsonValue());
    return axis.type != UserAxis::Type::Prompt && (value.isDouble() || value.isBool()) ? value : text;
}

QMap<QString, QString> readTexts(TomlSection section)
{
    QMap<QString, QString> texts;
    for (const QString &key : section.keys())
        section.read(qUtf8Printable(key), texts[key]);
    return texts;
}

AcpProgram readAcpProgram(TomlSection section)
{
    static const QRegularExpression variable(R"(\A[A-Za-z_]\w*\z)");
    AcpProgram program;
    const QJsonArray command = section.value("command").toArray();
    section.read("folders", program.folders);
    program.environment = readTexts(section.section("environment"));
    program.files = readTexts(section.section("files"));
    section.read("auth_method", program.authMethod);
    section.read("idle_seconds", program.idleSeconds, 1, week);
    section.rejectUnknownKeys();
    section.require("command");
    for (const QJsonValue word : command)
        program.command << word.toString();
    if (command.isEmpty() || QJsonArray::fromStringList(program.command) != command)
        section.reject("command", Tr::tr(R"(must be a list of texts, such as ["a", "b"].)"));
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

void readUserSettings(TomlSection &user, Experiment &experiment)
{
    for (const UserAxis &axis : std::as_const(userAxes())) {
        const QString &key = axis.key;
        const QJsonValue given = user.value(key);
        if (given.isUndefined())
            continue;
        UserSetting setting{.isAxis = given.isArray()};
        const QJsonArray values = setting.isAxis ? given.toArray() : QJsonArray{given};
        for (const QJsonValue value : values) {
            if (const QString complaint = complaintAbout(axis, value); !complaint.isEmpty())
                user.reject(key, complaint);
            setting.values << value.toVariant().toString();
        }
        if (setting.values.isEmpty() || setting.values.removeDuplicates() > 0)
            user.reject(key, Tr::tr("must list at least one value, and none twice."));
        if (key == selfRevisionAxis && !setting.isAxis)
            experiment.selfRevision = given.toBool();
        else if (setting.isAxis || given != noSetting)
            experiment.userSettings[key] = setting;
    }
}

QJsonObject toJson(const UserSettings &settings)
{
    QJsonObject object;
    for (const UserAxis &axis : std::as_const(userAxes())) {
        if (!settings.contains(axis.key))
            continue;
        const UserSetting setting = settings[axis.key];
        QJsonArray values;
        for (const QString &text : setting.values)
            values << typed(axis, text);
        object[axis.key] = setting.isAxis ? values : values.at(0);
    }
    return object;
}

std::optional<Fork> readFork(TomlSection section)
{
    if (section.keys().isEmpty())
        return std::nullopt;
    Fork fork;
    QString reply = nameOf(fork.reply);
    section.read("attempt", fork.attemptKey);
    section.read("turn", fork.turn, 1, million);
    section.read("reply", reply);
    section.read("text", fork.text);
    section.rejectUnknownKeys();
    section.require("attempt");
    section.checkChoice("reply", reply, allNames<ForkReply>());
    fork.reply = fromName<ForkReply>(reply).value_or(ForkReply::Same);
    if (fork.reply == ForkReply::Written)
        section.require("text");
    return fork;
}

QJsonObject toJson(const Fork &fork)
{
    return {{"attempt", fork.attemptKey},
            {"turn", fork.turn},
            {"reply", nameOf(fork.reply)},
            {"text", orNull(fork.text)}};
}

QMap<QString, AcpProgram> readAcpPrograms(TomlSection section)
{
    QMap<QString, AcpProgram> programs;
    for (const QString &name : section.keys()) {
        section.checkNamePart(name, name);
        programs[name] = readAcpProgram(section.section(name));
    }
    return programs;
}

QJsonObject toJson(const AcpProgram &program)
{
    const auto unlessEmpty = [](const auto &container) {
        return container.isEmpty() ? QJsonValue() : QJsonValue(container);
    };
    return {{"command", QJsonArray::fromStringList(program.command)},
            {"folders", unlessEmpty(QJsonArray::fromStringList(program.folders))},
            {"environment", unlessEmpty(toJsonObject(program.environment))},
            {"files", unlessEmpty(toJsonObject(program.files))},
            {"auth_method", orNull(program.authMethod)},
            {"idle_seconds", program.idleSeconds}};
}

QString acpProgramsToToml(const QMap<QString, AcpProgram> &programs)
{
    QString text;
    for (const auto &[name, program] : programs.asKeyValueRange()) {
        QJsonObject plain = toJson(program);
        QString tables;
        for (const QString key : {"environment", "files"}) {
            const QJsonObject entries = plain.take(key).toObject();
            tables += entries.isEmpty() ? QString() : withArgs("\n[acp.%1.%2]\n", tomlKey(name), key);
            for (const QString &entry : entries.keys())
                tables += tomlLine(tomlKey(entry), entries[entry]);
        }
        text += tomlTable("acp." + tomlKey(name), plain) + tables;
    }
    return text;
}

Result<QMap<QString, AcpProgram>> parseAcpPrograms(const QString &toml)
{
    return readToml(toml, [](TomlSection root) {
        QMap<QString, AcpProgram> programs = readAcpPrograms(root.section("acp"));
        root.rejectUnknownKeys();
        return programs;
    });
}

} // namespace dwb
