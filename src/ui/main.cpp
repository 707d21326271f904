#include "core/application.h"
#include "services/workspaces.h"
#include "ui/main_window.h"
#include "ui/widgets.h"

#include <QApplication>
#include <QCommandLineParser>

#include <cstdio>

using namespace dwb;

int main(int argc, char **argv)
{
    // Without a display Qt aborts, with advice about reinstalling.
    if (std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                            qEnvironmentVariableIsEmpty)
        && argc <= 2) {
        std::fputs("dialogue-workbench needs a display. Without one, use dwb.\n", stderr);
        return 1;
    }
    const QApplication application(argc, argv);
    initializeApplication();
    QApplication::setApplicationDisplayName(Tr::tr("Dialogue Workbench"));
    QApplication::setWindowIcon(QIcon(":/icons/dialogue-workbench.svg"));

    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("workspace", Tr::tr("The workspace file, which is created if needed."),
                                 "[WORKSPACE]");
    parser.process(application);

    const auto workspace = openWorkspace(parser.positionalArguments().value(0, defaultWorkspacePath()));
    if (!workspace) {
        inform(nullptr, Tr::tr("Cannot Open the Workspace"), workspace.error().message);
        return 2;
    }
    MainWindow window(*workspace);
    window.show();
    return QApplication::exec();
}
