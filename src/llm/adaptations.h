#pragma once

#include "llm/wire.h"

#include <QFlags>

namespace dwb {

// What only some servers demand, and cannot be asked about. A server's refusal shows that it needs one, costs
// nothing, and the request is then sent again in that form.
enum class Adaptation {
    StrictRoles = 1,          // Mistral's templates: no user message after a tool's result, or after another.
    NoEncryptedReasoning = 2, // OpenAI's models that do not reason.
    NoCacheControl = 4,       // Gateways that serve Claude, but do not know OpenRouter's field.
    NoSchema = 8,             // Servers and models without structured output.
};
using Adaptations = QFlags<Adaptation>;
// Of those that an agent's request can have, which never has a schema.
inline constexpr int adaptationCombinations = 8;

// None if the refusal is of another kind.
Adaptations adaptationsAskedBy(const QString &refusal);

// The endpoint, with the fields that its requests get by default under these adaptations.
Endpoint adapted(Endpoint endpoint, Adaptations adaptations);
ChatRequest adapted(ChatRequest request, Adaptations adaptations);

// Whether it is Claude under the name that OpenRouter gives it. That is cached only when asked to be.
bool isClaudeThroughGateway(const Endpoint &endpoint);

} // namespace dwb
