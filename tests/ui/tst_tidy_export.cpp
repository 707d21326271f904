#include "base/application.h"
#include "base/files.h"
#include "support/bench.h"
#include "support/imports.h"
#include "support/scripted_judge.h"
#include "ui/exchange/export_dialog.h"
#include "ui/kit/progress_dialog.h"
#include "ui/robot.h"

#include <QComboBox>
#include <QListWidget>

using namespace dwb;
using namespace dwb::test;

class TidyExportTest : public QObject
{
    Q_OBJECT

    QByteArray turns() const { return must(readFile(m_bench->path("out/turns.csv"))); }

    std::unique_ptr<Bench> m_bench;
    std::unique_ptr<Session> m_session;
    std::unique_ptr<ExportDialog> m_dialog;

private slots:
    void initTestCase() { initializeApplication(); }

    void init()
    {
        m_bench = std::make_unique<Bench>();
        must(
            importRuns(*m_bench->workspace(), {m_bench->write("rows.jsonl", dialogueRows("m", 3))}, {"run"}));
        m_session = std::make_unique<Session>(m_bench->workspace());
        m_dialog = std::make_unique<ExportDialog>(*m_session, QStringList{"run"}, nullptr);
        m_dialog->show();
        EVENTUALLY(find<QListWidget>(m_dialog.get(), "runs")->count() == 1);
        find<QComboBox>(m_dialog.get(), "format")->setCurrentText("Tidy tables (CSV and Parquet)");
    }

    void cleanup()
    {
        m_dialog.reset();
        m_session.reset();
    }

    void theDialogWritesTheTables()
    {
        m_dialog->exportTo(m_bench->path("out"));
        EVENTUALLY(textOf(m_dialog.get(), "notice").startsWith("Exported 3 episodes"));
        VERIFY_CONTAINS(turns(), "What should it say?");
    }

    void tablesThatAreThereAreReplacedOnlyWithConsent()
    {
        m_bench->write("out/turns.csv", "Mine.");
        answerNextDialog("Cancel");
        m_dialog->exportTo(m_bench->path("out"));
        QVERIFY(m_dialog->findChild<ProgressDialog *>() == nullptr);
        QCOMPARE(turns(), "Mine.");

        answerNextDialog("Replace");
        m_dialog->exportTo(m_bench->path("out"));
        EVENTUALLY(textOf(m_dialog.get(), "notice").startsWith("Exported 3 episodes"));
        VERIFY_CONTAINS(turns(), "What should it say?");
    }
};

DWB_TEST(TidyExportTest)
#include "tst_tidy_export.moc"
