#pragma once

#include "reading/queries.h"

namespace dwb {

// Who leads an experiment, in words. It claims no more than the tests of analysis/standing.h have shown.
struct Leader
{
    enum class Certainty { Unstated, Decided, Undecided, TooClose };

    QString title;  // "In the lead"
    QString figure; // "58.8%"
    QString unit;
    Certainty certainty = Certainty::Unstated;
    QString note;
    QList<qint64> runIds; // Those that it speaks of.
};

// Of its first contrast if it has planned any, and otherwise among its rivals that are not archived. A single
// dialogue run is set against its floor.
Leader leaderOf(const ExperimentOverview &overview);

} // namespace dwb
