#include "ui/shell/log_file.h"

#include "base/application.h"
#include "upkeep/workspaces.h"

#include <QDateTime>
#include <QDir>

namespace dwb {
namespace {

QtMessageHandler usualHandler = nullptr;

// Opened anew each time, since any thread, and any number of programs, may be writing.
void appendToLog(const QString &line)
{
    constexpr qint64 largestLog = 1 << 20;
    static const QString path = logFilePath();
    if (QFileInfo(path).size() > largestLog) {
        QFile::remove(path + ".old");
        QFile::rename(path, path + ".old");
    }
    if (QFile file(path); file.open(QIODevice::Append))
        file.write((QDateTime::currentDateTime().toString(Qt::ISODate) + ' ' + line + '\n').toUtf8());
}

} // namespace

QString logFilePath()
{
    return QFileInfo(defaultWorkspacePath()).path() + "/window.log";
}

void startLogFile()
{
    QDir().mkpath(QFileInfo(logFilePath()).path());
    appendToLog(withArgs("Dialogue Workbench %1 on Qt %2", programVersion(), qVersion()));
    usualHandler =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext &context, const QString &text) {
            appendToLog(text);
            usualHandler(type, context, text);
        });
}

} // namespace dwb
