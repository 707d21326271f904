#pragma once

#include <QTest>

#include <source_location>
#include <stdexcept>

#ifdef QT_WIDGETS_LIB
#include "ui/kit/appearance.h"

#include <QApplication>
#endif

// The tests of one folder share a program, whose first argument chooses a file: `tests_runner faults` runs
// the class of runner/tst_faults.cpp. Further arguments go to Qt Test.
namespace dwb::test {

#ifdef QT_WIDGETS_LIB
struct TestApplication : QApplication
{
    TestApplication(int &argc, char **argv) : QApplication(argc, argv) { useAppearance("light"); }
};
#else
using TestApplication = QCoreApplication;
#endif

// Ends the current test function as failed, from any depth of helpers. The next one still runs.
struct TestFailure : std::runtime_error
{
    explicit TestFailure(const QString &reason, std::source_location where = std::source_location::current())
        : std::runtime_error(reason.toStdString()), place(where)
    {
    }

    std::source_location place;
};

// Qt Test ends the program when an exception reaches it. It calls each test function through the class's
// meta-object, so this gives it one that catches the exception first.
template <typename Test>
class CatchingFailures : public Test
{
public:
    CatchingFailures() { m_metaObject.d.static_metacall = call; }

    const QMetaObject *metaObject() const override { return &m_metaObject; }

private:
    static void call(QObject *test, QMetaObject::Call kind, int index, void **arguments)
    {
        try {
            Test::staticMetaObject.d.static_metacall(test, kind, index, arguments);
        } catch (const TestFailure &failure) {
            const int line = static_cast<int>(failure.place.line());
            QTest::qVerify(false, "must", failure.what(), failure.place.file_name(), line);
        }
    }

    QMetaObject m_metaObject = Test::staticMetaObject;
};

using TestMain = int (*)(int, char **);

bool registerTest(const char *sourceFile, TestMain run) noexcept;

template <typename Application, typename Test>
int runTest(int argc, char **argv)
{
    const Application application(argc, argv);
    QCoreApplication::setAttribute(Qt::AA_Use96Dpi);
    CatchingFailures<Test> test;
    return QTest::qExec(&test, argc, argv);
}

} // namespace dwb::test

#define DWB_TEST(Test)                                                                                       \
    const bool isRegistered##Test =                                                                          \
        ::dwb::test::registerTest(__FILE__, ::dwb::test::runTest<::dwb::test::TestApplication, Test>);
