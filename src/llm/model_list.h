#pragma once

#include "llm/endpoint_access.h"
#include "llm/listed_model.h"

namespace dwb {

// The models that the endpoint's server offers, sorted by id.
Result<QList<ListedModel>> fetchModelList(const EndpointAccess &access, const Cancellation &cancellation);
// Only their ids.
Result<QStringList> listModels(const EndpointAccess &access, const Cancellation &cancellation);

// Whether the server is llama.cpp, and reports that its model's chat template cannot carry tool calls.
bool templateLacksToolCalls(const EndpointAccess &access, const Cancellation &cancellation);

} // namespace dwb
