#include "ui/tasks/dialogue_step.h"

#include "scoring/task_writers.h"
#include "tasks/fact_editing.h"
#include "tasks/message_review.h"
#include "tasks/task_origin.h"
#include "ui/kit/number_field.h"
#include "ui/kit/progress_dialog.h"
#include "ui/kit/widgets.h"
#include "ui_dialogue_step.h"

namespace dwb {
namespace {

Result<QList<RowList::Entry>> loadDraftRows(Database &database, const QString &suiteName)
{
    const MessageQueue queue = DWB_TRY(loadMessageQueue(database, suiteName));
    QHash<QString, QString> messages;
    for (const QueuedMessage &message : queue.messages)
        messages[message.task.id] = message.text();
    QList<RowList::Entry> entries;
    for (const auto &[task, factList] : DWB_TRY(loadSuiteFacts(database, suiteName))) {
        ListRow row{.title = titleOf(task), .subtitle = task.id, .detail = messages.value(task.id)};
        if (hasCommitMessageAsIssue(task)) {
            row.chip = DialogueStep::tr("Only the commit’s message");
        } else if (row.detail.isEmpty()) {
            row.chip = DialogueStep::tr("No first message");
        } else if (!factList) {
            row.chip = DialogueStep::tr("No facts");
        } else {
            row.chip = DialogueStep::tr("Drafted");
            row.chipTone = Tone::Good;
        }
        entries.append({task.id, row, originOfIssue(task)});
    }
    return entries;
}

} // namespace

DialogueStep::DialogueStep(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::DialogueStep>())
{
    m_ui->setupUi(this);
}

DialogueStep::~DialogueStep() = default;

void DialogueStep::load(Session &session, const QString &suiteName)
{
    using Entries = QList<RowList::Entry>;
    m_suiteName = suiteName;
    session.ask<Entries>(
        m_question,
        [suiteName](const Workspace &, Database &database) { return loadDraftRows(database, suiteName); },
        [this](const Result<Entries> &entries) {
            const auto isDrafted = [](const RowList::Entry &entry) {
                return entry.row.chipTone == Tone::Good;
            };
            m_isComplete = entries && std::ranges::all_of(*entries, isDrafted);
            const auto hasMessage = [](const RowList::Entry &entry) { return !entry.row.detail.isEmpty(); };
            m_hasMessages = entries && std::ranges::any_of(*entries, hasMessage);
            m_ui->tasks->setEntries(entries.value_or(Entries()));
            emit loaded(entries ? QString() : entries.error().message);
        });
}

Result<DraftingRequest> DialogueStep::confirmedRequest()
{
    DraftingRequest request{.suiteName = m_suiteName};
    request.totalUsd = DWB_TRY(optionalNumber(m_ui->budget->text(), tr("The budget")));
    request.endpoint = DWB_TRY(m_ui->writer->confirmedEndpoint());
    return request;
}

void draftDialoguesFor(QWidget *parent, Session &session, const DraftingRequest &request, QLabel *notice,
                       const std::function<void()> &ended)
{
    ProgressDialog::run<DialogueDrafting>(
        parent, DialogueStep::tr("Drafting issues"),
        [workspace = session.workspace(), request](const Watcher &watcher, const Cancellation &cancellation) {
            return draftDialogues(*workspace, request, watcher, cancellation);
        },
        [notice, ended](const Result<DialogueDrafting> &done) {
            if (done)
                setNotices(notice, QStringList{describe(*done)} + done->failures,
                           done->failures.isEmpty() ? Tone::Good : Tone::Warning);
            else
                setNotice(notice, done.error().message, Tone::Warning);
            ended();
        });
}

} // namespace dwb
