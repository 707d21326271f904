// The parts of ./dev bench that need our own libraries. bench.py calls it, and reads the JSON that it prints.

#include "base/application.h"
#include "base/json.h"
#include "benchmarks/measuring.h"
#include "executors/launch.h"
#include "ui/kit/appearance.h"

#include <QApplication>

#include <cstdio>

using namespace dwb;
using namespace dwb::test;

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    initializeApplication();
    useAppearance("light");
    addBuiltInExecutors();
    const QMap<QString, QJsonObject (*)(const QStringList &)> commands{
        {"long-episodes", measureLongEpisodes},
        {"grading", measureGrading},
        {"starting", measureStarting},
        {"fill", fillWorkspace},
        {"browsing", measureBrowsing},
        {"window-during-run", measureWindowDuringRun},
        {"streams", measureStreams}};
    const QStringList arguments = QApplication::arguments();
    if (!commands.contains(arguments.value(1)))
        qFatal("The commands are: %s", qPrintable(commands.keys().join(", ")));
    std::puts(compactJson(commands[arguments[1]](arguments.mid(2))).constData());
    return 0;
}
