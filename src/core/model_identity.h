#pragma once

#include "core/experiment.h"

namespace dwb {

// A model is its id and its settings. The name of its endpoint is only a nickname, which two experiments may
// give to different models, as they may give two to the same.

// What decides how a model answers, of an endpoint in a run's provenance.
QJsonObject behaviourOf(const QJsonValue &endpoint);

// An imported run says only the id, so that must do for it.
bool haveOneModel(const Run &run, const Run &other);

// For each run, a name that it shares with just those that have its model. Empty if it names none.
QStringList modelNames(const QList<Run> &runs);

// The name of a model whose nickname another experiment has given to a different one.
QString qualifiedModel(const QString &model, const QString &experiment);

} // namespace dwb
