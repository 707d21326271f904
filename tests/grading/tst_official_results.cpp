#include "base/files.h"
#include "base/json.h"
#include "base/text.h"
#include "formats/input/task_file.h"
#include "grading/log_grading.h"
#include "grading/test_spec.h"
#include "support/checks.h"

using namespace dwb;
using namespace dwb::test;

class OfficialResultsTest : public QObject
{
    Q_OBJECT

    static QJsonObject counts(const TestResults &results)
    {
        return {{"success", results.success.size()}, {"failure", results.failure.size()}};
    }

    QString m_data = qEnvironmentVariable("DWB_REFERENCE_DATA");
    QList<Task> m_tasks;

private slots:
    void initTestCase()
    {
        if (!QFile::exists(m_data + "/logs/expected.jsonl"))
            QSKIP("DWB_REFERENCE_DATA does not hold the Verified tasks and their logs.");
        m_tasks = must(readTaskFile(m_data + "/tasks/verified.jsonl")).tasks;
        QCOMPARE(m_tasks.size(), 500);
    }

    void logsGetTheOfficialVerdictsAndCounts()
    {
        const QByteArrayList records = must(readFile(m_data + "/logs/expected.jsonl")).trimmed().split('\n');
        QCOMPARE(records.size(), 424);
        for (const QByteArray &line : records) {
            const QJsonValue record = must(parseJson(line));
            const QString path = record["path"].toString();
            const auto task = std::ranges::find(m_tasks, record["instance_id"].toString(), &Task::id);
            QVERIFY(task != m_tasks.end());
            const Verdict verdict =
                must(gradeLog(*task, QString::fromUtf8(must(readFile(m_data + "/logs/" + path)))));
            QJsonValue found;
            if (verdict.resolved() || verdict.outcome == Outcome::TestsFailed)
                found = QJsonObject{{"FAIL_TO_PASS", counts(verdict.failToPass)},
                                    {"PASS_TO_PASS", counts(verdict.passToPass)}};
            QVERIFY2(record["resolved"] == verdict.resolved() && record["counts"] == found, qPrintable(path));
        }
    }

    // Digests of an "ID COMMAND" line for each task, with the line that follows the start marker in
    // swebench 4.1.0's make_eval_script_list_py.
    void commandsAreTheOfficialOnes()
    {
        const QMap<QString, QString> official{
            {"astropy/astropy", "8638cff7d3ecb10f"},       {"django/django", "0b214f522d4300be"},
            {"matplotlib/matplotlib", "33549a70b1eb1d99"}, {"mwaskom/seaborn", "def2151f67d75c14"},
            {"pallets/flask", "654762b088ebfd8d"},         {"psf/requests", "8adaa3c8addaafd6"},
            {"pydata/xarray", "1b32136f290a7932"},         {"pylint-dev/pylint", "284cc7b58d858b2f"},
            {"pytest-dev/pytest", "2218c43bd79cd287"},     {"scikit-learn/scikit-learn", "fda121f985878378"},
            {"sphinx-doc/sphinx", "a0448f99766b370f"},     {"sympy/sympy", "a8adef54adeab291"},
        };
        QMap<QString, QString> lines;
        for (const Task &task : std::as_const(m_tasks))
            lines[task.repo] += task.id + ' ' + must(testCommandOf(task)) + '\n';
        QCOMPARE(lines.keys(), official.keys());
        for (const QString &repo : official.keys())
            QVERIFY2(sha256(lines[repo].toUtf8()).startsWith(official[repo]), qPrintable(repo));
    }

    // The same for its eval_commands and install command. Version 5 has added to those of two tasks.
    void setupInImagesIsTheOfficialOne()
    {
        QString lines;
        for (const Task &task : std::as_const(m_tasks))
            lines += task.id + ' ' + imageSetupOf({.repo = task.repo, .version = task.version}) + '\n';
        QCOMPARE(sha256(lines.toUtf8()).left(16), "3bfafea9f5d46b4e");
    }
};

DWB_TEST(OfficialResultsTest)
#include "tst_official_results.moc"
