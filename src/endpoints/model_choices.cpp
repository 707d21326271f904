#include "endpoints/model_choices.h"

#include "base/language.h"
#include "endpoints/local/models.h"
#include "endpoints/saved_endpoints.h"

#include <QRegularExpression>

namespace dwb {
namespace {

bool isSameServer(const Endpoint &a, const Endpoint &b)
{
    return a.baseUrl.matches(b.baseUrl, QUrl::StripTrailingSlash) && a.isLocal() == b.isLocal();
}

// Cents, and more digits only where the price has them.
QString priceText(double usd)
{
    const bool isWholeCents = QString::number(usd, 'f', 4).endsWith("00") && (usd == 0 || usd >= 0.01);
    const QLocale locale = shownLocale();
    return '$' + (isWholeCents ? locale.toString(usd, 'f', 2) : locale.toString(usd, 'g', 4));
}

} // namespace

QList<ModelChoice> modelChoices(const Endpoints &own, const ModelSources &sources)
{
    QList<ModelChoice> choices;
    QStringList names;
    const auto add = [&](ModelChoice choice) {
        choice.endpoint.name = freeEndpointName(choice.endpoint.name, names);
        names << choice.endpoint.name;
        choices << choice;
    };
    for (const Endpoint &endpoint : own)
        add({endpoint, providerOf(endpoint, sources.providers)});
    for (const Endpoint &endpoint : sources.saved) {
        const auto isCopy = [&](ModelChoice choice) {
            choice.endpoint.name = endpoint.name;
            return choice.endpoint == endpoint;
        };
        if (std::ranges::none_of(choices, isCopy))
            add({endpoint, providerOf(endpoint, sources.providers)});
    }

    const qsizetype unlisted = choices.size();
    for (const Endpoint &provider : sources.providers) {
        QHash<QString, int> uses;
        for (const ListedModel &model : sources.lists.value(provider.name))
            ++uses[endpointNameFor(model.id)];
        for (const ListedModel &model : sources.lists.value(provider.name)) {
            const auto end = choices.begin() + unlisted;
            const auto known = std::find_if(choices.begin(), end, [&](const ModelChoice &choice) {
                return choice.endpoint.model == model.id && isSameServer(choice.endpoint, provider);
            });
            if (known != end) {
                known->lacksTools = model.lacksTools;
                known->hasOtherCharges = model.hasOtherCharges;
                continue;
            }
            Endpoint endpoint = provider;
            // The makers' names tell lab/alpha from other/alpha.
            const bool isShared = uses.value(endpointNameFor(model.id)) > 1;
            endpoint.name = endpointNameFor(isShared ? QString(model.id).replace('/', '-') : model.id);
            endpoint.model = model.id;
            endpoint.prices = model.prices;
            add({endpoint, provider.name, model.lacksTools, model.hasOtherCharges});
        }
    }
    return choices;
}

QList<Endpoint> downloadedModels()
{
    QList<Endpoint> endpoints;
    for (const LocalModel &model : suggestedModels()) {
        if (!weightsOf(model.name).isEmpty())
            endpoints << localEndpoint(model.name);
    }
    return endpoints;
}

QString providerOf(const Endpoint &endpoint, const Endpoints &providers)
{
    if (endpoint.isLocal())
        return Tr::tr("This computer");
    for (const Endpoint &provider : providers) {
        if (isSameServer(endpoint, provider))
            return provider.name;
    }
    // Any server may listen at the address of a preset for one's own.
    for (const Preset &preset : endpointPresets()) {
        if (!preset.endpoint.apiKeyEnv.isEmpty() && isSameServer(endpoint, preset.endpoint))
            return preset.title;
    }
    return endpoint.baseUrl.authority();
}

QString describePrices(const std::optional<Prices> &prices)
{
    if (!prices)
        return Tr::tr("price unknown");
    if (prices->isFree())
        return Tr::tr("free");
    return Tr::tr("%1 in · %2 out").arg(priceText(prices->input), priceText(prices->output));
}

QString freeEndpointName(const QString &wanted, const QStringList &taken)
{
    QString name = wanted;
    for (int number = 2; taken.contains(name); ++number)
        name = withArgs("%1-%2", wanted, number);
    return name;
}

QString endpointNameFor(const QString &modelId)
{
    static const QRegularExpression control(R"(\p{C})");
    const QString name = modelId.section('/', -1, -1, QString::SectionSkipEmpty).remove(control).simplified();
    return name.isEmpty() ? "model" : name;
}

} // namespace dwb
