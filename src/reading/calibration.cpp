#include "reading/calibration.h"

#include "reading/wording.h"
#include "store/verdicts.h"

namespace dwb {

Result<QStringList> failedCalibration(Database &database, const Plan &plan)
{
    QStringList ids = DWB_TRY(tasksThatFailCalibration(database, plan.suite.id));
    ids.removeIf(
        [&](const QString &id) { return std::ranges::find(plan.tasks, id, &Task::id) == plan.tasks.end(); });
    return ids;
}

QString describeFailedCalibration(const QStringList &taskIds)
{
    if (taskIds.isEmpty())
        return {};
    return Tr::tr("%n task(s) failed calibration, with gold unresolved or empty resolved: %1.", nullptr,
                  static_cast<int>(taskIds.size()))
        .arg(namesInBrief(taskIds));
}

} // namespace dwb
