#include "formats/runs/scaffold_text.h"

#include "formats/runs/episode_values.h"

#include <QRegularExpression>

namespace dwb {
namespace {

// The text from `start` to the closing tag, or to the end if the model was stopped before that tag.
QString bodyOfElement(const QString &text, qsizetype &start, const QString &name)
{
    const QString closingTag = "</" + name + '>';
    const qsizetype end = text.indexOf(closingTag, start);
    const QString body = text.mid(start, end < 0 ? -1 : end - start);
    start = end < 0 ? text.size() : end + closingTag.size();
    return body.trimmed();
}

JsonMap parametersIn(const QString &body)
{
    static const QRegularExpression opening(R"re(<parameter(?:=| name=")([\w-]+)"?>)re");
    JsonMap parameters;
    qsizetype place = 0;
    for (auto match = opening.match(body); match.hasMatch(); match = opening.match(body, place)) {
        place = match.capturedEnd();
        parameters[match.captured(1)] = bodyOfElement(body, place, "parameter");
    }
    return parameters;
}

WrittenCall callOfElement(const QString &element, const QString &tool, const QString &body)
{
    if (!tool.isEmpty())
        return {tool, parametersIn(body)};
    if (element.startsWith("execute_"))
        return {element.section('_', 1), JsonMap{{"command", body}}};
    const Json call = Json::parse(body.toUtf8()).value_or(Json());
    if (!call["name"].isString())
        return {element, body};
    return {call["name"].toString(), call["arguments"]};
}

// A question with the answers that it offers, which are lettered as alternatives.
QString questionWithOptions(const Json &question)
{
    constexpr qsizetype mostLetters = 8;
    QStringList lines{question.toString(question["question"].toString())};
    for (const Json &option : question["options"].toArray()) {
        const QChar letter(u'a' + static_cast<int>(std::min(lines.size(), mostLetters)) - 1);
        QStringList parts{option.toString(option["label"].toString()), option["description"].toString()};
        parts.removeAll(QString());
        lines << letter + (") " + parts.join(": ").simplified());
    }
    return lines.join("\n");
}

} // namespace

bool isNudge(const QString &text)
{
    static const QRegularExpression nudge(
        R"(\A\s*(Please continue working on the task|The task appears incomplete|)"
        R"(Please proceed to the next step using your best judgement|Your submission was incorrect))");
    return text.contains(nudge);
}

bool isFeedback(const QString &text)
{
    static const QRegularExpression feedback(
        R"(\A\s*(<(returncode|exception|output|observation|tool_result|tool_response|function_results)\b|)"
        R"((?i:observation):|EXECUTION RESULT of|New Terminal Output:|\[Request interrupted by user|)"
        R"(Format error|Please always provide EXACTLY ONE action|Previous response had parsing errors))");
    return text.contains(feedback);
}

QString withoutAddedContext(const QString &text)
{
    static const QRegularExpression opening(R"(\G\s*<(system-reminder|ide_\w+)>)");
    qsizetype place = 0;
    for (auto match = opening.match(text); match.hasMatch(); match = opening.match(text, place)) {
        place = match.capturedEnd();
        bodyOfElement(text, place, match.captured(1));
    }
    return place == 0 ? text : text.mid(place).trimmed();
}

bool isAddedToLog(const QString &text)
{
    static const QRegularExpression fixedWords(
        R"(\A\s*(This session is being continued from|Caveat: The messages below|Base directory for this skill|)"
        R"(System: Please continue\.|)"
        R"(\[Image: |Tool loaded\.\s*\z|# AGENTS\.md instructions for|Warning: apply_patch was requested))");
    static const QRegularExpression opening(R"(\A\s*</?([A-Za-z][\w-]*))");
    // A person may well begin with HTML or XML, whose names seldom have a dash or an underscore.
    const QString tag = opening.match(text).captured(1);
    const bool isMarkup =
        tag.contains('-') || tag.contains('_') || QStringList{"image", "skill", "INSTRUCTIONS"}.contains(tag);
    return isMarkup || text.contains(fixedWords);
}

QString wordsOfRefusal(const QString &output)
{
    static const QLatin1String lead("To tell you how to proceed, the user said:");
    const qsizetype place = output.startsWith("The user doesn't want to") ? output.indexOf(lead) : -1;
    return place < 0 ? QString() : output.mid(place + lead.size()).trimmed();
}

WrittenStep callsWrittenIn(const QString &text)
{
    // A tag that is followed by ordinary words is being talked about.
    static const QRegularExpression opening(
        R"re((?:<(?:tool_call|function_calls)>\s*+)?<(?|(function)=([\w.-]+)>(?=\s*+(?:<|\z))|(invoke) name="([\w.-]+)">|)re"
        R"re((tool_call|tool_use)(?: id="[^"]*")?>(?=\s*+\{)|(execute_bash|execute_ipython)>))re");
    WrittenStep step{text};
    qsizetype place = 0;
    qsizetype backticks = 0;
    for (auto match = opening.match(text); match.hasMatch(); match = opening.match(text, place)) {
        backticks += QStringView(text).sliced(place, match.capturedStart() - place).count(u'`');
        place = match.capturedEnd();
        // So is one inside code.
        if (backticks % 2 == 1)
            continue;
        if (step.calls.isEmpty())
            step.words = text.left(match.capturedStart()).trimmed();
        const QString body = bodyOfElement(text, place, match.captured(1));
        step.calls << callOfElement(match.captured(1), match.captured(2), body);
    }
    return step;
}

QString fencedCommandIn(const QString &text)
{
    static const QRegularExpression opening(R"(```(?:bash|mswea_bash_command)\s*\n)");
    const QRegularExpressionMatch match = opening.match(text);
    const qsizetype end = match.hasMatch() ? text.indexOf("\n```", match.capturedEnd()) : -1;
    return end < 0 ? QString() : text.mid(match.capturedEnd(), end - match.capturedEnd());
}

bool asksUser(const QString &tool)
{
    // A tool from an MCP server has the server's name before its own.
    static const QRegularExpression asking(
        R"((\A|__|[./])(message_?user|request_?user_?input|)"
        R"(ask_?(the_)?(user|human)(_?question)?|ask_?(followup_?)?question|ask_?(for_)?clarification)\z)",
        QRegularExpression::CaseInsensitiveOption);
    return tool.contains(asking);
}

QString questionIn(const Json &arguments)
{
    const Json given =
        arguments.isString() ? Json::parse(arguments.toString().toUtf8()).value_or(arguments) : arguments;
    if (given.isString())
        return given.toString();
    QStringList questions;
    for (const Json &question : given["questions"].toArray())
        questions << questionWithOptions(question);
    if (given["question"].isString())
        questions << questionWithOptions(given);
    for (const char *name : {"message", "questions", "text", "prompt", "query", "content"}) {
        if (questions.isEmpty() && !textOf(given[name]).isEmpty())
            questions << textOf(given[name]);
    }
    return questions.join("\n\n");
}

QString answerIn(const QString &result)
{
    // Claude Code repeats each question before its answer.
    static const QRegularExpression quoted(R"re("="(.*?)"(?=, "|\. | user notes: | selected |\.?\z))re",
                                           QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression heading(R"(\A\s*(OBSERVATION:|EXECUTION RESULT of \[\w+\]:)\s*)");
    QStringList answers;
    for (const QRegularExpressionMatch &match : quoted.globalMatch(result))
        answers << match.captured(1);
    // Codex lists the answers under the questions' ids.
    const Json listed = Json::parse(result.toUtf8()).value_or(Json());
    for (const Json &answer : listed["answers"].toObject())
        answers << answer.toString(textOf(answer["answers"]));
    return answers.isEmpty() ? QString(result).remove(heading) : answers.join('\n');
}

} // namespace dwb
