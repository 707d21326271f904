#include "exchange/sharing/system_identity.h"

#include "base/text.h"
#include "core/task_columns.h"
#include "exchange/sharing/redaction.h"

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

QJsonObject withHashOfPath(QJsonObject endpoint)
{
    if (const QString model = endpoint.value("model").toString(); model.startsWith('/'))
        endpoint["model_sha256"] = sha256(model.toUtf8());
    return endpoint;
}

} // namespace

QJsonObject withHashesOfPaths(QJsonObject provenance)
{
    if (provenance.value("model").isObject())
        provenance["model"] = withHashOfPath(provenance.value("model").toObject());
    if (QJsonObject simulator = provenance.value("simulator").toObject(); !simulator.isEmpty()) {
        simulator["model"] = withHashOfPath(simulator.value("model").toObject());
        provenance["simulator"] = simulator;
    }
    return provenance;
}

QJsonObject systemOf(const Run &run)
{
    const QJsonValue provenance = Redaction({}, {}).object(withHashesOfPaths(run.provenance));
    QJsonObject system = onlyKeys(provenance, {"user_settings", "person", "seed", "acp", "command"});
    const QJsonObject further = provenance["further_models"].toObject();
    for (const QString &name : further.keys())
        system["endpoints." + name] = modelSettings(further[name]);
    system["model"] = modelSettings(provenance["model"]);
    system["user"] = QJsonArray{modelSettings(provenance["simulator"]["model"]),
                                provenance["simulator"]["self_revision"].toBool()};
    system["prompts"] = provenance["prompts_sha256"].toObject();
    system["model path"] = provenance["model"]["model_sha256"].toString();
    system["user path"] = provenance["simulator"]["model"]["model_sha256"].toString();
    // A gateway may choose the model by a header.
    system["headers"] = QJsonArray{provenance["model"]["headers"].toObject(),
                                   provenance["simulator"]["model"]["headers"].toObject()};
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

QString changedEndpoint(const QJsonObject &system, const QJsonObject &other)
{
    for (const QString role : {"model", "user"}) {
        const QString path = system[role + " path"].toString();
        const QString otherPath = other[role + " path"].toString();
        // What format 10 exported has no hash.
        if (system[role] != other[role] || (!path.isEmpty() && !otherPath.isEmpty() && path != otherPath))
            return role;
    }
    return {};
}

bool isTestedAlike(const Task &task, const Task &other)
{
    const Redaction redaction({}, {});
    return task.testPatch == other.testPatch && task.failToPass == other.failToPass
           && task.passToPass == other.passToPass
           && task.otherColumns[taskColumn::verifierFiles] == other.otherColumns[taskColumn::verifierFiles]
           && redaction.text(task.testCommand) == redaction.text(other.testCommand);
}

bool isSameProblem(const Task &task, const Task &other)
{
    return task.issue == other.issue && task.firstMessage == other.firstMessage
           && task.baseCommit == other.baseCommit && task.repoFiles == other.repoFiles
           && task.otherColumns[taskColumn::imageFiles] == other.otherColumns[taskColumn::imageFiles]
           && Redaction({}, {}).text(task.persona) == Redaction({}, {}).text(other.persona);
}

} // namespace dwb
