#pragma once

#include "base/result.h"
#include "formats/runs/transcript_builder.h"

namespace dwb {

// The little that differs between the tools that keep a list of messages.
enum class Dialect {
    Chat,       // Each of the agent's messages is a step.
    Autonomous, // There is no user, so all that follows the task in the user's role is output.
    PersonalLog // A step may be spread over several messages, and the tool adds its own in the user's role.
};

// The one reader of messages. It takes OpenAI's chat messages, the items of its Responses API, Anthropic's
// blocks, and the variants of these that Inspect, tau2 and ShareGPT write.
Result<void> readMessage(const Json &given, Dialect dialect, TranscriptBuilder &transcript);
Result<void> readMessages(const JsonList &messages, Dialect dialect, TranscriptBuilder &transcript);

// Whether a file that starts with this record is a bare list of messages.
bool isMessage(const JsonMap &record);

} // namespace dwb
