#include "reports/paper/standard_study.h"

#include "formats/documents/drawing.h"
#include "reports/gallery.h"
#include "reports/paper/saved_exhibits.h"
#include "store/exhibits.h"

namespace dwb {
namespace {

QList<Exhibit> standardExhibits(const QStringList &runs, const QList<Run> &allRuns)
{
    const Selection all{runs};
    const Selection answered{runsWithAnswers(runs, allRuns)};
    return {{"main", "factors", true, all},
            {"difficulty", "difficulty", false, all},
            {"gain", "gain", false, all},
            {"questions", "questions", false, answered},
            {"quality", "quality", false, answered},
            {"cost", "cost", false, all},
            {"parallel", "parallel", false, all},
            {"reproducibility", "reproducibility", true, all}};
}

// A venue's first size is that of its column, if it has columns.
Result<PrintSize> columnOfVenue(const QString &venue, const QList<Exhibit> &saved)
{
    const QString usual = saved.isEmpty() ? Look().size : saved.last().look.size;
    const PrintSize named = DWB_TRY(checkLook({.size = venue.isEmpty() ? usual : venue}));
    return checkLook({.size = named.name.section('-', 0, 0)});
}

Result<Report> loadFilledReport(Database &database, const Exhibit &exhibit, const FilterChoices &choices)
{
    Result<Report> report = loadReport(database, exhibit, choices);
    // Without its first axis, the parallel chart still draws points, which say nothing.
    const auto isOfFullIssue = [](const Datum &datum) {
        return datum.group == nameOf(Condition::FullIssue) && datum.value;
    };
    const bool lacksAxis =
        report && exhibit.kind == "parallel" && std::ranges::none_of(report->data, isOfFullIssue);
    if (!report || (!report->isEmpty() && !lacksAxis))
        return report;
    // The reasons are for the user, and not for a file, so they are in the user's language.
    const Report shown = DWB_TRY(loadShownReport(database, exhibit, choices));
    QStringList reasons;
    for (const MissingData &missingData : shown.missing)
        reasons << missingData.text;
    return badInput("%1", reasons.join(' '));
}

} // namespace

Result<StandardStudy> planStandardStudy(Database &database, const StudyRequest &request,
                                        const FilterChoices &choices)
{
    const QList<Exhibit> saved = DWB_TRY(listExhibits(database));
    const PrintSize column = DWB_TRY(columnOfVenue(request.venue, saved));
    const bool needsHyphen = !request.prefix.isEmpty() && !request.prefix.endsWith('-');
    StandardStudy study;
    for (Exhibit exhibit : standardExhibits(request.runs, choices.runs)) {
        exhibit.name.prepend(needsHyphen ? request.prefix + '-' : request.prefix);
        DWB_TRY(checkExhibitName(exhibit.name));
        const Result<Report> report = loadFilledReport(database, exhibit, choices);
        if (!report && report.error().kind != ErrorKind::BadInput)
            return tl::unexpected(report.error());
        if (!report) {
            study.leftOut << withArgs(Tr::tr("\"%1\" is left out. %2"), exhibit.name, report.error().message);
            continue;
        }
        const bool isWide = exhibit.isTable || needsFullWidth(report->chart);
        exhibit.look.size = isWide ? fullSizeOf(column.name) : column.name;
        study.exhibits << exhibit;
        if (findExhibit(saved, exhibit.name))
            study.takenNames << exhibit.name;
    }
    if (study.exhibits.isEmpty())
        return badInput("%1", study.leftOut.join('\n'));
    return study;
}

} // namespace dwb
