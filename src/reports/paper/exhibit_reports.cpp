#include "reports/paper/exhibit_reports.h"

#include "reports/kinds.h"
#include "reports/paper/combining.h"
#include "reports/paper/own_captions.h"
#include "store/exhibits.h"

namespace dwb {

Result<Report> loadDraft(Database &database, const Exhibit &exhibit, const FilterChoices &choices)
{
    if (exhibit.kind != combinedKind)
        return loadReport(database, exhibit, choices);
    const QList<Exhibit> saved = DWB_TRY(listExhibits(database));
    const QList<Exhibit> figures = DWB_TRY(panelsOf(exhibit, saved));
    QList<Report> drafts;
    for (const Exhibit &figure : figures)
        drafts << DWB_TRY(loadReport(database, figure, choices));
    return combineReports(figures, drafts);
}

Result<Report> loadExhibitReport(Database &database, const Exhibit &exhibit, const FilterChoices &choices)
{
    const Report draft = DWB_TRY(loadDraft(database, exhibit, choices));
    return withOwnCaption(exhibit, draft);
}

} // namespace dwb
