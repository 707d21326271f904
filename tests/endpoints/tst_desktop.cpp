#include "base/files.h"
#include "endpoints/api_keys.h"
#include "endpoints/saved_endpoints.h"
#include "runner/desktop.h"
#include "support/bench.h"

#include <QDBusConnection>
#include <QDBusConnectionInterface>
#include <QDirIterator>

using namespace dwb;
using namespace dwb::test;

class NotificationServer : public QObject
{
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.Notifications")

public:
    QString shown;

public slots:
    // NOLINTNEXTLINE(readability-identifier-naming): the protocol names it.
    uint Notify(const QString & /*program*/, uint /*replaces*/, const QString & /*icon*/,
                const QString &title, const QString &body, const QStringList & /*actions*/,
                const QVariantMap & /*hints*/, int /*timeout*/)
    {
        shown = title + ": " + body;
        return 1;
    }
};

// With a session bus and a GNOME keyring of its own.
class DesktopTest : public QObject
{
    Q_OBJECT

    Command onTheDesktop(Command command) const
    {
        command.environment.insert("DBUS_SESSION_BUS_ADDRESS", m_address);
        return command;
    }

    Bench m_bench;
    QString m_address = "unix:path=" + m_bench.path("bus");
    ChildProcess m_bus;
    ChildProcess m_keyring;

private slots:
    void initTestCase()
    {
        VERIFY_CONTAINS(errorOf(storeKey("A_KEY", "x", Cancellation())), "no desktop session");
        const QString rules = m_bench.write(
            "bus.conf",
            withArgs("<busconfig><type>session</type><listen>%1</listen><policy context='default'>"
                     "<allow send_destination='*'/><allow receive_sender='*'/><allow "
                     "own='*'/></policy></busconfig>",
                     m_address)
                .toUtf8());
        must(m_bus.launch({"dbus-daemon", {"--config-file", rules, "--print-address"}}));
        QVERIFY(m_bus.waitForReadyRead());
        qputenv("DBUS_SESSION_BUS_ADDRESS", m_address.toUtf8());

        Command keyring = onTheDesktop(m_bench.dwb({}));
        keyring.program = "gnome-keyring-daemon";
        keyring.arguments = QStringList{"--foreground", "--unlock", "--components=secrets"};
        m_bench.write("home/.keep", {});
        must(m_keyring.launch(keyring));
        m_keyring.write("password");
        m_keyring.closeWriteChannel();
        EVENTUALLY(QDBusConnection::sessionBus()
                       .interface()
                       ->isServiceRegistered("org.freedesktop.secrets")
                       .value());
    }

    void aKeyInTheKeychainIsUsedAndStoredNowhereElse()
    {
        const ScriptedEndpoint agent({finishes()});
        Experiment experiment = Bench::experiment(agent, agent);
        Endpoint &endpoint = experiment.endpoints["coder"];
        endpoint.apiKeyEnv = "DWB_CHAINED_KEY";
        VERIFY_CONTAINS(errorOf(unlock(endpoint, Cancellation())), "Nor is there a key of that name");

        must(runChecked(onTheDesktop(m_bench.dwb({"keys", "set", "DWB_CHAINED_KEY"})),
                        {.input = "sk-chained\n"}, Cancellation(), {}));
        QCOMPARE(m_bench.run(experiment).reason.text(), QString());
        VERIFY_CONTAINS(agent.requests().first().head, "Bearer sk-chained");
        must(saveEndpoints(experiment.endpoints));
        QCOMPARE(must(loadSavedEndpoints()), experiment.endpoints);
        for (QDirIterator file(m_bench.path({}), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             file.hasNext();)
            QVERIFY2(!must(readFile(file.next())).contains("sk-chained"), qPrintable(file.filePath()));

        qputenv("DWB_CHAINED_KEY", "sk-variable");
        QCOMPARE(must(unlock(endpoint, Cancellation())).key, "sk-variable");
        qunsetenv("DWB_CHAINED_KEY");
        must(removeKey("DWB_CHAINED_KEY", Cancellation()));
        QVERIFY(!unlock(endpoint, Cancellation()));
    }

    void aPauseIsAnnouncedWithItsReasonAsText()
    {
        NotificationServer server;
        QVERIFY(QDBusConnection::sessionBus().registerObject("/org/freedesktop/Notifications", &server,
                                                             QDBusConnection::ExportAllSlots));
        QVERIFY(QDBusConnection::sessionBus().registerService("org.freedesktop.Notifications"));
        const ScriptedEndpoint agent({refuses(402, "<b>Pay</b>")});
        Experiment experiment = Bench::experiment(agent, agent);
        experiment.name = "night";
        QCOMPARE(must(runProcess(onTheDesktop(m_bench.dwb({"run", m_bench.fileOf(experiment), "--notify"})),
                                 {}, Cancellation()))
                     .exitCode,
                 3);
        VERIFY_CONTAINS(server.shown, "night has paused: The account has run out.");
        VERIFY_CONTAINS(server.shown, "&lt;b&gt;Pay");
    }
};

DWB_TEST(DesktopTest)
#include "tst_desktop.moc"
