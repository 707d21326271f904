#include "ui/episode/tests_view.h"

#include "grading/log_places.h"
#include "ui/kit/icons.h"
#include "ui/kit/table_model.h"
#include "ui_tests_view.h"

namespace dwb {
namespace {

void showCount(QPushButton *button, const QString &list, const TestResults &results)
{
    const qsizetype total = results.success.size() + results.failure.size();
    button->setIcon(results.failure.isEmpty() ? iconOf("check-circle-fill", Tone::Good)
                                              : iconOf("x-circle", Tone::Bad));
    button->setText(withArgs("%1 %2/%3", list, results.success.size(), total));
    button->setVisible(total > 0);
}

} // namespace

TestsView::TestsView(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::TestsView>())
{
    m_ui->setupUi(this);
    m_table = new TableModel(m_ui->results, {{tr("Result")}, {tr("Test")}, {tr("List")}}, 1);
    m_ui->results->setTextElideMode(Qt::ElideLeft);
    m_ui->panes->setHandleWidth(1);
    m_ui->panes->setSizes({1000, 2000});
    m_ui->summary->layout()->setContentsMargins(space::tiny, space::tiny, space::tiny, space::tiny);
    m_ui->finder->layout()->setContentsMargins(space::small, space::small, space::small, space::small);
    connect(m_ui->failToPass, &QPushButton::clicked, this, [this] { goToFirstOf("FAIL_TO_PASS"); });
    connect(m_ui->passToPass, &QPushButton::clicked, this, [this] { goToFirstOf("PASS_TO_PASS"); });
    const auto seek = [this] { m_ui->log->seek(m_ui->sought->text()); };
    connect(m_ui->sought, &QLineEdit::textEdited, this, seek);
    connect(m_ui->sought, &QLineEdit::returnPressed, this, seek);
    connect(m_table, &TableModel::picked, this, &TestsView::goToCurrent);
    connect(m_ui->results, &QTreeView::clicked, this, &TestsView::goToCurrent);
}

TestsView::~TestsView() = default;

void TestsView::display(const Verdict &verdict, const QString &placeholder)
{
    m_ui->log->setPlaceholder(placeholder);
    if (verdict == m_verdict)
        return;
    m_verdict = verdict;
    m_isDrawn = false;
    if (isVisible())
        draw();
}

void TestsView::showEvent(QShowEvent * /*event*/)
{
    if (!m_isDrawn)
        draw();
}

void TestsView::draw()
{
    m_isDrawn = true;
    QList<TableRow> rows;
    for (const bool passes : {false, true}) {
        for (const auto &[list, results] :
             {std::pair<QString, TestResults>("FAIL_TO_PASS", m_verdict.failToPass),
              {"PASS_TO_PASS", m_verdict.passToPass}}) {
            const Cell result{.text = passes ? tr("✓ pass") : tr("✗ fail"),
                              .tone = passes ? Tone::Good : Tone::Bad};
            for (const QString &test : passes ? results.success : results.failure)
                rows.append({list + ' ' + test,
                             {result, {.text = test, .toolTip = test}, {.text = list, .tone = Tone::Quiet}}});
        }
    }
    m_table->setRows(rows);
    for (QWidget *part :
         std::initializer_list<QWidget *>{m_ui->summary, m_ui->belowSummary, m_ui->results, m_ui->aboveLog})
        part->setVisible(!rows.isEmpty());
    m_ui->logPane->setVisible(!m_verdict.log.isEmpty() || rows.isEmpty());
    showCount(m_ui->failToPass, "FAIL_TO_PASS", m_verdict.failToPass);
    showCount(m_ui->passToPass, "PASS_TO_PASS", m_verdict.passToPass);
    m_ui->absence->hide();
    m_ui->finder->setVisible(!m_verdict.log.isEmpty());
    m_ui->log->setLines(m_verdict.log.isEmpty() ? QStringList() : linesOfLog(m_verdict.log));
    // The failures come first, and the first of them is what the reader has come for.
    m_table->select({});
    if (!m_verdict.failToPass.failure.isEmpty() || !m_verdict.passToPass.failure.isEmpty())
        goToCurrent();
}

void TestsView::goToFirstOf(const QString &list)
{
    const TestResults &results = list == "FAIL_TO_PASS" ? m_verdict.failToPass : m_verdict.passToPass;
    m_table->select(list + ' ' + (results.failure + results.success).value(0));
    goToCurrent();
}

void TestsView::goToCurrent()
{
    const qsizetype place = placeOfTest(m_ui->log->lines(), m_table->currentKey().toString().section(' ', 1));
    m_ui->log->scrollToRow(place, true);
    setNotice(m_ui->absence,
              place < 0 && !m_verdict.log.isEmpty() ? tr("The log does not name this test.") : QString(),
              Tone::Warning);
}

} // namespace dwb
