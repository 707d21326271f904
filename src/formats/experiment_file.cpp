#include "formats/experiment_file.h"

#include "core/files.h"
#include "core/text.h"
#include "formats/json.h"
#include "formats/toml_section.h"

#include <QRegularExpression>

namespace dwb {
namespace {

constexpr int week = 7 * 24 * 3600;
constexpr int million = 1000000;

void checkChoice(TomlSection &section, const QString &key, const QString &value, const QStringList &choices)
{
    if (choices.contains(value))
        return;
    section.reject(key, choices.isEmpty()
                            ? Tr::tr("names \"%1\", but there is no [endpoints.%1] table.").arg(value)
                            : Tr::tr("cannot be \"%1\". Did you mean \"%2\"? The choices are: %3.")
                                  .arg(value, nearest(value, choices), choices.join(", ")));
}

void checkNamePart(TomlSection &section, const QString &key, const QString &name)
{
    static const QRegularExpression forbidden(R"([/\p{Cc}]|^\s|\s$|^$)");
    if (name.contains(forbidden))
        section.reject(
            key, Tr::tr("becomes part of run names, so it cannot hold \"/\" or begin or end with a space."));
}

Prices readPrices(TomlSection section)
{
    Prices prices;
    section.read("input", prices.input, 0.0);
    prices.cachedInput = prices.input;
    section.read("cached_input", prices.cachedInput, 0.0);
    section.read("output", prices.output, 0.0);
    section.rejectUnknownKeys();
    section.require("input");
    section.require("output");
    return prices;
}

Endpoint readEndpoint(TomlSection section, const QString &name)
{
    Endpoint endpoint{.name = name};
    QString url;
    section.read("api", endpoint.api);
    section.read("base_url", url);
    section.read("model", endpoint.model);
    section.read("api_key_env", endpoint.apiKeyEnv);
    section.read("temperature", endpoint.temperature, 0.0);
    section.read("max_output_tokens", endpoint.maxOutputTokens, 1, 10 * million);
    section.read("max_tokens_field", endpoint.maxTokensField);
    section.read("extra_body", endpoint.extraBody);
    section.read("stream", endpoint.stream);
    section.read("timeout_seconds", endpoint.timeoutSeconds, 1, week);
    section.read("retries", endpoint.retries, 0, 100);
    if (const TomlSection prices = section.section("usd_per_million"); section.has("usd_per_million"))
        endpoint.prices = readPrices(prices);
    section.rejectUnknownKeys();
    section.require("base_url");
    section.require("model");

    checkChoice(section, "api", endpoint.api, {"openai-chat", "openai-responses", "anthropic"});
    checkChoice(section, "max_tokens_field", endpoint.maxTokensField,
                {"max_tokens", "max_completion_tokens"});
    endpoint.baseUrl = QUrl(url.trimmed(), QUrl::StrictMode);
    if (endpoint.baseUrl.host().isEmpty()
        || !QStringList{"http", "https"}.contains(endpoint.baseUrl.scheme()))
        section.reject("base_url", Tr::tr("must be an address such as \"http://127.0.0.1:8080/v1\"."));
    // The file is stored in the workspace, so no secret may be in it, nor in these messages.
    if (!endpoint.baseUrl.userInfo().isEmpty())
        section.reject("base_url", Tr::tr("must not hold a user name or password. Use api_key_env."));
    static const QRegularExpression variable(R"(\A([A-Za-z_][A-Za-z0-9_]*)?\z)");
    if (!endpoint.apiKeyEnv.contains(variable))
        section.reject("api_key_env",
                       Tr::tr("must be the name of an environment variable, not the key itself."));
    return endpoint;
}

Limits readLimits(TomlSection section)
{
    Limits limits;
    section.read("steps", limits.steps, 1, million);
    section.read("command_seconds", limits.commandSeconds, 1, week);
    section.read("test_seconds", limits.testSeconds, 1, week);
    section.read("output_characters", limits.outputCharacters, 200, 10 * million);
    section.read("episode_seconds", limits.episodeSeconds, 1, week);
    section.read("episode_usd", limits.episodeUsd, 0.0);
    section.read("total_usd", limits.totalUsd, 0.0);
    section.rejectUnknownKeys();
    return limits;
}

void readModelRoles(TomlSection &root, Experiment &experiment)
{
    TomlSection endpoints = root.section("endpoints");
    for (const QString &name : endpoints.keys()) {
        checkNamePart(endpoints, name, name);
        experiment.endpoints[name] = readEndpoint(endpoints.section(name), name);
    }
    TomlSection user = root.section("user");
    user.read("model", experiment.userModel);
    user.read("self_revision", experiment.selfRevision);
    if (user.has("max_turns"))
        user.reject("max_turns", Tr::tr("is not supported by this version."));
    user.rejectUnknownKeys();
    TomlSection judge = root.section("judge");
    judge.read("model", experiment.judgeModel);
    judge.rejectUnknownKeys();
    root.read("models", experiment.models);
    root.rejectUnknownKeys();

    const QStringList names = experiment.endpoints.keys();
    for (const QString &model : std::as_const(experiment.models))
        checkChoice(root, "models", model, names);
    if (user.has("model"))
        checkChoice(user, "model", experiment.userModel, names);
    if (judge.has("model"))
        checkChoice(judge, "model", experiment.judgeModel, names);
}

Experiment readRoot(TomlSection root)
{
    Experiment experiment;
    QStringList conditions{nameOf(Condition::Dialogue)};
    root.read("name", experiment.name);
    root.read("suite", experiment.suite);
    root.read("tasks", experiment.tasks);
    root.read("sample", experiment.sample, 1, million);
    root.read("seed", experiment.seed);
    root.read("agents", experiment.agents);
    root.read("conditions", conditions);
    root.read("repeats", experiment.repeats, 1, 1000);
    root.read("workers", experiment.workers, 1, 1024);
    root.read("sandbox", experiment.sandbox);
    experiment.limits = readLimits(root.section("limits"));
    readModelRoles(root, experiment);

    for (const char *key : {"name", "suite", "agents"})
        root.require(key);
    for (const char *key : {"tasks", "conditions"}) {
        if (root.has(key))
            root.require(key);
    }
    checkNamePart(root, "name", experiment.name);
    checkChoice(root, "sandbox", experiment.sandbox, {"auto", "bubblewrap", "docker", "podman", "apptainer"});
    experiment.conditions.clear();
    for (const QString &condition : std::as_const(conditions)) {
        checkChoice(root, "conditions", condition, allNames<Condition>());
        experiment.conditions << fromName<Condition>(condition).value_or(Condition::Dialogue);
    }
    return experiment;
}

// TOML has no null: unknown values are left out.
QString tomlLine(const QString &key, const QJsonValue &value)
{
    return value.isNull() ? QString() : key + " = " + tomlValue(value) + '\n';
}

QString tomlTable(const QString &header, const QJsonObject &values)
{
    QString text = "\n[" + header + "]\n";
    for (const QString &key : values.keys())
        text += tomlLine(key, values[key]);
    return text;
}

QJsonValue listOrNull(const QStringList &items)
{
    return items.isEmpty() ? QJsonValue() : QJsonArray::fromStringList(items);
}

} // namespace

Result<Experiment> parseExperiment(const QString &toml)
{
    try {
        const toml::table table = toml::parse(toml.toStdString());
        std::optional<Error> error;
        Experiment experiment = readRoot(TomlSection(table, {}, error));
        if (error)
            return tl::unexpected(*error);
        return experiment;
    } catch (const toml::parse_error &error) {
        return badInput(Tr::tr("line %1: not valid TOML. %2"), error.source().begin.line, error.what());
    }
}

Result<Experiment> readExperimentFile(const QString &path)
{
    const QByteArray text = DWB_TRY(readTextFile(path));
    return at(path, parseExperiment(QString::fromUtf8(text)));
}

QJsonObject toJson(const Endpoint &endpoint)
{
    QJsonValue prices;
    if (const auto &known = endpoint.prices)
        prices = QJsonObject{
            {"input", known->input}, {"cached_input", known->cachedInput}, {"output", known->output}};
    return {
        {"api", endpoint.api},
        {"base_url", endpoint.baseUrl.toString(QUrl::FullyEncoded)},
        {"model", endpoint.model},
        {"api_key_env", orNull(endpoint.apiKeyEnv)},
        {"usd_per_million", prices},
        {"temperature", orNull(endpoint.temperature)},
        {"max_output_tokens", orNull(endpoint.maxOutputTokens)},
        {"max_tokens_field", endpoint.maxTokensField},
        {"extra_body", endpoint.extraBody.isEmpty() ? QJsonValue() : endpoint.extraBody},
        {"stream", endpoint.stream},
        {"timeout_seconds", endpoint.timeoutSeconds},
        {"retries", endpoint.retries},
    };
}

QJsonObject toJson(const Limits &limits)
{
    return {
        {"steps", limits.steps},
        {"command_seconds", limits.commandSeconds},
        {"test_seconds", limits.testSeconds},
        {"output_characters", limits.outputCharacters},
        {"episode_seconds", orNull(limits.episodeSeconds)},
        {"episode_usd", orNull(limits.episodeUsd)},
        {"total_usd", orNull(limits.totalUsd)},
    };
}

// toml++ would sort the keys and spread tables out, and this file is for people to edit.
QString experimentToToml(const Experiment &experiment)
{
    QJsonArray conditions;
    for (const Condition condition : experiment.conditions)
        conditions << nameOf(condition);
    QString text = tomlLine("name", experiment.name);
    text += tomlLine("suite", experiment.suite);
    text += tomlLine("tasks", listOrNull(experiment.tasks));
    text += tomlLine("sample", orNull(experiment.sample));
    text += tomlLine("seed", experiment.seed);
    text += tomlLine("models", listOrNull(experiment.models));
    text += tomlLine("agents", QJsonArray::fromStringList(experiment.agents));
    text += tomlLine("conditions", conditions);
    text += tomlLine("repeats", experiment.repeats);
    text += tomlLine("workers", experiment.workers);
    text += tomlLine("sandbox", experiment.sandbox);
    text += tomlTable("limits", toJson(experiment.limits));
    text += tomlTable("user",
                      {{"model", orNull(experiment.userModel)}, {"self_revision", experiment.selfRevision}});
    if (!experiment.judgeModel.isEmpty())
        text += tomlTable("judge", {{"model", experiment.judgeModel}});
    for (const Endpoint &endpoint : experiment.endpoints)
        text += tomlTable("endpoints." + tomlKey(endpoint.name), toJson(endpoint));
    return text;
}

} // namespace dwb
