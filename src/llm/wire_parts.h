#pragma once

#include "base/json_value.h"
#include "llm/wire.h"

namespace dwb {

// What the protocols have in common.

Headers bearer(const QString &key);
// The endpoint's extra fields, its model, whether to stream, and the tools if there are any.
QJsonObject basicBody(const Endpoint &endpoint, const QJsonArray &tools);
// Each tool as Chat Completions and Ollama want it.
QJsonArray functionTools(const QJsonArray &tools);
QString roleName(Message::Role role);

// A reply or an event of a stream, unless it is no JSON or holds an error.
Result<Json> parseChecked(const QByteArray &json);
tl::unexpected<Error> brokenStream();
tl::unexpected<Error> noMessage();

// For a call that came without one.
QString newCallId();
// Servers reject a history whose arguments are no JSON object.
QString replayableArguments(const QString &arguments);
// From counts that are -1 if absent. `input` includes both kinds of cached tokens.
std::optional<Usage> usageOf(qint64 input, qint64 output, qint64 cached = 0, qint64 written = 0);

} // namespace dwb
