#pragma once

#include "base/names.h"

#include <QMap>
#include <QStringList>

namespace dwb {

// How the workbench talks to somebody's own agent: by the Agent Client Protocol, or by running it once.
enum class AgentKind { Acp, Command };

// These name its table in the experiment file, its entry in a run's provenance, and its folder of prompts.
template <>
struct Names<AgentKind>
{
    static constexpr std::array all{"acp", "command"};
};

// Somebody's own agent. Placeholders such as {{base_url}} are filled in its command, environment and files.
struct AgentProgram
{
    AgentKind kind = AgentKind::Acp;
    QStringList command;
    QStringList folders; // Of the host. The sandbox has them read-only, at the same paths.
    QMap<QString, QString> environment;
    QMap<QString, QString> files; // By their paths in its home.
    QStringList furtherModels;    // Endpoints that it may call by name, besides the run's model.
    QString version;              // It stands in for a fingerprint of the folders.
    QString authMethod;
    int idleSeconds = 900; // Without a call to its model or a word to the user, it has hung.

    bool uses(const QString &placeholder) const;
    // A command that is never told where the relay is has no use for a model.
    bool needsModel() const;
    bool operator==(const AgentProgram &) const = default;
};

} // namespace dwb
