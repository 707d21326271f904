#include "agents/tool_calls.h"

#include "formats/json.h"

#include <QRegularExpression>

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

bool holdsCallAsText(const QString &text)
{
    const auto pattern = [](const char *words) {
        return QRegularExpression(QString(words).replace("NAME", "(bash|edit|message_user|finish)"));
    };
    // A message may speak of such things in `code spans`.
    static const QRegularExpression codeSpan(R"((?<!`)`[^`\n]+`(?!`))");
    static const std::array forms{
        // The marks that chat templates put around calls.
        pattern(
            R"(<\|?/?(\w+:)?(tool_calls?|function_calls?|tool_use|python_tag)[|_>\s]|\[TOOL_CALLS\]|tool.call.begin)"),
        pattern(
            R"(<(function=|invoke name="|function name=")NAME\b|\bto=functions\.NAME|```tool_(code|call))"),
        // A call as JSON, as a function, or as a tag.
        pattern(R"(["'](name|tool|function|action|tool_name)["']\s*:\s*["'](functions\.)?NAME["'][^{]{0,200})"
                R"((["'](arguments|parameters|args|input|action_input|command|message|path)["']))"),
        pattern(R"(["'](arguments|parameters)["']\s*:[^\n]{0,2000}["']name["']\s*:\s*["']NAME["'])"),
        pattern(
            R"re((?m)^\W{0,3}NAME\s*(\(\s*(command|message|path)\s*=|(\(|\[ARGS\]|:)?\s*\{\s*"(command|message|path)"))re"),
        pattern(R"((?s)<NAME>.*</\1>)"),
        // Nothing but a call's arguments, or nothing but a command.
        pattern(R"re((?s)\A(```\w*\s*)?\{\s*"(command|path|message)"\s*:.*\}\s*(```)?\z)re"),
        pattern(R"(\A```(bash|sh|shell)\n[^`]+```\z)")};
    const QString prose = QString(text).remove(codeSpan).trimmed();
    return std::ranges::any_of(forms, [&](const QRegularExpression &form) { return prose.contains(form); });
}

} // namespace dwb
