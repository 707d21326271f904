#include "base/application.h"

#include <QCoreApplication>
#include <QDir>
#include <QTranslator>

#include <sys/resource.h>

namespace dwb {

QString programVersion()
{
    return DWB_VERSION;
}

QString programPath(const QString &name)
{
    QString dwb = qEnvironmentVariable("DWB_PROGRAM", QCoreApplication::applicationDirPath() + "/dwb");
    const QString folder = QFileInfo(dwb).path();
    const QString installed = QDir::cleanPath(folder + "/" DWB_HELPER_FOLDER "/" + name);
    if (name == "dwb")
        return dwb;
    return !QFile::exists(folder + '/' + name) && QFile::exists(installed) ? installed : folder + '/' + name;
}

void initializeApplication()
{
    QCoreApplication::setApplicationName("dialogue-workbench");
    QCoreApplication::setApplicationVersion(programVersion());
    // An episode holds about ten files open, and the usual limit is 1,024.
    constexpr rlim_t enoughFiles = 65536;
    if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0 && files.rlim_cur < enoughFiles) {
        files.rlim_cur = std::min(enoughFiles, files.rlim_max);
        setrlimit(RLIMIT_NOFILE, &files);
    }
    // Worker threads need nothing of GLib's event loop, and Qt's own is the quicker.
    qputenv("QT_NO_THREADED_GLIB", "1");

    auto *plurals = new QTranslator(QCoreApplication::instance());
    if (plurals->load(":/translations/dialogue-workbench_en.qm"))
        QCoreApplication::installTranslator(plurals);
}

QSettings userSettings()
{
    return QSettings("dialogue-workbench", "dialogue-workbench");
}

} // namespace dwb
