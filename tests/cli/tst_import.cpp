#include "base/json.h"
#include "support/imports.h"
#include "support/scanning.h"
#include "support/studies.h"

using namespace dwb;
using namespace dwb::test;

class ImportCommandTest : public QObject
{
    Q_OBJECT

private slots:
    void itsNameStandsForAllTheRunsThatItMade()
    {
        Bench bench;
        const QString file = bench.write("rows.jsonl", outcomeRows("big", "yy") + outcomeRows("small", "yn"));
        outputOf(bench, {"import", file, "--name", "earlier"});
        const QString scores = outputOf(bench, {"scores", "earlier", "--json"});
        QCOMPARE(must(parseJson(scores.toUtf8())).toArray().size(), 2);
        QCOMPARE(scores, outputOf(bench, {"scores", "imported/earlier", "--json"}));
    }

    void aRenamedImportLosesItsOldName()
    {
        Bench bench;
        outputOf(bench, {"import", bench.write("rows.jsonl", outcomeRows("big", "yy")), "--name", "old"});
        outputOf(bench, {"rename", "old", "new"});
        VERIFY_CONTAINS(outputOf(bench, {"scores", "old"}, 2), "There is no run");
    }

    void privateLogsAreCountedAndGetNoRate()
    {
        Bench bench;
        const QString printed = outputOf(bench, {"import", sample("conversations/claude")});
        VERIFY_CONTAINS(printed, "CONVERSATIONS");
        VERIFY_CONTAINS(printed, "claude-code");
        VERIFY_LACKS(printed, "RESOLVED");

        importRows(bench, outcomeRows("big", "yn"));
        const QString runs = outputOf(bench, {"runs"});
        VERIFY_CONTAINS(runs.section("\n\n", 0, 0), "50.0%");
        VERIFY_CONTAINS(runs.section("\n\n", 1), "claude-code");
    }
};

DWB_TEST(ImportCommandTest)
#include "tst_import.moc"
