#pragma once

#include "base/cancellation.h"
#include "base/result.h"
#include "llm/listed_model.h"

namespace dwb {

// A provider is an endpoint without a model of its own. These block, as the functions for keys do.

// Those of its models that can hold a conversation.
Result<QList<ListedModel>> chatModelsOf(const Endpoint &provider, const Cancellation &cancellation);

struct ConnectedProvider
{
    Endpoint provider;
    QList<ListedModel> models;
    QString warning; // Set if the key could not be stored.
};

// Asks for its models, and only then keeps the provider and the key. Without a key, it uses the one that the
// environment or the keychain has.
Result<ConnectedProvider> connectProvider(const Endpoint &provider, const QString &key,
                                          const Cancellation &cancellation);
// Its key stays in the keychain, since experiments may still need it.
Result<void> disconnectProvider(const QString &name);

// "MY_LAB_API_KEY" for "My lab".
QString keyNameFor(const QString &providerName);

} // namespace dwb
