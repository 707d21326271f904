#pragma once

#include "llm/wire.h"

namespace dwb {

// Chat Completions, as OpenAI and most other servers speak it.
extern const Wire openAiChat;

} // namespace dwb
