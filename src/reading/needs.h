#pragma once

#include "reading/queries.h"

namespace dwb {

// Something about an experiment that waits for its owner.
struct Need
{
    enum class Remedy { None, Answer, Retry, Adjust, Resume, Grade, Score, ReadWarnings };

    QString figure; // "3", or a word.
    QString unit;   // "errors"
    QString cause;
    Remedy remedy = Remedy::None;
    QList<qint64> episodeIds;
    QString brief; // For a tile, where the cause is too long for one.
};

// "3 errors: HTTP 429"
QString describe(const Need &need);

// The most pressing first.
QList<Need> needsOf(const ExperimentOverview &overview);
// What there is to say or offer when nothing is needed.
Need suggestionFor(const ExperimentOverview &overview);

} // namespace dwb
