#include "reports/kinds.h"

#include "base/language.h"
#include "reports/comparing/phrases.h"

namespace dwb {
namespace {

std::optional<MissingData> missingDataOfRuns(const Kind &kind, const Study &study)
{
    const bool showsPublished = (kind.uses & Kind::Published) != 0 && !study.published.isEmpty();
    if (study.selection.runs.isEmpty())
        return showsPublished ? std::nullopt
                              : std::optional(MissingData{Tr::tr("No run is chosen."), Remedy::ChooseRuns});
    if (study.systems.isEmpty())
        return MissingData{Tr::tr("No chosen run is under the dialogue condition."), Remedy::ChooseRuns};
    if (study.isFiltered() && study.episodes().isEmpty())
        return MissingData{Tr::tr("No task of these runs passes the filter."), Remedy::ClearFilter};
    return std::nullopt;
}

void nameParts(Report &report, const Study &study, const Kind &kind)
{
    for (const System &system : study.systems)
        report.parts.append({system.name, system.label, system.style,
                             !kind.isTable && (kind.uses & Kind::FixedColours) == 0
                                 && !(kind.name == "questions" && study.selection.byDifficulty)});
    for (Panel &panel : report.chart.panels) {
        for (Axis *axis : {&panel.x, &panel.y, panel.right ? &*panel.right : nullptr}) {
            if (axis == nullptr || axis->title.isEmpty())
                continue;
            const Part part{axis->title, study.selection.labels.value(axis->title, axis->title)};
            axis->title = part.label;
            if (!report.parts.contains(part))
                report.parts << part;
        }
    }
}

// What a chart leaves out must not enter its caption.
Study shownPartOf(Study study, const Chart &chart)
{
    QSet<qint64> shown;
    for (const Panel &panel : chart.panels) {
        for (const Mark &mark : panel.marks)
            shown.unite({mark.episodeIds.begin(), mark.episodeIds.end()});
    }
    study.studiedRuns.removeIf([&](const StudiedRun &studiedRun) {
        return !chart.panels.isEmpty()
               && std::ranges::none_of(studiedRun.episodes,
                                       [&](const Episode &episode) { return shown.contains(episode.id); });
    });
    return study;
}

} // namespace

QList<Kind> allKinds()
{
    const QString leaderboard = Tr::tr("Leaderboard");
    const QString questions = Tr::tr("Questions");
    const QString quality = Tr::tr("Quality");
    const QString gap = Tr::tr("Gap");
    const QString differences = Tr::tr("Differences");
    const QString facts = Tr::tr("Facts");
    const QString chart = Tr::tr("Chart");
    const QString table = Tr::tr("Table");
    return {
        {"leaderboard", true, leaderboard, table, leaderboardTable, Kind::Published},
        {"leaderboard", false, leaderboard, chart, leaderboardChart, Kind::Published},
        {"reliability", true, leaderboard, Tr::tr("Clustering and pass@k"), reliabilityTable},
        {"difficulty", false, Tr::tr("Difficulty"), chart, difficultyChart, Kind::Hardest},
        {"questions", false, questions, Tr::tr("Within runs"), questionsChart, Kind::Unit | Kind::Hardest},
        {"questions-across", false, questions, Tr::tr("Across runs"), questionsAcrossChart,
         Kind::Unit | Kind::Hardest | Kind::Published},
        {"quality", false, quality, Tr::tr("Distributions"), qualityChart, Kind::FixedColours},
        {"quality-rate", false, quality, Tr::tr("Against resolve rate"), qualityRateChart},
        {"gap", false, gap, chart, gapChart, Kind::Baselines | Kind::FixedColours},
        {"gap", true, gap, table, gapTable, Kind::Baselines},
        {"parallel", false, Tr::tr("Parallel"), chart, parallelChart, Kind::Baselines},
        {"asking", false, Tr::tr("Asking"), chart, askingChart, Kind::Dump},
        {"facts", false, facts, Tr::tr("By turn"), factsChart},
        {"facts", true, facts, table, factsTable},
        {"failures", false, facts, Tr::tr("Failures"), failuresChart, Kind::FixedColours},
        {"sweep", false, Tr::tr("User"), chart, sweepChart, Kind::Sweep},
        {"cost", false, Tr::tr("Cost"), chart, costChart, Kind::Published},
        {"differences", false, differences, chart, differencesChart},
        {"differences", true, differences, table, differencesTable},
        {"grid", false, differences, Tr::tr("Task grid"), gridChart, Kind::FixedColours},
    };
}

QStringList kindNames(bool ofTables)
{
    QStringList names;
    for (const Kind &kind : allKinds()) {
        if (kind.isTable == ofTables)
            names << kind.name;
    }
    return names;
}

Result<Kind> findKind(const QString &name, bool isTable)
{
    for (const Kind &kind : allKinds()) {
        if (kind.name == name && kind.isTable == isTable)
            return kind;
    }
    return badInput(isTable ? Tr::tr("There is no table \"%1\". The kinds are: %2.")
                            : Tr::tr("There is no figure \"%1\". The kinds are: %2."),
                    name, kindNames(isTable).join(", "));
}

Report reportOn(const Kind &kind, const Study &study)
{
    if (const std::optional<MissingData> missingData = missingDataOfRuns(kind, study))
        return {.missing = {*missingData}};
    Report report = kind.build(study);
    report.chart.panels.removeIf([](const Panel &panel) { return panel.marks.isEmpty(); });
    if (report.isEmpty())
        return {.missing = report.missing.isEmpty()
                               ? QList<MissingData>{{Tr::tr("No run is chosen."), Remedy::ChooseRuns}}
                               : report.missing};
    if ((kind.uses & Kind::Published) != 0 && study.selection.showsPublished && study.isFiltered())
        report.missing.append(
            {Tr::tr("The published results are for all tasks, so a filter leaves them out."),
             Remedy::ClearFilter});
    nameParts(report, study, kind);
    const Study shown = shownPartOf(study, report.chart);
    report.warnings = caveatsOf(shown, (kind.uses & Kind::Sweep) != 0);
    report.caption << sampleSentences(shown);
    for (const MissingData &missingData : std::as_const(report.missing))
        report.caption << missingData.text;
    report.caption << report.warnings;
    report.caption.removeAll(QString());
    return report;
}

Result<Report> loadReport(Database &database, const Exhibit &exhibit, const FilterChoices &choices)
{
    const InEnglish english;
    return loadShownReport(database, exhibit, choices);
}

Result<Report> loadShownReport(Database &database, const Exhibit &exhibit, const FilterChoices &choices)
{
    const Kind kind = DWB_TRY(findKind(exhibit.kind, exhibit.isTable));
    Selection selection = exhibit.selection;
    if ((kind.uses & Kind::Sweep) != 0)
        selection.groupBy = GroupBy::Run;
    Study study = DWB_TRY(loadStudy(database, selection, choices, (kind.uses & Kind::Baselines) != 0));
    study.locale = shownLocale();
    return reportOn(kind, study);
}

} // namespace dwb
