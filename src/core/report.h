#pragma once

#include "core/chart.h"
#include "core/exhibit.h"
#include "core/quantity.h"

#include <QJsonObject>

namespace dwb {

// One plotted number.
struct Datum
{
    QString run;
    QString group;
    std::optional<double> value;
    std::optional<Interval> interval;
    int n = 0;
    Quantity quantity = Quantity::Share;
    bool isLowerBound = false; // A part of it is unknown.
    bool isOfStoppedRun = false;
    QMap<QString, QString> levels; // By factor.
    QJsonObject placement;         // Where the figure draws it, for the script that draws it again.

    bool operator==(const Datum &) const = default;
};

struct Table
{
    struct Column
    {
        QString key;
        QString title;
        bool isText = false;
        bool isRate = false;   // The window draws a bar for it, from the row's value of the same key.
        QString spanningTitle; // Neighbours that share it stand together under it.

        bool operator==(const Column &) const = default;
    };

    // What a cell has besides its number. A column that has any of these is centred.
    struct Detail
    {
        bool isBold = false;
        QString marks;    // Such as "*" or "†". They are raised, and follow the number.
        QString interval; // "[35.6, 44.2]". It is set small, after the marks or below the number.
        QList<qint64> episodeIds;

        bool operator==(const Detail &) const = default;
    };

    // A number that a paper's text can quote.
    struct Number
    {
        QStringList path; // The parts of its macro's key.
        QString text;

        bool operator==(const Number &) const = default;
    };

    // Something that a TableShape can name.
    struct Choice
    {
        QString key;
        QString title;
        bool isChosen = false;

        bool operator==(const Choice &) const = default;
    };

    struct Row
    {
        QString name; // Tells its macros from other rows'.
        QStringList cells;
        QJsonObject values; // Unrounded, for CSV.
        QList<qint64> episodeIds;
        QString heading;            // Of the block that it starts.
        std::optional<bool> isGood; // Colours its cell of the column "verdict". Absent if that is undecided.
        QString episodesName;       // Needed where they are fewer than the row's names suggest.
        QMap<QString, Detail> details; // By the key of their column.

        bool operator==(const Row &) const = default;
    };

    QList<Column> columns;
    QStringList valueKeys;
    QList<Row> rows;
    // Where a row holds several systems, these two take the place of its values and of its cells' macros.
    QList<QJsonObject> records;
    QList<Number> numbers;
    QList<Choice> offered;    // What it can show.
    QList<Choice> references; // What its cells can be tested against.

    bool operator==(const Table &) const = default;
};

enum class Remedy {
    None,
    ChooseRuns,
    ClearFilter,
    KeepSharedTasks,
    ShowPublished,
    CountTurns,
    Score,
    AddTasks,
    Import,
    RunBaselines,
    SetPrices,
    ShowRuns,
    NewExperiment,
    Scan,
    GradeTurns,
    MeasureWorth,
    KnockOutFacts
};

// Something that a chart or table would show if the runs had it.
struct MissingData
{
    QString text;
    Remedy remedy = Remedy::None;
    QStringList runs;
    QString scan; // That is to be run, if not the one that the chart measures.

    bool operator==(const MissingData &) const = default;
};

// What a user may label anew: a level, a system, or the title of an axis.
struct Part
{
    QString name;
    QString label;
    std::optional<Style> style; // An axis has none.
    bool showsColour = false;

    bool operator==(const Part &) const = default;
};

// A saved figure that stands in another, as (a), (b) and so on.
struct Subfigure
{
    Exhibit exhibit;
    Chart chart;
    QList<Datum> data;
    QString subject; // What the other's caption says of it, with keys in place of the numbers that it quotes.

    bool operator==(const Subfigure &) const = default;
};

// The factors that a chart has given its position, its colour and its panels.
struct Roles
{
    QStringList x;
    QStringList hue;
    QStringList facet;

    bool operator==(const Roles &) const = default;
};

// A figure or a table, with all that is to be said of it.
struct Report
{
    Chart chart;
    QList<Datum> data;
    Table table;
    QStringList caption;           // Sentences.
    QStringList caveats;           // The last of those, which a caption must keep however it is worded.
    QStringList findings;          // One sentence for each comparison.
    QStringList warnings;          // The caption has them too, except those that only the window gives.
    bool hasUnsharedTasks = false; // One of the warnings would go if only shared tasks were kept.
    int taskCount = 0;             // Zero if its numbers are not all over the graded tasks.
    QList<MissingData> missing;
    QList<Part> parts;
    Roles roles;
    bool givesSizes = false;     // Its axis or its caption has the n of each part of the tasks.
    QList<Subfigure> subfigures; // A combined figure has these in place of a chart.

    bool isEmpty() const { return chart.panels.isEmpty() && subfigures.isEmpty() && table.rows.isEmpty(); }
    bool operator==(const Report &) const = default;
};

} // namespace dwb
