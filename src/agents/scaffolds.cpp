#include "agents/scaffolds.h"

#include "base/json.h"
#include "base/text.h"

#include <QRegularExpression>

namespace dwb {

event::Instructions instructionsFor(const QString &scaffold, const Prompts &prompts, const Limits &limits)
{
    QHash<QString, QString> values{{"steps", QString::number(limits.steps)},
                                   {"command_seconds", QString::number(limits.commandSeconds)}};
    values["workplace"] = fillTemplate(prompts.text("workplace.md"), values);
    return {.systemPrompt = fillTemplate(prompts.text("agents/" + scaffold + ".md"), values),
            .tools = parseJson(prompts.text("tools.json").toUtf8()).value_or(QJsonValue()).toArray()};
}

SplitText splitChecklist(const QString &text)
{
    // A model may forget the closing tag, or be cut off before it.
    static const QRegularExpression block(R"(<checklist\b[^>]*>(.*?)(?:</checklist\s*>|\z))",
                                          QRegularExpression::DotMatchesEverythingOption
                                              | QRegularExpression::CaseInsensitiveOption);
    SplitText split{.text = QString(text).remove(block).trimmed()};
    for (const QRegularExpressionMatch &match : block.globalMatch(text))
        split.checklist = match.captured(1).trimmed();
    return split;
}

} // namespace dwb
