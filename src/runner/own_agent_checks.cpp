#include "runner/own_agent_checks.h"

#include "agents/command/command_agent.h"
#include "base/text.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace dwb {
namespace {

bool mayUseImages(const Plan &plan)
{
    const QString &sandbox = plan.experiment.sandbox;
    const bool allOwn = std::ranges::all_of(plan.tasks, &Task::hasOwnRepository);
    return sandbox != "bubblewrap" && (sandbox != "auto" || !allOwn);
}

// A virtual environment only links to its Python, and an image has another Python there, or none.
QStringList foreignPythonWarnings(const QStringList &folders)
{
    QStringList warnings;
    for (const QString &folder : folders) {
        const QString python = QFileInfo(folder + "/bin/python").canonicalFilePath();
        const bool comesAlong = std::ranges::any_of(folders, [&](const QString &other) {
            return python.startsWith(QFileInfo(other).canonicalFilePath() + '/');
        });
        if (!python.isEmpty() && !comesAlong)
            warnings << Tr::tr("%1 uses this computer's %2, which the tasks' images do not have. Install the "
                               "agent in an environment that holds its own Python, as conda's do.")
                            .arg(folder, python);
    }
    return warnings;
}

// Its files are left out, since they may be templates of the agent's own.
QStringList placeholderWarnings(const QString &agent, const AgentProgram &program)
{
    static const QRegularExpression placeholder(R"(\{\{(\w+)\}\})");
    const QStringList known = commandPlaceholders();
    const QString text = QStringList(program.command + program.environment.values()).join(' ');
    QStringList warnings;
    for (const QRegularExpressionMatch &match : placeholder.globalMatch(text)) {
        if (!known.contains(match.captured(1)))
            warnings << Tr::tr(
                            "\"%1\" gets %2 as it stands, since that is no placeholder. Did you mean {{%3}}?")
                            .arg(agent, match.captured(), nearest(match.captured(1), known));
    }
    return warnings;
}

} // namespace

Result<void> checkOwnAgents(const Experiment &experiment, const QStringList &scaffolds)
{
    // Format 10 had no scaffolds of these names, so somebody's own agent may have one.
    const QStringList laterScaffolds{"guided", "ask-once"};
    for (const auto &[name, program] : experiment.agentPrograms.asKeyValueRange()) {
        const QString table = QString(nameOf(program.kind)) + '.' + name;
        if (scaffolds.contains(name) && (program.kind != AgentKind::Acp || !laterScaffolds.contains(name)))
            return badInput(Tr::tr("%1: a scaffold has that name."), table);
        if (!experiment.agents.contains(name))
            continue;
        for (const QString &model : program.furtherModels) {
            if (!experiment.endpoints.contains(model))
                return badInput(Tr::tr("%1.models: there is no endpoint \"%2\"."), table, model);
        }
    }
    return {};
}

QStringList ownAgentWarnings(const Plan &plan)
{
    const Experiment &experiment = plan.experiment;
    QStringList warnings;
    for (const auto &[agent, program] : experiment.agentPrograms.asKeyValueRange()) {
        if (!experiment.agents.contains(agent))
            continue;
        warnings << Tr::tr(
            "An episode of your own agent starts over if a pause, a crash or the budget stops it.");
        if (mayUseImages(plan))
            warnings << foreignPythonWarnings(program.folders);
        if (program.kind == AgentKind::Command)
            warnings << placeholderWarnings(agent, program);
        if (!program.needsModel() && experiment.models.size() > 1)
            warnings << Tr::tr(
                            "\"%1\" is not given {{base_url}}, so its runs will be the same for every model.")
                            .arg(agent);
    }
    warnings.removeDuplicates();
    return warnings;
}

} // namespace dwb
