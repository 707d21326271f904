#include "sandbox/sandbox.h"

#include "core/files.h"
#include "sandbox/bubblewrap_provider.h"

namespace dwb {

Command Sandbox::script(const QString &name, const QStringList &arguments) const
{
    return wrap(QStringList{"/bin/bash", "-c", resourceText("sandbox/" + name), name} + arguments);
}

Result<std::unique_ptr<SandboxProvider>> openSandboxProvider(const QString &kind,
                                                             const SandboxFolders &folders)
{
    if (kind == "auto" || kind == "bubblewrap")
        return openBubblewrap(folders);
    return badInput(Tr::tr("This version has no \"%1\" sandbox. Use \"bubblewrap\"."), kind);
}

Result<event::Patch> takePatch(const Sandbox &sandbox, const Cancellation &cancellation)
{
    const ProcessResult result = DWB_TRY(runProcess(sandbox.script("tree.sh", {"diff"}), {}, cancellation));
    if (result.outputCut)
        return event::Patch{.oversized = true};
    if (!result.succeeded())
        return fail(ErrorKind::Failed, Tr::tr("Cannot take the patch. %1"), result.complaint());
    const QString mark = "left out: ";
    const QString leftOut = QString::fromUtf8(result.errors).split('\n').filter(mark).join('\n').remove(mark);
    return event::Patch{.diff = QString::fromUtf8(result.output), .leftOut = leftOut};
}

} // namespace dwb
