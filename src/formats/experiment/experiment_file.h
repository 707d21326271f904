#pragma once

#include "base/result.h"
#include "core/experiment.h"

namespace dwb {

// Checks the file on its own. Whether its suite, tasks and scaffolds exist is the planner's question.
Result<Experiment> parseExperiment(const QString &toml);
// The paths of prompt files and of own agents' folders count from `folder` in the text, and are absolute in
// the result.
Result<Experiment> parseExperimentIn(const QString &folder, const QString &toml);
Result<Experiment> readExperimentFile(const QString &path);
Result<void> writeExperimentFile(const QString &path, Experiment experiment);

// The [judge] and the endpoints of an experiment file. The rest of it need not be there, or be right.
struct JudgeFile
{
    JudgeSettings judge;
    Endpoints endpoints;
    bool hasBudget = false;
};

Result<JudgeFile> readJudgeFile(const QString &path);

QStringList sandboxKinds();

// Spells out the defaults too, so a stored experiment keeps its meaning if they change.
QString experimentToToml(const Experiment &experiment);

// The settings under their names in the file.
QJsonObject toJson(const ContainerSettings &settings);
QJsonObject toJson(const Limits &limits);

// Holds an experiment that came from no file to the file's rules.
Result<Experiment> checked(const Experiment &experiment);

} // namespace dwb
