#include "base/application.h"
#include "base/installation.h"
#include "base/language.h"
#include "executors/launch.h"
#include "figures/printing.h"
#include "ui/kit/appearance.h"
#include "ui/kit/icons.h"
#include "ui/shell/log_file.h"
#include "ui/shell/main_window.h"
#include "ui/shell/workspace_windows.h"
#include "upkeep/workspaces.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QDir>
#include <QFile>
#include <QFontDatabase>

#include <cstdio>

using namespace dwb;

namespace {

// A cluster may have no fonts at all, so the archive brings those of the figures.
void addArchiveFonts()
{
    if (archiveFolder().isEmpty())
        return;
    for (const QFileInfo &font : QDir(archiveFolder() + "/share/fonts").entryInfoList(QDir::Files))
        QFontDatabase::addApplicationFont(font.filePath());
}

// For reports/paper/exporting.cpp: a drawing comes in, and a picture goes out.
int drawForCaller(int argc, char **argv)
{
    const QApplication application(argc, argv);
    initializeApplication();
    addArchiveFonts();
    QFile input;
    QFile output;
    if (!input.open(stdin, QIODevice::ReadOnly) || !output.open(stdout, QIODevice::WriteOnly))
        return 1;
    const Result<Printed> printed = unpackDrawing(input.readAll()).and_then(print);
    if (!printed) {
        std::fputs(qUtf8Printable(printed.error().message), stderr);
        return 1;
    }
    for (const QString &warning : printed->warnings)
        std::fputs(qUtf8Printable(drawingWarningMark + warning + '\n'), stderr);
    return output.write(printed->bytes) == printed->bytes.size() && output.flush() ? 0 : 1;
}

// Numbers follow the system's locale, unless the user has chosen another language than the system's.
void speakUsersLanguage()
{
    const QString chosen = chosenLanguage();
    const QLocale spoken(
        useLanguage(chosen.isEmpty() ? QLocale::system().uiLanguages() : QStringList{chosen}));
    if (!chosen.isEmpty() && spoken.language() != QLocale::system().language())
        QLocale::setDefault(spoken);
}

} // namespace

int main(int argc, char **argv)
{
    if (argc == 2 && qstrcmp(argv[1], "--draw") == 0)
        return drawForCaller(argc, argv);
    // Without a display Qt aborts, with advice about reinstalling, and before it has answered --help.
    const bool lacksDisplay =
        argc <= 2
        && std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               qEnvironmentVariableIsEmpty);
    if (lacksDisplay)
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    initializeApplication();
    addArchiveFonts();
    addBuiltInExecutors();
    speakUsersLanguage();
    QApplication::setApplicationDisplayName(Tr::tr("Dialogue Workbench"));
    QApplication::setDesktopFileName("org.dialogue_workbench.Workbench");
    QApplication::setWindowIcon(applicationIcon());

    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("workspace", Tr::tr("The workspace file, which is created if needed."),
                                 "[WORKSPACE]");
    const QCommandLineOption appearance("appearance",
                                        Tr::tr("light or dark, in place of the system's colours."), "NAME");
    parser.addOption(appearance);
    parser.process(application);
    if (lacksDisplay) {
        std::fputs("dialogue-workbench needs a display. Without one, use dwb.\n", stderr);
        return 1;
    }
    if (!parser.isSet(appearance))
        useAppearance(chosenAppearance());
    else if (!useAppearance(parser.value(appearance)))
        parser.showHelp(2);

    startLogFile();
    if (!showWorkspace(parser.positionalArguments().value(0, defaultWorkspacePath())))
        return 2;
    const int status = QApplication::exec();
    // A window waits for its episodes as it goes, also when the desktop's session ends.
    for (QWidget *window : QApplication::topLevelWidgets()) {
        if (qobject_cast<MainWindow *>(window) != nullptr)
            window->deleteLater();
    }
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    return status;
}
