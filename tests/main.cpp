#include "support/test_program.h"

#include "executors/launch.h"

#include <QFileInfo>

namespace {

QMap<QString, dwb::test::TestMain> &registeredTests()
{
    static QMap<QString, dwb::test::TestMain> tests;
    return tests;
}

} // namespace

bool dwb::test::registerTest(const char *sourceFile, TestMain run) noexcept
{
    const QString name = QFileInfo(sourceFile).baseName().section('_', 1);
    registeredTests()[name] = run;
    return true;
}

int main(int argc, char **argv)
{
    const dwb::test::TestMain run = registeredTests().value(argc > 1 ? argv[1] : "");
    if (run == nullptr) {
        qWarning("The first argument must be one of: %s", qPrintable(registeredTests().keys().join(", ")));
        return 2;
    }
    dwb::addBuiltInExecutors();
    // Qt Test would take the file's name for that of a test function.
    argv[1] = argv[0];
    return run(argc - 1, argv + 1);
}
