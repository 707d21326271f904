#include "ui/tasks/message_review_dialog.h"

#include "base/text.h"
#include "formats/input/starter_suite.h"
#include "scoring/task_writers.h"
#include "tasks/issue_drafting.h"
#include "tasks/message_drafting.h"
#include "tasks/task_origin.h"
#include "ui/kit/progress_dialog.h"
#include "ui/kit/table_model.h"
#include "ui/tasks/dialogue_step.h"
#include "ui_message_review_dialog.h"

#include <QInputDialog>
#include <QMenu>

namespace dwb {

MessageReviewDialog::MessageReviewDialog(Session &session, QString suiteName, QWidget *parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::MessageReviewDialog>()), m_session(session),
      m_suiteName(std::move(suiteName))
{
    m_ui->setupUi(this);
    setWindowTitle(tr("First messages of %1").arg(m_suiteName));
    m_ui->header->setTitle(windowTitle());
    m_table = new TableModel(m_ui->queue, {{tr("Task")}, {tr("State")}, {tr("Flags"), Qt::AlignRight}}, 0);
    m_ui->queue->setTextElideMode(Qt::ElideMiddle);
    m_ui->panes->setSizes({1000, 1700});
    auto *menu = new QMenu(this);
    menu->addActions({m_ui->draftMissing, m_ui->draftOthers, m_ui->draftCurrent, m_ui->draftMined});
    m_ui->draft->setMenu(menu);
    connect(m_ui->draftMissing, &QAction::triggered, this, [this] { draft({}, false); });
    connect(m_ui->draftOthers, &QAction::triggered, this, [this] { draft({}, true); });
    connect(m_ui->draftCurrent, &QAction::triggered, this,
            [this] { draft({m_table->currentKey().toString()}, false); });
    connect(m_ui->draftMined, &QAction::triggered, this, &MessageReviewDialog::draftForMined);
    connect(m_ui->editIssue, &QPushButton::clicked, this, &MessageReviewDialog::editCurrentIssue);
    connect(m_ui->nothingQueued->addButton(tr("Draft first messages"), "draftFirst"), &QPushButton::clicked,
            this, [this] { (m_queue.hasMinedTasks ? m_ui->draftMined : m_ui->draftMissing)->trigger(); });
    connect(m_table, &TableModel::picked, this, &MessageReviewDialog::showCurrent);
    connect(m_ui->message, &QPlainTextEdit::textChanged, this, &MessageReviewDialog::checkText);
    connect(m_ui->acceptMessage, &QPushButton::clicked, this, &MessageReviewDialog::acceptCurrent);
    connect(m_ui->apply, &QPushButton::clicked, this, &MessageReviewDialog::apply);
    connect(m_ui->close, &QPushButton::clicked, this, &MessageReviewDialog::reject);
    m_ui->acceptMessage->setShortcut(Qt::CTRL | Qt::Key_Return);
    showQueue();
    showCurrent();
    load();
}

MessageReviewDialog::~MessageReviewDialog() = default;

QueuedMessage *MessageReviewDialog::messageOf(const QString &taskId)
{
    const auto found = std::ranges::find(m_queue.messages, taskId,
                                         [](const QueuedMessage &message) { return message.task.id; });
    return found == m_queue.messages.end() ? nullptr : &*found;
}

void MessageReviewDialog::load()
{
    m_session.ask<MessageQueue>(
        m_question,
        [name = m_suiteName](const Workspace &, Database &database) {
            return loadMessageQueue(database, name);
        },
        [this](const Result<MessageQueue> &queue) {
            if (!queue)
                setNotice(m_ui->notice, queue.error().message);
            const bool wasEmpty = m_queue.messages.isEmpty();
            m_queue = queue.value_or(MessageQueue());
            m_ui->panes->setHidden(m_queue.messages.isEmpty());
            m_ui->nothingQueued->setVisible(m_queue.messages.isEmpty());
            showQueue();
            const auto open = std::ranges::find_if(
                m_queue.messages, [](const QueuedMessage &message) { return !message.draft.accepted; });
            if (wasEmpty && open != m_queue.messages.end())
                m_table->select(open->task.id);
            showCurrent();
        });
}

void MessageReviewDialog::showQueue()
{
    QList<TableRow> rows;
    for (const QueuedMessage &message : std::as_const(m_queue.messages)) {
        const MessageDraft &draft = message.draft;
        const QString unreviewed = draft.writer.isEmpty() ? tr("from the suite") : tr("drafted");
        const QString reviewed = draft.wasEdited() ? tr("edited") : tr("accepted");
        rows.append({message.task.id,
                     {{.text = message.task.id, .toolTip = message.text()},
                      {.text = draft.accepted ? reviewed : unreviewed,
                       .tone = draft.accepted ? Tone::Good : Tone::Quiet},
                      {.text = message.leaks.isEmpty() ? QString() : QString::number(message.leaks.size()),
                       .sortValue = message.leaks.size(),
                       .tone = Tone::Warning,
                       .toolTip = describe(message.leaks)}}});
    }
    m_table->setRows(rows);
    m_ui->summary->setText(describe(m_queue));
    m_ui->apply->setEnabled(m_queue.unapplied() > 0);
    m_ui->draftMissing->setEnabled(m_queue.withoutMessage > 0);
    m_ui->draftMined->setVisible(m_queue.hasMinedTasks);
    m_ui->draftCurrent->setEnabled(!rows.isEmpty());
}

void MessageReviewDialog::showCurrent()
{
    const QueuedMessage *current = messageOf(m_table->currentKey().toString());
    const QueuedMessage message = current != nullptr ? *current : QueuedMessage();
    m_ui->review->setEnabled(current != nullptr);
    m_ui->title->setText(titleOf(message.task));
    const QString firstDraft = excerpt(message.draft.draft, 300);
    setTextOrHide(m_ui->firstDraft,
                  firstDraft.isEmpty() ? QString() : tr("Before revision: %1").arg(firstDraft));
    m_ui->issue->showIssue(message.task.issue);
    m_ui->mined->setVisible(isMined(message.task));
    const QStringList givenAway = fixLeaksIn(message.task.issue, message.task);
    QString origin = originOfIssue(message.task);
    if (!givenAway.isEmpty())
        origin += ' ' + tr("It names parts of the fix: %1").arg(excerpt(givenAway.join(", "), 200));
    setText(m_ui->issueOrigin, origin, givenAway.isEmpty() ? Tone::Quiet : Tone::Warning);
    m_ui->goldPatch->setPatch(message.task.goldPatch);
    m_ui->testPatch->setPatch(message.task.testPatch);
    QSignalBlocker blocker(m_ui->message);
    m_ui->message->setPlainText(m_edits.value(message.task.id, message.text()));
    m_ui->message->document()->setModified(m_edits.contains(message.task.id));
    blocker.unblock();
    checkText();
}

void MessageReviewDialog::checkText()
{
    const QueuedMessage *message = messageOf(m_table->currentKey().toString());
    const QString text = m_ui->message->toPlainText();
    m_ui->acceptMessage->setEnabled(!text.trimmed().isEmpty());
    if (message == nullptr) {
        setNotice(m_ui->leaks, {});
        return;
    }
    if (m_ui->message->document()->isModified())
        m_edits[message->task.id] = text;
    else
        m_edits.remove(message->task.id);
    const QList<Leak> leaks = leaksIn(text, message->task);
    setNotice(m_ui->leaks,
              leaks.isEmpty() ? tr("Nothing from the lines that the patches change was found in it.")
                              : tr("The patch or the tests depend on: %1").arg(excerpt(describe(leaks), 400)),
              leaks.isEmpty() ? Tone::Good : Tone::Warning);
}

void MessageReviewDialog::acceptCurrent()
{
    const QString taskId = m_table->currentKey().toString();
    QueuedMessage *message = messageOf(taskId);
    if (message == nullptr)
        return;
    const QString text = m_edits.contains(taskId) ? m_edits.take(taskId).trimmed() : message->text();
    message->draft.accepted = text;
    message->leaks = leaksIn(text, message->task);
    m_session.perform(
        this,
        [name = m_suiteName, taskId, text](Workspace &workspace) {
            return acceptMessage(workspace, name, taskId, text);
        },
        [this, taskId, text](const Result<void> &stored) {
            if (stored)
                return;
            m_edits[taskId] = text;
            setNotice(m_ui->notice, tr("%1 was not accepted. %2").arg(taskId, stored.error().message));
            load();
        });
    showQueue();
    const QAbstractItemModel &shown = *m_ui->queue->model();
    for (int step = 1; step < shown.rowCount(); ++step) {
        const QVariant key = shown.index((m_ui->queue->currentIndex().row() + step) % shown.rowCount(), 0)
                                 .data(TableModel::keyRole);
        if (!messageOf(key.toString())->draft.accepted) {
            m_table->select(key);
            break;
        }
    }
    showCurrent();
    m_ui->message->setFocus();
}

void MessageReviewDialog::draft(const QStringList &taskIds, bool alsoOthers)
{
    const Result<Endpoint> writer = m_ui->writer->confirmedEndpoint();
    setNotice(m_ui->notice, writer ? QString() : writer.error().message);
    if (!writer)
        return;
    const DraftingRequest request{m_suiteName, *writer, taskIds, alsoOthers};
    ProgressDialog::run<Drafting>(
        this, tr("Drafting first messages"),
        [workspace = m_session.workspace(), request](const Watcher &watcher,
                                                     const Cancellation &cancellation) {
            return draftMessages(*workspace, request, watcher, cancellation);
        },
        [this, taskIds](const Result<Drafting> &done) {
            if (done && done->failures.isEmpty())
                m_edits.remove(taskIds.value(0));
            setNotices(m_ui->notice,
                       done ? QStringList{describe(*done)} + done->failures
                            : QStringList{done.error().message},
                       done && done->failures.isEmpty() ? Tone::Good : Tone::Warning);
            load();
        });
}

void MessageReviewDialog::draftForMined()
{
    const Result<Endpoint> writer = m_ui->writer->confirmedEndpoint();
    setNotice(m_ui->notice, writer ? QString() : writer.error().message);
    if (writer)
        draftDialoguesFor(this, m_session, {m_suiteName, *writer}, m_ui->notice, [this] { load(); });
}

void MessageReviewDialog::editCurrentIssue()
{
    const QueuedMessage *message = messageOf(m_table->currentKey().toString());
    if (message == nullptr)
        return;
    const Task task = message->task;
    QInputDialog editor(this);
    editor.setWindowTitle(task.id);
    editor.setLabelText(tr("All that the user knows. Once it has changed, its facts must be drafted again."));
    editor.setOption(QInputDialog::UsePlainTextEditForTextInput);
    editor.setTextValue(task.issue);
    editor.resize(size() * 2 / 3);
    if (editor.exec() != QDialog::Accepted || editor.textValue() == task.issue)
        return;
    m_session.perform<TaskImport>(
        this,
        [name = m_suiteName, id = task.id, text = editor.textValue()](Workspace &workspace) {
            return editIssue(workspace, name, id, text);
        },
        [this](const Result<TaskImport> &import) {
            setNotice(m_ui->notice, import ? QString() : import.error().message);
            load();
        });
}

void MessageReviewDialog::apply()
{
    MessageApplication application{.suiteName = m_suiteName};
    if (m_suiteName == starterSuiteName) {
        application.copyName = QInputDialog::getText(this, tr("Apply to a copy"),
                                                     tr("This suite is built in. A name for your copy:"),
                                                     QLineEdit::Normal, m_suiteName + "-2")
                                   .trimmed();
        if (application.copyName.isEmpty())
            return;
    }
    m_session.perform<TaskImport>(
        this, [application](Workspace &workspace) { return applyMessages(workspace, application); },
        [this](const Result<TaskImport> &import) {
            setNotice(m_ui->notice, import ? describe(*import) : import.error().message,
                      import ? Tone::Good : Tone::Bad);
            if (import)
                emit applied(*import);
            load();
        });
}

void MessageReviewDialog::reject()
{
    if (m_edits.isEmpty()
        || confirm(this, windowTitle(),
                   tr("You have edited %n message(s) without accepting. Close all the same?", nullptr,
                      static_cast<int>(m_edits.size())),
                   tr("Discard the edits")))
        QDialog::reject();
}

} // namespace dwb
