#include "base/consents.h"

#include "base/application.h"

namespace dwb {
namespace {

QString settingOf(Consent kind)
{
    switch (kind) {
    case Consent::AgentFolder:
        return "confirmedAgentFolders";
    case Consent::ClusterArchive:
        return "confirmedArchives";
    case Consent::KeyPairing:
        return "confirmedKeyPairings";
    }
    Q_UNREACHABLE();
}

} // namespace

bool hasConsent(Consent kind, const QString &subject)
{
    return userSettings().value(settingOf(kind)).toStringList().contains(subject);
}

void giveConsent(Consent kind, const QString &subject)
{
    QSettings settings = userSettings();
    settings.setValue(settingOf(kind), settings.value(settingOf(kind)).toStringList() << subject);
}

} // namespace dwb
