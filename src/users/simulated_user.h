#pragma once

#include "core/prompts.h"
#include "core/user_axes.h"
#include "llm/chat_client.h"
#include "users/user.h"

namespace dwb {

// A model that knows the issue. With self-revision it drafts a reply, checks the draft, and
// rewrites it unless the check found nothing. Once the agent's talk has filled its context, it is
// unavailable, and the episode goes on to its verdict.
class SimulatedUser final : public User
{
public:
    // All that the simulator may know of a task.
    struct Brief
    {
        QString issue;
        QString firstMessage;
        event::UserCast cast;
        bool selfRevision = true;
        QStringList instructions; // They follow the system prompt.
        int mostWords = usualMostWords;
        bool checksRewrite = false;
        bool answersFromFacts = false;
        bool writesLikePeople = false;
        qint64 seed = 0; // These two decide the habits of each reply.
        QString taskId;
    };

    SimulatedUser(Brief brief, Prompts prompts, ChatClient model);

    // Takes in the turns of an attempt that an earlier program began.
    void remember(const QList<Event> &history);
    Result<event::UserMessage> reply(const QString &message) override;
    Result<event::UserMessage> review(const QString &message, const std::optional<QString> &diff) override;
    bool isPresent() const override { return !m_hasLeft; }

private:
    // Text that was cut off may be unfinished reasoning, so it must never reach the agent.
    enum class CutOff { Refused, Allowed };

    // What the user is to answer.
    struct Occasion
    {
        QString message;
        bool isReview = false;
        QString changes; // What is shown of the work, if anything.
    };

    Result<QString> ask(const QList<Message> &messages, CutOff cutOff);
    Result<event::UserMessage> answer(const Occasion &occasion);
    Result<event::UserMessage> pickFacts(const Occasion &occasion);
    Result<event::UserMessage> compose(const Occasion &occasion);
    Result<QString> wordingOf(const Occasion &occasion) const;
    Result<QString> critiqueOf(const QString &draft, const QString &message);
    Result<QString> rewrite(const QString &draft, const QString &critique, const QString &message);
    QHash<QString, QString> values() const;
    QHash<QString, QString> valuesWith(const QString &draft, const QString &message) const;
    void writeSystemPrompt();
    bool isFilledByAgent(const QString &message) const;

    Brief m_brief;
    Prompts m_prompts;
    ChatClient m_model;
    bool m_hasSeenWork = false;
    bool m_hasLeft = false;

    QList<Message> m_dialogue; // From the user's side: the agent is the model's "user".
};

} // namespace dwb
