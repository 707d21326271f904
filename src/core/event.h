#pragma once

#include "base/result.h"
#include "core/episode.h"
#include "core/message.h"

#include <QJsonArray>

#include <functional>
#include <variant>

namespace dwb {

// Whom a model call is for.
enum class Caller { Agent, User, Judge, Writer, Scanner };

template <>
struct Names<Caller>
{
    static constexpr std::array all{"agent", "user", "judge", "writer", "scanner"};
};

// An imported transcript does not say who wrote a Reply.
enum class UserSource { Task, Simulator, Unavailable, Nudge, Reply, Person };

template <>
struct Names<UserSource>
{
    static constexpr std::array all{"task", "simulator", "unavailable", "nudge", "reply", "person"};
};

// What a user does with finished work.
enum class Review { Accept, Correct, Nudge, Ask };

template <>
struct Names<Review>
{
    static constexpr std::array all{"accept", "correct", "nudge", "ask"};
};

namespace event {

struct Instructions
{
    QString systemPrompt;
    QJsonArray tools;
    QString program; // Somebody's own agent, as it names itself. Its prompts and tools are then its own.
};

struct UserCast
{
    QString name;
    QString persona;
    QString knowledge;     // If it is not the whole issue.
    QStringList facts;     // Those that the knowledge is made of.
    QStringList lateFacts; // They come to mind only in the first review.
    QStringList falseBeliefs;
    QStringList instructions; // What the user is told besides the usual prompt. The audit reads it.
};

struct UserMessage
{
    QString text;
    UserSource source = UserSource::Task;
    QString draft;
    QString critique;
    QString laterChecks;          // Each rewritten reply with its own critique, where those are checked too.
    std::optional<Review> review; // If it answers finished work.
    bool isUnmarked = false;      // The review named no kind, so its kind was guessed.

    bool isReply() const
    {
        return source == UserSource::Simulator || source == UserSource::Reply || source == UserSource::Person;
    }
};

// Stored before it is sent. The next Response or RequestFailed answers it.
struct Request
{
    Caller caller = Caller::Agent;
    QString endpoint;
    QString url;
    QString bodyHash;
    QString body; // Only the simulator's: the agent's follows from the events before it.
};

struct Response
{
    Caller caller = Caller::Agent;
    QString endpoint;
    Message message;
    bool cutOff = false; // By the cap on output tokens.
    std::optional<Usage> usage;
    std::optional<double> costUsd;
    qint64 milliseconds = 0;
    bool refused = false; // The provider's filter stopped it, so its text and calls are not to be used.
};

struct RequestFailed
{
    Caller caller = Caller::Agent;
    QString reason;
    std::optional<double> costUsd;
};

struct ToolStarted
{
    ToolCall call;
};

struct ToolFinished
{
    QString callId;
    QString output; // What the model sees.
    bool failed = false;
    qint64 milliseconds = 0;
};

struct AgentMessage
{
    QString text;
    bool closing = false;   // The message of `finish`, which is no turn.
    bool forReview = false; // That message where the user is to review the work. It then is a turn instead.
};

struct Checklist
{
    QString text;
};

// All tool outputs but the last few were dropped from the conversation.
struct Compacted
{
    int keptOutputs = 0;
};

struct Patch
{
    QString diff;
    bool oversized = false; // Too large to keep; the diff is then empty.
    QString leftOut;        // New files that were too large to keep, one on each line.
};

struct Ended
{
    Ending ending = Ending::Finished;
    QString detail;
};

// The attempt stopped short, and its working copy was kept.
struct Suspended
{
    Ending cause = Ending::Cancelled; // Or an infrastructure error.
    QString detail;
    bool retriesUsedUp = false; // As opposed to a cause that someone can mend, such as an empty account.
};

struct Resumed
{
    QString programVersion;
};

// For a person's reply.
struct Waiting
{
    int turn = 0;
};

// The events before it are its parent's, and have cost it nothing.
struct Forked
{
    QString run;
    int repeat = 1;
    int turn = 0;
    QJsonArray spentByTurn; // What the agent had cost at each, which counts toward the episode's limit.
};

} // namespace event

using Event = std::variant<event::Instructions, event::UserCast, event::UserMessage, event::Request,
                           event::Response, event::RequestFailed, event::ToolStarted, event::ToolFinished,
                           event::AgentMessage, event::Checklist, event::Compacted, event::Patch,
                           event::Ended, event::Suspended, event::Resumed, event::Waiting, event::Forked>;

// Calls the handler that takes the event's kind. Every kind needs one, so a new kind of event does not
// compile until each caller has said what it makes of it.
template <typename... Handlers>
auto handleEvent(const Event &event, const Handlers &...handlers)
{
    struct Overloads : Handlers...
    {
        using Handlers::operator()...;
    };
    return std::visit(Overloads{handlers...}, event);
}

template <typename Kind, typename... Kinds>
concept OneOf = (std::is_same_v<Kind, Kinds> || ...);

// A handler for these kinds, which always gives the same value.
template <typename... Kinds, typename Value>
auto giving(const Value &value)
{
    return [value](const OneOf<Kinds...> auto &) { return value; };
}

// A handler that passes these kinds over.
template <typename... Kinds>
auto ignoring()
{
    return [](const OneOf<Kinds...> auto &) {};
}

// What a call has cost, if this event settles that.
inline std::optional<double> costOf(const Event &event)
{
    if (const auto *response = std::get_if<event::Response>(&event))
        return response->costUsd;
    const auto *failure = std::get_if<event::RequestFailed>(&event);
    return failure != nullptr ? failure->costUsd : std::nullopt;
}

// Returns once the event is safely stored. After an error the caller must stop.
using EventSink = std::function<Result<void>(const Event &)>;

} // namespace dwb
