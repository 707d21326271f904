#include "reading/sent_request.h"

#include "agents/conversation.h"
#include "base/json.h"
#include "base/text.h"
#include "llm/adaptations.h"

namespace dwb {

Result<SentRequest> sentRequest(Database &database, const EpisodeDetail &detail, qsizetype eventIndex)
{
    const Event event = detail.events.value(eventIndex);
    const auto *request = std::get_if<event::Request>(&event);
    if (request == nullptr || detail.episode.isImported)
        return badInput(Tr::tr("The imported files do not hold the requests."));
    SentRequest sent{request->url, request->body.toUtf8()};
    if (request->caller == Caller::Agent) {
        Conversation conversation;
        for (const Event &earlier : detail.events.first(eventIndex))
            conversation.apply(earlier);
        const Run run = DWB_TRY(loadRun(database, detail.episode.runId));
        if (run.isExternal())
            return badInput(Tr::tr("This agent writes its own requests, and only their hashes are stored."));
        const qint64 experimentId = run.experimentId;
        Endpoint endpoint =
            DWB_TRY(loadDefinition(database, experimentId)).endpoints.value(request->endpoint);
        const Wire &wire = *DWB_TRY(findWire(endpoint.api));
        // Streaming may have been mended since, and the server may have asked for another form.
        for (const bool streams : {!endpoint.stream, endpoint.stream}) {
            endpoint.stream = streams;
            for (int form = adaptationCombinations - 1; form >= 0 && sha256(sent.body) != request->bodyHash;
                 --form) {
                const auto adaptations = Adaptations::fromInt(form);
                sent.body = compactJson(wire.encode(adapted(endpoint, adaptations),
                                                    adapted(conversation.request(), adaptations)));
            }
        }
    }
    sent.isExact = sha256(sent.body) == request->bodyHash;
    return sent;
}

Result<qsizetype> requestOfStep(const QList<Event> &events, int step)
{
    qsizetype latest = -1;
    int steps = 0;
    for (qsizetype index = 0; index < events.size(); ++index) {
        const auto *response = std::get_if<event::Response>(&events[index]);
        if (std::holds_alternative<event::Request>(events[index]))
            latest = index;
        else if (response != nullptr && response->caller == Caller::Agent && ++steps == step)
            return latest;
    }
    return badInput(Tr::tr("The episode has %n step(s), so none is number %1.", nullptr, steps), step);
}

QString describe(const SentRequest &sent)
{
    return (sent.isExact ? Tr::tr("Sent to %1. It has the hash that was stored then.")
                         : Tr::tr("Sent to %1, but not exactly so: its hash differs. The episode may have "
                                  "been redacted, or run by another version."))
        .arg(sent.url);
}

} // namespace dwb
