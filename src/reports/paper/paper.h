#pragma once

#include "base/cancellation.h"
#include "base/progress.h"
#include "core/exhibit.h"
#include "core/report.h"
#include "reading/browsing.h"

namespace dwb {

// How the files of a saved figure or table stand to the workspace.
enum class Freshness { Current, Stale, Unwritten, Edited, Broken };

template <>
struct Names<Freshness>
{
    static constexpr std::array all{"current", "stale", "unwritten", "edited", "broken"};
};

struct PaperItem
{
    Exhibit exhibit;
    Report report;
    Freshness freshness = Freshness::Unwritten;
    QString problem;      // Why it cannot be made or written.
    QStringList warnings; // From writing it.
    Report draft;         // With the generated caption. It is there even if the user's own caption is broken.
};

// All saved figures and tables.
struct Paper
{
    QString folder;
    QList<PaperItem> items;
    // Of numbers.tex, exhibits.tex and methods.tex, which hold something of each.
    Freshness numbers = Freshness::Unwritten;
    QStringList problems;
    QStringList warnings;
    QString methods; // A paragraph on the runs of all items, as plain text.
    QString methodsFile = "methods.tex";
    Freshness methodsFreshness = Freshness::Unwritten;

    bool isCurrent() const;
};

// Without a folder, it is the one last written to.
Result<Paper> loadPaper(Database &database, const FilterChoices &choices, const QString &folder = {});
// Writes what it can. An item that fails has a problem, and no macros.
Result<Paper> buildPaper(Workspace &workspace, const QString &folder, bool overwrites, const Watcher &watcher,
                         const Cancellation &cancellation);

QString describe(Freshness freshness);

} // namespace dwb
