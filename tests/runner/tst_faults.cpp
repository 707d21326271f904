#include "base/folders.h"
#include "base/text.h"
#include "store/episodes.h"
#include "store/events.h"
#include "store/side_calls.h"
#include "support/bench.h"

#include <QDir>
#include <QRandomGenerator>
#include <QSemaphore>

#include <csignal>

using namespace dwb;
using namespace dwb::test;

namespace {

constexpr int taskCount = scenarioSize(100, 30);

QString nap()
{
    return QString("sleep 900.%1").arg(QCoreApplication::applicationPid());
}

// Each command first signs ran.log, which ends up in the patch.
HttpReply runs(const QString &command)
{
    return calls("bash", {{"command", withArgs("echo %1 >>/testbed/ran.log; %2", newKey(), command)}});
}

// Goes by the conversation alone and, like a sensible agent, repeats a fix that was interrupted.
HttpReply play(const SeenRequest &request)
{
    if (!request.isFromAgent())
        return says("Say Ahoy.");
    const QJsonArray messages = request.body["messages"].toArray();
    const int task = messages[1]["content"].toString().section('-', 1).toInt();
    const bool isFixed = request.bytes.contains("FIXED!");
    if (request.bytes.size() > 20000 || (isFixed && task % 10 == 9))
        return refuses(400, "context_length_exceeded");
    const QStringList awkward{
        nap(), "yes | head -c 20000000", "read line; cat", "kill -9 $$", "exit 7", nap() + " &", "true"};
    if (request.repliesSoFar() == 0)
        return runs(awkward[task % awkward.size()]);
    if (request.repliesSoFar() == 1 && task % 3 > 0)
        return says("Which word?");
    if (isFixed)
        return finishes();
    const bool knows = request.bytes.contains("Say Ahoy.");
    return runs(
        withArgs("sed -i s/Hello/%1/ /testbed/greeting.py && printf 'FIXED%s' !", knows ? "Ahoy" : "Howdy"));
}

HttpReply spoil(HttpReply reply, QRandomGenerator &random)
{
    if (reply.status != 200 || random.bounded(100) >= 15)
        return reply;
    const QByteArray now = "retry-after-ms: 0\r\n";
    const QList<HttpReply> faults{
        refuses(429, "Slow down.", now),
        refuses(500, "Oops.", now),
        refuses(503, "Busy.", now),
        refuses(200, "Inside a 200.", now),
        {.hangsUp = true},
        {.body = reply.body.left(random.bounded(reply.body.indexOf("finish_reason") + 1)), .headers = now}};
    return faults[random.bounded(faults.size())];
}

Experiment matrix(const ScriptedEndpoint &endpoint, const QString &name)
{
    Experiment experiment = Bench::experiment(endpoint, endpoint);
    experiment.name = name;
    experiment.filter.ids = {"task-*"};
    experiment.agents = {"stock", "interactive"};
    experiment.workers = 8;
    experiment.limits.commandSeconds = 1;
    for (Endpoint &each : experiment.endpoints)
        each.retries = 20;
    return experiment;
}

QStringList outcomes(Bench &bench)
{
    QStringList lines;
    for (const RunOverview &run : bench.runs()) {
        for (const Episode &episode : run.episodes)
            lines << withArgs("%1 %2 %3 %4", run.run.agent, episode.taskId, nameOf(must(episode.ending)),
                              int(must(episode.resolved)));
    }
    return lines;
}

} // namespace

// Set DWB_FAULT_SEED to try other faults. Where a kill lands depends on timing too.
class FaultsTest : public QObject
{
    Q_OBJECT

    void verifyEachCommandRanAtMostOnce(const EpisodeDetail &detail)
    {
        const QString patch = must(detail.patch).diff;
        const QList<event::ToolStarted> started = eventsOf<event::ToolStarted>(detail.events);
        const QList<event::ToolFinished> finished = eventsOf<event::ToolFinished>(detail.events);
        QVERIFY(std::ranges::equal(
            started, finished, {}, [](const auto &event) { return event.call.id; },
            &event::ToolFinished::callId));
        for (qsizetype index = 0; index < started.size(); ++index) {
            if (started[index].call.name != "bash")
                continue;
            const qsizetype times = patch.count(started[index].call.arguments.section(' ', 1, 1));
            const bool wasInterrupted = finished[index].output.contains("was interrupted");
            m_interruptedCommands += wasInterrupted ? 1 : 0;
            QVERIFY2(times == 1
                         || (times == 0 && (wasInterrupted || finished[index].output.contains("timed out"))),
                     qPrintable(patch + finished[index].output));
        }
    }

    Bench m_bench;
    QList<SeenRequest> m_seen;
    int m_interruptedCommands = 0;

private slots:
    void initTestCase()
    {
        const quint32 seed = std::max(1, qEnvironmentVariableIntValue("DWB_FAULT_SEED"));
        QRandomGenerator faults(seed);
        QRandomGenerator kills(seed + 1000);
        QSemaphore requests;
        const ScriptedEndpoint endpoint([&](const SeenRequest &request) {
            requests.release();
            return spoil(play(request), faults);
        });
        m_bench.import(copiesOf(m_bench.task(), taskCount));
        const QString file = m_bench.fileOf(matrix(endpoint, "trial"));

        int killCount = 0;
        for (;; ++killCount) {
            ChildProcess dwb;
            must(dwb.launch(m_bench.dwb(killCount == 0 || m_bench.runs().isEmpty()
                                            ? QStringList{"run", file}
                                            : QStringList{"resume", "trial"})));
            requests.acquire(requests.available());
            // One in six is killed while it starts up.
            const int wanted = kills.bounded(6) == 0 ? 0 : kills.bounded(1, taskCount * 7 / 10);
            while (!requests.tryAcquire(wanted, 20) && !dwb.waitForFinished(0)
                   && dwb.state() == QProcess::Running) {
            }
            if (dwb.state() == QProcess::NotRunning
                || dwb.waitForFinished(kills.bounded(wanted == 0 ? 400 : 30))) {
                const QByteArray errors = dwb.readAllStandardError();
                QVERIFY2(dwb.exitStatus() == QProcess::NormalExit && dwb.exitCode() == 0, errors.right(3000));
                break;
            }
            kill(static_cast<pid_t>(dwb.processId()), SIGKILL);
            QVERIFY(dwb.waitForFinished());
            EVENTUALLY(processesWith(m_bench.path({})) == 0 && processesWith(nap()) == 0);
            if (killCount % 8 == 7)
                removeFolder(m_bench.workspace()->cacheFolder() + "/work");
        }
        m_seen = endpoint.requests();
        qInfo("Seed %u: %d kills, %lld requests", seed, killCount, m_seen.size());
        QVERIFY(killCount >= 10);
    }

    void everyEpisodeFinishedExactlyOnce()
    {
        const auto database = must(m_bench.workspace()->reader());
        const QList<int> once(2 * qsizetype(taskCount), 1);
        QCOMPARE(must(database->column<int>("SELECT count(*) FROM attempts JOIN verdicts ON attempt_id = "
                                            "attempts.id GROUP BY episode_id")),
                 once);
        QMap<qint64, int> endings;
        for (const qint64 id : must(database->column<qint64>("SELECT id FROM attempts"))) {
            for (const event::Ended &ended : eventsOf<event::Ended>(must(loadMessages(*database, id))))
                endings[must(database->value<qint64>("SELECT episode_id FROM attempts WHERE id = ?",
                                                     {id}))] += counts(ended.ending) ? 1 : 0;
        }
        QCOMPARE(endings.values(), once);
        QCOMPARE(must(database->value<QString>("PRAGMA integrity_check")), "ok");

        // Both ways of going on have been taken.
        int resumed = 0;
        for (const qint64 id : must(database->column<qint64>("SELECT id FROM attempts")))
            resumed += static_cast<int>(must(loadEventRows(*database, id, {"resumed"})).size());
        const int restarted = must(database->value<int>("SELECT count(*) FROM attempts")) - 2 * taskCount;
        qInfo("%d attempts went on, and %d started over", resumed, restarted);
        QVERIFY(resumed > 0 && restarted > 0);
        QVERIFY(QDir(m_bench.workspace()->cacheFolder() + "/work").isEmpty());
    }

    void verdictsAreThoseOfAnUndisturbedRun()
    {
        Bench calm;
        calm.import(copiesOf(calm.task(), taskCount));
        const ScriptedEndpoint endpoint(play);
        QCOMPARE(calm.run(matrix(endpoint, "calm")).reason.text(), QString());
        QCOMPARE(calm.runs()[0].summary.rate.resolved, taskCount * 2 / 3);
        QCOMPARE(outcomes(calm).filter("context-overflow").size(), taskCount / 5);
        QCOMPARE(outcomes(m_bench), outcomes(calm));
    }

    void noCommandRanTwice()
    {
        const auto database = must(m_bench.workspace()->reader());
        const ExperimentOverview overview = must(loadOverview(*m_bench.workspace(), *database, "trial"));
        for (const Episode &episode : overview.episodes())
            verifyEachCommandRanAtMostOnce(
                must(loadEpisodeDetail(*database, overview.record.suiteId, episode)));
        qInfo("%d commands were interrupted", m_interruptedCommands);
        QVERIFY(m_interruptedCommands > 0);
    }

    void theLedgerListsEveryRequestThatTheEndpointSaw()
    {
        QMultiHash<QString, LedgerEntry::Fate> unmatched;
        Spend total;
        for (const LedgerEntry &entry : must(loadLedger(*must(m_bench.workspace()->reader()), 1))) {
            unmatched.insert(entry.request.bodyHash, entry.fate);
            total += {entry.costUsd.value_or(0), entry.costUsd ? 0 : 1};
        }
        QHash<QString, qsizetype> seen;
        for (const SeenRequest &request : std::as_const(m_seen))
            ++seen[sha256(request.bytes)];
        // A request is stored before it is sent, so the ledger may have more, but only unanswered ones.
        for (const QString &hash : seen.keys() + unmatched.uniqueKeys()) {
            QVERIFY(seen.value(hash) <= unmatched.count(hash));
            QVERIFY(seen.value(hash)
                    >= unmatched.count(hash) - unmatched.count(hash, LedgerEntry::Fate::Unanswered));
        }

        Spend reported;
        for (const RunOverview &run : m_bench.runs())
            reported += run.summary.totalSpend();
        QCOMPARE(reported.knownUsd, total.knownUsd);
        QCOMPARE(reported.unknownCalls, total.unknownCalls);
    }
};

DWB_TEST(FaultsTest)
#include "tst_faults.moc"
