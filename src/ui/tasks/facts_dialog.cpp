#include "ui/tasks/facts_dialog.h"

#include "ui/kit/progress_dialog.h"
#include "ui/kit/table_model.h"
#include "ui_facts_dialog.h"

namespace dwb {

FactsDialog::FactsDialog(Session &session, QString suiteName, const QString &taskId, QWidget *parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::FactsDialog>()), m_session(session),
      m_suiteName(std::move(suiteName))
{
    m_ui->setupUi(this);
    setWindowTitle(tr("Facts of %1").arg(m_suiteName));
    m_ui->header->setTitle(windowTitle());
    m_table = new TableModel(m_ui->ledgers, {{tr("Task")}, {tr("Needed")}, {tr("Ledger")}}, 0);
    m_ui->panes->setSizes({3900, 3700, 3400});
    m_ui->notice->hide();
    connect(m_table, &TableModel::picked, this, &FactsDialog::showCurrent);
    for (const QPlainTextEdit *box : {m_ui->needed, m_ui->other, m_ui->beliefs})
        connect(box, &QPlainTextEdit::textChanged, this, &FactsDialog::takeEdit);
    connect(m_ui->draftMissing, &QPushButton::clicked, this, [this] { draft({}); });
    connect(m_ui->draftOne, &QPushButton::clicked, this, [this] {
        const bool wasEdited =
            m_edits.contains(m_shown.task.id) || m_shown.factList.value_or(FactList()).wasEdited;
        if (!wasEdited
            || confirm(this, windowTitle(), tr("Replace the ledger that you have edited?"), tr("Replace")))
            draft({m_shown.task.id});
    });
    connect(m_ui->save, &QPushButton::clicked, this, &FactsDialog::save);
    connect(m_ui->close, &QPushButton::clicked, this, &FactsDialog::reject);
    load(taskId);
}

FactsDialog::~FactsDialog() = default;

void FactsDialog::reject()
{
    if (m_edits.isEmpty()
        || confirm(this, windowTitle(),
                   tr("Discard your changes to %n ledger(s)?", nullptr, static_cast<int>(m_edits.size())),
                   tr("Discard")))
        QDialog::reject();
}

void FactsDialog::load(const QString &taskId)
{
    m_session.ask<QList<TaskFacts>>(
        m_tasksQuestion,
        [suite = m_suiteName](const Workspace &, Database &database) {
            return loadSuiteFacts(database, suite);
        },
        [this, taskId](const Result<QList<TaskFacts>> &tasks) {
            if (!tasks)
                setNotice(m_ui->notice, tasks.error().message);
            m_tasks = tasks.value_or(m_tasks);
            showFactLists();
            if (!taskId.isEmpty())
                m_table->select(taskId);
            showCurrent();
        });
}

void FactsDialog::showFactLists()
{
    QList<TableRow> rows;
    int missing = 0;
    for (const auto &[task, factList] : std::as_const(m_tasks)) {
        const QList<Fact> facts = m_edits.value(task.id, factList.value_or(FactList())).facts;
        const auto needed = static_cast<int>(std::ranges::count_if(facts, &Fact::isNeeded));
        Cell state = factList ? Cell{originOf(*factList)} : Cell{.text = tr("none"), .tone = Tone::Quiet};
        if (m_edits.contains(task.id))
            state = {.text = tr("unsaved"), .tone = Tone::Warning};
        rows.append({task.id,
                     {{task.id},
                      {.text = facts.isEmpty() ? QString() : withArgs(tr("%1 of %2"), needed, facts.size()),
                       .sortValue = needed},
                      state}});
        missing += factList ? 0 : 1;
    }
    m_table->setRows(rows);
    m_ui->status->setText(missing > 0 ? tr("No ledger yet: %n task(s).", nullptr, missing) : QString());
    m_ui->draftMissing->setEnabled(missing > 0);
    m_ui->save->setEnabled(!m_edits.isEmpty());
}

void FactsDialog::showCurrent()
{
    const auto found = std::ranges::find(std::as_const(m_tasks), m_table->currentKey().toString(),
                                         [](const TaskFacts &one) { return one.task.id; });
    m_shown = found == m_tasks.cend() ? TaskFacts() : *found;
    m_ui->task->display(m_shown.task);
    const FactList ledger = m_edits.value(m_shown.task.id, m_shown.factList.value_or(FactList()));
    QHash<QPlainTextEdit *, QStringList> texts{
        {m_ui->needed, {}}, {m_ui->other, {}}, {m_ui->beliefs, ledger.falseBeliefs}};
    for (const Fact &fact : ledger.facts)
        texts[fact.isNeeded ? m_ui->needed : m_ui->other] << fact.text;
    for (const auto &[box, paragraphs] : texts.asKeyValueRange()) {
        const QSignalBlocker blocker(box);
        if (const QString text = paragraphs.join("\n\n"); text != box->toPlainText())
            box->setPlainText(text);
    }
}

void FactsDialog::takeEdit()
{
    FactList &ledger = m_edits[m_shown.task.id] = {};
    for (const QPlainTextEdit *box : {m_ui->needed, m_ui->other}) {
        for (const QString &line : box->toPlainText().split('\n', Qt::SkipEmptyParts))
            ledger.facts.append({line, box == m_ui->needed});
    }
    ledger.falseBeliefs = m_ui->beliefs->toPlainText().split('\n', Qt::SkipEmptyParts);
    showFactLists();
}

void FactsDialog::save()
{
    m_session.perform(
        this,
        [suite = m_suiteName, edits = m_edits](Workspace &workspace) -> Result<void> {
            for (const auto &[taskId, ledger] : edits.asKeyValueRange())
                DWB_TRY(editFacts(workspace, suite, taskId, ledger.facts, ledger.falseBeliefs));
            return {};
        },
        [this, edits = m_edits](const Result<void> &saved) {
            if (saved && m_edits == edits)
                m_edits.clear();
            setNotice(m_ui->notice,
                      saved ? tr("Saved. Score a run again to trace the new facts in it.")
                            : saved.error().message,
                      saved ? Tone::Good : Tone::Bad);
            load();
        });
}

void FactsDialog::draft(const QStringList &taskIds)
{
    const Result<Endpoint> writer = m_ui->writer->confirmedEndpoint();
    setNotice(m_ui->notice, writer ? QString() : writer.error().message);
    if (!writer)
        return;
    ProgressDialog::run<Drafting>(
        this, tr("Writing fact ledgers"),
        [workspace = m_session.workspace(), request = DraftingRequest{m_suiteName, *writer, taskIds}](
            const Watcher &watcher, const Cancellation &cancellation) {
            return draftFacts(*workspace, request, watcher, cancellation);
        },
        [this, taskIds](const Result<Drafting> &done) {
            const bool isClean = done && done->failures.isEmpty();
            if (isClean)
                m_edits.remove(taskIds.value(0));
            setNotices(m_ui->notice,
                       done ? QStringList{tr("Wrote %n ledger(s).", nullptr, done->drafted)} + done->failures
                            : QStringList{done.error().message},
                       isClean ? Tone::Good : Tone::Warning);
            load();
        });
}

} // namespace dwb
