#pragma once

#include "reading/browsing.h"
#include "ui/kit/table_model.h"

namespace dwb {

// One column of the list of episodes.
struct ListColumn
{
    QString sortKey; // Empty if the list cannot be sorted by it.
    TableModel::Column header;
    int characters = 0; // How wide it is at first.
    std::function<Cell(const ListedEpisode &)> cellOf;
    bool yieldsToSearch = false; // It is hidden to make room for what a search has found.
};

// The measures stand between the task's columns and the tags. The last column has what a search has found.
QList<ListColumn> listColumns(const QStringList &scales);

} // namespace dwb
