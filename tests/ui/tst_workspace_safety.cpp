#include "base/application.h"
#include "base/files.h"
#include "store/exhibits.h"
#include "store/migrations.h"
#include "store/snapshots.h"
#include "support/bench.h"
#include "support/scripted_judge.h"
#include "ui/robot.h"
#include "ui/shell/main_window.h"
#include "ui/shell/workspace_windows.h"
#include "upkeep/workspaces.h"

#include <QAction>
#include <QFileDialog>
#include <QMessageBox>

using namespace dwb;
using namespace dwb::test;

// This process is the window, and dwb is a second one on the same file.
class WorkspaceSafetyTest : public QObject
{
    Q_OBJECT

    QString file(const QString &suffix = {}) const { return m_bench->path("test.dwb" + suffix); }

    ProcessResult dwb(const QStringList &arguments) const
    {
        return must(runProcess(m_bench->dwb(arguments), {}, Cancellation()));
    }

    void importElsewhere(const QString &name) const
    {
        QCOMPARE(
            dwb({"import", m_bench->write(name + ".jsonl", dialogueRows(name, 30)), "--name", name}).exitCode,
            0);
    }

    static Result<void> saveFigure(Workspace &workspace, const QString &name)
    {
        return workspace.write([&](Database &database) { return storeExhibit(database, {.name = name}); });
    }

    static QString problemsIn(const QString &path)
    {
        return must(must(Database::open(path))->value<QString>("PRAGMA integrity_check"));
    }

    // Leaves a snapshot with one resolved episode, and a workspace whose middle is overwritten.
    void runAndDamage() const
    {
        const ScriptedEndpoint agent(solves);
        Bench other;
        const QString experiment = other.fileOf(Bench::experiment(agent, agent));
        QCOMPARE(dwb({"tasks", "import", other.path("tasks.jsonl"), "--suite", "own"}).exitCode, 0);
        QCOMPARE(dwb({"run", experiment}).exitCode, 0);
        host(m_bench->path({}), "dd if=/dev/zero of=test.dwb bs=4096 seek=2 count=30 conv=notrunc");
    }

    std::unique_ptr<Bench> m_bench;

private slots:
    void initTestCase() { initializeApplication(); }
    void init() { m_bench = std::make_unique<Bench>(); }

    void aFileDialogLeavesTheWorkspaceSound()
    {
        importElsewhere("first");
        {
            const auto workspace = must(openWorkspace(file()));
            MainWindow window(workspace);
            window.show();
            EVENTUALLY(cell(&window, "runs", 0, 0) == "first");
            inNextDialog([](QDialog *dialog) {
                const auto escape = qScopeGuard([&] { QTest::keyClick(dialog, Qt::Key_Escape); });
                // To list a file with its icon, it opens and closes it.
                const QAbstractItemView *files = find<QTreeView>(dialog, "treeView");
                const auto lastName = [&] {
                    const int last = files->model()->rowCount(files->rootIndex()) - 1;
                    return files->model()->index(last, 0, files->rootIndex()).data().toString();
                };
                EVENTUALLY(lastName() == "test.dwb");
            });
            find<QAction>(&window, "openWorkspace")->trigger();
            QCOMPARE(dwb({"runs"}).exitCode, 0);
            QVERIFY(QFile::exists(file("-wal")));
            must(saveFigure(*workspace, "figure"));
            importElsewhere("second");
        }
        QVERIFY(!QFile::exists(file("-wal")));
        QCOMPARE(problemsIn(file()), "ok");
        VERIFY_CONTAINS(dwb({"runs"}).output, "second");
        VERIFY_CONTAINS(dwb({"paper", "list"}).output, "figure");
    }

    void anyOtherOpeningInThisProcessIsHarmless_data()
    {
        QTest::addColumn<QString>("suffix");
        for (const char *suffix : {"", "-wal", "-shm"})
            QTest::newRow(suffix) << suffix;
    }

    void anyOtherOpeningInThisProcessIsHarmless()
    {
        QFETCH(QString, suffix);
        Workspace &workspace = *m_bench->workspace();
        must(readFile(file(suffix)));
        must(openWorkspace(file()));
        QCOMPARE(dwb({"runs"}).exitCode, 0);
        must(workspace.checkInPlace());

        // The lock that keeps other writers out must last too.
        must(workspace.write([&](Database &) -> Result<void> {
            must(readFile(file(suffix)));
            const QString script = "python3 -c \"import sqlite3; sqlite3.connect('test.dwb', timeout=0)"
                                   ".execute('BEGIN IMMEDIATE')\" 2>&1 || true";
            const QString said = host(m_bench->path({}), script);
            return said.contains("database is locked") ? Result<void>()
                                                       : fail(ErrorKind::Failed, "It got in.");
        }));
    }

    void noExportOverwritesAWorkspace()
    {
        m_bench->workspace();
        importElsewhere("first");
        for (const char *suffix : {"", "-wal", "-shm"}) {
            VERIFY_CONTAINS(errorOf(writeFile(file(suffix), "text")), "is a workspace");
            QCOMPARE(dwb({"export", "first", "--format", "csv", "--out", file(suffix)}).exitCode, 2);
        }
    }

    void aDisplacedFileStopsTheWritingAndLosesNothing_data()
    {
        QTest::addColumn<QString>("script");
        QTest::newRow("log deleted") << "rm test.dwb-wal";
        QTest::newRow("log and index deleted") << "rm test.dwb-wal test.dwb-shm";
        QTest::newRow("log replaced") << "cp test.dwb-wal copy; mv copy test.dwb-wal";
        QTest::newRow("database moved") << "mv test.dwb moved.dwb";
    }

    void aDisplacedFileStopsTheWritingAndLosesNothing()
    {
        QFETCH(QString, script);
        importElsewhere("first");
        {
            const auto workspace = must(openWorkspace(file()));
            MainWindow window(workspace);
            must(saveFigure(*workspace, "before"));
            host(m_bench->path({}), script);
            VERIFY_CONTAINS(errorOf(saveFigure(*workspace, "after")), "was deleted, moved or replaced");
            EVENTUALLY(window.findChild<QMessageBox *>() != nullptr);
            VERIFY_CONTAINS(window.findChild<QMessageBox *>()->text(), ".rescued-");
        }
        const QString rescued = host(m_bench->path({}), "ls \"$PWD\"/*.rescued-*").trimmed();
        QCOMPARE(problemsIn(rescued), "ok");
        QCOMPARE(must(listExhibits(*must(Database::open(rescued)))).size(), 1);
        QCOMPARE(problemsIn(file()), "ok");
    }

    void dwbOffersAndRestoresTheSnapshot()
    {
        runAndDamage();
        const ProcessResult refused = dwb({"runs"});
        QCOMPARE(refused.exitCode, 2);
        VERIFY_CONTAINS(refused.errors, "dwb restore");
        VERIFY_CONTAINS(dwb({"restore"}).output, "test.dwb.damaged-");
        VERIFY_CONTAINS(dwb({"runs", "--json"}).output, "\"resolved\": 1");
        VERIFY_CONTAINS(dwb({"restore"}).errors, "is sound");
        QCOMPARE(must(must(Database::open(file()))->value<QString>("PRAGMA journal_mode")), "wal");
    }

    void aSnapshotThatIsAheadOfItsWorkspaceIsNeverOverwritten()
    {
        importElsewhere("first");
        host(m_bench->path({}), "cp test.dwb earlier");
        importElsewhere("second");
        must(must(openWorkspace(file()))->renewSnapshot());
        QCOMPARE(dwb({"runs"}).errors, "");
        // A log that is deleted after a crash leaves the file like this.
        host(m_bench->path({}), "mv earlier test.dwb");
        VERIFY_CONTAINS(dwb({"runs"}).errors, "may lack work that is kept beside it");
        const QString rescued = host(m_bench->path({}), "ls \"$PWD\"/*.rescued-*").trimmed();
        VERIFY_CONTAINS(dwb({"import", rescued}).output, "second");
    }

    void theWindowOffersTheSnapshot()
    {
        runAndDamage();
        answerNextDialog("Cancel");
        QVERIFY(!showWorkspace(file()));
        answerNextDialog("Restore the snapshot");
        QVERIFY(showWorkspace(file()));
        VERIFY_CONTAINS(errorOf(restoreSnapshot(file())), "is open");
        for (QWidget *widget : QApplication::topLevelWidgets()) {
            if (const std::unique_ptr<MainWindow> window(qobject_cast<MainWindow *>(widget)); window) {
                EVENTUALLY(textOf(find<QWidget>(window.get(), "leader"), "figure") == "100.0%");
                return;
            }
        }
        QFAIL("No window was opened");
    }
};

DWB_TEST(WorkspaceSafetyTest)
#include "tst_workspace_safety.moc"
