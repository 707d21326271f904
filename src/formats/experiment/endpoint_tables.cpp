#include "formats/experiment/endpoint_tables.h"

#include "base/json.h"
#include "formats/experiment/toml_section.h"

#include <QRegularExpression>

namespace dwb {
namespace {

Prices readPrices(TomlSection section)
{
    Prices prices;
    section.read("input", prices.input, 0.0);
    prices.cachedInput = prices.input;
    section.read("cached_input", prices.cachedInput, 0.0);
    section.read("output", prices.output, 0.0);
    section.read("cache_write", prices.cacheWrite, 0.0);
    section.rejectUnknownKeys();
    section.require("input");
    section.require("output");
    return prices;
}

// The file is stored in the workspace, so no secret may be in it, nor in these messages.
QMap<QString, QString> readHeaders(TomlSection &section)
{
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression validName(R"(\A[\w-]+\z)");
    static const QRegularExpression validValue(R"(\A *[!-~][ -~]*\z)");
    static const QRegularExpression framing(R"(\A(host|content-length|content-type|transfer-encoding)\z)",
                                            anyCase);
    static const QRegularExpression secret(R"((auth|authorization|key|token|secret|password|cookie)\z)",
                                           anyCase);
    QJsonObject table;
    section.read("headers", table);
    const QMap<QString, QString> headers = toTextMap(table);
    for (const auto &[name, value] : headers.asKeyValueRange()) {
        if (!name.contains(validName) || !value.contains(validValue))
            section.reject("headers",
                           Tr::tr("must give each header a name and one line of ASCII text in quotes."));
        else if (name.contains(framing))
            section.reject("headers", Tr::tr("cannot set %1.").arg(name));
        else if (name.contains(secret) && !value.contains("{{api_key}}"))
            section.reject("headers",
                           Tr::tr("must not hold a key. In %1, write {{api_key}} for the key of api_key_env.")
                               .arg(name));
        else if (value.contains("{{api_key}}") && !section.has("api_key_env"))
            section.reject("headers", Tr::tr("uses {{api_key}}, but api_key_env names no key."));
    }
    return headers;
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
    endpoint.headers = readHeaders(section);
    section.read("stream", endpoint.stream);
    section.read("timeout_seconds", endpoint.timeoutSeconds, 1, week);
    section.read("retries", endpoint.retries, 0, 100);
    section.read("max_concurrent", endpoint.maxConcurrent, 1, million);
    section.read("requests_per_minute", endpoint.requestsPerMinute, 1, million);
    section.read("tokens_per_minute", endpoint.tokensPerMinute, 1, 1000 * million);
    section.read("context_tokens", endpoint.contextTokens, 1, 100 * million);
    if (const TomlSection prices = section.section("usd_per_million"); section.has("usd_per_million"))
        endpoint.prices = readPrices(prices);
    section.rejectUnknownKeys();
    if (endpoint.isLocal())
        url = "http://127.0.0.1/v1"; // Its port is chosen when it starts.
    else
        section.require("base_url");
    section.require("model");

    section.checkChoice("api", endpoint.api,
                        {"openai-chat", "openai-responses", "anthropic", "ollama", "local"});
    if (endpoint.contextTokens && endpoint.api != "ollama" && !endpoint.isLocal())
        section.reject("context_tokens", Tr::tr("works only with api = \"ollama\" or \"local\"."));
    if (endpoint.isLocal() && !endpoint.apiKeyEnv.isEmpty())
        section.reject("api_key_env", Tr::tr("is not used with api = \"local\"."));
    section.checkChoice("max_tokens_field", endpoint.maxTokensField, {"max_tokens", "max_completion_tokens"});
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

} // namespace

Endpoints readEndpoints(TomlSection &root)
{
    Endpoints endpoints;
    TomlSection tables = root.section("endpoints");
    for (const QString &name : tables.keys()) {
        tables.checkNamePart(name, name);
        endpoints[name] = readEndpoint(tables.section(name), name);
    }
    return endpoints;
}

Result<Endpoints> parseEndpoints(const QString &toml)
{
    return readToml(toml, [](TomlSection root) {
        Endpoints endpoints = readEndpoints(root);
        root.rejectUnknownKeys();
        return endpoints;
    });
}

QString endpointsToToml(const Endpoints &endpoints)
{
    QString text;
    for (const Endpoint &endpoint : endpoints)
        text += tomlTable("endpoints." + tomlKey(endpoint.name), toJson(endpoint));
    return text;
}

QJsonObject toJson(const Endpoint &endpoint)
{
    QJsonObject prices;
    if (const auto &known = endpoint.prices) {
        prices = {{"input", known->input}, {"cached_input", known->cachedInput}, {"output", known->output}};
        if (known->cacheWrite)
            prices["cache_write"] = *known->cacheWrite;
    }
    QJsonObject table{
        {"api", endpoint.api},
        {"base_url", endpoint.baseUrl.toString(QUrl::FullyEncoded)},
        {"model", endpoint.model},
        {"api_key_env", orNull(endpoint.apiKeyEnv)},
        {"usd_per_million", endpoint.prices ? prices : QJsonValue()},
        {"temperature", orNull(endpoint.temperature)},
        {"max_output_tokens", orNull(endpoint.maxOutputTokens)},
        {"max_tokens_field", endpoint.maxTokensField},
        {"extra_body", endpoint.extraBody.isEmpty() ? QJsonValue() : endpoint.extraBody},
        {"stream", endpoint.stream},
        {"timeout_seconds", endpoint.timeoutSeconds},
        {"retries", endpoint.retries},
        {"max_concurrent", orNull(endpoint.maxConcurrent)},
        {"requests_per_minute", orNull(endpoint.requestsPerMinute)},
        {"tokens_per_minute", orNull(endpoint.tokensPerMinute)},
        {"context_tokens", orNull(endpoint.contextTokens)},
    };
    if (!endpoint.headers.isEmpty())
        table["headers"] = toJsonObject(endpoint.headers);
    return table;
}

} // namespace dwb
