#include "endpoints/key_pairings.h"

#include "base/application.h"
#include "base/http.h"

#include <QSettings>

namespace dwb {
namespace {

constexpr auto settingsKey = "confirmedKeyPairings";

QString entryFor(const KeyPairing &pairing)
{
    return pairing.variable + ' ' + pairing.origin.toString(QUrl::FullyEncoded);
}

} // namespace

QList<KeyPairing> unconfirmedPairings(const QList<Endpoint> &endpoints)
{
    const QStringList confirmed = userSettings().value(settingsKey).toStringList();
    QList<KeyPairing> pairings;
    for (const Endpoint &endpoint : endpoints) {
        const KeyPairing pairing{
            endpoint.apiKeyEnv,
            endpoint.baseUrl.adjusted(QUrl::RemovePath | QUrl::RemoveQuery | QUrl::RemoveFragment)};
        if (!pairing.variable.isEmpty() && !isLoopback(pairing.origin)
            && !confirmed.contains(entryFor(pairing)) && !pairings.contains(pairing))
            pairings << pairing;
    }
    return pairings;
}

void confirmPairing(const KeyPairing &pairing)
{
    QSettings settings = userSettings();
    settings.setValue(settingsKey, settings.value(settingsKey).toStringList() << entryFor(pairing));
}

} // namespace dwb
