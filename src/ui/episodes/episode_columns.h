#pragma once

#include "reading/listing.h"
#include "ui/kit/row_list.h"
#include "ui/kit/table_model.h"

namespace dwb {

// One column of the list of episodes.
struct ListColumn
{
    QString sortKey; // Empty if the list cannot be sorted by it.
    TableModel::Column header;
    int characters = 0; // How wide it is at first.
    std::function<Cell(const ListedEpisode &)> cellOf;
};

// The measures stand between the task's columns and the tags. The last column has what a search has found.
// The measure that the list is sorted by has a column even if it usually has none.
QList<ListColumn> listColumns(const QStringList &scales, const QString &sortKey = {},
                              const QList<Scan> &scans = {});

// The same episode in the narrow list. Its chip has the value that the list is sorted by, or else a tag.
// The subtitle names the run, and says more only if that fits the width.
ListRow listRowOf(const ListedEpisode &listed, const QString &sortKey, int subtitleWidth, bool namesRun);

} // namespace dwb
