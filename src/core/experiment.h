#pragma once

#include "base/names.h"
#include "core/agent_program.h"
#include "core/contrast.h"
#include "core/executor.h"
#include "core/fork.h"
#include "core/gate.h"
#include "core/judgement.h"
#include "core/user_settings.h"

#include <QJsonObject>
#include <QMap>
#include <QUrl>

#include <array>
#include <optional>

namespace dwb {

enum class Condition { Dialogue, FirstMessageOnly, FullIssue };

template <>
struct Names<Condition>
{
    static constexpr std::array all{"dialogue", "first-message-only", "full-issue"};
};

// US dollars per million tokens.
struct Prices
{
    double input = 0;
    double cachedInput = 0;
    double output = 0;
    std::optional<double> cacheWrite; // Unset means what the protocol's provider usually charges.

    bool isFree() const { return input + cachedInput + output + cacheWrite.value_or(0) == 0; }
    bool operator==(const Prices &) const = default;
};

struct Endpoint
{
    QString name;
    QString api = "openai-chat";
    QUrl baseUrl;
    QString model;
    QString apiKeyEnv;            // An environment variable, or else a keychain entry of that name.
    std::optional<Prices> prices; // Unknown is not free.
    std::optional<double> temperature;
    std::optional<int> maxOutputTokens;
    QString maxTokensField = "max_tokens";
    QJsonObject extraBody;
    bool stream = true;
    int timeoutSeconds = 600;
    int retries = 6;
    std::optional<int> maxConcurrent;
    std::optional<int> requestsPerMinute;
    std::optional<int> tokensPerMinute;
    std::optional<int> contextTokens; // For Ollama and local models, which allocate as asked.

    QMap<QString, QString> headers; // For each request. {{api_key}} in a value stands for the key.

    // The workbench serves it itself, and `model` names the file with its weights.
    bool isLocal() const { return api == "local"; }
    bool operator==(const Endpoint &) const = default;
};

using Endpoints = QMap<QString, Endpoint>; // By name.

struct Limits
{
    int steps = 100;
    int commandSeconds = 120;
    int testSeconds = 1800;
    int outputCharacters = 30000;
    std::optional<int> episodeSeconds;
    std::optional<double> episodeUsd;
    std::optional<double> totalUsd;
    int errorsInARow = 5;

    bool operator==(const Limits &) const = default;
};

struct ContainerSettings
{
    int memoryMb = 8192;
    int processes = 4096;
    bool removeImages = false;
    bool testNetwork = true;    // The official scripts run pip, and some tests call out.
    bool waitsForPulls = false; // At a registry's limit on pulls, it otherwise pauses.

    bool operator==(const ContainerSettings &) const = default;
};

// A task passes if it fits one entry of each list that is not empty.
struct TaskFilter
{
    QStringList repos;
    QStringList difficulties;
    QStringList ids; // With the wildcards * and ?.

    bool operator==(const TaskFilter &) const = default;
};

struct JudgeSettings
{
    QString model; // An endpoint's name. Empty if nothing is scored.
    bool readsTurns = true;
    bool audits = true;
    bool tracesFacts = true;
    std::optional<int> rubrics; // An edition of the built-in ones, if not the latest.

    bool operator==(const JudgeSettings &) const = default;
};

enum class Stop { Never, WhenDecided };

template <>
struct Names<Stop>
{
    static constexpr std::array all{"never", "when-decided"};
};

struct Experiment
{
    QString name;
    QString suite;
    QStringList tasks; // Empty means all.
    TaskFilter filter;
    std::optional<int> sample;
    qint64 seed = 1;
    QStringList models;
    QStringList agents;
    QList<Condition> conditions{Condition::Dialogue};
    int repeats = 1;
    int workers = 4;
    QString sandbox = "auto";
    ContainerSettings containers;
    Limits limits;
    QString userModel;
    bool selfRevision = true;
    JudgeSettings judge;
    Endpoints endpoints;
    UserSettings userSettings;
    QString referenceRun; // The real conversations that a user writes like, if not the built-in figures.
    QString person;       // Who answers in place of the simulator.
    QMap<QString, AgentProgram> agentPrograms; // By the name under which `agents` lists them.
    std::optional<Fork> fork;
    std::optional<ClusterSettings> cluster; // Unset if it runs on this machine.
    Stop stop = Stop::Never;
    QList<Contrast> contrasts; // The comparisons that stopping waits for. Without any, it is all pairs.
    std::optional<Gate> gate;  // Stopping waits for its verdict instead.

    int episodesAtOnce() const { return workers * (cluster ? cluster->shardsAtOnce() : 1); }
    // Whether one of its agents cannot do without a model.
    bool needsModel() const;
    // The endpoints that its own agents may call besides the run's model.
    QStringList furtherModels() const;
    bool operator==(const Experiment &) const = default;
};

inline constexpr QLatin1String goldAgent("gold");
inline constexpr QLatin1String emptyAgent("empty");

inline bool isCalibration(const QString &agent)
{
    return agent == goldAgent || agent == emptyAgent;
}

// One model, scaffold and condition of an experiment.
struct Run
{
    qint64 id = 0;
    QString name;
    // A launched run has an endpoint's name, or none if it needs no model. In an imported one, these three
    // are any text, and empty if unknown.
    QString model;
    QString agent;
    QString condition;
    QJsonObject provenance;
    qint64 experimentId = 0;
    QString experimentName;
    QString key;
    bool isImported = false;
    bool wasEdited = false;
    bool awaitsSuite = false; // To know the tasks that its list of successes leaves out.
    std::optional<bool> openWeights;
    QString suiteName;         // That an imported run was said to be of.
    qint64 judgeId = 0;        // The version whose scores count.
    QStringList judgedRubrics; // The ids of those that each of its dialogues is to get from that judge.
    QMap<QString, QString> scaleVersions; // Of each added scale, the version whose scores count.
    int place = 0;                        // Among the workspace's runs. Colours are dealt in this order.
    bool isArchived = false;              // Then it is left out wherever runs are not named.

    // Its value, "none" included, on each axis of the user along which its experiment varies.
    QMap<QString, QString> axisValues;
    std::optional<qint64> orderSeed; // Of the order of its tasks. Without one, it is that of its episodes.
    bool hadStopRule = false;        // Its experiment has been allowed to stop once decided.

    // As its provider knows it.
    QString modelId() const { return isImported ? model : provenance["model"]["model"].toString(); }
    // It holds somebody's own conversations with their agent, which have no task or verdict.
    bool isPersonal() const { return provenance["personal"].toBool(); }
    bool isUnder(Condition wanted) const { return condition == nameOf(wanted); }
    bool calibrates() const { return !isImported && isCalibration(agent); }
    // Unset unless its agent is somebody's own program.
    std::optional<AgentKind> agentKind() const;
    bool isExternal() const { return agentKind().has_value(); }
    bool isFork() const { return provenance["fork"].isObject(); }
    // It was generated to measure something of another run, and is listed nowhere.
    bool isProbe() const { return provenance["probe"].isObject(); }
    QString person() const { return provenance["person"].toString(); }
    // What its import has found that bears on its figures, in English.
    QStringList doubts() const;
    // Empty if its user is as usual in that.
    QString userSetting(const QString &axis) const { return provenance["user_settings"][axis].toString(); }
    bool operator==(const Run &) const = default;
};

} // namespace dwb
