#include "core/application.h"

#include <QCoreApplication>
#include <QTranslator>

namespace dwb {

QString programVersion()
{
    return DWB_VERSION;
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
