#pragma once

#include "core/experiment.h"

namespace dwb {

// Someone else's experiment or workspace must not send a key to a new host unasked. Confirmations
// are therefore kept in the user's settings, not in the workspace. Loopback needs none.
struct KeyPairing
{
    QString variable;
    QUrl origin; // Scheme, host and port.

    bool operator==(const KeyPairing &) const = default;
};

QList<KeyPairing> unconfirmedPairings(const QList<Endpoint> &endpoints);
void confirmPairing(const KeyPairing &pairing);

} // namespace dwb
