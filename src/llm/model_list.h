#pragma once

#include "llm/endpoint_access.h"

namespace dwb {

// The names of the models that the endpoint's server offers, sorted.
Result<QStringList> listModels(const EndpointAccess &access, const Cancellation &cancellation);

// Whether the server is llama.cpp, and reports that its model's chat template cannot carry tool calls.
bool templateLacksToolCalls(const EndpointAccess &access, const Cancellation &cancellation);

} // namespace dwb
