#include "base/application.h"
#include "base/files.h"
#include "support/bench.h"
#include "support/harbor_folder.h"
#include "support/imports.h"
#include "support/scripted_hub.h"
#include "ui/robot.h"
#include "ui/shell/main_window.h"
#include "ui/tasks/task_import_dialog.h"
#include "ui/tasks/task_list.h"
#include "ui/tasks/task_source_dialogs.h"
#include "ui/tasks/tasks_page.h"
#include "ui/tasks_page_rig.h"

#include <QAction>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDropEvent>
#include <QMenu>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSignalSpy>

using namespace dwb;
using namespace dwb::test;

// The ways in which tasks come into the window: dropped, downloaded, or made from a repository.
class TaskImportFlowTest : public QObject, private TasksPageRig
{
    Q_OBJECT

    TaskImportDialog *preview() const { return m_window->findChild<TaskImportDialog *>(); }

    void drop(const QString &path) const
    {
        QMimeData dragged;
        dragged.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({300, 300}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QApplication::sendEvent(m_window.get(), &enter);
        QDropEvent release({300, 300}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QApplication::sendEvent(m_window.get(), &release);
    }

private slots:
    void initTestCase() { initializeApplication(); }
    void init() { openTasksPage(); }
    void cleanup() { m_window.reset(); }

    void droppedTasksArePreviewedFilteredAndShown()
    {
        drop(sample("tasks/tasks.parquet"));
        EVENTUALLY(preview() != nullptr && textOf(preview(), "summary") == "4 to add, 0 to change, 4 in all");
        QCOMPARE(textOf(preview(), "firstMessage"), "It is broken.");
        VERIFY_CONTAINS(textOf(preview(), "issue"), "Task 1 gives é");
        press(preview(), "Import");
        EVENTUALLY(rows().size() == 4);
        QMenu *filters = find<QPushButton>(m_page, "filterBy")->menu();
        emit filters->aboutToShow();
        const QList<QAction *> entries = filters->actions();
        (*std::ranges::find(entries, QStringLiteral("1–4 h"), &QAction::text))->trigger();
        EVENTUALLY(rows().size() == 3);
        type(m_page, "filter", "TASK 3 GIVES");
        VERIFY_CONTAINS(textOf(m_page, "shown"), "1 of 4");
        EVENTUALLY(textOf(m_page, "issue").contains("Task 3 gives"));
        const QSignalSpy requested(m_page, &TasksPage::runRequested);
        const QStringList shown = rows();
        click(m_page, "runTasks");
        QCOMPARE(requested.value(0), (QVariantList{"tasks", shown}));
    }

    void unusableTasksAreListedAndSkippedOnlyOnRequest()
    {
        writeHarborTask(m_bench->path("harbor/greet"));
        writeHarborTask(m_bench->path("harbor/train"), {{"task.toml", "environment.gpus = 1"}});
        drop(m_bench->path("harbor"));
        EVENTUALLY(preview() != nullptr && textOf(preview(), "summary") == "1 to add, 0 to change, 1 in all");
        QCOMPARE(textOf(preview(), "unusable"), "harbor/train: It needs a GPU or TPU.");
        const QPushButton *import =
            find<QDialogButtonBox>(preview(), "buttons")->button(QDialogButtonBox::Ok);
        QCOMPARE(import->isEnabled(), false);
        find<QAbstractButton>(preview(), "skip")->click();
        EVENTUALLY(import->isEnabled());
        press(preview(), "Import");
        EVENTUALLY(rows() == QStringList{"greet"});
    }

    void aHarnessMakesItsSetsRowsUsable()
    {
        m_bench->write("harness/run_scripts/a/run_script.sh", "true");
        m_bench->write("harness/run_scripts/a/parser.py", "pass");
        drop(m_bench->write("pro.csv",
                            "instance_id,repo,base_commit,problem_statement,fail_to_pass,dockerhub_tag,"
                            "selected_test_files_to_run\na,b/c,d,Fix it.,['t'],e,['f']\n"));
        EVENTUALLY(preview() != nullptr && find<QWidget>(preview(), "chooseHarness")->isVisible());
        preview()->useHarness(m_bench->path("harness"));
        EVENTUALLY(textOf(preview(), "summary") == "1 to add, 0 to change, 1 in all");
        QCOMPARE(find<QWidget>(preview(), "leftOutCard")->isVisible(), false);
        press(preview(), "Import");
        EVENTUALLY(rows() == QStringList{"a"});
    }

    void aDataSetIsDownloaded()
    {
        const ScriptedHub hub({{"test.parquet", must(readFile(sample("tasks/tasks.parquet")))}}, {},
                              "hf_secret");
        trigger("downloadTasks");
        auto *dialog = m_window->findChild<DataSetDialog *>();
        find<QComboBox>(dialog, "repo")->setCurrentText("https://example.org/datasets/acme/tasks");
        click(dialog, "more");
        type(dialog, "token", "hf_secret");
        press(dialog, "Download");
        EVENTUALLY(preview() != nullptr && !textOf(preview(), "summary").isEmpty());
        press(preview(), "Import");
        EVENTUALLY(textOf(m_page, "notice").contains("It comes from hf:acme/tasks@0123"));
        EVENTUALLY(m_window->findChildren<QDialog *>().isEmpty());
    }

    void aTaskIsAddedFromARepository()
    {
        trigger("addOwnTask");
        auto *dialog = m_window->findChild<OwnTaskDialog *>();
        type(dialog, "repo", m_bench->task().repoUrl);
        type(dialog, "fix", "main");
        click(dialog, "more");
        type(dialog, "base", "base");
        type(dialog, "testCommand", m_bench->task().testCommand);
        find<QPlainTextEdit>(dialog, "issue")->setPlainText("Say Ahoy.");
        press(dialog, "Run the tests");
        EVENTUALLY(preview() != nullptr
                   && textOf(preview(), "grading").contains("(FAIL_TO_PASS)\ntest_greeting.T.test_ahoy"));
        press(preview(), "Import");
        EVENTUALLY(textOf(m_page, "notice").startsWith("The suite \"mine\" has 1 task"));
    }

    void anEmptyFormWaitsWithoutAnError()
    {
        trigger("addOwnTask");
        const auto *dialog = m_window->findChild<OwnTaskDialog *>();
        QVERIFY(!find<QDialogButtonBox>(dialog, "buttons")->button(QDialogButtonBox::Ok)->isEnabled());
        QVERIFY(!find<QWidget>(dialog, "notice")->isVisible());
    }

    void aMistakeIsToldInTheForm()
    {
        trigger("addOwnTask");
        const auto *dialog = m_window->findChild<OwnTaskDialog *>();
        type(dialog, "repo", m_bench->task().repoUrl);
        type(dialog, "fix", "main");
        type(dialog, "testCommand", "make check");
        find<QPlainTextEdit>(dialog, "issue")->setPlainText("Say Ahoy.");
        press(dialog, "Run the tests");
        EVENTUALLY(textOf(dialog, "notice").startsWith("Choose a log parser"));
    }
};

DWB_TEST(TaskImportFlowTest)
#include "tst_task_import.moc"
