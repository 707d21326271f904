#include "services/sharing/system_identity.h"

#include "services/sharing/redaction.h"

#include <QJsonArray>

namespace dwb {
namespace {

// An absent key and a null mean the same, since older versions wrote fewer keys.
QJsonObject onlyKeys(const QJsonValue &object, const QStringList &keys)
{
    QJsonObject kept;
    for (const QString &key : keys) {
        if (!object[key].isNull() && !object[key].isUndefined())
            kept[key] = object[key];
    }
    return kept;
}

QJsonObject modelSettings(const QJsonValue &endpoint)
{
    return onlyKeys(endpoint,
                    {"api", "model", "temperature", "max_output_tokens", "extra_body", "context_tokens"});
}

// Each person has the program in a folder of their own.
QJsonObject programSettings(const QJsonValue &program)
{
    QJsonObject settings = onlyKeys(program, {"environment", "files"});
    QJsonArray words;
    for (const QJsonValue word : program["command"].toArray())
        words << word.toString().section('/', -1);
    settings["command"] = words;
    return settings;
}

} // namespace

QJsonObject systemOf(const Run &run)
{
    const QJsonValue provenance = Redaction({}, {}).object(run.provenance);
    QJsonObject system = onlyKeys(provenance, {"user_settings", "person", "seed"});
    system["model"] = modelSettings(provenance["model"]);
    system["user"] = QJsonArray{modelSettings(provenance["simulator"]["model"]),
                                provenance["simulator"]["self_revision"].toBool()};
    system["prompts"] = provenance["prompts_sha256"].toObject();
    system["acp"] = programSettings(provenance["acp"]);
    system["limits"] =
        onlyKeys(provenance["limits"], {"steps", "command_seconds", "test_seconds", "output_characters",
                                        "episode_seconds", "episode_usd"});
    return system;
}

QStringList differencesBetween(const QJsonObject &system, const QJsonObject &other)
{
    QStringList keys = system.keys() + other.keys();
    keys.removeDuplicates();
    keys.removeIf([&](const QString &key) { return system[key] == other[key]; });
    return keys;
}

bool isSameProblem(const Task &task, const Task &other)
{
    return task.issue == other.issue && task.firstMessage == other.firstMessage
           && task.baseCommit == other.baseCommit && task.repoFiles == other.repoFiles
           && Redaction({}, {}).text(task.persona) == Redaction({}, {}).text(other.persona);
}

} // namespace dwb
