#pragma once

#include "store/imported_episodes.h"
#include "store/imported_runs.h"

namespace dwb {

// Which sources speak of the same run. When in doubt they stay apart, since two runs mixed are a wrong
// figure.

struct Evidence
{
    QList<StoredSource> sources;
    QList<Claim> claims;

    void add(const Evidence &other);
    // The most credible of each, and empty where no source has one.
    Run description() const;
};

struct Comparison
{
    QString clash;       // A task of which two files of one kind say different things.
    int samePatches = 0; // These three are between files of different kinds.
    int otherPatches = 0;
    int otherVerdicts = 0;
};

Comparison compare(const Evidence &one, const Evidence &other);

// Whether neither names a model, agent or condition that the other denies.
bool mayBeOneSystem(const Evidence &one, const Evidence &other);

// Why two may belong together, from the weakest reason to the strongest.
enum class Link { None, Named, Folder, Alias, Patches, PatchesAndPlace, Content, File };

// The strongest that names and places suggest. It needs no claims.
Link apparentLink(const Evidence &one, const Evidence &other);
// The same once the claims have had their say. `named` means that the user gave both one name.
Link linkBetween(const Evidence &one, const Evidence &other, bool named);

// A name for each that tells it from the others. Those of one import start with its name, if it has one.
QStringList namesFor(const QList<Evidence> &runs, const QString &importName);

} // namespace dwb
