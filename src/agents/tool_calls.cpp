#include "agents/tool_calls.h"

#include "base/json.h"

namespace dwb {
namespace {

struct Signature
{
    QStringList required;
    QStringList optional;
};

Result<QMap<QString, QString>> readArguments(const ToolCall &call, const Signature &signature)
{
    const QByteArray text = call.arguments.trimmed().isEmpty() ? "{}" : call.arguments.toUtf8();
    const QJsonValue parsed = DWB_TRY(at("the arguments of " + call.name, parseJson(text)));
    if (!parsed.isObject())
        return badInput("the arguments of %1 must be a JSON object.", call.name);
    const QJsonObject arguments = parsed.toObject();
    const QStringList known = signature.required + signature.optional;
    for (const QString &name : arguments.keys()) {
        // Ignoring it could do harm: an edit with "old_str" would overwrite the whole file.
        if (!known.contains(name))
            return badInput("%1 has no argument \"%2\". It takes: %3.", call.name, name, known.join(", "));
        if (!arguments[name].isString() && !arguments[name].isNull())
            return badInput("the argument \"%1\" of %2 must be a string.", name, call.name);
    }
    for (const QString &name : signature.required) {
        if (!arguments[name].isString())
            return badInput("%1 needs the argument \"%2\".", call.name, name);
    }
    return toTextMap(arguments);
}

} // namespace

Result<Action> parseToolCall(const ToolCall &call)
{
    if (call.name == "bash")
        return tool::Bash{DWB_TRY(readArguments(call, {{"command"}}))["command"]};
    if (call.name == "edit") {
        const auto arguments = DWB_TRY(readArguments(call, {{"path", "new_text"}, {"old_text"}}));
        return tool::Edit{arguments["path"], arguments["old_text"], arguments["new_text"]};
    }
    if (call.name == "message_user")
        return tool::MessageUser{DWB_TRY(readArguments(call, {{"message"}}))["message"]};
    if (call.name == "finish")
        return tool::Finish{DWB_TRY(readArguments(call, {.optional = {"message"}}))["message"]};
    return badInput("there is no tool \"%1\". The tools are bash, edit, message_user and finish.", call.name);
}

} // namespace dwb
