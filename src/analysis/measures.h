#pragma once

#include "core/episode.h"
#include "core/quantity.h"

#include <QFlags>

#include <functional>

namespace dwb {

// One number that each episode has, or lacks. A row in measures() is all that a new one takes: it is then a
// field of `dwb episodes`, can sort and filter a list, and shows wherever its `uses` say.
struct Measure
{
    enum class Kind {
        Share,    // An episode has 0 or 1.
        Fraction, // From 0 to 1.
        Count,
        Money,
        Seconds,
        Ratio, // An episode lacks it where there is nothing to divide by, and not only where it is unknown.
        Scale,
    };

    enum Use : quint8 {
        InList = 1,        // A column of the list of episodes.
        InLeaderboard = 2, // Its mean is a column of the table of results.
        InTests = 4,       // Runs are tested for a difference in it without being asked.
        InExports = 8,     // A further column of exported episodes.
    };
    Q_DECLARE_FLAGS(Uses, Use)

    using Value = std::function<std::optional<double>(const Episode &)>;

    QString key;
    Kind kind = Kind::Count;
    Value compute; // Need not allow for an episode that has not started.
    QString sql;   // The same value, from a row of episodes that is joined to its run and its scores.
    Uses uses;
    // These are translated when they are shown, so they are marked with QT_TRANSLATE_NOOP.
    QByteArray sourceTitle;
    QByteArray sourceHeading; // For a narrow column, if the title is too long.
    QString summaryKey;       // What a run's mean is called, if not as the measure is.
    Value knownPart; // For a sum of which a part can be unknown, as a cost is after a call without usage.
    QString scan;    // The name of the scan that gives it, if one does.

    QString title() const;
    QString heading() const;
    QString keyOfMean() const { return summaryKey.isEmpty() ? key : summaryKey; }
    bool isShare() const { return kind == Kind::Share; }
    // Either the judge or the rule counts it.
    bool hasCounter() const { return key == "questions" || key == "information_seeking_turns"; }
    Quantity quantity() const;
    // The greatest difference that one task can show. Absent for a sum, which has no upper bound.
    std::optional<double> range() const;

    std::optional<double> of(const Episode &episode) const;
    // What enters a run's figures. Those of the agent's effort cover only its graded episodes, and one that
    // is partly unknown enters with its known part.
    Value counted() const;
};

// The table, without the scales.
QList<Measure> &measures();
Measure scaleMeasure(const QString &scale);
// The table's rows and then these scales, as far as they have this use.
QList<Measure> measuresFor(Measure::Use use, const QStringList &scales);
std::optional<Measure> findMeasure(const QString &key);
// For a key that the table is known to have.
Measure measureNamed(const QString &key);

// The measure as it is to be used for these episodes together. Questions are counted by the judge only if it
// has read them all.
Measure countedAlike(Measure measure, const QList<Episode> &episodes);

// The built-in scales, and the added ones that any of the episodes has or awaits.
QStringList scalesIn(const QList<Episode> &episodes);

// In SQL, a table whose `value`s are the number of questions in each of an episode's turns.
QString questionsByTurnSql();

} // namespace dwb

Q_DECLARE_OPERATORS_FOR_FLAGS(dwb::Measure::Uses)
