#include "core/task_columns.h"

#include "base/file_set.h"

#include <QRegularExpression>

namespace dwb {

Result<void> checkWorkdir(const QString &folder)
{
    static const QRegularExpression plain(R"(\A(/(?!\.\.?(/|\z))[^/\n:,"]+)+\z)");
    static const QRegularExpression ours(R"(\A(/testbed/|/(tmp|var/tmp|opt|opt/baseline|tests)\z|/tmp/))");
    if (!folder.contains(plain) || folder.contains(ours))
        return badInput(Tr::tr("Its working folder cannot be \"%1\". It needs one of its own, such as /app, "
                               "since only the changes in that folder are graded."),
                        folder);
    return {};
}

Result<void> checkTaskColumns(const Task &task)
{
    using namespace taskColumn;
    const auto isGiven = [&](QLatin1String column) {
        const QJsonValue value = task.otherColumns.value(column);
        return !value.isUndefined() && !value.isNull() && value != "";
    };
    for (const QLatin1String column : {workdir, reportFile, parserCommand, solutionCommand}) {
        if (isGiven(column) && !task.otherColumns.value(column).isString())
            return badInput(Tr::tr("%1 must be text in quotes."), column);
    }
    for (const QLatin1String column : {imageFiles, verifierFiles, solutionFiles}) {
        if (isGiven(column))
            DWB_TRY(at(column, fileSetFromJson(task.otherColumns.value(column))));
    }
    if (isGiven(imageVariables) && !task.otherColumns.value(imageVariables).isObject())
        return badInput(Tr::tr("%1 must map names to their values."), imageVariables);
    if (isGiven(workdir))
        DWB_TRY(checkWorkdir(textColumn(task, workdir)));
    return {};
}

} // namespace dwb
