#include "core/application.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QTranslator>

namespace dwb {

QString programVersion()
{
    return DWB_VERSION;
}

QString programPath(const QString &name)
{
    const QString dwb = qEnvironmentVariable("DWB_PROGRAM", QCoreApplication::applicationDirPath() + "/dwb");
    return name == "dwb" ? dwb : QFileInfo(dwb).path() + '/' + name;
}

void initializeApplication()
{
    QCoreApplication::setApplicationName("dialogue-workbench");
    QCoreApplication::setApplicationVersion(programVersion());
    auto *plurals = new QTranslator(QCoreApplication::instance());
    if (plurals->load(":/translations/dialogue-workbench_en.qm"))
        QCoreApplication::installTranslator(plurals);
}

} // namespace dwb
