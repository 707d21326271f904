#include "endpoints/saved_endpoints.h"
#include "support/fix_history.h"
#include "tasks/suite_folder.h"
#include "ui/inspection.h"
#include "ui/robot.h"
#include "ui/shell/main_window.h"
#include "ui/tasks/message_review_dialog.h"
#include "ui/tasks/mining_dialog.h"
#include "ui/tasks/task_list.h"
#include "ui/tasks/tasks_page.h"

#include <QDateEdit>
#include <QInputDialog>
#include <QPushButton>

using namespace dwb;
using namespace dwb::test;

class MiningFlowTest : public QObject
{
    Q_OBJECT

    QPushButton *next() const { return find<QPushButton>(m_dialog, "next"); }
    TasksPage *page() const { return find<TasksPage>(m_window.get(), "tasksPage"); }
    int listedTasks() const { return find<TaskList>(page(), "tasks")->model()->rowCount(); }

    void clickNext(const QString &text) const
    {
        EVENTUALLY(next()->isEnabled() && next()->text().remove('&') == text);
        QCOMPARE(flawsOf(m_dialog), QStringList());
        next()->click();
    }

    void mineBoth() const
    {
        clickNext("Find commits");
        clickNext("Run the tests");
        EVENTUALLY(textOf(m_dialog, "notice").contains("2 added") && listedTasks() == 2);
    }

    void manage(const QString &entry, const std::function<void(QDialog *)> &act) const
    {
        mineBoth();
        click(m_dialog, "close");
        inNextDialog(act);
        entryOf(find<QPushButton>(page(), "manageSuite")->menu(), entry)->trigger();
    }

    ScriptedEndpoint m_writer{writesDialogues};
    std::unique_ptr<Bench> m_bench;
    std::unique_ptr<MainWindow> m_window;
    QPointer<MiningDialog> m_dialog;

private slots:
    void init()
    {
        m_bench = std::make_unique<Bench>();
        must(saveEndpoints({{"writer", m_writer.endpoint("writer")}}));
        m_window = std::make_unique<MainWindow>(m_bench->workspace());
        m_window->resize(1280, 800);
        m_window->show();
        find<QAction>(m_window.get(), "mineTasks")->trigger();
        m_dialog = m_window->findChild<MiningDialog *>();
        type(m_dialog, "repo", makeFixHistory(*m_bench));
        type(m_dialog, "testCommand", "python3 -m unittest -v {{tests}}");
    }

    void cleanup() { m_window.reset(); }

    void itLeadsFromARepositoryToTheReviewQueue()
    {
        mineBoth();
        clickNext("Next: dialogues");
        clickNext("Draft");
        clickNext("Review the drafts");
        const auto *review = m_window->findChild<MessageReviewDialog *>();
        EVENTUALLY(textOf(review, "message") == "Some sums come out wrong.");
        VERIFY_CONTAINS(textOf(review, "issue"), "Doubling does nothing");

        inNextDialog([](QDialog *editor) {
            qobject_cast<QInputDialog *>(editor)->setTextValue("Use twice_as_much");
            editor->accept();
        });
        click(review, "editIssue");
        EVENTUALLY(textOf(review, "issueOrigin")
                   == "The issue was edited. It names parts of the fix: twice_as_much");
    }

    void aRefusedCommitShowsItsReason()
    {
        clickNext("Find commits");
        EVENTUALLY(find<QListWidget>(m_dialog, "commits")->count() == 2);
        find<QAbstractButton>(m_dialog, "showsAll")->click();
        clickRow(m_dialog, "commits", "Add half");
        VERIFY_CONTAINS(textOf(m_dialog, "detail"), "It changes no tests.");
    }

    void aFailedSetUpShowsItsLog()
    {
        type(m_dialog, "setupCommand", "echo no such package; false");
        clickNext("Find commits");
        clickNext("Run the tests");
        EVENTUALLY(textOf(m_dialog, "notice").contains("Check the set-up command"));
        VERIFY_CONTAINS(textOf(m_dialog, "detail"), "no such package");
    }

    void aMistakeIsToldInTheForm()
    {
        type(m_dialog, "since", "March");
        clickNext("Find commits");
        QCOMPARE(textOf(m_dialog, "notice"), "The first day must be a date such as 2025-03-31.");
    }

    void closingWhileItTestsKeepsWhatWasAccepted()
    {
        type(m_dialog, "testCommand", "[ -e README.md ] || sleep 600; python3 -m unittest -v");
        clickNext("Find commits");
        clickNext("Run the tests");
        EVENTUALLY(textOf(find<QWidget>(m_dialog, "acceptedTile"), "figure") == "1");
        answerNextDialog("Stop and close");
        click(m_dialog, "close");
        EVENTUALLY(m_dialog.isNull() && listedTasks() == 1);
    }

    void theSelectedTaskIsRemoved()
    {
        manage("Remove the selected tasks…", [](const QDialog *dialog) { press(dialog, "Remove"); });
        EVENTUALLY(listedTasks() == 1);
    }

    void theSuiteIsSplit()
    {
        manage("Split the suite by a model’s cut-off…", [](const QDialog *dialog) {
            find<QDateEdit>(dialog, "cutOff")->setDate(QDate(2024, 4, 30));
            press(dialog, "Split");
        });
        EVENTUALLY(textOf(page(), "notice").contains("\"calc-after-2024-04-30\" has 1 task"));
    }

    void theSuiteIsExported()
    {
        manage("Export the suite for git…", [this](const QDialog *dialog) {
            type(dialog, "folder", m_bench->path("out"));
            press(dialog, "Export");
        });
        EVENTUALLY(textOf(page(), "notice").contains("Wrote 2 task"));
        QCOMPARE(must(readTasks({m_bench->path("out")})).tasks.size(), 2);
    }
};

DWB_TEST(MiningFlowTest)
#include "tst_mining_flow.moc"
