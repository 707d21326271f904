#pragma once

#include "store/experiments.h"

namespace dwb {

// Works out the runs and tasks, and refuses what could not run. The plan's experiment names its
// models and its simulated user even where the file left them out.
Result<Plan> makePlan(const Experiment &experiment, const Suite &suite, const QList<Task> &suiteTasks,
                      const Prompts &prompts, const QStringList &drawnBefore = {});

// The endpoints that the plan will call.
QList<Endpoint> endpointsInUse(const Plan &plan);
// Refuses an unknown protocol among them, and warns of missing prices.
Result<void> checkEndpoints(Plan &plan);

// The names of the endpoints that a run's agent may call. The run's own model comes first.
QStringList agentModelsOf(const Run &run, const Experiment &experiment);

// Whether a run's agent is answered by the simulator.
bool hasSimulatedUser(const Run &run);
// The path of the prompt that tells a run's agent that nobody will reply.
QString unavailablePromptOf(const Run &run, const Prompts &prompts);
// The SHA-256 of each prompt that the run uses, by path. No other prompt can change what the run measures.
QJsonObject promptHashesOf(const Run &run, const Prompts &prompts);

// The calibration agents, after the scaffolds and the agents that the experiment brings.
QStringList agentNames(const Prompts &prompts, const QStringList &brought = {});

} // namespace dwb
