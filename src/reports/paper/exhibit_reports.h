#pragma once

#include "core/exhibit.h"
#include "core/report.h"
#include "reading/browsing.h"

namespace dwb {

// The report of any exhibit, also of a combined figure, with the generated caption.
Result<Report> loadDraft(Database &database, const Exhibit &exhibit, const FilterChoices &choices);
// The same as it goes into files, with the user's own caption.
Result<Report> loadExhibitReport(Database &database, const Exhibit &exhibit, const FilterChoices &choices);

} // namespace dwb
