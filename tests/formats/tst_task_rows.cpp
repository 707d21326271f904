#include "base/json.h"
#include "formats/input/task_rows.h"
#include "store/suites.h"
#include "support/bench.h"
#include "support/imports.h"
#include "tasks/task_import.h"

#include <QStringEncoder>

using namespace dwb;
using namespace dwb::test;

namespace {

QByteArray row(const QJsonObject &changes = {})
{
    QJsonObject columns{{"instance_id", "a"},
                        {"repo", "psf/requests"},
                        {"base_commit", "abc"},
                        {"problem_statement", "It breaks.\r\nBadly."},
                        {"FAIL_TO_PASS", R"(["t[é"])"}};
    for (const QString &key : changes.keys())
        columns[key] = changes[key];
    return compactJson(columns);
}

} // namespace

class TaskRowsTest : public QObject
{
    Q_OBJECT

private slots:
    void readsEveryLayout_data()
    {
        QTest::addColumn<QByteArray>("file");
        const QByteArray second = row({{"instance_id", "b"}, {"FAIL_TO_PASS", QJsonArray{"u"}}});
        QTest::newRow("lines") << row() + '\n' + second;
        QTest::newRow("list") << '[' + row() + ",\n" + second + ']';
        QTest::newRow("Windows") << "\xEF\xBB\xBF" + row() + "\r\n\r\n" + second + "\r\n";
        QTest::newRow("NaN from pandas") << row().chopped(1) + ", \"difficulty\": NaN}\n" + second;
        QTest::newRow("UTF-16") << QByteArray(QStringEncoder(
            QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(row() + '\n' + second)));
    }

    void readsEveryLayout()
    {
        QFETCH(QByteArray, file);
        const QList<Task> tasks = must(readTaskFile(m_bench.write("tasks.json", file))).tasks;
        QCOMPARE(tasks.size(), 2);
        QCOMPARE(tasks[0].issue, "It breaks.\r\nBadly.");
        QCOMPARE(tasks[0].failToPass, QStringList{"t[é"});
        QCOMPARE(tasks[1].failToPass, QStringList{"u"});
    }

    void refusesTheWholeFile_data()
    {
        QTest::addColumn<QByteArray>("second");
        QTest::addColumn<QString>("message");
        const auto other = [](QJsonObject changes) {
            changes["instance_id"] = "b";
            return row(changes);
        };
        QTest::newRow("bad escape") << QByteArray(R"({"a": "\d"})") << "line 2, column";
        QTest::newRow("cut off") << QByteArray(row().left(30) + '\n') << "line 2, column";
        QTest::newRow("no object") << QByteArray("7") << "line 2: a task must be a JSON object";
        QTest::newRow("Latin-1") << QByteArray("{\"a\": \"\xE9\"}") << "line 2: this is not UTF-8";
        QTest::newRow("twice") << row() << "already on line 1";
        QTest::newRow("no issue") << other({{"problem_statement", " "}})
                                  << "line 2 (b): problem_statement is missing";
        QTest::newRow("no tests") << other({{"FAIL_TO_PASS", "[]"}}) << "FAIL_TO_PASS is missing";
        QTest::newRow("bad list") << other({{"PASS_TO_PASS", "[x]"}}) << "PASS_TO_PASS must be a list";
        QTest::newRow("number") << other({{"version", 1.1}}) << "version must be text";
        QTest::newRow("escape") << other({{"repo_files", QJsonObject{{"a/../../x", ""}}}})
                                << "inside the repository";
        QTest::newRow("no command") << other({{"repo", "my/own"}, {"repo_url", "."}})
                                    << "(b): test_command is missing";
        QTest::newRow("parser") << other({{"repo_url", "."}, {"log_parser", "nose"}})
                                << "log_parser cannot be \"nose\"";
    }

    void refusesTheWholeFile()
    {
        QFETCH(QByteArray, second);
        QFETCH(QString, message);
        const QString error = errorOf(
            importTasks(*m_bench.workspace(), m_bench.write("bad.jsonl", row() + '\n' + second), "bad"));
        VERIFY_CONTAINS(error, "bad.jsonl");
        VERIFY_CONTAINS(error, message);
        QVERIFY(!findSuite(*must(m_bench.workspace()->reader()), "bad"));
    }

    void dialogueLayoutHidesTheFullIssue()
    {
        const Task task =
            must(readTaskFile(m_bench.write(
                     "one.json",
                     row({{"problem_statement", "Short."}, {"full_problem_statement", "The whole story."}}))))
                .tasks.first();
        QCOMPARE(task.firstMessage, "Short.");
        QCOMPARE(task.issue, "The whole story.");
        QCOMPARE(must(taskFromRow(taskToRow(task))), task);
    }

    void relativeRepositoriesLieBesideTheFile()
    {
        const auto urlOf = [&](const QString &url) {
            return must(readTaskFile(m_bench.write("sub/one.json", row({{"repo_url", url}}))))
                .tasks.first()
                .repoUrl;
        };
        QCOMPARE(urlOf("../project"), m_bench.path("project"));
        QCOMPARE(urlOf("git@example.org:a/b.git"), "git@example.org:a/b.git");
    }

    void aBranchIsPinnedAtImport()
    {
        for (const QString &scheme : QStringList{"", "file://"}) {
            Task task = m_bench.task();
            task.repoUrl.prepend(scheme);
            task.baseCommit = "base";
            m_bench.import({task});
            const auto database = must(m_bench.workspace()->reader());
            QCOMPARE(must(loadTask(*database, must(findSuite(*database, "own")).id, task.id)).baseCommit,
                     m_bench.task().baseCommit);
        }
    }

    void importingAgainKeepsTheEarlierRevision()
    {
        Workspace &workspace = *m_bench.workspace();
        const TaskImport first = must(importTasks(workspace, m_bench.write("1.json", row()), "grows"));
        QCOMPARE(must(importTasks(workspace, m_bench.path("1.json"), "grows")).suite, first.suite);
        const QByteArray changed = row({{"problem_statement", "New."}}) + row({{"instance_id", "b"}});
        const TaskImport second = must(importTasks(workspace, m_bench.write("2.json", changed), "grows"));
        QCOMPARE(std::tuple(second.added, second.changed, second.suite.taskCount), std::tuple(1, 1, 2));
        const auto database = must(workspace.reader());
        QCOMPARE(must(findSuite(*database, "grows")), second.suite);
        QCOMPARE(must(loadTask(*database, first.suite.id, "a")).issue, "It breaks.\r\nBadly.");
    }

private:
    Bench m_bench;
};

DWB_TEST(TaskRowsTest)
#include "tst_task_rows.moc"
