#include "users/simulated_user.h"

#include "core/text.h"

#include <QRegularExpression>

namespace dwb {
namespace {

constexpr int mostWords = 120;
constexpr int triesForAnyText = 3;

Message heard(const QString &text)
{
    return {.role = Message::Role::User, .text = text};
}

Message spoken(const QString &text)
{
    return {.role = Message::Role::Assistant, .text = text};
}

// Only a clear OK counts: a critique that cannot be read leads to a revision.
bool approves(const QString &critique)
{
    static const QRegularExpression verdict(R"(VERDICT\W*(OK|REVISE)\b)",
                                            QRegularExpression::CaseInsensitiveOption);
    QString last;
    for (const QRegularExpressionMatch &match : verdict.globalMatch(critique))
        last = match.captured(1);
    return last.toUpper() == "OK";
}

// Some servers leave a model's reasoning in its text, and that may quote the whole issue.
QString withoutReasoning(const QString &text)
{
    const QString after = text.section("</think>", -1).trimmed();
    return after.startsWith("<think>") ? QString() : after;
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
}

Result<QString> SimulatedUser::ask(const QList<Message> &aside)
{
    for (int tries = 0; tries < triesForAnyText; ++tries) {
        Result<event::Response> response =
            at(Tr::tr("Simulated user"), m_model.complete({.messages = m_dialogue + aside}));
        if (!response) {
            // The simulator's overflow is no failure of the agent's.
            if (response.error().kind == ErrorKind::ContextOverflow)
                response.error().kind = ErrorKind::Failed;
            return tl::unexpected(response.error());
        }
        if (QString text = withoutReasoning(response->message.text); !text.isEmpty())
            return text;
    }
    return fail(ErrorKind::Failed, Tr::tr("The simulated user's model gave only empty replies."));
}

Result<event::UserMessage> SimulatedUser::reply(const QString &message)
{
    m_dialogue << heard(message);
    event::UserMessage answer{.source = UserSource::Simulator};
    answer.text = DWB_TRY(ask({}));
    if (m_selfRevision) {
        answer.draft = answer.text;
        QHash<QString, QString> values = m_values;
        values["message"] = message;
        values["draft"] = answer.draft;
        values["draft_words"] = QString::number(answer.draft.simplified().count(' ') + 1);
        QList<Message> aside{spoken(answer.draft),
                             heard(fillTemplate(m_prompts.text("user/critique.md"), values))};
        answer.critique = DWB_TRY(ask(aside));
        if (!approves(answer.critique)) {
            aside << spoken(answer.critique) << heard(fillTemplate(m_prompts.text("user/revise.md"), values));
            answer.text = DWB_TRY(ask(aside));
        }
    }
    m_dialogue << spoken(answer.text);
    return answer;
}

} // namespace dwb
