#include "endpoints/providers.h"

#include "endpoints/api_keys.h"
#include "endpoints/saved_endpoints.h"
#include "llm/model_list.h"

#include <QRegularExpression>

namespace dwb {
namespace {

Result<QList<ListedModel>> fetchChatModels(const EndpointAccess &access, const Cancellation &cancellation)
{
    QList<ListedModel> models = DWB_TRY(fetchModelList(access, cancellation));
    models.removeIf([](const ListedModel &model) { return !model.chats; });
    return models;
}

} // namespace

Result<QList<ListedModel>> chatModelsOf(const Endpoint &provider, const Cancellation &cancellation)
{
    const EndpointAccess access = DWB_TRY(unlock(provider, cancellation));
    return fetchChatModels(access, cancellation);
}

Result<ConnectedProvider> connectProvider(const Endpoint &provider, const QString &key,
                                          const Cancellation &cancellation)
{
    Endpoints providers = DWB_TRY(loadProviders());
    const EndpointAccess access =
        DWB_TRY(key.isEmpty() ? unlock(provider, cancellation) : unlockWith(provider, key));
    ConnectedProvider connected{provider};
    connected.models = DWB_TRY(fetchChatModels(access, cancellation));

    const Result<void> stored =
        key.isEmpty() ? Result<void>() : storeKey(provider.apiKeyEnv, key, cancellation);
    if (cancellation.isCancelled())
        return cancelled();
    if (!stored) {
        holdKeyInMemory(provider.apiKeyEnv, key);
        connected.warning = Tr::tr("%1 The key is known only until you quit. To keep it, and to let "
                                   "experiments go on without the window, set the environment variable %2.")
                                .arg(stored.error().message, provider.apiKeyEnv);
    }
    providers[provider.name] = provider;
    DWB_TRY(saveProviders(providers));
    return connected;
}

Result<void> disconnectProvider(const QString &name)
{
    Endpoints providers = DWB_TRY(loadProviders());
    providers.remove(name);
    return saveProviders(providers);
}

QString keyNameFor(const QString &providerName)
{
    QString name = providerName.toUpper() + "_API_KEY";
    name.replace(QRegularExpression("[^A-Z0-9]+"), "_");
    return name.front().isDigit() ? '_' + name : name;
}

} // namespace dwb
