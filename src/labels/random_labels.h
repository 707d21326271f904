#pragma once

#include "core/episode.h"
#include "core/label.h"
#include "store/database.h"

namespace dwb {

// People's labels as far as they can correct a judge or a scan: those on episodes that were drawn at random
// once its text was final.
struct RandomLabels
{
    // By episode, one reading for each person. It holds only the scores and the scans' values of that person.
    QHash<qint64, QList<Episode>> readings;
    QStringList warnings; // On the samples that people have labelled, and that are left out.
};

Result<RandomLabels> loadRandomLabels(Database &database, const QList<Run> &runs);

} // namespace dwb
