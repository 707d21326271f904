#pragma once

#include "core/exhibit.h"
#include "reading/browsing.h"

namespace dwb {

// One English paragraph for a paper, which says how the chosen runs were made, as far as they record it. It
// is plain text on one line, so LaTeX needs latexText() of it. It is an error if no run is chosen.
Result<QString> methodsParagraph(Database &database, const Selection &selection,
                                 const FilterChoices &choices);

} // namespace dwb
