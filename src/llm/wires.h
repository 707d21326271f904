#pragma once

#include "base/http.h"
#include "llm/endpoint_access.h"
#include "llm/wire.h"

namespace dwb {

// Chat Completions, as OpenAI and most other servers speak it.
extern const Wire openAiChat;

// Anthropic's Messages, with thinking blocks replayed and the prompt cached.
extern const Wire anthropicMessages;

// Ollama's own protocol, which can be told to refuse a prompt that does not fit.
extern const Wire ollamaChat;

// Through Chat Completions, and in old versions, Ollama instead drops the oldest messages, the task among
// them, and says nothing. Given such a reply, this is an error unless the request surely fitted.
Result<void> checkOllamaKeptEverything(HttpClient &network, const EndpointAccess &access,
                                       qsizetype requestBytes, const Cancellation &cancellation);

// OpenAI's Responses, without state on the server: reasoning comes back encrypted and is replayed.
extern const Wire openAiResponses;

} // namespace dwb
