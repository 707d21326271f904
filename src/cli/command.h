#pragma once

#include "base/cancellation.h"
#include "formats/input/fields.h"
#include "store/workspace.h"

#include <QMap>

namespace dwb::cli {

enum class Exit {
    Done = 0,
    Failed = 1,
    Refused = 2,
    Paused = 3,
    OutdatedShard = 4,
    GateFailed = 4,
    GateUndecided = 5
};

struct Option
{
    enum class Kind { Required, Optional, Repeated, OneOrMore, Switch };

    QString name; // "--suite", or "FILE" for a positional one.
    QString help;
    Kind kind = Kind::Required;
};

struct Invocation
{
    std::shared_ptr<Workspace> workspace;
    Database &database;
    bool json = false;
    QMap<QString, QStringList> given;

    bool has(const QString &option) const { return given.contains(option); }
    QString value(const QString &option) const { return given.value(option).value(0); }
    // Empty if the option was not given.
    Result<std::optional<int>> count(const QString &option) const
    {
        return NumberReader({}).count({{option, value(option)}}, option);
    }
};

struct Subcommand
{
    QString name; // "runs", or "tasks list" within a group.
    QString help;
    QList<Option> options;
    Result<Exit> (*run)(const Invocation &) = nullptr;
    // In place of `run`, for a command that must work on a workspace that cannot be opened.
    Result<Exit> (*runOnFile)(const QString &workspacePath, bool json) = nullptr;
};

QList<Subcommand> taskImportCommands();
QList<Subcommand> taskCommands();
QList<Subcommand> miningCommands();
QList<Subcommand> suiteCommands();
QList<Subcommand> exchangeCommands();
QList<Subcommand> runCommands();
QList<Subcommand> controlCommands();
QList<Subcommand> experimentCommands();
QList<Subcommand> endpointCommands();
QList<Subcommand> scoreCommands();
QList<Subcommand> scoreReportCommands();
QList<Subcommand> labelCommands();
QList<Subcommand> scanCommands();
QList<Subcommand> scanRunCommands();
QList<Subcommand> messageCommands();
QList<Subcommand> figureCommands();
QList<Subcommand> paperCommands();
QList<Subcommand> factCommands();
QList<Subcommand> answerCommands();
QList<Subcommand> worthCommands();
QList<Subcommand> upkeepCommands();
QList<Subcommand> localCommands();
Subcommand importCommand();
Subcommand prepareCommand();
Subcommand namesCommand();
Subcommand forkCommand();
Subcommand gradeTurnsCommand();
Subcommand realismCommand();
Subcommand needCommand();
Subcommand shardCommand();
Subcommand doctorCommand();
Subcommand toolchainsCommand();
Subcommand compareCommand();
Subcommand gateCommand();
Subcommand methodsCommand();
Subcommand calibrateJudgeCommand();
Subcommand checkCommand();
Subcommand runsCommand();
Subcommand episodesCommand();
Subcommand askingCommand();
Subcommand showCommand();
Subcommand noteCommand();
Subcommand searchCommand();
Subcommand findCommand();
Subcommand gradeLogCommand();
Subcommand promptsCommand();

Option runsOption(Option::Kind kind);
Option experimentOption();
// Of the experiment that this option names.
Result<Exit> printStatus(const Invocation &call);
Option failIfBrokenOption();
// Failed if that option was given, and one of the experiment's tasks has failed calibration.
Result<Exit> calibrationExit(const Invocation &call, const QString &experimentName);

// A script for bash that completes commands and options, and otherwise leaves it to file names.
QString bashCompletion(const QList<Subcommand> &commands);

// Cancelled by SIGINT, SIGTERM and SIGHUP from the first call on. On a terminal, the first Ctrl-C cancels
// only early(), since a person can press it again.
const Cancellation &interruption();

} // namespace dwb::cli
