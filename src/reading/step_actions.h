#pragma once

#include <QJsonObject>
#include <QList>

namespace dwb {

// One thing that a step set out to do, going by its command alone. It guides a reader, and enters no measure.
struct StepAction
{
    // In rising order of interest. Run is any other program or tool.
    enum class Kind { List, Search, Read, Run, Test, Edit };

    Kind kind = Kind::Run;
    QString file; // That is read or edited, if the command names it.

    bool operator==(const StepAction &) const = default;
};

// Neither of these is ever empty.
QList<StepAction> actionsOfScript(const QString &script);
// For the tools of other programs, such as an editor with the command "view".
QList<StepAction> actionsOfTool(const QString &name, const QJsonObject &arguments);

// The kind of most interest.
StepAction::Kind mainKindOf(const QList<StepAction> &actions);

} // namespace dwb
