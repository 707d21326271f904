#include "sandbox/toolchains.h"
#include "support/bench.h"

#include <QDir>
#include <QJsonArray>

using namespace dwb;
using namespace dwb::test;

class ToolchainsTest : public QObject
{
    Q_OBJECT

    Task taskWith(const QString &folder) const
    {
        Task task = m_bench->task();
        task.otherColumns["toolchains"] = QJsonArray{folder};
        task.setupCommand = "shout >/opt/env/heard";
        return task;
    }

    QString refusalOf(const QString &folder) const
    {
        return errorOf(m_bench->sandboxes()->prepare(taskWith(folder), Cancellation()));
    }

    QString inside(const Task &task, const QString &script) const
    {
        const auto sandboxes = m_bench->sandboxes();
        const auto sandbox = must(sandboxes->create(task, Network::Off, Cancellation()));
        return QString::fromUtf8(
            must(runChecked(sandbox->wrap({"/bin/bash", "-ec", script}), {}, Cancellation(), script)));
    }

    std::unique_ptr<Bench> m_bench;
    QString m_tools;

private slots:
    void init()
    {
        m_bench = std::make_unique<Bench>();
        m_tools = m_bench->path("tools");
        host(m_bench->path({}), "mkdir -p tools/bin private; printf '#!/bin/sh\\necho HEY' >tools/bin/shout; "
                                "chmod +x tools/bin/shout");
    }

    void anAllowedFolderServesSetUpAndTests()
    {
        allowToolchain(m_tools);
        QCOMPARE(inside(taskWith(m_tools), "cat /opt/env/heard; command -v shout"),
                 "HEY\n" + m_tools + "/bin/shout\n");
    }

    void itIsReadOnly()
    {
        allowToolchain(m_tools);
        VERIFY_CONTAINS(inside(taskWith(m_tools), "touch " + m_tools + "/new 2>&1 || true"), "Read-only");
    }

    void theRefusalSaysHowToConsent()
    {
        VERIFY_CONTAINS(refusalOf(m_tools), "dwb toolchains --allow " + m_tools);
        must(runChecked(m_bench->dwb({"toolchains", "--allow", m_tools}), {}, Cancellation(), "allow"));
        QCOMPARE(refusalOf(m_tools), "(no error)");
    }

    void consentCanBeTakenBack()
    {
        allowToolchain(m_tools);
        forgetToolchain(m_tools + '/');
        QCOMPARE(unconfirmedToolchains({taskWith(m_tools)}), QStringList{m_tools});
    }

    void aSystemFolderNeedsNoConsent()
    {
        Task task = taskWith("/usr/lib");
        task.setupCommand.clear();
        VERIFY_CONTAINS(inside(task, "echo $PATH"), "/opt/env/bin:/usr/lib/bin:");
    }

    void aPathThatLeavesTheSystemsFoldersNeedsConsent()
    {
        VERIFY_CONTAINS(refusalOf("/usr/.." + m_tools), "--allow " + m_tools);
    }

    void aLinkThatIsTurnedElsewhereNeedsNewConsent()
    {
        host(m_bench->path({}), "ln -s tools current");
        allowToolchain(m_bench->path("current"));
        QCOMPARE(refusalOf(m_bench->path("current")), "(no error)");
        host(m_bench->path({}), "ln -sfn private current");
        VERIFY_CONTAINS(refusalOf(m_bench->path("current")), "--allow " + m_bench->path("private"));
    }

    void someFoldersAreRefusedEvenWithConsent_data()
    {
        QTest::addColumn<QString>("folder");
        QTest::addColumn<QString>("cause");
        QTest::newRow("relative") << "tools" << "absolute path";
        QTest::newRow("missing") << "BENCH/gone" << "not a folder";
        QTest::newRow("root") << "/" << "sandbox's own folders";
        QTest::newRow("home") << QDir::homePath() << "would show";
        QTest::newRow("above the repository") << "BENCH" << "would show";
        QTest::newRow("the repository's history") << "BENCH/project/.git" << "would show";
    }

    void someFoldersAreRefusedEvenWithConsent()
    {
        QFETCH(QString, folder);
        QFETCH(QString, cause);
        folder.replace("BENCH", m_bench->path({}));
        allowToolchain(folder);
        VERIFY_CONTAINS(refusalOf(folder), cause);
    }
};

DWB_TEST(ToolchainsTest)
#include "tst_toolchains.moc"
