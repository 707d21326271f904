#include "reports/finishing.h"

#include "core/user_axes.h"
#include "reading/factor_names.h"
#include "reports/charting/arrangement.h"
#include "reports/charting/axes.h"
#include "reports/charting/parts.h"
#include "reports/charting/placement.h"
#include "reports/comparing/scan_captions.h"
#include "reports/tables/tables.h"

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

// Those that the data have more than one level of, or that the user has given a role.
QStringList factorsInUse(const Report &report, const Study &study)
{
    const Mapping &mapping = study.selection.mapping;
    QStringList factors = runFactors() + study.episodeFactors();
    factors.removeIf([&](const QString &factor) {
        QSet<QString> levels;
        for (const Datum &datum : report.data)
            levels << datum.levels.value(factor);
        levels.remove(QString());
        return !mapping.shows(factor) && levels.size() < (isEpisodeFactor(factor) ? 1 : 2);
    });
    return factors;
}

void keepFactorsInUse(Report &report, const Study &study)
{
    const QStringList kept =
        factorsInUse(report, study) + QStringList{modelFactor, scaffoldFactor, conditionFactor};
    for (Datum &datum : report.data) {
        QMap<QString, QString> levels;
        for (const QString &factor : kept)
            levels[factor] = datum.levels.value(factor);
        // A mean over models is of none.
        if (datum.n == 0 && datum.run.contains("mean/"))
            levels[modelFactor].clear();
        datum.levels = levels;
    }
}

void addLevelParts(Report &report, const Study &study, const QString &factor)
{
    QStringList found;
    for (const Datum &datum : std::as_const(report.data)) {
        if (datum.value)
            found << datum.levels.value(factor);
    }
    const QStringList levels = orderedLevels(study, factor, found);
    if (levels.size() < 2 && factor != modelFactor)
        return;
    const QList<Style> styles = stylesOfLevels(study, factor, levels);
    for (qsizetype index = 0; index < levels.size(); ++index)
        report.parts.append(
            {keyOfLevel(factor, levels[index]), titleOfLevel(study, factor, levels[index]), styles[index]});
}

// A part has a swatch only if the chart gives it a colour, and then that very one.
void takeStyleFromChart(Part &part, const Chart &chart, bool isOfSystems)
{
    const auto named = std::ranges::find_if(chart.series, [&](const Series &series) {
        const bool isKeyOfShape = series.isOnlyKey && series.form == Form::Point;
        return !isKeyOfShape && QString(series.label).remove(QStringLiteral(" †")) == part.label;
    });
    const auto hasItsColour = [&](const Series &series) {
        return series.style.colour == part.style.value_or(Style()).colour;
    };
    const auto isListed = [](const Series &series) {
        return !series.label.isEmpty() && !series.style.isHollow;
    };
    if (named != chart.series.end())
        part.style = named->style;
    const bool goesBySystems = isOfSystems && std::ranges::none_of(chart.series, isListed);
    part.showsColour =
        named != chart.series.end() || (goesBySystems && std::ranges::any_of(chart.series, hasItsColour));
}

void addParts(Report &report, const Study &shown, const Kind &kind)
{
    // A table of factors lists its own levels.
    if ((kind.uses & Kind::Shape) != 0)
        return;
    const bool goByLabels = kind.isTable || (!shown.systems.isEmpty() && !goByFactors(shown.systems));
    for (const System &system : shown.systems) {
        if (goByLabels)
            report.parts.append({system.name, system.label, system.style});
    }
    qsizetype ofSystems = report.parts.size();
    for (const QString &factor :
         goByLabels ? shown.episodeFactors() : runFactors() + shown.episodeFactors()) {
        addLevelParts(report, shown, factor);
        // Where no factor has the colours, the first that varies gives them.
        if (ofSystems < 2 && runFactors().contains(factor))
            ofSystems = report.parts.size();
    }
    for (qsizetype index = 0; index < report.parts.size() && (kind.uses & Kind::FixedColours) == 0; ++index)
        takeStyleFromChart(report.parts[index], report.chart, index < ofSystems);
}

void labelAxes(Report &report, const Study &study)
{
    // These titles have been reworded, and what the user has put in their place must stay.
    const QHash<QString, QStringList> formerTitles{
        {"Resolved (%)", {"Resolve rate (%)"}},
        {"Cost per episode (US$)", {"Agent's cost per episode (US$)"}},
        {"Cost per episode (US$), log scale",
         {"Agent's cost per episode (US$, log scale)", "Agent's cost per episode (US$)"}},
        {"Tasks, from the most resolved to the least", {"Tasks"}}};
    const QMap<QString, QString> &labels = study.selection.labels;
    for (Panel &panel : report.chart.panels) {
        for (Axis *axis : {&panel.x, &panel.y, panel.right ? &*panel.right : nullptr}) {
            if (axis == nullptr || axis->title.isEmpty())
                continue;
            // Further lines are a note on the data, and stay under any label.
            const QString title = axis->title.section('\n', 0, 0);
            const QStringList names =
                QStringList{title, title.section(" (grey", 0, 0)} + formerTitles.value(title);
            const auto given =
                std::ranges::find_if(names, [&](const QString &name) { return labels.contains(name); });
            const QString name = given == names.end() ? title : *given;
            const Part part{name, labels.value(name, name)};
            axis->title.replace(0, title.size(), part.label);
            if (!report.parts.contains(part))
                report.parts << part;
        }
    }
}

// A CSV file has neither labels nor a caption, so it says this in a column.
void markStoppedRows(Table &table, const Study &study)
{
    QSet<QString> stopped;
    for (const System &system : systemsWhere(study.systems, &System::isStopped))
        stopped << system.name;
    const auto isStopped = [&](const Table::Row &row) { return stopped.contains(row.name); };
    if (std::ranges::none_of(table.rows, isStopped) || table.valueKeys.contains("stopped_early"))
        return;
    table.valueKeys << "stopped_early";
    for (Table::Row &row : table.rows)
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
    const auto isHidden = [&](const auto &holder) {
        const auto isShown = [&](const Episode &episode) { return shown.contains(episode.id); };
        return !chart.panels.isEmpty() && std::ranges::none_of(holder.episodes, isShown);
    };
    study.studiedRuns.removeIf(isHidden);
    study.systems.removeIf(isHidden);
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
    if (report.caveats.contains(publishedSentence(true)) && !study.systems.isEmpty())
        warnings << Tr::tr("These are published results (King and Flanigan, 2026), and not your runs.");
    if (std::ranges::any_of(report.data, &Datum::isLowerBound))
        warnings << Tr::tr("Some means are lower bounds, since a part is unknown for some episodes.");
    const auto mixesConditions = [](const System &system) {
        return levelsAmong(conditionFactor, system.runs).size() > 1;
    };
    const TableShape &shape = study.selection.shape;
    const bool isInTable = !report.table.records.isEmpty()
                           && (shape.rows == conditionFactor || shape.columns == conditionFactor);
    const bool isSplitAgain = isInTable || study.selection.mapping.shows(conditionFactor);
    if (!isSplitAgain && std::ranges::any_of(study.systems, mixesConditions))
        warnings << Tr::tr("These are means over several conditions. Choose one under Conditions.");
    return warnings;
}

// The n of a whole run would hide that a panel rests on a few tasks.
QStringList taskCountSentences(const Study &study)
{
    QStringList sentences;
    for (const QString &factor : mappedTaskFactors(study)) {
        QHash<QString, QSet<QString>> tasks;
        for (const Episode &episode : study.episodes())
            tasks[levelOfTask(study, factor, episode)] << episode.taskId;
        QStringList counts;
        for (const QString &level : levelsIn(study, factor))
            counts << withArgs("%1 (%2)", tasks[level].size(), titleOfLevel(study, factor, level));
        sentences << Tr::tr("The runs have these numbers of tasks: %1.").arg(counts.join(", "));
    }
    return sentences;
}

// An axis that the runs are told apart by is what was varied, and no flaw of the comparison.
bool showsAxes(const Kind &kind, const Study &study, Detail detail)
{
    const auto isShown = [&](const QString &axis) { return study.selection.mapping.shows(axis); };
    const bool namesEachRun = study.selection.groupBy == GroupBy::Run;
    return (kind.uses & (Kind::Sweep | Kind::EachRun | Kind::Reference)) != 0
           || (namesEachRun
               && (detail == Detail::ForReaders || std::ranges::any_of(userAxisKeys(), isShown)));
}

// What is lacking is the author's concern and not the reader's, so it stays out of the caption.
void finishCaption(Report &report, const Kind &kind, const Study &shown)
{
    if (!kind.isTable)
        report.caption << sharedLevelsSentence(shown);
    if (kind.sample == Kind::Sample::Graded)
        report.caption << gradedSentence(shown);
    if (!report.givesSizes)
        report.caveats << taskCountSentences(shown);
    for (const QString &factor : mappedTaskFactors(shown)) {
        // A scan that is the measure too has been described already.
        const QStringList ofScan = scanFactorSentences(shown, {factor});
        if (!ofScan.isEmpty() && !report.caveats.contains(ofScan.first()))
            report.caveats << ofScan;
    }
    if (kind.sample != Kind::Sample::Dialogues)
        report.caveats << missingSentences(shown);
    report.caveats << selectionSentences(shown) << report.warnings
                   << caveatsOf(shown, Detail::ForReaders, showsAxes(kind, shown, Detail::ForReaders));
    report.caveats.removeAll(QString());
    report.caption.removeAll(QString());
    report.caption << report.caveats;
}

void dropHatching(Chart &chart)
{
    for (Series &series : chart.series)
        series.style.hatch = 0;
}

} // namespace

Report reportOn(const Kind &kind, const Study &study)
{
    if (const std::optional<MissingData> missingData = missingDataOfRuns(kind, study))
        return {.missing = {*missingData}};
    Report report = kind.isTable ? withChosenColumns(kind.build(study), study) : kind.build(study);
    if (kind.sample == Kind::Sample::None)
        return report;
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

    const Study shown = shownPartOf(study, report.chart);
    if (const Result<void> applied = applyAxisChoices(report, study.selection.mapping); !applied)
        return {.missing = {{applied.error().message}}};
    if (!study.selection.mapping.hatches)
        dropHatching(report.chart);
    keepFactorsInUse(report, study);
    if (!study.isForWindow)
        addPlacements(report);
    addParts(report, shown, kind);
    labelAxes(report, study);
    markStoppedRows(report.table, study);

    if (kind.sample == Kind::Sample::Graded) {
        report.hasUnsharedTasks = !study.selection.keepsSharedTasks && sharesOnlySomeTasks(shown);
        report.taskCount = taskCountOf(shown);
    }
    finishCaption(report, kind, shown);
    report.warnings << caveatsOf(shown, Detail::ForAuthors, showsAxes(kind, shown, Detail::ForAuthors));
    if (study.isForWindow)
        report.warnings << warningsForWindow(report, study);
    return report;
}

} // namespace dwb
