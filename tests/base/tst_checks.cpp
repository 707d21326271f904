#include "support/checks.h"

using namespace dwb;
using namespace dwb::test;

// The tests' own tools.
class ChecksTest : public QObject
{
    Q_OBJECT

    int m_rowsBegun = 0;
    int m_rowsEnded = 0;

private slots:
    void aFailedStepFailsOnlyItsOwnRow_data()
    {
        QTest::addColumn<bool>("succeeds");
        QTest::newRow("fails") << false;
        QTest::newRow("succeeds") << true;
    }

    // Qt Test reports a failure if the one that it was told to expect does not come.
    void aFailedStepFailsOnlyItsOwnRow()
    {
        QFETCH(bool, succeeds);
        ++m_rowsBegun;
        QEXPECT_FAIL("fails", "The step fails on purpose.", Abort);
        must(succeeds ? Result<void>() : badInput("No."));
        ++m_rowsEnded;
    }

    void cleanupTestCase()
    {
        QCOMPARE(m_rowsBegun, 2);
        QCOMPARE(m_rowsEnded, 1);
    }
};

DWB_TEST(ChecksTest)
#include "tst_checks.moc"
