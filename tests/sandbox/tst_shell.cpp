#include "sandbox/shell.h"
#include "support/bench.h"

#include <QDir>
#include <QUuid>

using namespace dwb;
using namespace dwb::test;
using namespace std::chrono_literals;

class ShellTest : public QObject
{
    Q_OBJECT

    ShellResult run(const QString &command, std::chrono::seconds timeout = 60s)
    {
        return must(m_shell->run(command, timeout, 1000));
    }

    Bench m_bench;
    Cancellation m_never;
    std::unique_ptr<Sandbox> m_sandbox =
        must(m_bench.sandboxes()->create(m_bench.task(), Network::Off, m_never));
    std::unique_ptr<Shell> m_shell;

private slots:
    void init() { m_shell = std::make_unique<Shell>(*m_sandbox, m_never); }

    void keepsItsStateBetweenCommands()
    {
        QCOMPARE(run("pwd; cd /tmp; word=kept; say() { echo $word; }").output, "/testbed\n");
        QCOMPARE(run("say; pwd >&2; (exit 7)").output, "kept\n/tmp\n");
        QCOMPARE(run("(exit 7)").exitCode, 7);
    }

    void survivesAwkwardCommands_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("output");
        QTest::newRow("reads input") << "cat; echo after" << "after";
        QTest::newRow("open quote") << "echo 'open" << "unexpected EOF";
        QTest::newRow("open substitution") << "echo $(" << "unexpected EOF";
        QTest::newRow("here document") << "cat <<'E'\n\\d $x 'é'\t!\nE" << "\\d $x 'é'\t!\n";
        QTest::newRow("redirects the shell") << "echo before; exec >/dev/null 2>&1 </dev/zero" << "before";
        QTest::newRow("traces") << "set -xv; echo traced" << "traced";
        QTest::newRow("breaks the path") << "PATH=; printf() { :; }; echo broken" << "broken";
        QTest::newRow("background") << "sleep 1000 & echo started" << "started";
        QTest::newRow("binary") << R"(printf 'a\0\377\036b')" << "b";
    }

    void survivesAwkwardCommands()
    {
        QFETCH(QString, command);
        QFETCH(QString, output);
        VERIFY_CONTAINS(run(command).output, output);
        const ShellResult next = run("echo next");
        QCOMPARE(next.end, ShellResult::End::Done);
        VERIFY_CONTAINS(next.output, "next\n");
    }

    void startsAgainAfterItsEnd()
    {
        const ShellResult exited = run("touch /tmp/kept; cd /usr; echo bye; exit 3");
        QCOMPARE(std::tuple(exited.end, exited.exitCode, exited.output),
                 std::tuple(ShellResult::End::ShellExited, 3, "bye\n"));
        QCOMPARE(run("kill -9 $$").end, ShellResult::End::ShellExited);
        QCOMPARE(run("pwd; ls /tmp/kept").output, "/testbed\n/tmp/kept\n");
    }

    void aTimeoutKillsEverythingAndKeepsTheOutput()
    {
        const QString name = QUuid::createUuid().toString(QUuid::Id128);
        const ShellResult result =
            run("echo partial; setsid bash -c 'exec -a " + name + " sleep 1000' & sleep 1000", 2s);
        QCOMPARE(result.end, ShellResult::End::TimedOut);
        QCOMPARE(result.output, "partial\n");
        QTRY_COMPARE(host("/", "cat /proc/[0-9]*/cmdline 2>/dev/null || true").count(name), 0);
    }

    void aFloodIsCutToHeadAndTail()
    {
        const QString output = run("seq 3000000").output;
        QVERIFY(output.size() <= 1000);
        QVERIFY(output.startsWith("1\n2\n") && output.endsWith("2999999\n3000000\n"));
        QCOMPARE(run("yes", 1s).end, ShellResult::End::TimedOut);
    }

    void outputBetweenCommandsIsNotKept()
    {
        run("mkfifo /tmp/go; (cat /tmp/go; seq 2000000; touch /tmp/printed) &");
        const auto outside = [&](const QString &script) {
            return must(runProcess(m_sandbox->wrap({"/bin/bash", "-c", script}), {}, m_never)).succeeded();
        };
        QVERIFY(outside(": >/tmp/go"));
        QTRY_VERIFY_WITH_TIMEOUT(outside("test -e /tmp/printed"), 60000);
        QVERIFY(!run("true").output.startsWith("1\n2\n"));
    }

    void cancelEndsACommand()
    {
        Cancellation cancellation;
        Shell shell(*m_sandbox, cancellation);
        must(shell.run("true", 60s, 1000));
        QMetaObject::invokeMethod(this, [&] { cancellation.cancel(); }, Qt::QueuedConnection);
        QCOMPARE(errorOf(shell.run("sleep 1000", 1000s, 1000)), "Cancelled.");
    }
};

DWB_TEST(ShellTest)
#include "tst_shell.moc"
