#pragma once

#include <QByteArray>
#include <QMap>

namespace dwb::test {

// Feeds any bytes to a family of parsers. They may refuse them, but not crash, hang or break an invariant.
using FuzzTarget = void (*)(const QByteArray &bytes);

const QMap<QString, FuzzTarget> &fuzzTargets();

} // namespace dwb::test
