#pragma once

#include <QStringList>

namespace dwb::test {

// Pieces of about a token's length, which together are the text.
QStringList tokensOf(const QString &text);

// A whole reply in one of the four protocols, with an event for each token and all the fields that real
// servers repeat in every event. It thinks, says " word" again and again, and calls `finish` with the same.
QByteArray longReply(const QString &api, int tokensInEachPart);

} // namespace dwb::test
