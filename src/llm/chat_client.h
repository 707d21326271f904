#pragma once

#include "base/http.h"
#include "core/event.h"
#include "llm/adaptations.h"
#include "llm/body_writer.h"
#include "llm/endpoint_access.h"
#include "llm/wire.h"

namespace dwb {

// Calls a model from one thread, blocking. Every try is recorded before it is sent, and its
// outcome before it is returned.
class ChatClient
{
public:
    ChatClient(EndpointAccess access, Caller caller, HttpClient &network, EventSink record,
               const Cancellation &cancellation);

    // Transient means that the retries are used up.
    Result<event::Response> complete(const ChatRequest &request);
    // The same for a body that somebody else has written, with headers of theirs. Gives the reply as it came.
    Result<HttpResponse> forward(const QByteArray &body, const Headers &headers);

private:
    struct Failure
    {
        Error error;
        std::optional<std::chrono::milliseconds> delay;
        bool unreachable = false;
        bool isFinal = false; // The server asks us not to try again now.
        Adaptations asked;    // What would make the server take the request.
    };

    using WriteBody = std::function<QByteArray(Adaptations)>;

    Result<event::Response> exchange(const Wire &wire, const WriteBody &writeBody);
    Result<HttpResponse> send(const Wire &wire, const QByteArray &body);
    Result<std::variant<event::Response, Failure>> tryOnce(const Wire &wire, const QByteArray &body);
    Result<void> checkUsable(const Completion &completion, qsizetype requestBytes);

    EndpointAccess m_access;
    Caller m_caller;
    HttpClient &m_network;
    EventSink m_record;
    const Cancellation &m_cancellation;
    BodyWriter m_bodyWriter;
    std::optional<Headers> m_forwardedHeaders; // Only within forward(), which also gets the next.
    HttpResponse m_forwardedReply;
};

} // namespace dwb
