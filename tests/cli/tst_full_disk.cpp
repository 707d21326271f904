#include "support/bench.h"

using namespace dwb;
using namespace dwb::test;

class FullDiskTest : public QObject
{
    Q_OBJECT

    static HttpReply bash(const QString &command) { return calls("bash", {{"command", command}}); }

    // Plays trial.toml with this agent, and gives all that was printed.
    QString play(const ScriptedEndpoint &agent, const QString &script)
    {
        m_bench->fileOf(Bench::experiment(agent, agent));
        const ProcessResult result = m_bench->onSmallDisk(40, script);
        return QString::fromUtf8(result.output + result.errors);
    }

    std::unique_ptr<Bench> m_bench;
    // It leaves less than the reserve of 2%, but enough for writes to succeed.
    const QString m_nearlyFill =
        "for i in $(seq 999); do (($(stat -f -c '%a * %S' /tmp) > 700000)) || break; "
        "head -c 100000 /dev/zero >/tmp/filler$i; done";

private slots:
    void init() { m_bench = std::make_unique<Bench>(); }

    void oneRunawayLogFailsOnlyItsOwnCommand()
    {
        const ScriptedEndpoint agent({editsGreeting("Ahoy"), bash("cat /dev/zero >/tmp/log"), finishes()});
        const QString printed = play(agent, "d run trial.toml --json");
        VERIFY_CONTAINS(printed, "run: 0");
        VERIFY_CONTAINS(printed, "\"resolved\": 1");
        VERIFY_CONTAINS(agent.requests().last().lastMessage(), "File too large");
    }

    void aNearlyFullDiskPausesAndLosesNothing()
    {
        const ScriptedEndpoint agent({editsGreeting("Ahoy"), bash(m_nearlyFill), finishes()});
        const QString printed =
            play(agent, "d run trial.toml; d resume trial; rm small/*.cache/work/*/*/tmp/filler*; "
                        "d resume trial --json");
        VERIFY_CONTAINS(printed, "The disk is full");
        VERIFY_CONTAINS(printed, "run: 3");
        VERIFY_CONTAINS(printed, "resume: 3");
        VERIFY_CONTAINS(printed, "\"resolved\": 1");
        QCOMPARE(agent.requests().size(), 3);
    }

    void cleaningTheCacheFreesADiskThatAPausedEpisodeFills()
    {
        const ScriptedEndpoint agent({bash(m_nearlyFill), editsGreeting("Ahoy"), finishes()});
        const QString printed = play(
            agent, "d run trial.toml; cat /dev/zero >small/rest; d cache --clean; d resume trial --json");
        VERIFY_CONTAINS(printed, "cache: 0");
        VERIFY_CONTAINS(printed, "will start over: greeting");
        VERIFY_CONTAINS(printed, "\"resolved\": 1");
    }

    void anEditThatFailedOnANeighboursFullDiskGetsNoVerdict()
    {
        // The first try's edit fails without a word, and the disk has room again before the command ends.
        const QString victim = "until (($(stat -f -c %a .) == 0)); do sleep 0.05; done; "
                               "sed -i s/Hello/Ahoy/ greeting.py 2>/dev/null; sleep 0.2; touch /tmp/done; "
                               "while (($(stat -f -c %a .) == 0)); do sleep 0.05; done";
        const ScriptedEndpoint agent([&, hasTried = false](const SeenRequest &request) mutable {
            return std::exchange(hasTried, true) ? solves(request) : bash("touch /tmp/ready; " + victim);
        });
        const QString printed = play(agent, R"(
            seen() { until compgen -G "small/*.cache/work/*/*/tmp/$1" >/dev/null; do sleep 0.05; done; }
            (seen ready; cat /dev/zero >small/neighbour; seen done; rm small/neighbour) &
            d run trial.toml --json)");
        VERIFY_CONTAINS(printed, "run: 0");
        VERIFY_CONTAINS(printed, "\"resolved\": 1");
        QCOMPARE(agent.requests().size(), 3);
    }

    void anEnvironmentThatWasSetUpOnAFullDiskIsNotKept()
    {
        Task task = m_bench->task();
        task.setupCommand = "cat /dev/zero >/tmp/download; sleep 0.2; rm /tmp/download";
        m_bench->import({task});
        const QString printed =
            play(ScriptedEndpoint(solves), "d run trial.toml; ls small/*.cache/environments/*/ready");
        VERIFY_CONTAINS(printed, "run: 3");
        VERIFY_CONTAINS(printed, "No such file");
    }

    void aLargeStrayFileNeedsNoSecondCopy()
    {
        const ScriptedEndpoint agent(
            {editsGreeting("Ahoy"), bash("head -c 24000000 /dev/urandom >data.bin"), finishes()});
        const QString printed =
            play(agent, "d run trial.toml --json; d show trial/coder/interactive/dialogue --task greeting");
        VERIFY_CONTAINS(printed, "\"resolved\": 1");
        VERIFY_CONTAINS(printed, "left out of the patch");
    }

    void aSoundWorkspaceOnAFullDiskIsNotCalledDamaged()
    {
        const ProcessResult result = m_bench->onSmallDisk(8, "cat /dev/zero >small/filler; d runs");
        VERIFY_CONTAINS(result.errors, "no room on the disk");
        VERIFY_CONTAINS(result.output, "runs: 3");
    }

    void outputThatCannotBeWrittenFails_data()
    {
        QTest::addColumn<QString>("command");
        for (const char *command : {"runs", "runs --json", "tasks list --suite own", "--help"})
            QTest::newRow(command) << command;
    }

    void outputThatCannotBeWrittenFails()
    {
        QFETCH(QString, command);
        const ProcessResult result =
            m_bench->onSmallDisk(8, R"("$0" -w small/w.dwb )" + command + " >/dev/full; echo $?");
        QCOMPARE(result.output, "1\n");
        VERIFY_CONTAINS(result.errors, "Cannot write to standard output");
    }
};

DWB_TEST(FullDiskTest)
#include "tst_full_disk.moc"
