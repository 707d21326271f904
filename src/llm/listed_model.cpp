#include "llm/listed_model.h"

#include <QJsonArray>

namespace dwb {
namespace {

// From a decimal string of dollars for one token.
std::optional<double> perMillionTokens(const QJsonValue &perToken)
{
    // No model costs a cent a token, so a list that says so means another unit.
    constexpr double dearest = 0.01;
    bool isNumber = false;
    const double usd = perToken.toString().toDouble(&isNumber);
    // OpenRouter gives -1 for a router, whose price depends on the model that it picks.
    const bool isPrice = isNumber && usd >= 0 && usd < dearest;
    if (!isPrice)
        return std::nullopt;
    // Rounding takes off what the multiplication adds, as in 0.09999999999999999.
    return QString::number(usd * 1e6, 'g', 12).toDouble();
}

std::optional<Prices> pricesPerToken(const QJsonValue &pricing, const char *inputKey, const char *outputKey)
{
    const std::optional<double> input = perMillionTokens(pricing[inputKey]);
    const std::optional<double> output = perMillionTokens(pricing[outputKey]);
    if (!input || !output)
        return std::nullopt;
    // A zero here stands for a model without a cache, and not for a free cache.
    const double read = perMillionTokens(pricing["input_cache_read"]).value_or(0);
    const double written = perMillionTokens(pricing["input_cache_write"]).value_or(0);
    return Prices{*input, read > 0 ? read : *input, *output,
                  written > 0 ? std::optional(written) : std::nullopt};
}

// Together gives numbers of dollars for a million tokens, and zeros for a model that is rented by the hour.
std::optional<Prices> pricesOfTogether(const QJsonValue &pricing)
{
    const double input = pricing["input"].toDouble();
    const double output = pricing["output"].toDouble();
    if (input <= 0 || output <= 0)
        return std::nullopt;
    const double read = pricing["cached_input"].toDouble();
    return Prices{input, read > 0 ? read : input, output};
}

std::optional<Prices> listedPrices(const QJsonValue &pricing)
{
    if (pricing["prompt"].isString())
        return pricesPerToken(pricing, "prompt", "completion");
    if (pricing["input"].isString())
        return pricesPerToken(pricing, "input", "output");
    if (pricing["hourly"].isDouble())
        return pricesOfTogether(pricing);
    return std::nullopt;
}

ListedModel readListedModel(const QJsonValue &entry)
{
    static const QStringList otherKinds{"audio",  "embedding", "image",      "moderation",
                                        "rerank", "reranking", "transcribe", "video"};
    const QJsonValue pricing = entry["pricing"];
    const QJsonValue parameters = entry["supported_parameters"];
    const bool hasTiers = !pricing["overrides"].toArray().isEmpty() || pricing["input_tiers"].isArray();
    return {.id = entry["id"].toString(entry["name"].toString()),
            .prices = listedPrices(pricing),
            .hasOtherCharges = hasTiers || pricing["request"].toString().toDouble() > 0,
            .lacksTools = parameters.isArray() && !parameters.toArray().contains("tools"),
            .chats = !otherKinds.contains(entry["type"].toString())};
}

} // namespace

QList<ListedModel> readModelList(const QJsonValue &page)
{
    // Together sends a bare array, and Ollama calls its array "models".
    const QJsonArray entries = page.toArray(page["data"].toArray(page["models"].toArray()));
    QList<ListedModel> models;
    for (const QJsonValue entry : entries) {
        if (const ListedModel model = readListedModel(entry); !model.id.isEmpty())
            models << model;
    }
    return models;
}

} // namespace dwb
