#pragma once

#include "base/names.h"
#include "base/result.h"
#include "core/contrast.h"
#include "core/dialogue_measures.h"
#include "core/gate.h"
#include "core/mapping.h"

#include <QMap>

namespace dwb {

enum class GroupBy { Run, Model, Scaffold, Condition };

template <>
struct Names<GroupBy>
{
    static constexpr std::array all{"run", "model", "scaffold", "condition"};
};

enum class AskingUnit { Questions, SeekingTurns, Turns };

template <>
struct Names<AskingUnit>
{
    static constexpr std::array all{"questions", "seeking-turns", "turns"};
};

// What is compared, and how. A system is a run, or a group of runs.
struct Selection
{
    QStringList runs;
    GroupBy groupBy = GroupBy::Run;
    QString difficulty; // These three choose tasks, and let all pass if empty.
    QString repo;
    QString tag;
    bool countsMissing = false;    // As unresolved.
    bool setsAsideBroken = false;  // The tasks that have failed calibration here.
    bool keepsSharedTasks = false; // Only those that all chosen runs have.
    bool showsPublished = false;
    bool splitsHardest = false;
    bool byDifficulty = false;
    AskingUnit unit = AskingUnit::Questions;
    int dumpSize = usualDumpSize;
    QString axis;                       // Of the user. If it is empty, the first along which the runs vary.
    QMap<QString, QString> fullIssueOf; // A dialogue run's baselines, if not the usual ones.
    QMap<QString, QString> firstMessageOf;

    std::optional<Contrast> contrast; // Without one, differences are those of all pairs.
    QString by;                       // The factor that splits or labels the contrast.
    QString measure;                  // If it is empty, the rate. Differences then have the scales too.
    Gate gate;                        // Without a baseline, that is the first run.
    QStringList order;                // These three are like DisplayNames, and come before those.
    QMap<QString, QString> labels;    // Also for the titles of axes.
    QMap<QString, quint32> colours;
    Mapping mapping;
    TableShape shape;
    bool corrects = false; // A scan or a score is corrected with people's labels.

    QStringList referenceRuns; // The conversations that a user's realism is measured against.

    void renameRun(const QString &name, const QString &newName);
    bool operator==(const Selection &) const = default;
};

// Auto is a free corner of the chart, or else the top.
enum class LegendPlace { Auto, Bottom, Top, Right, None };

template <>
struct Names<LegendPlace>
{
    static constexpr std::array all{"auto", "bottom", "top", "right", "none"};
};

// The room that a venue gives a figure.
struct PrintSize
{
    QString name;
    double points = 0; // Of 1/72 inch.
    bool spansColumns = false;
};

QList<PrintSize> printSizes();
std::optional<PrintSize> findPrintSize(const QString &name);

inline constexpr double pointsPerCm = 72 / 2.54;

struct Look
{
    QString size = "acl-column";
    double heightCm = 0;   // Zero, or less than the figure needs, means what it needs.
    QString font = "sans"; // Or "serif", or an installed family.
    double fontPoints = 7.5;
    LegendPlace legend = LegendPlace::Auto;
    int dpi = 300;

    bool operator==(const Look &) const = default;
};

inline Look usualLook(bool ofTable)
{
    return ofTable ? Look{.size = "acl-full"} : Look();
}

// Gives its size, if all its numbers are in range.
Result<PrintSize> checkLook(const Look &look);

// A figure or a table, as it is saved under a name.
struct Exhibit
{
    QString name;
    QString kind;
    bool isTable = false;
    Selection selection;
    Look look;
    QString caption;    // The user's own, if it is not empty.
    QStringList panels; // The saved figures that it sets side by side, as (a), (b) and so on.

    bool operator==(const Exhibit &) const = default;
};

} // namespace dwb
