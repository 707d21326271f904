#pragma once

#include "core/prompts.h"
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
    };

    SimulatedUser(const Brief &brief, Prompts prompts, ChatClient model);

    // Takes in the turns of an attempt that an earlier program began.
    void remember(const QList<Event> &history);
    Result<event::UserMessage> reply(const QString &message) override;

private:
    // Text that was cut off may be unfinished reasoning, so it must never reach the agent.
    enum class CutOff { Refused, Allowed };

    Result<QString> ask(const QList<Message> &messages, CutOff cutOff);
    Result<event::UserMessage> compose(const QString &message);
    bool isFilledByAgent(const QString &message) const;

    Prompts m_prompts;
    ChatClient m_model;
    bool m_selfRevision;
    bool m_hasLeft = false;
    QHash<QString, QString> m_values;
    QList<Message> m_dialogue; // From the user's side: the agent is the model's "user".
};

} // namespace dwb
