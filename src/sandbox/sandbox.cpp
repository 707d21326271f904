#include "sandbox/sandbox.h"

#include "base/files.h"

namespace dwb {

Command Sandbox::script(const QString &name, const QStringList &arguments) const
{
    return wrap(QStringList{"/bin/bash", "-c", resourceText("sandbox/" + name), name} + arguments);
}

QMap<QString, QString> networkVariables()
{
    QMap<QString, QString> variables;
    for (const char *name : {"http_proxy", "https_proxy", "no_proxy", "HTTP_PROXY", "HTTPS_PROXY", "NO_PROXY",
                             "PIP_INDEX_URL"}) {
        if (const QString value = qEnvironmentVariable(name); !value.isEmpty() && !value.contains('@'))
            variables[name] = value;
    }
    // Without a proxy they mean nothing, and some tests are misled by them.
    if (variables.keys().filter("http", Qt::CaseInsensitive).isEmpty()) {
        variables.remove("no_proxy");
        variables.remove("NO_PROXY");
    }
    return variables;
}

Result<event::Patch> takePatch(const Sandbox &sandbox, const Cancellation &cancellation)
{
    if (sandbox.isUntouched())
        return event::Patch();
    const ProcessResult result = DWB_TRY(runProcess(sandbox.script("tree.sh", {"diff"}), {}, cancellation));
    if (result.outputCut)
        return event::Patch{.oversized = true};
    if (!result.succeeded())
        return fail(ErrorKind::Failed, Tr::tr("Cannot take the patch. %1"), result.complaint());
    const QString mark = "left out: ";
    const QString leftOut = QString::fromUtf8(result.errors).split('\n').filter(mark).join('\n').remove(mark);
    return event::Patch{.diff = QString::fromUtf8(result.output), .leftOut = leftOut};
}

Result<void> restorePatch(const Sandbox &sandbox, const QString &diff, const Cancellation &cancellation)
{
    if (diff.isEmpty())
        return {};
    DWB_TRY(runChecked(sandbox.script("restore.sh"), {.input = diff.toUtf8()}, cancellation,
                       Tr::tr("Cannot restore the working tree.")));
    if (DWB_TRY(takePatch(sandbox, cancellation)).diff != diff)
        return fail(ErrorKind::Failed, Tr::tr("The restored working tree differs from the one on record."));
    return {};
}

} // namespace dwb
