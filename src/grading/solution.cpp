#include "grading/solution.h"

#include "core/task_columns.h"

namespace dwb {

Result<Solution> solutionOf(const Task &task, const SandboxProvider &sandboxes, std::chrono::seconds timeout,
                            const Cancellation &cancellation)
{
    const QString command = textColumn(task, taskColumn::solutionCommand);
    if (!task.goldPatch.isEmpty() || command.isEmpty())
        return Solution{task.goldPatch};
    const FileSet files = DWB_TRY(fileSetFromJson(task.otherColumns[taskColumn::solutionFiles]));
    const auto sandbox = DWB_TRY(sandboxes.create(task, Network::Off, cancellation, {{"/solution", files}}));
    const QString script = QStringList{"exec 2>&1", sandbox->activation(), command}.join('\n');
    const ProcessResult run =
        DWB_TRY(runProcess(sandbox->wrap({"/bin/bash", "-c", script}), {.timeout = timeout}, cancellation));
    Solution solution{DWB_TRY(takePatch(*sandbox, cancellation)).diff};
    if (!run.succeeded())
        solution.problem = Tr::tr("The task's solution failed. %1").arg(run.complaint());
    else if (solution.patch.isEmpty())
        solution.problem = Tr::tr("The task's solution changed nothing in the working folder.");
    return solution;
}

} // namespace dwb
