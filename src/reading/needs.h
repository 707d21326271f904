#pragma once

#include "reading/queries.h"

namespace dwb {

// Something about an experiment that waits for its owner.
struct Need
{
    enum class Remedy { None, Answer, Retry, Adjust, Resume, Grade, ReadWarnings };

    QString figure; // "3", or a word.
    QString unit;   // "errors"
    QString cause;
    Remedy remedy = Remedy::None;
    QList<qint64> episodeIds;
};

// "3 errors: HTTP 429"
QString describe(const Need &need);

// The most pressing first.
QList<Need> needsOf(const ExperimentOverview &overview);

} // namespace dwb
