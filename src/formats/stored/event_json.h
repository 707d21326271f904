#pragma once

#include "core/event.h"

#include <functional>

namespace dwb {

// An object whose "kind" names the event. This is the stored form: add fields, but change none.
QJsonObject toJson(const Event &event);
const char *kindOf(const Event &event);
// Gives the same bytes as compactJson(toJson(event)), which imports have hashed. They come in pieces, so that
// a long text is never copied whole.
void writeEvent(const Event &event, const std::function<void(QByteArrayView)> &write);
Result<Event> eventFromJson(QByteArray text);

} // namespace dwb
