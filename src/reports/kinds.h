#pragma once

#include "core/report.h"
#include "reports/comparing/study.h"

namespace dwb {

struct Kind
{
    // What of a Selection matters only to some kinds.
    enum Use {
        Published = 1,
        Hardest = 2,
        Unit = 4,
        Baselines = 8,
        Dump = 16,
        FixedColours = 32,
        Sweep = 64,
        Contrasts = 128,
        Margins = 256,
        Shape = 512,       // Factors are chosen for its rows and columns.
        Categories = 1024, // Its measure is a scan of categories.
        Correction = 2048, // Its values can be corrected with people's labels.
        Reference = 4096,  // It is measured against other conversations.
        EachRun = 8192,    // It pools no runs.
    };

    // What of a Mapping it follows.
    enum Choice {
        X = 1,
        Hue = 2,
        Facet = 4,
        TaskFactors = 8, // These can take the roles too.
        MarkForms = 16,  // With hatching.
        Sorting = 32,
        YAxis = 64,
        XAxis = 128,
        AnyMeasure = 256,
    };

    // What its numbers are over, which decides the n of its caption.
    enum class Sample {
        Graded,
        SomeGraded, // These two kinds give their own n.
        Dialogues,
        None, // It describes the runs, and its caption is whole.
    };

    QString name;
    bool isTable = false;
    Report (*build)(const Study &);
    int uses = 0;
    Sample sample = Sample::Graded;
    StudyNeeds needs;
    int choices = 0;

    bool poolsRuns() const { return (uses & (Baselines | Sweep | Margins | EachRun)) == 0; }
    bool offers(Choice choice) const { return (choices & choice) != 0; }
};

QList<Kind> allKinds();
QStringList kindNames(bool ofTables);
Result<Kind> findKind(const QString &name, bool isTable);

// Without what the kind does not follow.
Mapping offeredPartOf(Mapping mapping, const Kind &kind);

// Files get the C locale.
Result<Report> loadReport(Database &database, const Exhibit &exhibit, const FilterChoices &choices);
// The same for the window: in the user's language and locale.
Result<Report> loadShownReport(Database &database, const Exhibit &exhibit, const FilterChoices &choices);
// For the window: both rates of each pair of the selection's contrast, their difference and a verdict, with
// the largest difference first.
Result<Table> loadContrastSummary(Database &database, const Selection &selection,
                                  const FilterChoices &choices);
Table contrastSummary(const Study &study);

Report leaderboardTable(const Study &study);
Report leaderboardChart(const Study &study);
Report reliabilityTable(const Study &study);
Report difficultyChart(const Study &study);
Report customChart(const Study &study);
Report gainChart(const Study &study);
Report questionsChart(const Study &whole);
Report questionsAcrossChart(const Study &whole);
Report qualityChart(const Study &study);
Report qualityRateChart(const Study &study);
Report gapChart(const Study &study);
Report gapTable(const Study &study);
Report parallelChart(const Study &study);
Report askingChart(const Study &study);
Report costChart(const Study &study);
Report differencesChart(const Study &study);
Report differencesTable(const Study &study);
Report gridChart(const Study &study);
Report gateTable(const Study &study);
Report factsChart(const Study &study);
Report factsTable(const Study &study);
Report failuresChart(const Study &study);
Report sweepChart(const Study &study);
Report categoriesChart(const Study &study);
Report payoffChart(const Study &study);
Report correctedTable(const Study &study);
Report reviewChart(const Study &study);
Report reviewTable(const Study &study);
Report turnTreesChart(const Study &study);
Report turnTreesTable(const Study &study);
Report worthByTurnChart(const Study &study);
Report worthByKindChart(const Study &study);
Report knockOutsTable(const Study &study);
Report needChart(const Study &study);
Report needTable(const Study &study);
Report realismChart(const Study &study);
Report realismTable(const Study &study);
Report simulatorsTable(const Study &study);
Report beliefsChart(const Study &whole);

} // namespace dwb
