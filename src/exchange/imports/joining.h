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
    // Between two files of one kind.
    QString clash; // A task of which they say different things.
    int doubled = 0;
    // Between files of different kinds.
    int shared = 0;
    int samePatches = 0;
    int otherPatches = 0;
    int otherVerdicts = 0;
};

Comparison compare(const Evidence &one, const Evidence &other);

// How files that were imported before differ now.
struct Rewrite
{
    int lost = 0;              // Episodes that they no longer have.
    bool isAnotherRun = false; // Most of a file's tasks, patches or transcripts are different ones.
};

Rewrite rewriteOf(const Evidence &known, const Evidence &incoming);

// Whether neither names a model, agent or condition that the other denies.
bool mayBeOneSystem(const Evidence &one, const Evidence &other);

// Why two may belong together, from the weakest reason to the strongest.
enum class Link { None, Named, Folder, Alias, Patches, PatchesAndPlace, Content, File };

// The strongest that names and places suggest. It needs no claims.
Link apparentLink(const Evidence &one, const Evidence &other);
// The same once the claims have had their say. `named` means that the user gave both one name.
Link linkBetween(const Evidence &one, const Evidence &other, bool named);

// Whether the two cannot both be part of one run.
bool areRivals(const Evidence &one, const Evidence &other);

// A name for each that tells it from the others. Those of one import start with its name, if it has one.
QStringList namesFor(const QList<Evidence> &runs, const QString &importName);

} // namespace dwb
