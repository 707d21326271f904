#include "ui/session/shared_selection.h"

#include "base/application.h"

#include <QUrl>

namespace dwb {
namespace {

// A slash would start a group of settings.
QString selectionKeyOf(const QString &workspacePath)
{
    return "selections/" + QUrl::toPercentEncoding(workspacePath);
}

QList<Run> latestExperimentOf(QList<Run> runs)
{
    if (runs.isEmpty())
        return {};
    // A fork is a side trip, and does not take the place of the experiment that it came from.
    const auto recency = [](const Run &run) { return std::pair(!run.isFork(), run.experimentId); };
    const qint64 latest = std::ranges::max(runs, {}, recency).experimentId;
    runs.removeIf([latest](const Run &run) { return run.experimentId != latest; });
    return runs;
}

} // namespace

QList<Run> SharedSelection::runsAmong(const QList<Run> &all) const
{
    QList<Run> present = all;
    present.removeIf([](const Run &run) { return run.isArchived; });
    if (!runs)
        return latestExperimentOf(present);
    QList<Run> chosen = present;
    chosen.removeIf([this](const Run &run) { return !runs->contains(run.name); });
    const bool haveAllGone = chosen.isEmpty() && !runs->isEmpty();
    return haveAllGone ? latestExperimentOf(present) : chosen;
}

SharedSelection rememberedSelection(const QString &workspacePath)
{
    const QVariantMap stored = userSettings().value(selectionKeyOf(workspacePath)).toMap();
    SharedSelection selection{.difficulty = stored["difficulty"].toString(),
                              .repo = stored["repo"].toString(),
                              .tag = stored["tag"].toString()};
    if (stored.contains("runs"))
        selection.runs = stored["runs"].toStringList();
    return selection;
}

void rememberSelection(const QString &workspacePath, const SharedSelection &selection)
{
    QVariantMap stored{
        {"difficulty", selection.difficulty}, {"repo", selection.repo}, {"tag", selection.tag}};
    if (selection.runs)
        stored["runs"] = *selection.runs;
    userSettings().setValue(selectionKeyOf(workspacePath), stored);
}

} // namespace dwb
