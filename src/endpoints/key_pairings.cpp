#include "endpoints/key_pairings.h"

#include "base/consents.h"
#include "base/http.h"

namespace dwb {
namespace {

QString entryFor(const KeyPairing &pairing)
{
    return pairing.variable + ' ' + pairing.origin.toString(QUrl::FullyEncoded);
}

} // namespace

QList<KeyPairing> unconfirmedPairings(const QList<Endpoint> &endpoints)
{
    QList<KeyPairing> pairings;
    for (const Endpoint &endpoint : endpoints) {
        const KeyPairing pairing{
            endpoint.apiKeyEnv,
            endpoint.baseUrl.adjusted(QUrl::RemovePath | QUrl::RemoveQuery | QUrl::RemoveFragment)};
        if (!pairing.variable.isEmpty() && !isLoopback(pairing.origin)
            && !hasConsent(Consent::KeyPairing, entryFor(pairing)) && !pairings.contains(pairing))
            pairings << pairing;
    }
    return pairings;
}

void confirmPairing(const KeyPairing &pairing)
{
    giveConsent(Consent::KeyPairing, entryFor(pairing));
}

} // namespace dwb
