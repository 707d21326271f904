#pragma once

#include "llm/endpoint_access.h"

namespace dwb {

// A key has a name such as OPENAI_API_KEY. The environment variable of that name wins, and the system
// keychain comes second, so one experiment file serves both a desktop and a cluster. All of these block,
// and need the main thread to be the caller or to be running its event loop.

// The endpoint with its key, provided that the key may go to that host. A local one is started.
Result<EndpointAccess> unlock(const Endpoint &endpoint, const Cancellation &cancellation);

// The same with a key that has just been typed, and is not stored yet.
Result<EndpointAccess> unlockWith(const Endpoint &endpoint, const QString &key);

Result<void> checkKeyName(const QString &name);
Result<void> storeKey(const QString &name, const QString &key, const Cancellation &cancellation);
// For a computer without a keychain. This process then knows the key, until it is stored or removed.
void holdKeyInMemory(const QString &name, const QString &key);
Result<void> removeKey(const QString &name, const Cancellation &cancellation);

} // namespace dwb
