#pragma once

#include "core/exhibit.h"
#include "reading/browsing.h"

namespace dwb {

// The main table and the standard figures of some runs, ready to be saved.
struct StandardStudy
{
    QList<Exhibit> exhibits;
    QStringList leftOut;    // Each names one that the data cannot make, and says why.
    QStringList takenNames; // Those of the exhibits under which something is saved already.
};

struct StudyRequest
{
    QStringList runs;
    QString prefix; // For the names. A hyphen follows it.
    QString venue;  // If it is empty, that of the last saved item.
};

// It is an error if none can be made.
Result<StandardStudy> planStandardStudy(Database &database, const StudyRequest &request,
                                        const FilterChoices &choices);

} // namespace dwb
