#pragma once

#include "sandbox/backend.h"

namespace dwb {

// The host's system folders, read-only, and the given mounts. Nothing else.
class Bubblewrap : public Sandbox
{
public:
    struct Host
    {
        QString program;
        QString etcFolder; // Stands in for the host's users and host names.
        QStringList secrets;
        QStringList toolchains; // They must have passed checkToolchains().
    };

    // Finds bwrap and writes the stand-ins into the cache.
    static Result<Host> prepareHost(const SandboxSettings &settings);

    Bubblewrap(const Host &host, const QList<Mount> &mounts, Network network);
    Command wrap(const QStringList &commandLine) const override;

private:
    Command m_prefix;
};

} // namespace dwb
