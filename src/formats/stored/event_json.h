#pragma once

#include "core/event.h"

namespace dwb {

// An object whose "kind" names the event. This is the stored form: add fields, but change none.
QJsonObject toJson(const Event &event);
Result<Event> eventFromJson(const QByteArray &text);

} // namespace dwb
