#pragma once

#include "core/cancellation.h"
#include "core/event.h"
#include "llm/wire.h"

class QNetworkAccessManager;

namespace dwb {

// An endpoint with its key, shared by all workers of an experiment.
struct EndpointAccess
{
    Endpoint endpoint;
    QString key;
    // One that has never answered is probably misspelt, so it gets fewer retries.
    std::shared_ptr<std::atomic_bool> hasAnswered = std::make_shared<std::atomic_bool>(false);
};

std::optional<double> costOf(const std::optional<Usage> &usage, const std::optional<Prices> &prices);

// Calls a model from one thread, blocking. Every try is recorded before it is sent, and its
// outcome before it is returned.
class ChatClient
{
public:
    ChatClient(EndpointAccess access, Caller caller, QNetworkAccessManager &network, EventSink record,
               const Cancellation &cancellation);

    Result<event::Response> complete(const ChatRequest &request);

    // Time spent between retries, which is not the agent's.
    std::chrono::milliseconds backoffTime() const { return m_backoffTime; }

private:
    struct Failure
    {
        Error error;
        std::optional<std::chrono::milliseconds> delay;
        bool unreachable = false;
    };

    Result<std::variant<event::Response, Failure>> tryOnce(const Wire &wire, const QByteArray &body);
    QString describe(const QString &problem) const;

    EndpointAccess m_access;
    Caller m_caller;
    QNetworkAccessManager &m_network;
    EventSink m_record;
    const Cancellation &m_cancellation;
    std::chrono::milliseconds m_backoffTime{};
};

} // namespace dwb
