#pragma once

#include "reading/queries.h"

namespace dwb {

struct SentRequest
{
    QString url;
    QByteArray body;
    bool isExact = false; // It has the hash that was stored before it was sent.
};

// The request that is this event of a launched episode. The agent's is rebuilt from the events before it.
Result<SentRequest> sentRequest(Database &database, const EpisodeDetail &detail, qsizetype eventIndex);
// The index of the request that became this step, from 1.
Result<qsizetype> requestOfStep(const QList<Event> &events, int step);

// Whether it is exact, in words.
QString describe(const SentRequest &sent);

} // namespace dwb
