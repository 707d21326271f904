#include "base/application.h"
#include "base/files.h"
#include "executors/staging.h"
#include "support/bench.h"

#include <QDir>

#include <future>

using namespace dwb;
using namespace dwb::test;

// The archive here is a small one with the real layout. `./dev slurm` sends the real one.
class StagingTest : public QObject
{
    Q_OBJECT

    // Makes the folder "unpacked", and its archive.
    void makeArchive(const QString &version, const QString &note = "first")
    {
        m_bench->write("unpacked/bin/dwb", "#!/bin/sh\necho dwb " + version.toUtf8());
        m_bench->write("unpacked/libexec/dwb-loader", note.toUtf8());
        host(m_bench->path("unpacked"),
             "chmod +x bin/dwb; sha256sum bin/* libexec/* >SHA256SUMS; "
             "tar -C .. -czf ../dwb.tar.gz unpacked/SHA256SUMS unpacked/{bin,libexec}");
    }

    Result<QString> stage() const { return stageProgram(m_cluster, Cancellation()); }
    QStringList staged() const
    {
        return QDir(m_cluster.text("folder")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot);
    }

    QByteArray m_path = qgetenv("PATH");
    QByteArray m_program = qgetenv("DWB_PROGRAM");
    std::unique_ptr<Bench> m_bench;
    ClusterSettings m_cluster;

private slots:
    void init()
    {
        m_bench = std::make_unique<Bench>();
        host(m_bench->path({}), "mkdir bin; ln -s " DWB_TEST_SOURCES "/support/slurm_stand_in.sh bin/sbatch");
        qputenv("PATH", QString(m_bench->path("bin") + ":/usr/bin:/bin").toUtf8());
        m_cluster = {"slurm",
                     {{"folder", m_bench->path("it's $(shared)")}, {"archive", m_bench->path("dwb.tar.gz")}}};
        makeArchive(programVersion());
    }

    void cleanup()
    {
        qputenv("PATH", m_path);
        qputenv("DWB_PROGRAM", m_program);
    }

    void aCheckSendsNothing()
    {
        VERIFY_CONTAINS(checkCluster(m_cluster, Cancellation()).message, "The first submission sends dwb");
        QCOMPARE(staged(), QStringList());
    }

    void anArchiveIsSentOnce()
    {
        const QString program = must(stage());
        QVERIFY(program.startsWith(m_cluster.text("folder")));
        QCOMPARE(must(probeCluster(m_cluster, Cancellation())).dwb, program);
    }

    void otherContentGetsAnotherFolder()
    {
        const QString first = must(stage());
        makeArchive(programVersion(), "second");
        QCOMPARE_NE(must(stage()), first);
        QVERIFY(QFile::exists(first));
    }

    void submissionsAtOnceShareOneCopy()
    {
        std::array<std::future<Result<QString>>, 4> submissions;
        for (auto &submission : submissions)
            submission = std::async(std::launch::async, [this] { return stage(); });
        QSet<QString> programs;
        for (auto &submission : submissions)
            programs << must(submission.get());
        QCOMPARE(programs.size(), 1);
        QCOMPARE(staged().size(), 1);
    }

    void aCopyThatWasPurgedIsSentAgain()
    {
        const QString loader = QFileInfo(must(stage())).path() + "/../libexec/dwb-loader";
        QVERIFY(QFile::remove(loader));
        must(stage());
        QCOMPARE(must(readFile(loader)), "first");
    }

    void aBadArchiveLeavesNothing_data()
    {
        QTest::addColumn<QString>("damage");
        QTest::addColumn<QString>("complaint");
        const QString pack = "tar -czf dwb.tar.gz unpacked/SHA256SUMS unpacked/{bin,libexec}";
        QTest::newRow("cut short") << "head -c 2000000 /dev/urandom >unpacked/libexec/large; " + pack
                                          + "; truncate -s 1000000 dwb.tar.gz"
                                   << "did not arrive whole";
        QTest::newRow("changed") << "echo x >unpacked/libexec/dwb-loader; " + pack << "their checksums";
        QTest::newRow("cannot run") << "chmod -x unpacked/bin/dwb; " + pack << "does not run here";
        QTest::newRow("another kind") << "tar -czf dwb.tar.gz bin" << "is not an archive of";
        QTest::newRow("missing") << "rm dwb.tar.gz" << "dwb.tar.gz does not exist";
    }

    void aBadArchiveLeavesNothing()
    {
        QFETCH(QString, damage);
        QFETCH(QString, complaint);
        host(m_bench->path({}), damage);
        VERIFY_CONTAINS(errorOf(stage()), complaint);
        QCOMPARE(staged(), QStringList());
    }

    void anArchiveOfAnotherVersionIsRefused()
    {
        makeArchive("0.0.1");
        VERIFY_CONTAINS(errorOf(stage()), "The archive has \"dwb 0.0.1\"");
    }

    void withoutAnArchiveTheRemedyIsNamed()
    {
        makeArchive("0.0.1");
        m_cluster.values.remove("archive");
        qputenv("DWB_PROGRAM", m_bench->path("unpacked/bin/dwb").toUtf8());
        host(m_bench->path({}), "ln -s ../unpacked/bin/dwb bin/");
        const QString error = errorOf(stage());
        VERIFY_CONTAINS(error, "The cluster has \"dwb 0.0.1\"");
        VERIFY_CONTAINS(error, "slurm.archive");
    }

    void aProgramInAnArchiveSendsOnlyThatArchivesFiles()
    {
        m_cluster.values.remove("archive");
        // This path is not there, as on a cluster that does not share this computer's disk.
        qputenv("DWB_PROGRAM", m_bench->path("unpacked/libexec/dwb").toUtf8());
        m_bench->write("bin/dwb", "#!/bin/sh\necho dwb 0.0.1");
        host(m_bench->path({}), "chmod +x bin/dwb");
        m_bench->write("unpacked/private.dwb", "keys");
        const QString program = must(stage());
        QCOMPARE(host(QFileInfo(program).path() + "/..", "find . -type f | LC_ALL=C sort"),
                 "./SHA256SUMS\n./bin/dwb\n./libexec/dwb-loader\n");
    }
};

DWB_TEST(StagingTest)
#include "tst_staging.moc"
