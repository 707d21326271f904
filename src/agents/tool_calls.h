#pragma once

#include "base/result.h"
#include "core/message.h"

#include <variant>

#include <QString>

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

// Whether a reply's text is a tool call that the server did not recognise, and so no message for the user.
bool holdsCallAsText(const QString &text);

} // namespace dwb
