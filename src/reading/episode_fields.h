#pragma once

#include "analysis/measures.h"
#include "reading/queries.h"

#include <QJsonArray>

namespace dwb {

// A share is true or false, and what is unknown is null.
QJsonValue jsonOfMeasure(const Measure &measure, const Episode &episode);

// What `dwb episodes` gives: every measure of each episode, with its state, its verdict and its patch.
Result<QJsonArray> episodesToJson(Database &database, const RunOverview &run);

} // namespace dwb
