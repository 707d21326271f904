#pragma once

#include "base/result.h"
#include "core/message.h"

#include <variant>

namespace dwb {

namespace tool {

struct Bash
{
    QString command;
};

struct Edit
{
    QString path;
    QString oldText; // Empty to write the whole file.
    QString newText;
};

struct MessageUser
{
    QString message;
};

struct Finish
{
    QString message;
};

} // namespace tool

using Action = std::variant<tool::Bash, tool::Edit, tool::MessageUser, tool::Finish>;

// An error's message is for the model, and so is not translated.
Result<Action> parseToolCall(const ToolCall &call);

} // namespace dwb
