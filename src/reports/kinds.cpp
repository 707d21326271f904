#include "reports/kinds.h"

#include "base/language.h"
#include "reports/comparing/comparison.h"
#include "reports/comparing/levels.h"
#include "reports/comparing/system_names.h"
#include "reports/finishing.h"
#include "reports/tables/tables.h"

namespace dwb {
namespace {

enum class Audience { File, Window };

Result<Study> loadStudyFor(Audience audience, Database &database, const Kind &kind, Selection selection,
                           const FilterChoices &choices)
{
    if ((kind.uses & (Kind::Sweep | Kind::Margins | Kind::EachRun)) != 0)
        selection.groupBy = GroupBy::Run;
    for (const QString &factor : {selection.mapping.x, selection.mapping.hue, selection.mapping.facet}) {
        if (!factor.isEmpty() && factor != noFactor)
            DWB_TRY(checkFactor(factor, choices.scans));
    }
    selection.mapping = offeredPartOf(selection.mapping, kind);
    selection.corrects = selection.corrects && (kind.uses & Kind::Correction) != 0;
    const bool poolsRuns = selection.groupBy != GroupBy::Run && (kind.uses & Kind::Baselines) == 0;
    for (const QString &factor : runFactors()) {
        if (poolsRuns && !kind.offers(Kind::TaskFactors) && selection.mapping.shows(factor)
            && factor != nameOf(selection.groupBy))
            return badInput(
                Tr::tr("This chart cannot show %1 while the runs are pooled. The kind \"custom\" can."),
                factor);
    }
    Study study = DWB_TRY(loadStudy(database, selection, choices, kind.needs));
    study.locale = shownLocale();
    study.isForWindow = audience == Audience::Window;
    styleByFactors(study);
    // Scripts read the tables of files, so those keep their plain names until the user gives others.
    if (study.isForWindow || !kind.isTable || (kind.uses & Kind::Shape) != 0
        || !study.displayNames.labels.isEmpty())
        labelByFactors(study);
    // The sentences of these two say it themselves.
    if ((kind.uses & (Kind::Contrasts | Kind::Margins)) == 0)
        markStoppedLabels(study);
    if ((kind.uses & Kind::Contrasts) != 0)
        splitForContrast(study);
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
    const StudyNeeds floors{.baselines = {Condition::FirstMessageOnly}};
    const StudyNeeds histories{.leastSystems = 1, .histories = true};
    const StudyNeeds habits{.leastSystems = 1, .habits = true};
    const StudyNeeds worths{.leastSystems = 1, .worths = true};
    const auto reproducibility = [](const Study &study) {
        return reproducibilityTable(study, study.histories);
    };
    const int rows = Kind::Facet | Kind::Sorting;
    const int stacks = rows | Kind::TaskFactors;
    const int lines = Kind::Hue | Kind::Facet | Kind::MarkForms | Kind::YAxis;
    const int cells = lines | Kind::X | Kind::Sorting;
    const int anyCells = cells | Kind::TaskFactors;
    const int scatter = Kind::Hue | Kind::Facet | Kind::TaskFactors | Kind::XAxis | Kind::YAxis;
    return {
        {"leaderboard", true, leaderboardTable, Kind::Published},
        {"leaderboard", false, leaderboardChart, Kind::Published, Graded, {}, cells},
        {"reliability", true, reliabilityTable},
        {"difficulty", false, difficultyChart, Kind::Hardest, Graded, {}, anyCells},
        {"custom", false, customChart, Kind::Hardest | Kind::Correction, Graded, systems,
         anyCells | Kind::AnyMeasure},
        {"gain", false, gainChart, Kind::Baselines | Kind::Hardest, SomeGraded, floors, anyCells},
        {"questions", false, questionsChart, Kind::Unit | Kind::Hardest, SomeGraded, firstMessages,
         lines | Kind::TaskFactors},
        {"questions-across", false, questionsAcrossChart, Kind::Unit | Kind::Hardest | Kind::Published,
         Graded, systems, scatter},
        {"quality", false, qualityChart, Kind::FixedColours, Dialogues, systems, stacks},
        {"quality-rate", false, qualityRateChart, 0, Graded, systems, scatter},
        {"gap", false, gapChart, Kind::Baselines, SomeGraded, bothBaselines, rows | Kind::YAxis},
        {"gap", true, gapTable, Kind::Baselines, SomeGraded, bothBaselines},
        {"parallel", false, parallelChart, Kind::Baselines, SomeGraded, fullIssues, Kind::Hue},
        {"asking", false, askingChart, Kind::Dump, Dialogues, systems, anyCells},
        {"facts", false, factsChart, 0, Dialogues, systems, lines | Kind::TaskFactors},
        {"facts", true, factsTable, 0, Dialogues, systems},
        {"failures", false, failuresChart, Kind::FixedColours, Dialogues, systems, stacks},
        {"sweep", false, sweepChart, Kind::Sweep, Graded, systems, lines},
        {"cost", false, costChart, Kind::Published, Graded, systems, scatter},
        {"differences", false, differencesChart, Kind::Contrasts, SomeGraded, pairs, Kind::YAxis},
        {"differences", true, differencesTable, Kind::Contrasts, SomeGraded, pairs},
        {"grid", false, gridChart, Kind::FixedColours, Graded, {}, rows},
        {"gate", true, gateTable, Kind::Margins, SomeGraded, pairs},
        {"factors", true, factorsTable, Kind::Shape | Kind::Hardest, Graded, systems},
        {"reproducibility", true, reproducibility, 0, None, histories},
        {"categories", false, categoriesChart, Kind::Categories, Dialogues, systems,
         Kind::Hue | Kind::Facet | Kind::MarkForms | Kind::YAxis | Kind::AnyMeasure},
        {"payoff", false, payoffChart, Kind::Categories, SomeGraded, systems,
         Kind::Hue | Kind::Facet | Kind::YAxis | Kind::AnyMeasure},
        {"corrected", true, correctedTable, 0, Dialogues, systems, Kind::AnyMeasure},
        {"review", false, reviewChart, 0, SomeGraded, systems, lines | Kind::TaskFactors},
        {"review", true, reviewTable, 0, SomeGraded, systems},
        {"turns", false, turnTreesChart, 0, Graded, systems, lines | Kind::TaskFactors},
        {"turns", true, turnTreesTable, 0, Graded, systems},
        {"worth", false, worthByTurnChart, 0, Dialogues, worths, lines},
        {"worth-kinds", false, worthByKindChart, 0, Dialogues, worths, Kind::Hue | Kind::Facet | Kind::YAxis},
        {"knock-outs", true, knockOutsTable, Kind::EachRun, Dialogues, worths},
        {"need", false, needChart, Kind::Baselines, SomeGraded, bothBaselines,
         Kind::Hue | Kind::XAxis | Kind::YAxis},
        {"need", true, needTable, Kind::Baselines, SomeGraded, bothBaselines},
        {"beliefs", false, beliefsChart, 0, Dialogues, systems,
         Kind::Hue | Kind::Facet | Kind::MarkForms | Kind::YAxis},
        {"realism", false, realismChart, Kind::Reference | Kind::FixedColours, Dialogues, habits},
        {"realism", true, realismTable, Kind::Reference, Dialogues, habits},
        {"simulators", true, simulatorsTable, Kind::EachRun, SomeGraded, systems},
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

Mapping offeredPartOf(Mapping mapping, const Kind &kind)
{
    for (const auto &[choice, factor] :
         {std::pair(Kind::X, &mapping.x), {Kind::Hue, &mapping.hue}, {Kind::Facet, &mapping.facet}}) {
        if (!kind.offers(choice) || (isEpisodeFactor(*factor) && !kind.offers(Kind::TaskFactors)))
            factor->clear();
    }
    // Every mark needs a place.
    if (mapping.x == noFactor)
        mapping.x.clear();
    if (!kind.offers(Kind::MarkForms)) {
        mapping.marks = Marks::Auto;
        mapping.hatches = false;
    }
    mapping.sortsByValue = mapping.sortsByValue && kind.offers(Kind::Sorting);
    mapping.xAxis = kind.offers(Kind::XAxis) ? mapping.xAxis : AxisChoice();
    mapping.yAxis = kind.offers(Kind::YAxis) ? mapping.yAxis : AxisChoice();
    return mapping;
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
