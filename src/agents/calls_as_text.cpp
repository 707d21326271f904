#include "agents/tool_calls.h"

#include <QRegularExpression>

#include <array>

namespace dwb {
namespace {

// In a pattern, NAME stands for any of our tools, and ARGUMENT for any of their arguments.
QRegularExpression callPattern(QString pattern)
{
    pattern.replace("NAME", "(?:bash|edit|message_user|finish)");
    pattern.replace("ARGUMENT", "(?:command|path|message)");
    return QRegularExpression(pattern, QRegularExpression::MultilineOption);
}

bool matchesAny(const QString &text, const auto &patterns)
{
    return std::ranges::any_of(patterns,
                               [&](const QRegularExpression &pattern) { return text.contains(pattern); });
}

// The forms that chat templates give calls. No message has these, whatever else it says.
bool hasFormOfCall(const QString &text)
{
    static const std::array forms{
        callPattern(R"re((?i:<[^<>\s]{0,16}(tool.?(call|use)|function.?call|python_tag)[^<>\s]{0,20}>))re"
                    R"re(\s{0,20}([{<\[]|call:|NAME\b|\z))re"),
        callPattern(R"re(\[TOOL_CALLS\]\s?[\w\[]|(<function=|invoke name="|<function name=")NAME\b)re"),
        callPattern(R"re(\bto=functions\.NAME|^```tool_(code|call)|^Action: *NAME\s{1,9}Action Input:)re"),
        callPattern(R"re(["'](name|tool|tool_name)["']: ?["'](functions\.)?NAME["'],\s{0,20})re"
                    R"re(["'](arguments|parameters|args|input)["'])re"),
        callPattern(R"re(^\[?message_user\s?[({]|^<message_user>)re")};
    return matchesAny(text, forms);
}

// A message may quote any of these, but then it asks something about them.
bool looksLikeCall(const QString &text)
{
    static const std::array forms{
        callPattern(R"re(["'](arguments|parameters|args|action_input)["']: ?\{\s{0,20}["']ARGUMENT["'])re"),
        callPattern(R"re(\{\s{0,20}"(name|tool|action)": ?"NAME"\s{0,20}(\}|,\s{0,20}"(command|path)"))re"),
        callPattern(R"re(\{\s{0,20}"NAME": ?\{|^\{\s{0,20}"command":|\A(```\w*\n)?\{\s{0,20}"ARGUMENT":)re"),
        callPattern(R"re((^\[?|: )NAME ?(\(ARGUMENT ?=|(\(|\[ARGS\]|: ?)?\{\s{0,20}"ARGUMENT"))re"),
        callPattern(R"re(^bash\(["']|\Afinish\(|^<(execute_)?NAME(>| ARGUMENT=))re")};
    return matchesAny(text, forms);
}

// The model sets out a command and waits for its output. A report or a request to the user has other words.
bool awaitsItsCommand(const QString &text, const QString &prose)
{
    static const QRegularExpression shellFence("^```(bash|sh|shell)$", QRegularExpression::MultilineOption);
    static const QRegularExpression intent(R"(\b(let me|let's|I'll|I will|I need to|thought:))",
                                           QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression address(R"(\b(you|your|please)\b)",
                                            QRegularExpression::CaseInsensitiveOption);
    if (!text.endsWith("```") || !text.contains(shellFence))
        return false;
    return prose.trimmed().isEmpty() || (prose.contains(intent) && !prose.contains(address));
}

QString outsideFences(const QString &text)
{
    const QStringList parts = text.split("```");
    QString prose;
    for (qsizetype index = 0; index < parts.size(); index += 2)
        prose += parts[index];
    return prose;
}

} // namespace

bool holdsCallAsText(const QString &text)
{
    static const QRegularExpression question(QStringLiteral(R"([?？](\s|\z))"));
    const QString reply = text.trimmed();
    if (hasFormOfCall(reply))
        return true;
    const QString prose = outsideFences(reply);
    return !prose.contains(question) && (looksLikeCall(reply) || awaitsItsCommand(reply, prose));
}

} // namespace dwb
