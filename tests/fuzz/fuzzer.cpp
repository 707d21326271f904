#include "fuzz/targets.h"

#include "executors/launch.h"

#include <QCoreApplication>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerInitialize(int * /*argc*/, char *** /*argv*/)
{
    dwb::addBuiltInExecutors();
    return 0;
}

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const char *bytes, size_t size)
{
    static const dwb::test::FuzzTarget target =
        dwb::test::fuzzTargets().value(qEnvironmentVariable("DWB_FUZZ_TARGET"));
    if (target == nullptr)
        qFatal("DWB_FUZZ_TARGET must be one of: %s", qPrintable(dwb::test::fuzzTargets().keys().join(", ")));
    target(QByteArray(bytes, static_cast<qsizetype>(size)));
    return 0;
}
