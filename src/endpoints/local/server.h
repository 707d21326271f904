#pragma once

#include "llm/endpoint_access.h"

namespace dwb {

// Starts llama-server on loopback, with a key of its own, and waits until it has loaded the model. Endpoints
// that are served alike share one, which stops with the last of them. It downloads nothing.
Result<EndpointAccess> serveLocally(const Endpoint &endpoint, const Cancellation &cancellation);

} // namespace dwb
