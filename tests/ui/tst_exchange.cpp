#include "base/application.h"
#include "base/files.h"
#include "base/json.h"
#include "support/bench.h"
#include "support/imports.h"
#include "support/scripted_hub.h"
#include "ui/exchange/export_dialog.h"
#include "ui/experiment/experiment_dialog.h"
#include "ui/kit/progress_dialog.h"
#include "ui/robot.h"
#include "ui/shell/main_window.h"
#include "ui/tasks/task_import_dialog.h"
#include "ui/tasks/task_source_dialogs.h"

#include <QAction>
#include <QComboBox>
#include <QDropEvent>
#include <QLabel>
#include <QMessageBox>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QTabWidget>

using namespace dwb;
using namespace dwb::test;

class ExchangeTest : public QObject
{
    Q_OBJECT

    void drop(const QString &path) const
    {
        QMimeData dragged;
        dragged.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({300, 300}, Qt::CopyAction | Qt::MoveAction, &dragged, Qt::LeftButton,
                              Qt::ShiftModifier);
        QApplication::sendEvent(m_window.get(), &enter);
        QDropEvent release({300, 300}, Qt::CopyAction | Qt::MoveAction, &dragged, Qt::LeftButton,
                           Qt::ShiftModifier);
        QApplication::sendEvent(m_window.get(), &release);
        QCOMPARE(release.dropAction(), Qt::CopyAction);
    }

    void trigger(const char *action) const { find<QAction>(m_window.get(), action)->trigger(); }
    TaskImportDialog *preview() const { return m_window->findChild<TaskImportDialog *>(); }

    // For a dialog that blocks, and that opens only after work in the background.
    static void whenDialogOpens(const char *className, const std::function<void(QDialog *)> &act)
    {
        auto *timer = new QTimer(qApp);
        connect(timer, &QTimer::timeout, timer, [timer, className, act] {
            QWidget *dialog = QApplication::activeModalWidget();
            if (dialog != nullptr && dialog->metaObject()->className() == QByteArray(className)) {
                timer->stop();
                act(qobject_cast<QDialog *>(dialog));
            }
        });
        timer->start(10);
    }

    std::unique_ptr<Bench> m_bench;
    std::unique_ptr<MainWindow> m_window;
    QWidget *m_runs = nullptr;
    QWidget *m_tasks = nullptr;

private slots:
    void initTestCase() { initializeApplication(); }

    void init()
    {
        m_bench = std::make_unique<Bench>();
        m_window = std::make_unique<MainWindow>(m_bench->workspace());
        m_window->show();
        m_runs = find<QWidget>(m_window.get(), "runsPage");
        m_tasks = find<QWidget>(m_window.get(), "tasksPage");
    }

    void cleanup() { m_window.reset(); }

    void droppedRunsAreChartedEditedAndExported()
    {
        drop(sample("runs/mini"));
        EVENTUALLY(cell(m_runs, "runs", 0, 1) == "2/3");
        // The rows can come before the import has reported.
        EVENTUALLY(!textOf(m_runs, "notice").isEmpty());
        QCOMPARE(textOf(m_runs, "notice"), "Imported into 1 run (1 new): 3 episodes added, 0 updated.");
        QCOMPARE(find<QTabWidget>(m_runs, "views")->currentWidget()->objectName(), "chart");
        EVENTUALLY(textOf(m_runs, "verdict") == "Resolved: 1 of 1 tests pass");
        VERIFY_CONTAINS(textOf(m_runs, "dialogue"), "$ ls");
        QVERIFY(!find<QWidget>(m_runs, "resume")->isVisible());

        inNextDialog([](QDialog *dialog) {
            type(dialog, "name", "<b>renamed");
            dialog->accept();
        });
        trigger("editRun");
        EVENTUALLY(cell(m_runs, "runs", 0, 0) == "<b>renamed");

        trigger("exportAny");
        auto *dialog = m_window->findChild<ExportDialog *>();
        EVENTUALLY(find<QListWidget>(dialog, "runs")->count() == 1);
        find<QComboBox>(dialog, "format")->setCurrentText("SWE-bench predictions");
        dialog->exportTo(m_bench->path("out.json"));
        EVENTUALLY(textOf(dialog, "notice").startsWith("Exported 3 episodes"));
        QCOMPARE(must(parseJson(must(readFile(m_bench->path("out.json"))))).toArray().size(), 3);
    }

    void aNewExperimentTakesNothingFromImportedRuns()
    {
        drop(sample("runs/list.json"));
        EVENTUALLY(cell(m_runs, "runs", 0, 0) == "list");
        click(m_runs, "newExperiment");
        EVENTUALLY(find<QLineEdit>(m_window->findChild<ExperimentDialog *>(), "name")->text()
                   == "experiment-1");
        EVENTUALLY(find<QComboBox>(m_window->findChild<ExperimentDialog *>(), "suite")->currentText()
                   == "starter");
    }

    void askingIsCountedForImportedDialogues()
    {
        drop(sample("runs/plain.jsonl"));
        EVENTUALLY(cell(m_runs, "asking", 2, 2) == "1.00");
        EVENTUALLY(textOf(m_runs, "activity").startsWith("1 turn · 1 question"));
    }

    void aBadDropSaysWhy()
    {
        QString message;
        whenDialogOpens("QMessageBox", [&](QDialog *box) {
            message = box->property("text").toString();
            box->accept();
        });
        drop(m_bench->write("bad.csv", "instance_id,resolved\na,maybe\n"));
        EVENTUALLY(message.contains("bad.csv: line 2: resolved"));
    }

    void importedPatchesAreGraded()
    {
        drop(m_bench->write("preds.jsonl", compactJson({{"instance_id", "greeting"},
                                                        {"model_patch", m_bench->task().goldPatch}})));
        EVENTUALLY(cell(m_runs, "episodes", 0, 1) == "no verdict");
        whenDialogOpens("QDialog", [](QDialog *dialog) { dialog->accept(); });
        trigger("gradePatches");
        EVENTUALLY(textOf(m_runs, "verdict") == "Resolved: 2 of 2 tests pass");
    }

    void slowWorkCanBeCancelled()
    {
        std::optional<ErrorKind> outcome;
        ProgressDialog::run<void>(
            m_window.get(), "Slow",
            [](const Watcher &watcher, const Cancellation &cancellation) {
                return watcher("<b>Halfway", 50, 100).and_then([&] {
                    return cancellation.sleep(std::chrono::minutes(5));
                });
            },
            [&](const Result<void> &done) { outcome = done.error().kind; });
        auto *dialog = m_window->findChild<ProgressDialog *>();
        EVENTUALLY(dialog->isVisible() && dialog->findChild<QLabel *>()->text() == "<b>Halfway");
        press(dialog, "Cancel");
        EVENTUALLY(outcome == ErrorKind::Cancelled);
    }

    void droppedTasksArePreviewedFilteredAndShown()
    {
        drop(sample("tasks/tasks.parquet"));
        EVENTUALLY(preview() != nullptr && textOf(preview(), "summary") == "4 to add, 0 to change, 4 in all");
        QCOMPARE(textOf(preview(), "firstMessage"), "It is broken.");
        VERIFY_CONTAINS(textOf(preview(), "issue"), "Task 1 gives é");
        press(preview(), "Import");
        const QAbstractItemModel *tasks = find<QTreeView>(m_tasks, "tasks")->model();
        EVENTUALLY(m_tasks->isVisible() && tasks->rowCount() == 4);
        find<QComboBox>(m_tasks, "difficulties")->setCurrentText("1-4 hours");
        QCOMPARE(tasks->rowCount(), 3);
        type(m_tasks, "filter", "TASK 3 GIVES");
        QCOMPARE(textOf(m_tasks, "shown"), "1 shown");
        VERIFY_CONTAINS(textOf(m_tasks, "issue"), "Task 3 gives");
        click(m_tasks, "runTasks");
        EVENTUALLY(find<QComboBox>(m_window->findChild<ExperimentDialog *>(), "suite")->currentText()
                   == "tasks");
    }

    void aDataSetIsDownloaded()
    {
        const ScriptedHub hub({{"test.parquet", must(readFile(sample("tasks/tasks.parquet")))}}, {},
                              "hf_secret");
        trigger("downloadTasks");
        auto *dialog = m_window->findChild<DataSetDialog *>();
        find<QComboBox>(dialog, "repo")->setCurrentText("https://example.org/datasets/acme/tasks");
        type(dialog, "token", "hf_secret");
        press(dialog, "Download");
        EVENTUALLY(preview() != nullptr && !textOf(preview(), "summary").isEmpty());
        press(preview(), "Import");
        EVENTUALLY(textOf(m_tasks, "notice").contains("It comes from hf:acme/tasks@0123"));
        EVENTUALLY(m_window->findChildren<QDialog *>().isEmpty());
    }

    void aTaskIsAddedFromARepository()
    {
        trigger("addOwnTask");
        auto *dialog = m_window->findChild<OwnTaskDialog *>();
        type(dialog, "repo", m_bench->task().repoUrl);
        type(dialog, "fix", "main");
        type(dialog, "base", "base");
        type(dialog, "testCommand", m_bench->task().testCommand);
        find<QPlainTextEdit>(dialog, "issue")->setPlainText("Say Ahoy.");
        press(dialog, "Run the Tests");
        EVENTUALLY(preview() != nullptr
                   && textOf(preview(), "grading").contains("FAIL_TO_PASS\n  test_greeting.T.test_ahoy"));
        press(preview(), "Import");
        EVENTUALLY(textOf(m_tasks, "notice").startsWith("The suite \"mine\" has 1 task"));
    }
};

DWB_TEST(ExchangeTest)
#include "tst_exchange.moc"
