#pragma once

#include "core/event.h"

#include <memory>

namespace dwb {

// Whoever answers the agent. A user gets the agent's messages, and of its work at most the diff in a review.
class User
{
public:
    virtual ~User() = default;
    virtual Result<event::UserMessage> reply(const QString &message) = 0;
    // The answer to finished work. It still ends in its mark.
    virtual Result<event::UserMessage> review(const QString &message, const std::optional<QString> & /*diff*/)
    {
        return reply(message);
    }
    virtual bool isPresent() const { return true; }
};

class UnavailableUser final : public User
{
public:
    explicit UnavailableUser(QString notice) : m_notice(std::move(notice)) {}

    Result<event::UserMessage> reply(const QString & /*message*/) override
    {
        return event::UserMessage{.text = m_notice, .source = UserSource::Unavailable};
    }
    bool isPresent() const override { return false; }

private:
    QString m_notice;
};

// Another user for some turns, and then unavailable.
class LeavingUser final : public User
{
public:
    LeavingUser(std::unique_ptr<User> present, int turns, QString notice)
        : m_present(std::move(present)), m_turnsLeft(turns), m_gone(std::move(notice))
    {
    }

    Result<event::UserMessage> reply(const QString &message) override
    {
        return m_turnsLeft-- > 0 ? m_present->reply(message) : m_gone.reply(message);
    }
    Result<event::UserMessage> review(const QString &message, const std::optional<QString> &diff) override
    {
        return m_turnsLeft-- > 0 ? m_present->review(message, diff) : m_gone.reply(message);
    }
    bool isPresent() const override { return m_turnsLeft > 0 && m_present->isPresent(); }

private:
    std::unique_ptr<User> m_present;
    int m_turnsLeft;
    UnavailableUser m_gone;
};

} // namespace dwb
