#include "analysis/asking.h"
#include "base/files.h"
#include "base/json.h"
#include "formats/runs/sources.h"
#include "store/verdicts.h"
#include "support/imports.h"
#include "tasks/task_import.h"

#include <QDir>

using namespace dwb;
using namespace dwb::test;

// Real files of other tools, against counts that were made without this program.
class ReferenceImportsTest : public QObject
{
    Q_OBJECT

    QList<QJsonObject> linesOf(const QString &path) const
    {
        QList<QJsonObject> lines;
        for (const QByteArray &line : must(readFile(m_data + path)).trimmed().split('\n'))
            lines << must(parseJson(line)).toObject();
        return lines;
    }

    // The expected values, but for the differences that docs/internals/validation.md explains.
    static QJsonObject asWeCount(QJsonObject expected)
    {
        const QString path = expected.value("path").toString();
        if (expected.value("instance_id").isNull())
            expected["instance_id"] = stemOf(path);
        if (expected.value("cost_usd") == 0)
            expected["cost_usd"] = QJsonValue();
        if (path.contains("lookalike-no-messages"))
            expected["model_calls"] = expected["agent_messages"] = expected["user_replies"] = QJsonValue();
        if (path.endsWith("linear-history.trajectory.json")) {
            expected["model_calls"] = 3 + 4;
            expected["cost_usd"] = 0.029804999999999998;
        }
        return expected;
    }

    QString m_data = qEnvironmentVariable("DWB_REFERENCE_DATA") + '/';

private slots:
    void initTestCase()
    {
        if (!QFile::exists(m_data + "trajectories/expected.jsonl"))
            QSKIP("DWB_REFERENCE_DATA does not hold the tasks, results and trajectories.");
    }

    void tasks()
    {
        const QList<Task> tasks = must(readTaskFile(m_data + "tasks/verified.parquet")).tasks;
        QCOMPARE(tasks, must(readTaskFile(m_data + "tasks/verified.jsonl")).tasks);
        QList<qsizetype> counts;
        for (const char *label : {"<15 min fix", "15 min - 1 hour", "1-4 hours", ">4 hours"})
            counts << std::ranges::count(tasks, label, &Task::difficulty);
        QCOMPARE(counts, (QList<qsizetype>{194, 261, 42, 3}));

        const Desk desk;
        must(storeTasks(desk.workspace(), {{.tasks = tasks}}, "verified"));
        const TaskImport attached =
            must(importTasks(desk.workspace(), m_data + "tasks/short-messages.jsonl", "verified"));
        QCOMPARE(attached.changed, 500);
        const QList<Task> dialogue = must(readTaskFile(m_data + "tasks/dialogue-layout.parquet")).tasks;
        QCOMPARE(dialogue.size(), 20);
        for (const Task &task : dialogue) {
            const Task same = *std::ranges::find(attached.tasks, task.id, &Task::id);
            QVERIFY(task.issue == same.issue && task.firstMessage == same.firstMessage
                    && !task.persona.isEmpty());
        }
    }

    void trajectories()
    {
        const QList<QJsonObject> all = linesOf("trajectories/expected.jsonl");
        QCOMPARE(all.size(), 81);
        QHash<QString, QList<QJsonObject>> imported;
        for (const QJsonObject &line : all) {
            const QString path = line["path"].toString();
            const QString source =
                m_data + "trajectories/" + (path.startsWith("mini") ? path.section('/', 0, 1) : path);
            if (!imported.contains(source)) {
                const Desk desk;
                for (qsizetype run = desk.import(source).newRuns; run-- > 0;)
                    imported[source] << desk.rows(run);
            }
            const QJsonObject expected = asWeCount(line);
            const int epoch = std::max(1, expected["record"].toString().section('_', -1).toInt());
            const auto row = std::ranges::find_if(imported[source], [&](const QJsonObject &candidate) {
                return candidate["instance_id"] == expected["instance_id"] && candidate["repeat"] == epoch;
            });
            QVERIFY2(row != imported[source].end(), qPrintable(path));
            QJsonObject found = *row;
            found["path"] = path;
            found["has_patch"] = !found.value("model_patch").toString().isEmpty();
            const QJsonArray messages = found.value("messages").toArray();
            found["nudges"] =
                qint64(std::count_if(messages.begin(), messages.end(),
                                     [](const QJsonValue &message) { return message["source"] == "nudge"; }));
            QCOMPARE(
                valuesOf(found, "path model steps turns user_replies nudges cost_usd has_patch resolved"),
                valuesOf(expected, "path model model_calls agent_messages user_replies canned_replies "
                                   "cost_usd has_patch resolved"));
        }
    }

    void results()
    {
        const Desk desk;
        must(importTasks(desk.workspace(), m_data + "tasks/verified.jsonl", "verified"));
        VERIFY_CONTAINS(desk.import(m_data + "results").warnings.join('\n'),
                        "the headline says 52.8%, but its own tasks add up to 10.2%");
        QHash<QString, RunOverview> runs;
        for (const RunOverview &run : desk.runs())
            runs[run.run.name] = run;
        const QStringList lines =
            QString::fromUtf8(must(readFile(m_data + "results/expected.tsv"))).trimmed().split('\n').mid(1);
        QCOMPARE(runs.size(), lines.size());
        for (const QString &line : lines) {
            const QStringList cells = line.split('\t');
            const Rate rate = runs[cells[1].isEmpty() ? stemOf(cells[0]) : cells[1]].summary.rate;
            QVERIFY2(rate.resolved == cells[2].toInt() && rate.estimate
                         && (cells[1].isEmpty() || rate.graded == 500),
                     qPrintable(line));
        }
        const QJsonObject systems =
            must(parseJson(must(readFile(m_data + "results/statistics.json"))))["systems"].toObject();
        QVERIFY(!systems.isEmpty());
        for (const QString &name : systems.keys()) {
            const QJsonValue system = systems[name];
            QVERIFY(std::abs(must(runs[name].summary.rate.estimate).low - system["wilson"][0].toDouble())
                    < 1e-6);
            for (const QString &label : system["by_difficulty"].toObject().keys()) {
                const auto resolved = std::ranges::count_if(runs[name].episodes, [&](const Episode &episode) {
                    return episode.difficulty == label && episode.resolved == true;
                });
                QCOMPARE(resolved, system["by_difficulty"][label]["resolved"].toInt());
            }
        }
    }

    void logs()
    {
        const Desk desk;
        const auto database = must(desk.workspace().reader());
        QHash<QString, QList<Episode>> episodesOfFolder;
        for (const QJsonObject &expected : linesOf("logs/expected.jsonl")) {
            const QString folder = expected["path"].toString().section('/', 0, -3);
            if (!episodesOfFolder.contains(folder)) {
                QCOMPARE(desk.import(m_data + "logs/" + folder).newRuns, 1);
                episodesOfFolder[folder] = desk.runs().last().episodes;
            }
            const Episode episode = *std::ranges::find(episodesOfFolder[folder],
                                                       expected["instance_id"].toString(), &Episode::taskId);
            const Verdict verdict = must(must(loadVerdict(*database, episode)));
            QCOMPARE(episode.resolved, expected["resolved"].toBool());
            QVERIFY(!verdict.log.isEmpty());
            const auto counts = [](const TestResults &results) {
                return QJsonObject{{"success", results.success.size()}, {"failure", results.failure.size()}};
            };
            const QJsonObject found{{"FAIL_TO_PASS", counts(verdict.failToPass)},
                                    {"PASS_TO_PASS", counts(verdict.passToPass)}};
            QCOMPARE(found, expected["counts"].toObject(found));
        }
    }

    void predictions()
    {
        const Desk desk;
        desk.import(m_data + "predictions");
        QList<qsizetype> patches;
        for (qsizetype run = 0; run < desk.runs().size(); ++run)
            patches << std::ranges::count(desk.rows(run), QJsonValue(false),
                                          [](const QJsonObject &row) { return row["empty_patch"]; });
        QCOMPARE(patches, (QList<qsizetype>{498, 499, 20, 300, 20, 99}));
        QCOMPARE(desk.import(m_data + "results/experiments/20250807_openhands_gpt5").newRuns, 0);
        QCOMPARE(desk.import(m_data + "results/run_reports/vexp").newRuns, 0);
        QCOMPARE(desk.import(m_data + "logs/vexp").newRuns, 0);
        QCOMPARE(desk.import(m_data + "results/run_reports/chichurita").newRuns, 2);
    }

    void dialogues()
    {
        const Desk desk;
        desk.import(m_data + "dialogues");
        QStringList found;
        for (const RunOverview &run : desk.runs()) {
            const int turns = askingOf(run.episodes).turns;
            found << withArgs("%1/%2 %3", run.summary.rate.resolved, run.summary.rate.graded, turns);
        }
        QCOMPARE(found.join(", "), "134/497 530, 77/500 0, 169/500 0, 198/497 418, 121/500 0, 247/500 0, "
                                   "36/497 487, 28/500 0, 61/500 0, 24/497 555, 16/500 0, 44/500 0");
    }
};

DWB_TEST(ReferenceImportsTest)
#include "tst_reference_imports.moc"
