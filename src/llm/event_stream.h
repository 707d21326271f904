#pragma once

#include <QByteArrayList>

namespace dwb {

// By content, since servers mislabel their replies and some ignore "stream".
bool isEventStream(const QByteArray &body);

// The data of each complete server-sent event. Comments and pings are skipped.
QByteArrayList eventStreamData(const QByteArray &body);

} // namespace dwb
