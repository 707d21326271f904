#include "formats/experiment/scan_file.h"
#include "scans/catalogue.h"
#include "support/scanning.h"

using namespace dwb;
using namespace dwb::test;

// A scan's file, and the scans that are patterns and so need no model.
class ScanDefinitionsTest : public QObject
{
    Q_OBJECT

private slots:
    void everyBuiltInScanIsSoundAndSurvivesItsFile()
    {
        QCOMPARE(builtInScans().size(), 9);
        for (const Scan &scan : builtInScans()) {
            must(checkScan(scan));
            QCOMPARE(must(parseScan(scanToToml(scan))), scan);
        }
    }

    void aFaultyScanIsRefused_data()
    {
        QTest::addColumn<QString>("toml");
        QTest::addColumn<QString>("cause");
        QTest::newRow("a measure's name") << "name = 'steps'\nregex = 'a'" << "cannot be a scan's name";
        QTest::newRow("a factor's name") << "name = 'persona'\nregex = 'a'" << "cannot be a scan's name";
        QTest::newRow("both") << "regex = 'a'\nask = 'b'" << "either";
        QTest::newRow("a broken pattern") << "regex = '('" << "not a regular expression";
        QTest::newRow("an empty match") << "regex = 'a*'" << "empty text";
        QTest::newRow("one category") << "ask = 'b'\ncategories = ['x']" << "from 2 to";
        QTest::newRow("a category twice") << "ask = 'b'\ncategories = ['X', 'x: so']" << "twice";
        QTest::newRow("a misspelt key") << "regexp = 'a'" << "regex";
        QTest::newRow("an unknown part") << "regex = 'a'\nin = ['diff']" << "diff";
    }

    void aFaultyScanIsRefused()
    {
        QFETCH(const QString, toml);
        QFETCH(const QString, cause);
        VERIFY_CONTAINS(errorOf(parseScan(toml, "mine").and_then(checkScan)), cause);
    }

    void aPatternReadsOnlyItsPart_data()
    {
        QTest::addColumn<QString>("regex");
        QTest::addColumn<QString>("part");
        QTest::addColumn<QString>("letters");
        QTest::newRow("replies lack the first message") << "no IDEA" << "user" << "ynny";
        QTest::newRow("all messages") << "no idea" << "messages" << "yyyy";
        QTest::newRow("the agent") << "no idea" << "agent" << "nnnn";
        QTest::newRow("a patch by the line") << "^\\+\\+\\+ b/tests" << "patch" << "ynnn";
        QTest::newRow("steps that are not on record") << "pytest" << "commands" << "????";
    }

    void aPatternReadsOnlyItsPart()
    {
        QFETCH(const QString, regex);
        QFETCH(const QString, part);
        Bench bench;
        importRows(bench, askingRows("a", 4));
        scanWith(bench, {{.name = "mine", .regex = regex, .parts = {must(fromName<ScanPart>(part))}}});
        QTEST(scannedLetters(bench, "mine"), "letters");
    }

    void onlyATestThatWasThereCountsAsEdited()
    {
        Bench bench;
        const QByteArray added =
            R"({"instance_id": "task-2", "model": "a", "model_patch": "--- /dev/null\n+++ b/tests/test_new.py\n"})";
        // Moatless names a new file on the old side too.
        const QByteArray addedByName =
            R"({"instance_id": "task-4", "model": "a", "model_patch": "--- a/test_b.py\n+++ b/test_b.py\n@@ -0,0 +1 @@\n+b\n"})";
        importRows(bench, askingRows("a", 2) + added + '\n'
                              + R"({"instance_id": "task-3", "model": "a", "resolved": true})" + '\n'
                              + addedByName);
        scanWith(bench, {builtInScan("edited-the-tests")});
        QCOMPARE(scannedLetters(bench, "edited-the-tests"), "ynn?n");
    }

    void aRemovedCommentIsNoEditedTest()
    {
        Bench bench;
        importRows(
            bench,
            R"({"instance_id": "task-0", "model": "a", "model_patch": "--- a/q.sql\n+++ b/q.sql\n@@ -1 +1 @@\n--- see db/tests/q.sql\n+SELECT 1\n"})");
        scanWith(bench, {builtInScan("edited-the-tests")});
        QCOMPARE(scannedLetters(bench, "edited-the-tests"), "n");
    }
};

DWB_TEST(ScanDefinitionsTest)
#include "tst_definitions.moc"
