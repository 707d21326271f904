#pragma once

#include "base/http.h"
#include "base/result.h"
#include "core/experiment.h"
#include "core/message.h"
#include "llm/reply_draft.h"

#include <QJsonArray>

namespace dwb {

struct ChatRequest
{
    QList<Message> messages;
    QJsonArray tools; // Each with a name, a description and parameters.
    // The JSON schema of the reply, if it is to have one. It stays text, since a model writes the properties
    // in the schema's order, and QJsonObject would sort them.
    QByteArray schema;
};

struct Completion
{
    Message message;
    bool cutOff = false;
    std::optional<Usage> usage;
    bool refused = false;    // By the provider's filter.
    bool overflowed = false; // The context ran out while it was written.
    bool isFromOllama = false;
    double cacheWriteFactor = 1; // Times the input price, where no price for cache writes is given.
};

// One provider's protocol.
struct Wire
{
    const char *api;
    const char *versionFolder = nullptr; // Added to a base URL that lacks it.
    const char *chatPath;
    const char *modelsPath = "/models";
    Headers (*authorize)(const QString &key);
    QJsonObject (*encode)(const Endpoint &endpoint, const ChatRequest &request);
    // Reads the whole body of a successful response, streamed or not.
    Result<Completion> (*decode)(const QByteArray &body);
    // Reads one event of a stream that is still under way.
    void (*addToDraft)(ReplyDraft &draft, const QJsonValue &event);

    // The Message::raw of a turn that another model took, which leaves out its reasoning.
    QJsonObject (*asForeignTurn)(const Message &message);

    // Has a body ask for a reply by this schema, unless the endpoint's own fields choose a format.
    void (*askForSchema)(QJsonObject &body, const QJsonValue &schema);
    // Set if a body's "messages" are just each message's own encoding.
    QJsonObject (*encodeMessage)(const Message &message) = nullptr;

    QUrl urlOf(const Endpoint &endpoint, const QString &path) const;
};

Result<const Wire *> findWire(const QString &api);

} // namespace dwb
