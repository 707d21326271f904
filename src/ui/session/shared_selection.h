#pragma once

#include "core/experiment.h"

namespace dwb {

// The runs and tasks that every page of a window shows. Session::selection() has it, Session::select()
// changes it, and Session::selectionChanged() tells of that. It survives a restart.
struct SharedSelection
{
    // Until the user has chosen, the latest experiment's runs are shown, or else the imported ones.
    std::optional<QStringList> runs;
    QString difficulty; // These three choose tasks as those of Selection do, and let all pass if empty.
    QString repo;
    QString tag;

    // Those of `all` that it stands for, in their order.
    QList<Run> runsAmong(const QList<Run> &all) const;
    bool filtersTasks() const { return !difficulty.isEmpty() || !repo.isEmpty() || !tag.isEmpty(); }
    bool operator==(const SharedSelection &) const = default;
};

SharedSelection rememberedSelection(const QString &workspacePath);
void rememberSelection(const QString &workspacePath, const SharedSelection &selection);

} // namespace dwb
