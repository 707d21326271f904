#include "core/experiment.h"

namespace dwb {

bool Experiment::needsModel() const
{
    return std::ranges::any_of(agents, [this](const QString &agent) {
        return agentPrograms.contains(agent) ? agentPrograms[agent].needsModel() : !isCalibration(agent);
    });
}

QStringList Experiment::furtherModels() const
{
    QStringList names;
    for (const QString &agent : agents)
        names << agentPrograms.value(agent).furtherModels;
    names.removeDuplicates();
    return names;
}

std::optional<AgentKind> Run::agentKind() const
{
    for (const AgentKind kind : {AgentKind::Acp, AgentKind::Command}) {
        if (provenance[nameOf(kind)].isObject())
            return kind;
    }
    return std::nullopt;
}

QStringList Run::doubts() const
{
    QStringList all;
    for (const QJsonValue ofSubject : provenance["doubts"].toObject())
        all << ofSubject.toVariant().toStringList();
    all.removeDuplicates();
    return all;
}

} // namespace dwb
