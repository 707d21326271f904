#include "base/files.h"
#include "base/json.h"
#include "formats/input/records.h"
#include "formats/input/task_file.h"
#include "support/bench.h"
#include "support/imports.h"

#include <QStringEncoder>

using namespace dwb;
using namespace dwb::test;

namespace {

// One byte at a time, so that every boundary between chunks is met.
Chunks trickle(const QByteArray &bytes)
{
    return [bytes, next = qsizetype(0)]() mutable { return bytes.mid(next++, 1); };
}

QByteArray utf16(const QString &text)
{
    return QStringEncoder(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom)(text);
}

} // namespace

class InputTest : public QObject
{
    Q_OBJECT

private slots:
    void savedInAnyWayGivesTheCleanResult_data()
    {
        QTest::addColumn<QByteArray>("file");
        const QByteArray clean = must(readFile(sample("runs/plain.csv")));
        const auto with = [&](const char *from, const char *to) {
            return QByteArray(clean).replace(from, to);
        };
        QTest::newRow("BOM and CRLF") << QByteArray("\xEF\xBB\xBF" + with("\n", "\r\n"));
        QTest::newRow("CR") << with("\n", "\r");
        QTest::newRow("UTF-16 with tabs") << utf16(with(",", "\t"));
        QTest::newRow("semicolons") << with(",", ";").replace('.', ',');
        QTest::newRow("headers")
            << with("instance_id,model", "Instance ID, MODEL ").replace("cost_usd", "Cost USD");
        QTest::newRow("title") << QByteArray("sep=,\nThe \"big\" run, in May\n\n" + clean);
        QTest::newRow("empty rows") << with("\nt-2", "\n\n,,,\nt-2");
        QTest::newRow("words")
            << with("e,1,", "e,TRUE,").replace("e,0,", "e,no,").replace("dialogue", "Dialogue");
        QTest::newRow("pandas")
            << with("e,1,", "e,1.0,").replace(",12,", ",12.0,").replace(",,,,", ",NaN,NaN,nan,");
        QTest::newRow("dollars") << with("0.25", "$0.25");
        QTest::newRow("two files in one")
            << with("\nt-2", QByteArray('\n' + clean.split('\n')[0].toUpper() + "\nt-2"));
        const Desk desk;
        desk.write("a", clean);
        host(desk.path({}), "gzip a");
        QTest::newRow("gzip") << must(readFile(desk.path("a.gz")));
    }

    void savedInAnyWayGivesTheCleanResult()
    {
        QFETCH(QByteArray, file);
        const Desk desk;
        desk.import(sample("runs/plain.csv"));
        QCOMPARE(desk.import(desk.write("saved.txt", file), {"saved"}).warnings, QStringList());
        QCOMPARE(desk.rows(1), desk.rows(0));
    }

    void whatIsAmbiguousIsRefused_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("message");
        const auto row = [](const char *name, const QByteArray &file, const char *message) {
            QTest::newRow(name) << file << message;
        };
        row("thousands", "instance_id,cost_usd\na,\"1,234\"\n",
            "line 2: cost_usd: \"1,234\" may be a decimal or thousands");
        row("two marks", "instance_id;cost_usd\na;1.234\nb;0,5\n", "line 3: cost_usd: \"1.234\" may be");
        row("count", "instance_id;steps\na;1.000\n", "line 2: steps: \"1.000\" may be");
        row("bare comma", "x\n\ninstance_id,cost_usd\n\"a\nb\",1\nc,0,25\n", "line 6: This row has 3 cells");
        row("half resolved", "instance_id,resolved\na,0.5\n", "line 2: resolved: \"0.5\" is neither");
        row("negative", R"({"instance_id": "a", "steps": -1})", "line 1: steps: \"-1\" is not a number");
        row("scale", R"([{"instance_id": "a", "coherence": 5}])", "row 1: coherence: 5 is not on the scale");
        row("repeats", "instance_id,resolved\na,1\na,0\n", "line 3: An earlier row says something else of a");
        row("totals", "instance_id,resolved\na,1\nTotal,1\n", "line 3: \"Total\" looks like a row of totals");
        row("two columns", "instance_id,resolved,Resolved\na,1,0\n", "two columns \"resolved\"");
        row("open quote", "instance_id,model\n\"a,m\nb,m\n", "line 2: a quotation mark");
        row("Latin-1", "instance_id,model\na,mod\xE8le\n", "line 2: this is not UTF-8");
        row("broken middle", "{\"instance_id\": \"a\"}\n{\"instance_id\": \"b\n{\"instance_id\": \"c\"}",
            "line 2, column 19");
        row("cut list", "[{\"instance_id\": \"a\"},", "The list is cut off");
        row("nesting", QByteArray(100000, '['), "nested too deeply");
        row("no id", "model,resolved\nm,1\n", "need a column instance_id");
        row("LFS", "version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 9\n", "git lfs pull");
        row("comment", "# Mine\n{\"instance_id\": \"a\"}", "line 1: this is a comment");
        row("inner comment", "{\n  // Mine\n  \"instance_id\": \"a\"}", "line 2: this is a comment");
        row("old workbook", "\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1", "Save the sheet as CSV");
        row("workbook", must(readFile(sample("workbook.xlsx"))), "Save the sheet as CSV");
        row("cut cell", "instance_id,model_patch\na," + QByteArray(32767, 'x') + '\n',
            "line 2: model_patch: a spreadsheet has cut this cell");
        row("empty", "", "holds no episodes");
        row("tasks", must(readFile(sample("tasks/tasks.csv"))), "holds tasks, not runs");
        row("Parquet", must(readFile(sample("tasks/tasks.parquet"))).chopped(9),
            "Parquet or Arrow file cannot be read");
    }

    void whatIsAmbiguousIsRefused()
    {
        QFETCH(QByteArray, file);
        QFETCH(QString, message);
        const Desk desk;
        const QString error = errorOf(importRuns(desk.workspace(), {desk.write("bad.txt", file)}));
        VERIFY_CONTAINS(error, "bad.txt");
        VERIFY_CONTAINS(error, message);
        QCOMPARE(desk.size(), Desk().size());
    }

    void aCutLastLineIsReportedAndTheRestKept()
    {
        for (const char *file :
             {"{\"instance_id\": \"a\"}\n{\"instance_id\": \"b\"}\n{\"instance_id\": \"\xC3",
              "instance_id,model,resolved\na,m,1\nb,m", "instance_id,model\na,m\nb,\"m"}) {
            const Desk desk;
            VERIFY_CONTAINS(desk.import(desk.write("cut", file)).warnings.join(' '),
                            "cut, line 3: the last line is cut off");
            QCOMPARE(desk.rows().first()["instance_id"], "a");
        }
        const Desk desk;
        VERIFY_CONTAINS(
            desk.import(desk.write("long", "instance_id,model_patch\na,\nb,\"--- a\n+++")).warnings.join(' '),
            "quotes that open on line 3");
        host(desk.path({}),
             "seq  30000 | sed 's/.*/{\"instance_id\": \"&\"}/' | gzip | head -c 20000 >cut.gz");
        const auto records = must(openRecords(desk.path("cut.gz")));
        int count = 0;
        must(records->forEach([&](const Record &) -> Result<void> { return ++count, Result<void>(); }));
        QVERIFY(count > 1000);
        VERIFY_CONTAINS(records->warnings.join(' '), "The compressed file is cut off");
    }

    void aMisspeltModelIsReported()
    {
        const Desk desk;
        VERIFY_CONTAINS(desk.import(desk.write("a.csv", "instance_id,model\r\"a\nb\",gpt-5\rc,GPT 5\r"))
                            .warnings.join(' '),
                        "spelt differently");
    }

    void aBombIsRefused()
    {
        const Desk desk;
        host(desk.path({}),
             "yes | tr 'y\\n' '  ' | head -c 8M | xz -1 >part; for i in $(seq 500); do cat part; done >bomb");
        const auto records = must(openRecords(desk.path("bomb")));
        VERIFY_CONTAINS(errorOf(records->first()), "more than 300 times its size");
    }

    void boundariesBetweenChunksDoNotMatter()
    {
        const QString text = " [{\"a\": \"é😀\\\\\", \"b\": [\"}\\\"\"]}, 12, \"x\", NaN] ";
        for (const QByteArray &bytes : {QByteArray("\xEF\xBB\xBF" + text.toUtf8()), utf16(text)}) {
            QJsonArray values;
            must(jsonRecords(decoded(trickle(bytes)))->forEach([&](const Record &record) -> Result<void> {
                values << record.value.toQt();
                return {};
            }));
            QCOMPARE(values, must(parseJson(text.toUtf8())).toArray());
        }
    }

    void pythonsJsonIsReadExactly()
    {
        const QJsonValue read = must(parseJson(
            "[\"\\ud83d \\\\ud83d \\ud83d\\ude00\", 0.40909380000000006, -Infinity, 9007199254740993]"));
        QCOMPARE(read[0].toString(), QString(QChar(0xFFFD) + QString(" \\ud83d 😀")));
        QVERIFY(read[1].toDouble() == 0.40909380000000006 && read[2].isNull());
        QCOMPARE(read[3].toInteger(), 9007199254740993);
    }

    void tasksAreTheSameInEveryFormat()
    {
        const QList<Task> tasks = must(readTaskFile(sample("tasks/tasks.jsonl"))).tasks;
        QCOMPARE(tasks.size(), 4);
        QCOMPARE(tasks[0].version, "2.10");
        QCOMPARE(must(readTaskFile(sample("tasks/tasks.parquet"))).tasks, tasks);
        QCOMPARE(must(readTaskFile(sample("tasks/tasks.csv"))).tasks, tasks);
    }
};

DWB_TEST(InputTest)
#include "tst_input.moc"
