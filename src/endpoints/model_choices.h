#pragma once

#include "llm/listed_model.h"

namespace dwb {

// Where the models come from that an experiment can choose among.
struct ModelSources
{
    QList<Endpoint> saved; // Saved endpoints and local models.
    Endpoints providers;
    QMap<QString, QList<ListedModel>> lists; // By provider.
};

struct ModelChoice
{
    Endpoint endpoint; // No other choice has its name.
    QString provider;
    bool lacksTools = false;
    bool hasOtherCharges = false;
};

// The experiment's own endpoints, then the saved ones, then each provider's models. A provider's model is
// left out where one of the former already stands for it.
QList<ModelChoice> modelChoices(const Endpoints &own, const ModelSources &sources);

// The suggested local models whose weights are on this computer.
QList<Endpoint> downloadedModels();

// The name of its provider or preset, or else its host.
QString providerOf(const Endpoint &endpoint, const Endpoints &providers);
// "$0.25 in · $2.00 out", "free" or "price unknown".
QString describePrices(const std::optional<Prices> &prices);
// Numbered, if it is taken.
QString freeEndpointName(const QString &wanted, const QStringList &taken);
// "gpt-5-mini" for "openai/gpt-5-mini".
QString endpointNameFor(const QString &modelId);

} // namespace dwb
