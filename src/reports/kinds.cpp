#include "reports/kinds.h"

#include "base/language.h"
#include "reading/factor_names.h"
#include "reports/comparing/captions.h"
#include "reports/comparing/factor_styles.h"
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

// A stopped baseline counts too, since its system's numbers are then on the baseline's tasks.
QSet<QString> namesOfStopped(const Study &study)
{
    QSet<QString> names;
    for (const System &system : study.systems) {
        if (progressOf(system.episodes) == RunProgress::Stopped)
            names << system.name;
    }
    for (const ConditionSet &conditionSet : study.conditionSets) {
        if (conditionSet.progress() == RunProgress::Stopped)
            names << conditionSet.dialogue.name;
    }
    return names;
}

// A figure may be shown without its caption, and the rate of a stopped run must not pass for the suite's.
void markStoppedLabels(Study &study)
{
    const QSet<QString> stopped = namesOfStopped(study);
    const auto mark = [&](System &system) {
        if (stopped.contains(system.name))
            system.label = Tr::tr("%1 (stopped early)").arg(system.label);
    };
    for (System &system : study.systems)
        mark(system);
    for (ConditionSet &conditionSet : study.conditionSets)
        mark(conditionSet.dialogue);
}

// A CSV file has neither labels nor a caption, so it says this in a column.
void markStoppedNumbers(Report &report, const Study &study)
{
    const QSet<QString> stopped = namesOfStopped(study);
    for (Datum &datum : report.data)
        datum.isOfStoppedRun = datum.isOfStoppedRun || stopped.contains(datum.run);

    const auto isStopped = [&](const Table::Row &row) { return stopped.contains(row.name); };
    if (std::ranges::none_of(report.table.rows, isStopped))
        return;
    report.table.valueKeys << "stopped_early";
    for (Table::Row &row : report.table.rows)
        row.values["stopped_early"] = isStopped(row);
}

// The window counts the runs that lack something, where their names would fill several lines.
void countLongLists(QList<MissingData> &missing, const Study &study)
{
    constexpr qsizetype mostNamed = 3;
    for (MissingData &missingData : missing) {
        QStringList labels;
        for (const System &system : study.systems) {
            if (missingData.runs.contains(system.runs.first().name))
                labels << system.label;
        }
        if (labels.size() > mostNamed)
            missingData.text.replace(listOf(labels),
                                     Tr::tr("%n run(s)", nullptr, static_cast<int>(missingData.runs.size())));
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

int taskCountOf(const Study &study)
{
    QSet<QString> tasks;
    for (const Episode &episode : study.episodes())
        tasks << episode.taskId;
    return static_cast<int>(tasks.size());
}

// What a file leaves to its caption or its author, and a glance at the window would miss.
QStringList warningsForWindow(const Report &report, const Study &study)
{
    QStringList warnings;
    if (std::ranges::any_of(report.data, &Datum::isLowerBound))
        warnings << Tr::tr("Some means are lower bounds, since a part is unknown for some episodes.");
    const auto mixesConditions = [](const System &system) {
        return levelsAmong(conditionFactor, system.runs).size() > 1;
    };
    if (std::ranges::any_of(study.systems, mixesConditions))
        warnings << Tr::tr("These are means over several conditions. Choose one under Conditions.");
    return warnings;
}

// A group is named by its level, unless it is a single run that does not say what it is.
void labelGroups(Study &study)
{
    for (System &system : study.systems) {
        if (system.label == system.name && system.name != system.runs.first().name)
            system.label = levelTitle(nameOf(study.selection.groupBy), system.name);
    }
}

void labelByFactors(Study &study)
{
    labelGroups(study);
    const QList<Run> runs = study.leadingRuns();
    if (study.selection.groupBy != GroupBy::Run || varyingFactors(runs).isEmpty())
        return;
    const QStringList titles = runTitles(runs);
    for (qsizetype index = 0; index < runs.size(); ++index) {
        const QString label = study.selection.labels.value(study.systems[index].name, titles[index]);
        study.systems[index].label = label;
        if (!study.conditionSets.isEmpty())
            study.conditionSets[index].dialogue.label = label;
    }
}

enum class Audience { File, Window };

Result<Study> loadStudyFor(Audience audience, Database &database, const Kind &kind, Selection selection,
                           const FilterChoices &choices)
{
    if ((kind.uses & (Kind::Sweep | Kind::Margins)) != 0)
        selection.groupBy = GroupBy::Run;
    Study study = DWB_TRY(loadStudy(database, selection, choices, kind.needs));
    study.locale = shownLocale();
    study.isForWindow = audience == Audience::Window;
    styleByFactors(study, (kind.uses & Kind::Facets) != 0);
    if (study.isForWindow)
        labelByFactors(study);
    // The sentences of these two say it themselves.
    if ((kind.uses & (Kind::Contrasts | Kind::Margins)) == 0)
        markStoppedLabels(study);
    return study;
}

Result<Report> loadReportFor(Audience audience, Database &database, const Exhibit &exhibit,
                             const FilterChoices &choices)
{
    const Kind kind = DWB_TRY(findKind(exhibit.kind, exhibit.isTable));
    return reportOn(kind, DWB_TRY(loadStudyFor(audience, database, kind, exhibit.selection, choices)));
}

} // namespace

QList<Kind> allKinds()
{
    using enum Kind::Sample;
    const StudyNeeds systems{.leastSystems = 1};
    const StudyNeeds pairs{.leastSystems = 2};
    const StudyNeeds firstMessages{.firstMessageOfEach = true, .leastSystems = 1};
    const StudyNeeds fullIssues{.baselines = {Condition::FullIssue}};
    const StudyNeeds bothBaselines{.baselines = {Condition::FullIssue, Condition::FirstMessageOnly}};
    return {
        {"leaderboard", true, leaderboardTable, Kind::Published},
        {"leaderboard", false, leaderboardChart, Kind::Published | Kind::Facets},
        {"reliability", true, reliabilityTable},
        {"difficulty", false, difficultyChart, Kind::Hardest},
        {"questions", false, questionsChart, Kind::Unit | Kind::Hardest | Kind::Facets, SomeGraded,
         firstMessages},
        {"questions-across", false, questionsAcrossChart, Kind::Unit | Kind::Hardest | Kind::Published,
         Graded, systems},
        {"quality", false, qualityChart, Kind::FixedColours, Dialogues, systems},
        {"quality-rate", false, qualityRateChart, 0, Graded, systems},
        {"gap", false, gapChart, Kind::Baselines | Kind::FixedColours, SomeGraded, bothBaselines},
        {"gap", true, gapTable, Kind::Baselines, SomeGraded, bothBaselines},
        {"parallel", false, parallelChart, Kind::Baselines, SomeGraded, fullIssues},
        {"asking", false, askingChart, Kind::Dump | Kind::Facets, Dialogues, systems},
        {"facts", false, factsChart, 0, Dialogues, systems},
        {"facts", true, factsTable, 0, Dialogues, systems},
        {"failures", false, failuresChart, Kind::FixedColours, Dialogues, systems},
        {"sweep", false, sweepChart, Kind::Sweep, Graded, systems},
        {"cost", false, costChart, Kind::Published | Kind::Facets, Graded, systems},
        {"differences", false, differencesChart, Kind::Contrasts | Kind::Facets, SomeGraded, pairs},
        {"differences", true, differencesTable, Kind::Contrasts, SomeGraded, pairs},
        {"grid", false, gridChart, Kind::FixedColours | Kind::Facets},
        {"gate", true, gateTable, Kind::Margins, SomeGraded, pairs},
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
    if (study.isForWindow)
        countLongLists(report.missing, study);
    report.chart.panels.removeIf([](const Panel &panel) { return panel.marks.isEmpty(); });
    if (report.isEmpty())
        return {.missing = report.missing.isEmpty()
                               ? QList<MissingData>{{Tr::tr("No run is chosen."), Remedy::ChooseRuns}}
                               : report.missing};
    if ((kind.uses & Kind::Published) != 0 && study.selection.showsPublished && study.isFiltered())
        report.missing.append(
            {Tr::tr("The published results are for all tasks, so a filter leaves them out."),
             Remedy::ClearFilter});
    if (study.isForWindow || !study.facets.isEmpty())
        useFactorKeys(report.chart, study);
    nameParts(report, study, kind);
    markStoppedNumbers(report, study);
    const Study shown = shownPartOf(study, report.chart);
    report.warnings << caveatsOf(shown, (kind.uses & Kind::Sweep) != 0);
    if (kind.sample == Kind::Sample::Graded) {
        report.hasUnsharedTasks = !study.selection.keepsSharedTasks && sharesOnlySomeTasks(shown);
        report.taskCount = taskCountOf(study);
        report.caption << gradedSentence(shown);
    }
    if (kind.sample != Kind::Sample::Dialogues)
        report.caption << missingSentences(shown);
    report.caption << selectionSentences(shown);
    for (const MissingData &missingData : std::as_const(report.missing))
        report.caption << missingData.text;
    report.caption << report.warnings;
    report.caption.removeAll(QString());
    if (study.isForWindow)
        report.warnings << warningsForWindow(report, study);
    return report;
}

Result<Report> loadReport(Database &database, const Exhibit &exhibit, const FilterChoices &choices)
{
    const InEnglish english;
    return loadReportFor(Audience::File, database, exhibit, choices);
}

Result<Report> loadShownReport(Database &database, const Exhibit &exhibit, const FilterChoices &choices)
{
    return loadReportFor(Audience::Window, database, exhibit, choices);
}

Result<Table> loadContrastSummary(Database &database, const Selection &selection,
                                  const FilterChoices &choices)
{
    const Kind kind = DWB_TRY(findKind("differences", true));
    return contrastSummary(DWB_TRY(loadStudyFor(Audience::Window, database, kind, selection, choices)));
}

} // namespace dwb
