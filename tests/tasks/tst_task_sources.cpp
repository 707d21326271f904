#include "base/files.h"
#include "base/json.h"
#include "base/text.h"
#include "grading/test_spec.h"
#include "hub/hub_cache.h"
#include "support/bench.h"
#include "support/imports.h"
#include "support/scripted_hub.h"
#include "tasks/own_task.h"

#include <QDirIterator>
#include <QSslKey>
#include <QSslServer>

using namespace dwb;
using namespace dwb::test;

class TaskSourcesTest : public QObject
{
    Q_OBJECT

    const QByteArray m_parquet = must(readFile(sample("tasks/tasks.parquet")));
    const QByteArray m_oneRow = must(readFile(sample("tasks/tasks.jsonl"))).split('\n').first();
    const QMap<QString, QByteArray> m_files{{"README.md", "A card."},
                                            {"data/test-00000-of-00001.parquet", m_parquet},
                                            {"data/train-00000-of-00001.parquet", "no"}};
    const TaskSource m_source{"hf:acme/tasks"};

private slots:
    void downloadsOnceAndPinsTheCommit()
    {
        const ScriptedHub hub(m_files);
        const Desk desk;
        qint64 furthest = 0;
        const Watcher watcher = [&](const QString &activity, qint64 done, qint64 total) -> Result<void> {
            furthest = activity.startsWith("Downloading") && total == m_parquet.size() ? done : furthest;
            return {};
        };
        const Suite suite = must(storeTasks(desk.workspace(), must(readTasks(m_source, watcher)), "s")).suite;
        QCOMPARE(suite.taskCount, 4);
        QCOMPARE(suite.origin, withArgs("hf:acme/tasks@%1 (test)", ScriptedHub::commit));
        QCOMPARE(furthest, m_parquet.size());
        const qsizetype downloads = hub.storageRequests().size();
        QCOMPARE(must(readTasks({"hf:acme/tasks@refs/pr/1"})).tasks.size(), 4);
        QCOMPARE(hub.storageRequests().size(), downloads);

        qputenv("HF_ENDPOINT", closedUrl().toUtf8());
        VERIFY_CONTAINS(must(readTasks(m_source)).warnings.join(' '), "The copy in the Hub's cache was used");
        VERIFY_CONTAINS(errorOf(readTasks({"hf:acme/tasks", {.split = "train"}})),
                        "The connection to 127.0.0.1 failed");
    }

    void aBlobMayLinkToTheStoreThatRepositoriesShare()
    {
        const ScriptedHub hub(m_files);
        must(readTasks(m_source));
        const QString stored = "blobs/ab/" + sha256("another kind of hash");
        host(hub.home() + "/hub",
             withArgs("mkdir -p blobs/ab; blob=$(echo datasets--*/blobs/*); mv $blob %1; "
                      "ln -s ../../%1 $blob",
                      stored));
        qputenv("HF_HUB_OFFLINE", "1");
        QCOMPARE(must(readTasks(m_source)).tasks.size(), 4);

        const QString file = must(fetchDataSet({"acme/tasks"}, unwatched, Cancellation())).files.first();
        must(HubCache("acme/tasks").remove(file));
        QCOMPARE(host(hub.home(), "find . -path '*/blobs/*' -not -type d"), QString());
    }

    void certificatesMayComeFromSslCertFile()
    {
        const ScriptedHub hub({});
        host(hub.home(),
             "openssl req -x509 -newkey rsa:2048 -nodes -keyout key -out certificate -subj /CN=127.0.0.1 "
             "-addext subjectAltName=IP:127.0.0.1");
        QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
        tls.setLocalCertificate(QSslCertificate(must(readFile(hub.home() + "/certificate"))));
        tls.setPrivateKey(QSslKey(must(readFile(hub.home() + "/key")), QSsl::Rsa));
        tls.setPeerVerifyMode(QSslSocket::VerifyNone);
        QSslServer server;
        server.setSslConfiguration(tls);
        QVERIFY(server.listen(QHostAddress::LocalHost));
        connect(&server, &QSslServer::pendingConnectionAvailable, this, [&] {
            QTcpSocket *socket = server.nextPendingConnection();
            connect(
                socket, &QTcpSocket::readyRead, socket,
                [socket] { socket->write("HTTP/1.1 418 Tea\r\nContent-Length: 0\r\n\r\n"); },
                Qt::SingleShotConnection);
        });
        qputenv("HF_ENDPOINT", withArgs("https://127.0.0.1:%1", server.serverPort()).toUtf8());
        VERIFY_CONTAINS(errorOf(readTasks(m_source)), "The connection to 127.0.0.1 failed");
        const auto restore =
            qScopeGuard([before = qgetenv("SSL_CERT_FILE")] { qputenv("SSL_CERT_FILE", before); });
        qputenv("SSL_CERT_FILE", QString(hub.home() + "/certificate").toUtf8());
        VERIFY_CONTAINS(errorOf(readTasks(m_source)), "status 418");
    }

    void anUnreadableSslCertFileIsNamed()
    {
        const ScriptedHub hub({});
        qputenv("HF_ENDPOINT", closedUrl().replace("http:", "https:").toUtf8());
        const auto restore =
            qScopeGuard([before = qgetenv("SSL_CERT_FILE")] { qputenv("SSL_CERT_FILE", before); });
        qputenv("SSL_CERT_FILE", QString(hub.home() + "/missing").toUtf8());
        VERIFY_CONTAINS(errorOf(readTasks(m_source)), "SSL_CERT_FILE: Cannot read");
    }

    void theCardNamesConfigsAndSplits()
    {
        const QJsonArray configs =
            must(
                parseJson(
                    R"([{"config_name": "a", "data_files": [{"split": "few", "path": "one/*"}, {"split": "all", "path": ["**/x*"]}]},
                                                      {"config_name": "b", "data_files": "one/rows.jsonl"}])"))
                .toArray();
        const ScriptedHub hub({{"one/rows.jsonl", m_oneRow}, {"deep/er/x.parquet", m_parquet}}, configs);
        VERIFY_CONTAINS(errorOf(readTasks(m_source)), "Choose one of its configs: a, b");
        VERIFY_CONTAINS(errorOf(readTasks({m_source.address, {.config = "a"}})),
                        "no split \"test\". Choose one of: all, few");
        QCOMPARE(must(readTasks({m_source.address, {.config = "a", .split = "all"}})).tasks.size(), 4);
        QCOMPARE(must(readTasks({m_source.address, {.config = "b"}})).tasks.size(), 1);
    }

    void theTokenGoesOnlyToTheHub()
    {
        const ScriptedHub hub(m_files, {}, "hf_secret");
        VERIFY_CONTAINS(errorOf(readTasks(m_source)), "gated");
        VERIFY_CONTAINS(errorOf(readTasks({"hf:acme/other"})), "does not exist, or it is private");
        VERIFY_CONTAINS(errorOf(readTasks({"hf:../x"})), "OWNER/NAME");
        must(writeFile(hub.home() + "/token", "hf_secret\n"));
        VERIFY_CONTAINS(errorOf(readTasks({"hf:acme/tasks@v9"})), "no such branch");
        QCOMPARE(must(readTasks(m_source)).tasks.size(), 4);
        VERIFY_LACKS(hub.storageRequests().first().head, "hf_secret");
    }

    void aDownloadGoesOnWhereItStopped_data()
    {
        QTest::addColumn<bool>("ignoresRanges");
        QTest::newRow("206") << false;
        QTest::newRow("200") << true;
    }

    void aDownloadGoesOnWhereItStopped()
    {
        QFETCH(bool, ignoresRanges);
        ScriptedHub hub(m_files);
        hub.breaksAfter = 1000;
        const Watcher cancel = [](const QString &, qint64 done, qint64) {
            return done >= 2000 ? cancelled() : Result<void>();
        };
        VERIFY_CONTAINS(errorOf(readTasks(m_source, cancel)), "Cancelled.");
        hub.breaksAfter = -1;
        hub.ignoresRanges = ignoresRanges;
        QCOMPARE(must(readTasks(m_source)).tasks.size(), 4);
        VERIFY_CONTAINS(hub.storageRequests().last().head, "bytes=2000-");
    }

    void aWrongChecksumKeepsNothing()
    {
        ScriptedHub hub({{"test.parquet", m_parquet}, {"dev.jsonl", m_oneRow}});
        hub.corrupts = true;
        VERIFY_CONTAINS(errorOf(readTasks(m_source)), "does not match its checksum");
        QCOMPARE(QDir(hub.home() + "/hub/datasets--acme--tasks/blobs").entryList(QDir::Files), QStringList());
        hub.corrupts = false;
        const QString file = must(fetchDataSet({"acme/tasks"}, unwatched, Cancellation())).files.first();
        must(writeFile(QFileInfo(file).canonicalFilePath(), m_parquet.toUpper()));
        QCOMPARE(must(readTasks(m_source)).tasks.size(), 4);

        ScriptedHub small({{"dev.jsonl", m_oneRow}});
        small.corrupts = true;
        VERIFY_CONTAINS(errorOf(readTasks(m_source)), "does not match its checksum");
    }

    void attachedMessagesOutlastAnotherImport()
    {
        const Desk desk;
        const QString messages =
            desk.write("messages.csv", "Instance ID;First Message;Persona\nt-1;Help!;\nt-7;Who?;\n");
        VERIFY_CONTAINS(errorOf(importTasks(desk.workspace(), messages, "s")), "need a suite to attach to");
        const QString plain =
            desk.write("plain.jsonl", QByteArray(m_oneRow).replace("full_problem_statement", "notes"));
        must(importTasks(desk.workspace(), plain, "s"));
        const TaskImport attached = must(importTasks(desk.workspace(), messages, "s"));
        QCOMPARE(std::pair(attached.tasks[0].firstMessage, attached.tasks[0].persona),
                 std::pair(QString("Help!"), QString("terse")));
        VERIFY_CONTAINS(attached.warnings.join(' '), "Left out 1 row");
        QCOMPARE(must(importTasks(desk.workspace(), plain, "s")).suite, attached.suite);
    }

    void aRowOfAnotherRepositoryIsTestedByItsScript()
    {
        const QString script = "#!/bin/bash\nset -uxo pipefail\ncd /testbed\ngit status\npip install -e "
                               ".\ngit checkout abc t.py\n"
                               "git apply -v - <<'EOF_1'\n+>>>>> End Test Output\nEOF_1\n: '>>>>> Start Test "
                               "Output'\npytest -rA t.py\n"
                               ": '>>>>> End Test Output'\ngit checkout abc t.py\n";
        const Task task{.repo = "other/project", .otherColumns = {{"eval_script", script}}};
        QCOMPARE(must(testCommandOf(task)), "pytest -rA t.py");
        QCOMPARE(imageSetupOf(task), "cd /testbed\npip install -e .");
    }

    void aTaskIsDerivedFromAFix()
    {
        Bench bench;
        const Task known = bench.task();
        OwnTaskRequest request{
            .task = {.issue = known.issue, .repoUrl = known.repoUrl, .testCommand = known.testCommand},
            .fixCommit = "main"};
        request.task.baseCommit = "base";
        const auto derive = [&] {
            return deriveTask(*bench.workspace(), request, unwatched, Cancellation());
        };
        const Task task = must(derive()).tasks.first();
        QCOMPARE(std::tie(task.baseCommit, task.goldPatch, task.testPatch),
                 std::tie(known.baseCommit, known.goldPatch, known.testPatch));
        QCOMPARE(std::tie(task.failToPass, task.passToPass), std::tie(known.failToPass, known.passToPass));
        QVERIFY(task.id.startsWith("project-"));

        request.task.testCommand = "python3 -m unittest -v test_greeting.T.test_text";
        VERIFY_CONTAINS(errorOf(derive()), "No test fails without the fix");
        request.task.testCommand = "python3 -m unittest";
        VERIFY_CONTAINS(errorOf(derive()), "It needs the option -v.");
        request.testPaths = QStringList{"*.py"};
        VERIFY_CONTAINS(errorOf(derive()), "nothing has changed but tests");
        request.fixCommit = "nowhere";
        VERIFY_CONTAINS(errorOf(derive()), "Cannot find the commit nowhere");
    }
};

DWB_TEST(TaskSourcesTest)
#include "tst_task_sources.moc"
