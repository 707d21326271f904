#include "users/simulated_user.h"

#include "base/text.h"
#include "core/critique.h"
#include "core/reply_features.h"
#include "core/review.h"
#include "llm/reading_answers.h"
#include "llm/reasoning.h"
#include "users/casting.h"
#include "users/fact_answers.h"
#include "users/habits.h"

#include <QRegularExpression>

namespace dwb {
namespace {

constexpr qsizetype openingMessages = 3;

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

SimulatedUser::SimulatedUser(Brief brief, Prompts prompts, ChatClient model)
    : m_brief(std::move(brief)), m_prompts(std::move(prompts)), m_model(std::move(model))
{
    m_dialogue.append({.role = Message::Role::System});
    writeSystemPrompt();
    // Seeing the request as its own turn keeps a model from slipping into the helper's part.
    m_dialogue << heard(m_prompts.text("user/greeting.md")) << spoken(m_brief.firstMessage);
}

// Beliefs and late facts join the issue, or the user's own check would fault them as invented.
QHash<QString, QString> SimulatedUser::values() const
{
    const event::UserCast &cast = m_brief.cast;
    QStringList knowledge{m_brief.issue.trimmed()};
    if (!cast.falseBeliefs.isEmpty())
        knowledge << fillTemplate(m_prompts.text("variants/false-beliefs.md"),
                                  {{"beliefs", asBullets(cast.falseBeliefs)}});
    if (m_hasSeenWork && !cast.lateFacts.isEmpty())
        knowledge << fillTemplate(m_prompts.text("variants/late-facts.md"),
                                  {{"facts", asBullets(cast.lateFacts)}});
    return {{"name", cast.name},
            {"persona", cast.persona},
            {"issue", knowledge.join("\n\n")},
            {"first_message", m_brief.firstMessage},
            {"most_words", QString::number(m_brief.mostWords)}};
}

QHash<QString, QString> SimulatedUser::valuesWith(const QString &draft, const QString &message) const
{
    QHash<QString, QString> all = values();
    all.insert(
        {{"message", message}, {"draft", draft}, {"draft_words", QString::number(wordCountOf(draft))}});
    return all;
}

void SimulatedUser::writeSystemPrompt()
{
    const QStringList usual{fillTemplate(m_prompts.text("user/system.md"), values())};
    m_dialogue.first().text = (usual + m_brief.instructions).join("\n\n");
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
        m_hasSeenWork = m_hasSeenWork || (answer != nullptr && answer->review);
        followsFailure = std::holds_alternative<event::RequestFailed>(event);
    }
    writeSystemPrompt();
}

Result<QString> SimulatedUser::ask(const QList<Message> &messages, CutOff cutOff)
{
    const auto read = [&](const event::Response &response) -> Result<QString> {
        const QString text = unwrapped(withoutReasoning(response.message.text));
        if (m_hasSeenWork && cutOff == CutOff::Refused && objectsWithoutWords(text))
            return badInput("It is a mark alone. Before the mark, say what the agent should do or tell you.");
        return cutOff == CutOff::Allowed ? text : usableProse(response, text);
    };
    return at(Tr::tr("Simulated user"), askAndRead<QString>(m_model, {.messages = messages}, read));
}

// If the first message of ordinary length does not fit, the context is too small for the issue itself.
bool SimulatedUser::isFilledByAgent(const QString &message) const
{
    return m_dialogue.size() > openingMessages || message.size() > m_dialogue.first().text.size();
}

Result<event::UserMessage> SimulatedUser::reply(const QString &message)
{
    return answer({message});
}

Result<event::UserMessage> SimulatedUser::review(const QString &message, const std::optional<QString> &diff)
{
    constexpr qsizetype longestDiff = 20000;
    m_hasSeenWork = true;
    writeSystemPrompt();
    Occasion occasion{.message = message, .isReview = true};
    if (diff)
        occasion.changes = fillTemplate(m_prompts.text("variants/review-changes.md"),
                                        {{"diff", cutMiddle(*diff, longestDiff)}});
    return answer(occasion);
}

Result<event::UserMessage> SimulatedUser::answer(const Occasion &occasion)
{
    const QString &message = occasion.message;
    if (!m_hasLeft) {
        Result<event::UserMessage> given = m_brief.answersFromFacts ? pickFacts(occasion) : compose(occasion);
        // Only what remember() can get back from the events is kept, so a resume changes nothing.
        if (given)
            m_dialogue << heard(message) << spoken(occasion.isReview ? asReview(*given).text : given->text);
        m_hasLeft = !given && given.error().kind == ErrorKind::ContextOverflow
                    && isFilledByAgent(message + occasion.changes);
        // These must not pass for the agent's own failures.
        const QList likeTheAgents{ErrorKind::ContextOverflow, ErrorKind::MalformedReply, ErrorKind::Refused};
        if (!given && likeTheAgents.contains(given.error().kind))
            given.error().kind = ErrorKind::Failed;
        if (!m_hasLeft)
            return given;
    }
    return UnavailableUser(m_prompts.text("user/unavailable.md")).reply(message);
}

Result<event::UserMessage> SimulatedUser::pickFacts(const Occasion &occasion)
{
    const event::UserCast &cast = m_brief.cast;
    const FactQuestion question{
        .firstMessage = m_brief.firstMessage,
        .facts = cast.facts + cast.falseBeliefs + (m_hasSeenWork ? cast.lateFacts : QStringList()),
        .volunteered = m_dialogue.size() == openingMessages ? cast.falseBeliefs : QStringList(),
        .message = occasion.message,
        .isReview = occasion.isReview,
        .changes = occasion.changes};
    const QString text = DWB_TRY(at(Tr::tr("Simulated user"), answerFromFacts(question, m_prompts, m_model)));
    return event::UserMessage{.text = text, .source = UserSource::Simulator};
}

// The agent's message, with any notes on how to answer it.
Result<QString> SimulatedUser::wordingOf(const Occasion &occasion) const
{
    QString wording = occasion.message;
    if (occasion.isReview)
        wording = fillTemplate(m_prompts.text("variants/review-request.md"),
                               {{"message", occasion.message}, {"changes", occasion.changes}});
    if (!m_brief.writesLikePeople)
        return wording;
    const HabitDraw draw{.seed = m_brief.seed,
                         .taskId = m_brief.taskId,
                         .reply = (m_dialogue.size() - openingMessages) / 2 + 1,
                         .isReview = occasion.isReview,
                         .mostWords = m_brief.mostWords};
    return wording + "\n\n" + DWB_TRY(habitsNoteFor(draw, m_prompts));
}

Result<QString> SimulatedUser::critiqueOf(const QString &draft, const QString &message)
{
    const Message check = heard(fillTemplate(m_prompts.text("user/critique.md"), valuesWith(draft, message)));
    return ask(m_dialogue + QList{heard(message), spoken(draft), check}, CutOff::Allowed);
}

// Asked to rewrite, small models report that they did. So the agent's message is put again.
Result<QString> SimulatedUser::rewrite(const QString &draft, const QString &critique, const QString &message)
{
    QHash<QString, QString> filling = valuesWith(draft, message);
    filling["critique"] = critique;
    const QString instructions = m_prompts.text("user/revise.md");
    const QString revised =
        DWB_TRY(ask(m_dialogue + QList{heard(fillTemplate(instructions, filling))}, CutOff::Refused));
    return echoes(revised, instructions) ? draft : revised;
}

Result<event::UserMessage> SimulatedUser::compose(const Occasion &occasion)
{
    const QString message = DWB_TRY(wordingOf(occasion));
    event::UserMessage given{.source = UserSource::Simulator};
    given.text = DWB_TRY(ask(m_dialogue + QList{heard(message)}, CutOff::Refused));
    if (!m_brief.selfRevision)
        return given;

    given.draft = given.text;
    given.critique = DWB_TRY(critiqueOf(given.draft, message));
    const int mostRewrites = m_brief.checksRewrite ? 3 : 1;
    QString critique = given.critique;
    // Only a clear OK counts: a critique that cannot be read leads to a revision.
    for (int rewrites = 0; rewrites < mostRewrites && verdictOf(critique) != CritiqueVerdict::Ok;
         ++rewrites) {
        given.text = DWB_TRY(rewrite(given.text, critique, message));
        if (!m_brief.checksRewrite)
            break;
        critique = DWB_TRY(critiqueOf(given.text, message));
        given.laterChecks += withArgs("%1\n\n%2\n\n", given.text, critique);
    }
    return given;
}

} // namespace dwb
