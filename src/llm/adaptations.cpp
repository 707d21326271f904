#include "llm/adaptations.h"

#include <QRegularExpression>

namespace dwb {

Adaptations adaptationsAskedBy(const QString &refusal)
{
    static const QRegularExpression roles(
        R"(roles must (strictly )?alternate|unexpected role \W*user\W* after|does not support successive user)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression encrypted(
        "encrypted.content.{0,40}(not|un) ?supported"
        "|(unsupported|unknown|invalid).{0,40}(include|reasoning.encrypted_content)\\b",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression schema(
        R"(response.?format|schema|output.(config|format)|text\.format|structured.output|json.mode|grammar|invalid format)",
        QRegularExpression::CaseInsensitiveOption);
    Adaptations asked;
    asked.setFlag(Adaptation::StrictRoles, refusal.contains(roles));
    asked.setFlag(Adaptation::NoEncryptedReasoning, refusal.contains(encrypted));
    asked.setFlag(Adaptation::NoCacheControl, refusal.contains("cache_control"));
    asked.setFlag(Adaptation::NoSchema, refusal.contains(schema));
    return asked;
}

bool isClaudeThroughGateway(const Endpoint &endpoint)
{
    return endpoint.api == "openai-chat" && endpoint.model.section('/', 0, 0).remove('~') == "anthropic";
}

Endpoint adapted(Endpoint endpoint, Adaptations adaptations)
{
    QJsonObject &fields = endpoint.extraBody;
    if (endpoint.api == "openai-responses" && adaptations.testFlag(Adaptation::NoEncryptedReasoning)
        && !fields.contains("include"))
        fields["include"] = QJsonArray();
    if (isClaudeThroughGateway(endpoint) && !adaptations.testFlag(Adaptation::NoCacheControl)
        && !fields.contains("cache_control"))
        fields["cache_control"] = QJsonObject{{"type", "ephemeral"}};
    return endpoint;
}

// The user's words join the message before them. A turn of ours in between would be imitated by the model.
ChatRequest adapted(ChatRequest request, Adaptations adaptations)
{
    using Role = Message::Role;
    if (adaptations.testFlag(Adaptation::NoSchema))
        request.schema.clear();
    if (!adaptations.testFlag(Adaptation::StrictRoles))
        return request;
    QList<Message> joined;
    for (const Message &message : std::as_const(request.messages)) {
        const Role before = joined.isEmpty() ? Role::System : joined.last().role;
        if (message.role == Role::User && before == Role::Tool)
            joined.last().text += "\n\nThe user writes:\n" + message.text;
        else if (message.role == Role::User && before == Role::User)
            joined.last().text += "\n\n" + message.text;
        else
            joined << message;
    }
    request.messages = joined;
    return request;
}

} // namespace dwb
