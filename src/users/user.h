#pragma once

#include "core/event.h"

namespace dwb {

// Whoever answers the agent. A user gets the agent's messages and nothing else of its work.
class User
{
public:
    virtual ~User() = default;
    virtual Result<event::UserMessage> reply(const QString &message) = 0;
};

class UnavailableUser final : public User
{
public:
    explicit UnavailableUser(QString notice) : m_notice(std::move(notice)) {}

    Result<event::UserMessage> reply(const QString & /*message*/) override
    {
        return event::UserMessage{.text = m_notice, .source = UserSource::Unavailable};
    }

private:
    QString m_notice;
};

} // namespace dwb
