#pragma once

#include <QString>

namespace dwb {

// What the user has agreed to once and for all. It is kept in the user's settings, because a workspace or an
// experiment's file may be somebody else's.
enum class Consent { AgentFolder, ClusterArchive, KeyPairing };

bool hasConsent(Consent kind, const QString &subject);
void giveConsent(Consent kind, const QString &subject);

} // namespace dwb
