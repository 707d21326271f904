#include "base/json.h"
#include "support/interventions.h"
#include "support/scanning.h"
#include "support/studies.h"

using namespace dwb;
using namespace dwb::test;

class TaskNeedsTest : public QObject
{
    Q_OBJECT

private slots:
    void onlyOtherSystemsSortTheTasks()
    {
        Bench bench;
        // Task n has n % 3 questions.
        importRows(bench, outcomeRows("a", "yyyny") + outcomeRows("a", "nynnn", "first-message-only")
                              + outcomeRows("a", "yyyyy", "full-issue"));
        VERIFY_CONTAINS(outputOf(bench, {"table", "--all", "--kind", "need"}, 2), "another system's runs");

        outputOf(bench, {"import", bench.write("b.jsonl", outcomeRows("b", "ynnnn", "first-message-only")
                                                              + outcomeRows("b", "nyyn?", "full-issue"))});
        QStringList names;
        for (const RunOverview &overview : bench.runs())
            names << overview.run.name;
        QCOMPARE(columnsOf(jsonOf(bench, QStringList{"need"} + names), "instance_id need"),
                 "t0 guessable, t1 needs-question, t2 needs-question, t3 never-solved");
        QCOMPARE(
            columnsOf(jsonOf(bench, {"table", "--all", "--kind", "need"})["rows"], "need tasks asked gain"),
            "needs-question 2 1 0.5, rest 2 0 0.5, guessable 1 0 1, never-solved 1 0 0");
        QCOMPARE(curveOf(reportOf(bench, "need")), "guessable:0 needs-question:1");
    }

    void sonnetGainsMostWhereAQuestionIsNeeded()
    {
        const QString dialogues = qEnvironmentVariable("DWB_REFERENCE_DATA") + "/dialogues";
        if (!QFile::exists(dialogues))
            QSKIP("DWB_REFERENCE_DATA does not hold the dialogues.");
        Bench bench;
        outputOf(bench, {"import", dialogues});
        QStringList found;
        for (const Table::Row &row : reportOf(bench, "need", true).table.rows) {
            if (row.name.startsWith("claude-3.5-sonnet"))
                found << row.cells[1] + ':' + row.cells[4];
        }
        QCOMPARE(found.first(2), (QStringList{"122:31.1", "375:10.7"}));
    }
};

DWB_TEST(TaskNeedsTest)
#include "tst_task_needs.moc"
