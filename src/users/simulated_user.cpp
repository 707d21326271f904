#include "users/simulated_user.h"

#include "base/text.h"
#include "core/critique.h"
#include "llm/reading_answers.h"
#include "llm/reasoning.h"

#include <QRegularExpression>

namespace dwb {
namespace {

constexpr int mostWords = 120;

Message heard(const QString &text)
{
    return {.role = Message::Role::User, .text = text};
}

Message spoken(const QString &text)
{
    return {.role = Message::Role::Assistant, .text = text};
}

// A revision that repeats its instructions would show the agent the critique, which may quote the issue.
bool echoes(const QString &text, const QString &instructions)
{
    return std::ranges::any_of(instructions.split('\n'),
                               [&](const QString &line) { return line.size() >= 20 && text.contains(line); });
}

// Small models imitate the prompt's tags, and wrap their whole reply in one.
QString unwrapped(const QString &text)
{
    static const QRegularExpression wrapper(R"(\A<(response|reply|message|answer)>(.*)</\1>\z)",
                                            QRegularExpression::DotMatchesEverythingOption);
    const QRegularExpressionMatch match = wrapper.match(text);
    return match.hasMatch() ? match.captured(2).trimmed() : text;
}

} // namespace

SimulatedUser::SimulatedUser(const Brief &brief, Prompts prompts, ChatClient model)
    : m_prompts(std::move(prompts)), m_model(std::move(model)), m_selfRevision(brief.selfRevision),
      m_values{{"name", brief.cast.name},
               {"persona", brief.cast.persona},
               {"issue", brief.issue.trimmed()},
               {"first_message", brief.firstMessage},
               {"most_words", QString::number(mostWords)}}
{
    m_dialogue.append(
        {.role = Message::Role::System, .text = fillTemplate(m_prompts.text("user/system.md"), m_values)});
    for (const QString &instruction : brief.instructions)
        m_dialogue.first().text += "\n\n" + instruction;
    // Seeing the request as its own turn keeps a model from slipping into the helper's part.
    m_dialogue << heard(m_prompts.text("user/greeting.md")) << spoken(brief.firstMessage);
}

void SimulatedUser::remember(const QList<Event> &history)
{
    QString message;
    bool followsFailure = false;
    for (const Event &event : history) {
        const auto *answer = std::get_if<event::UserMessage>(&event);
        if (const auto *said = std::get_if<event::AgentMessage>(&event))
            message = said->text;
        else if (answer != nullptr && answer->isReply())
            m_dialogue << heard(message) << spoken(answer->text);
        else if (answer != nullptr && answer->source == UserSource::Unavailable && followsFailure)
            m_hasLeft = true;
        followsFailure = std::holds_alternative<event::RequestFailed>(event);
    }
}

Result<QString> SimulatedUser::ask(const QList<Message> &messages, CutOff cutOff)
{
    const auto read = [cutOff](const event::Response &response) -> Result<QString> {
        const QString text = unwrapped(withoutReasoning(response.message.text));
        return cutOff == CutOff::Allowed ? text : usableProse(response, text);
    };
    return at(Tr::tr("Simulated user"), askAndRead<QString>(m_model, {.messages = messages}, read));
}

// If the first message of ordinary length does not fit, the context is too small for the issue itself.
bool SimulatedUser::isFilledByAgent(const QString &message) const
{
    constexpr qsizetype openingMessages = 3;
    return m_dialogue.size() > openingMessages || message.size() > m_dialogue.first().text.size();
}

Result<event::UserMessage> SimulatedUser::reply(const QString &message)
{
    if (!m_hasLeft) {
        Result<event::UserMessage> answer = compose(message);
        m_hasLeft = !answer && answer.error().kind == ErrorKind::ContextOverflow && isFilledByAgent(message);
        // These must not pass for the agent's own failures.
        const QList likeTheAgents{ErrorKind::ContextOverflow, ErrorKind::MalformedReply, ErrorKind::Refused};
        if (!answer && likeTheAgents.contains(answer.error().kind))
            answer.error().kind = ErrorKind::Failed;
        if (!m_hasLeft)
            return answer;
    }
    return UnavailableUser(m_prompts.text("user/unavailable.md")).reply(message);
}

Result<event::UserMessage> SimulatedUser::compose(const QString &message)
{
    event::UserMessage answer{.source = UserSource::Simulator};
    answer.text = DWB_TRY(ask(m_dialogue + QList{heard(message)}, CutOff::Refused));
    if (m_selfRevision) {
        answer.draft = answer.text;
        QHash<QString, QString> values = m_values;
        values["message"] = message;
        values["draft"] = answer.draft;
        values["draft_words"] = QString::number(answer.draft.simplified().count(' ') + 1);
        const Message check = heard(fillTemplate(m_prompts.text("user/critique.md"), values));
        answer.critique =
            DWB_TRY(ask(m_dialogue + QList{heard(message), spoken(answer.draft), check}, CutOff::Allowed));
        // Only a clear OK counts: a critique that cannot be read leads to a revision.
        if (verdictOf(answer.critique) != CritiqueVerdict::Ok) {
            // Asked to rewrite, small models report that they did. So the agent's message is put again.
            values["critique"] = answer.critique;
            const Message again = heard(fillTemplate(m_prompts.text("user/revise.md"), values));
            const QString revised = DWB_TRY(ask(m_dialogue + QList{again}, CutOff::Refused));
            if (!echoes(revised, m_prompts.text("user/revise.md")))
                answer.text = revised;
        }
    }
    m_dialogue << heard(message) << spoken(answer.text);
    return answer;
}

} // namespace dwb
