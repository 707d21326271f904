#pragma once

#include "core/experiment.h"
#include "core/message.h"
#include "core/result.h"

#include <QJsonArray>

namespace dwb {

struct ChatRequest
{
    QList<Message> messages;
    QJsonArray tools; // Each with a name, a description and parameters.
};

struct Completion
{
    Message message;
    bool cutOff = false;
    std::optional<Usage> usage;
};

using Headers = QMap<QByteArray, QByteArray>;

// One provider's protocol.
struct Wire
{
    const char *api;
    const char *path;
    Headers (*authorize)(const QString &key);
    QJsonObject (*encode)(const Endpoint &endpoint, const ChatRequest &request);
    // Reads the whole body of a successful response, streamed or not.
    Result<Completion> (*decode)(const QByteArray &body);
};

Result<const Wire *> findWire(const QString &api);

} // namespace dwb
