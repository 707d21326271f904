#pragma once

#include "core/experiment.h"
#include "core/task.h"

namespace dwb {

// What a launched run measures: its models and their settings, prompts, limits and user. It leaves out what
// may be mended while a run goes on, such as addresses and budgets, and what sharing redacts. Two runs may be
// pooled only if theirs are equal.
QJsonObject systemOf(const Run &run);

// The names of the parts in which two of those differ.
QStringList differencesBetween(const QJsonObject &system, const QJsonObject &other);

// Whether the agent and the simulated user are given the same.
bool isSameProblem(const Task &task, const Task &other);

} // namespace dwb
