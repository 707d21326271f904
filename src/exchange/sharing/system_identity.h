#pragma once

#include "core/experiment.h"
#include "core/task.h"

namespace dwb {

// What a launched run measures: its models and their settings, prompts, limits and user. It leaves out
// addresses, prices and budgets, and is the same after sharing has redacted the run. Two runs may be pooled
// only if theirs are equal.
QJsonObject systemOf(const Run &run);

// The names of the parts in which two of those differ.
QStringList differencesBetween(const QJsonObject &system, const QJsonObject &other);

// The same for two copies of one run, which can differ only in an endpoint that had not answered yet. The
// answer is "model", "user" or empty.
QString changedEndpoint(const QJsonObject &system, const QJsonObject &other);

// Sharing cuts a model's path down to its last part. This adds a hash of the whole to a provenance, by which
// /sft/final and /rl/final can still be told apart.
QJsonObject withHashesOfPaths(QJsonObject provenance);

// Whether the agent and the simulated user are given the same.
bool isSameProblem(const Task &task, const Task &other);
bool isTestedAlike(const Task &task, const Task &other);

} // namespace dwb
