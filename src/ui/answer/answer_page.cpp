#include "ui/answer/answer_page.h"

#include "base/text.h"
#include "experiments/planning.h"
#include "reading/result_wording.h"
#include "store/replies.h"
#include "ui/kit/widgets.h"
#include "ui/session/launcher.h"
#include "ui_answer_page.h"

#include <QShortcut>

namespace dwb {
namespace {

QString describeTurn(const WaitingEpisode &waiting)
{
    const QString form =
        waiting.isReview ? AnswerPage::tr("Review at turn %1 · for %2") : AnswerPage::tr("Turn %1 · for %2");
    return withArgs(form, waiting.episode.awaitedTurn, waiting.run.person());
}

} // namespace

AnswerPage::AnswerPage(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::AnswerPage>())
{
    m_ui->setupUi(this);
    m_ui->panes->setSizes({2400, 4600, 3500});
    m_ui->keys->display(
        {{{QKeySequence(Qt::CTRL | Qt::Key_Enter).toString(QKeySequence::NativeText)}, tr("sends it")}});
    setFocusProxy(m_ui->reply);
    QPushButton *playUser = m_ui->nobody->addButton(tr("New experiment"), "playUser");
    playUser->setProperty("role", "primary");
    connect(playUser, &QPushButton::clicked, this, &AnswerPage::experimentWanted);
    connect(m_ui->queue, &RowList::picked, this, &AnswerPage::showCurrent);
    connect(m_ui->queue, &RowList::opened, m_ui->reply, qOverload<>(&QWidget::setFocus));
    connect(m_ui->reply, &QPlainTextEdit::textChanged, this, [this] {
        m_drafts[m_shown.id] = m_ui->reply->toPlainText();
        m_ui->send->setEnabled(!m_drafts[m_shown.id].trimmed().isEmpty());
    });
    connect(m_ui->send, &QPushButton::clicked, this, [this] {
        const Review chosen =
            QList{Review::Correct, Review::Nudge, Review::Ask}.value(m_ui->reviewKind->currentIndex());
        send(m_ui->reviewKind->isHidden() ? std::nullopt : std::optional(chosen));
    });
    connect(m_ui->acceptWork, &QPushButton::clicked, this, [this] { send(Review::Accept); });
    m_ui->changes->setPlaceholder(tr("The agent has changed nothing."));
    for (const Qt::Key enter : {Qt::Key_Return, Qt::Key_Enter})
        connect(new QShortcut(Qt::CTRL | enter, this), &QShortcut::activated, m_ui->send,
                &QPushButton::click);
    connect(m_ui->resume, &QPushButton::clicked, this, &AnswerPage::resume);
    display({});
}

AnswerPage::~AnswerPage() = default;

void AnswerPage::attach(Session &session, Launcher &launcher)
{
    m_session = &session;
    m_launcher = &launcher;
    m_query.attach(session, this, [this] { load(); });
    // The navigation shows the count beside the page's name, also while the page is hidden.
    m_countQuery.attach(session, window(), [this] { loadCount(); });
}

void AnswerPage::loadCount()
{
    m_countQuery.ask<QList<qint64>>(
        [](const Workspace &, Database &database) { return listWaitingEpisodes(database); },
        [this](const Result<QList<qint64>> &waiting) {
            if (waiting)
                emit countChanged(static_cast<int>(waiting->size()));
        });
}

void AnswerPage::load()
{
    using Queue = std::pair<QList<WaitingEpisode>, QString>;
    m_query.ask<Queue>(
        [](const Workspace &workspace, Database &database) -> Result<Queue> {
            const QStringList paused = DWB_TRY(listPausedWhileWaiting(workspace, database));
            return Queue(DWB_TRY(loadWaiting(workspace, database)), paused.value(0));
        },
        [this](const Result<Queue> &queue) {
            if (queue) {
                m_pausedExperiment = queue->second;
                display(queue->first);
            } else {
                setNotice(m_ui->notice, queue.error().message);
                m_ui->noticeRow->show();
            }
        });
}

void AnswerPage::display(const QList<WaitingEpisode> &waiting)
{
    const bool wasEmpty = m_waiting.isEmpty();
    m_waiting = waiting;
    QList<RowList::Entry> entries;
    for (const WaitingEpisode &one : waiting) {
        const ListRow row{.title = titleOf(one.episode),
                          .subtitle = describeTurn(one),
                          .detail =
                              one.messages.isEmpty() ? QString() : excerpt(one.messages.last().text, 200)};
        entries.append({one.episode.id, row, row.title});
    }
    m_ui->queue->setEntries(entries);
    if (!m_ui->queue->currentKey().isValid() && !waiting.isEmpty())
        m_ui->queue->setCurrentKey(waiting.first().episode.id);
    const auto count = static_cast<int>(waiting.size());
    m_ui->waiting->display(count > 0 ? tr("%n waiting", nullptr, count) : QString(), Tone::Question);
    m_ui->panes->setHidden(waiting.isEmpty());
    m_ui->nobody->setVisible(waiting.isEmpty());
    const QString paused =
        m_pausedExperiment.isEmpty()
            ? QString()
            : tr("\"%1\" is not running. Replies are kept, and reach the agent once it is resumed.")
                  .arg(m_pausedExperiment);
    setNotice(m_ui->notice, m_problem.isEmpty() ? paused : m_problem,
              m_problem.isEmpty() ? Tone::Warning : Tone::Bad);
    m_ui->resume->setHidden(paused.isEmpty());
    m_ui->noticeRow->setHidden(m_ui->notice->isHidden());
    showCurrent();
    if (wasEmpty && !waiting.isEmpty())
        m_ui->reply->setFocus();
}

void AnswerPage::showCurrent()
{
    const auto found = std::ranges::find(std::as_const(m_waiting), m_ui->queue->currentKey().toLongLong(),
                                         [](const WaitingEpisode &one) { return one.episode.id; });
    const WaitingEpisode current = found == m_waiting.cend() ? WaitingEpisode() : *found;
    const bool isAnother = current.episode.attemptId != m_shown.attemptId;
    m_shown = current.episode;
    if (isAnother) {
        m_ui->conversation->startOver(true);
        m_ui->reply->setPlainText(m_drafts.value(m_shown.id));
    }
    m_ui->episode->setText(titleOf(m_shown));
    m_ui->turn->setText(describeTurn(current));
    m_ui->conversation->setEntries(current.messages);
    m_ui->knownIssue->showIssue(current.issue);
    m_ui->reviewKind->setVisible(current.isReview);
    m_ui->acceptWork->setVisible(current.isReview);
    m_ui->keys->setHidden(current.isReview);
    m_ui->changes->setVisible(current.diff.has_value());
    m_ui->changes->setPatch(current.diff.value_or(QString()));
}

void AnswerPage::send(std::optional<Review> review)
{
    const QString text = m_ui->reply->toPlainText();
    m_ui->reply->clear();
    m_ui->reply->setFocus();
    m_session->perform(
        this,
        [episode = m_shown, text, review](Workspace &workspace) {
            return sendReply(workspace, episode, text, review);
        },
        [this, id = m_shown.id, text](const Result<void> &sent) {
            m_problem = sent ? QString() : tr("Not sent. %1").arg(sent.error().message);
            if (!sent && id == m_shown.id)
                m_ui->reply->setPlainText(text);
            else if (!sent)
                m_drafts[id] = text;
            m_query.refresh();
        });
}

void AnswerPage::resume()
{
    const auto report = [this](const Result<qint64> &started) {
        m_problem = started ? QString() : started.error().message;
        m_ui->resume->setEnabled(true);
        m_query.refresh();
    };
    m_ui->reply->setFocus();
    m_ui->resume->setEnabled(false);
    m_session->ask<Plan>(
        m_resumeQuestion,
        [name = m_pausedExperiment](const Workspace &workspace, Database &) {
            return planResume(workspace, name);
        },
        [this, report](const Result<Plan> &plan) {
            if (plan)
                m_launcher->launch(*plan, this, report);
            else
                report(tl::unexpected(plan.error()));
        });
}

} // namespace dwb
