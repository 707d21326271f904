#include "ui/shell/main_window.h"

#include "base/application.h"
#include "base/files.h"
#include "ui/shell/log_file.h"

#include <QApplication>
#include <QMessageBox>

namespace dwb {

void showAbout(QWidget *parent, const QString &workspacePath)
{
    QMessageBox box(
        QMessageBox::NoIcon, Tr::tr("About Dialogue Workbench"),
        withArgs(Tr::tr("Dialogue Workbench %1, free software under the GPL, version 3 or later. Qt %2.\n\n"
                        "It runs Dialogue-SWEBench (King and Flanigan, 2026). Its prompts are "
                        "reconstructions, not the "
                        "authors' own, so its numbers are not comparable with the paper's.\n\nWorkspace: "
                        "%3\nLog: %4"),
                 programVersion(), qVersion(), workspacePath, logFilePath()),
        QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.setTextInteractionFlags(Qt::TextSelectableByMouse);
    box.setIconPixmap(QApplication::windowIcon().pixmap(64));
    box.setDetailedText(resourceText("reference/libraries.txt"));
    box.exec();
}

} // namespace dwb
