#include "core/agent_program.h"

namespace dwb {

bool AgentProgram::uses(const QString &placeholder) const
{
    const QStringList texts = command + environment.values() + files.values();
    return !texts.filter("{{" + placeholder + "}}").isEmpty();
}

bool AgentProgram::needsModel() const
{
    return kind == AgentKind::Acp || uses("base_url") || uses("origin") || uses("model");
}

} // namespace dwb
