#include "ui/episode/episode_view.h"

#include "experiments/forks.h"
#include "reading/episode_export.h"
#include "reading/result_wording.h"
#include "reading/sent_request.h"
#include "store/notes.h"
#include "ui/code/code_view.h"
#include "ui/episode/episode_dialogs.h"
#include "ui/kit/widgets.h"
#include "ui_episode_view.h"

#include <QMenu>

#include <QJsonDocument>
#include <QTimer>

namespace dwb {

EpisodeView::EpisodeView(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::EpisodeView>())
{
    m_ui->setupUi(this);
    m_ui->dialogue->setOffersNotes(true);
    m_ui->panes->hide();
    connect(m_ui->result, &ResultPane::roomWantedChanged, this, &EpisodeView::shareRoom);
    connect(m_ui->addNote, &QToolButton::clicked, this, [this] { editNote({}, 0); });
    connect(m_ui->exportEpisode, &QToolButton::clicked, this, &EpisodeView::askToExport);
    connect(m_ui->dialogue, &DialogueView::requestWanted, this, &EpisodeView::showRequest);
    connect(m_ui->dialogue, &DialogueView::forkWanted, this,
            [this](int turn) { emit forkWanted(m_detail, turn); });
    connect(m_ui->dialogue, &DialogueView::scrolledToTurn, this, [this](int turn) {
        if (m_partner)
            m_partner->m_ui->dialogue->showTurn(turn);
    });
    m_ui->relatives->setMenu(new QMenu(this));
    connect(m_ui->relatives->menu(), &QMenu::aboutToShow, this, &EpisodeView::offerRelatives);
    // Queued, since the dialog's event loop may rewrite the document whose link is being followed.
    connect(m_ui->dialogue, &DialogueView::noteWanted, this, [this](const TranscriptEntry &entry) {
        QTimer::singleShot(0, this, [this, entry] { editNote(entry.noteKey, entry.turn); });
    });
}

EpisodeView::~EpisodeView() = default;

void EpisodeView::attach(Session &session, Layout layout)
{
    m_session = &session;
    m_ui->result->attach(session);
    arrange(layout);
    m_query.attach(session, this, [this] { load(); });
}

void EpisodeView::arrange(Layout layout)
{
    m_ui->run->setVisible(layout != Layout::Compact);
    m_ui->result->setCompact(layout != Layout::Wide);
    m_ui->panes->setOrientation(layout == Layout::Stacked ? Qt::Vertical : Qt::Horizontal);
    m_layout = layout;
    shareRoom();
    if (m_detail.episode.id != 0)
        m_ui->result->display(m_detail);
}

// Only when the need changes, so that the reader's own division lasts.
void EpisodeView::shareRoom()
{
    const bool wantsRoom = m_layout == Layout::Wide && (m_ui->result->wantsRoom() || !m_hasDialogue);
    const int share = wantsRoom ? 2500 : m_layout == Layout::Wide ? 1350 : 1050;
    if (share != m_resultShare)
        m_ui->panes->setSizes({1000, share});
    m_resultShare = share;
}

void EpisodeView::showEpisode(qint64 id, const QString &sought)
{
    if (id == m_wantedId && sought == m_sought)
        return;
    m_wantedId = id;
    m_sought = sought;
    m_isToSeek = true;
    if (id == 0) {
        m_detail = {};
        m_ui->panes->hide();
    }
    m_query.restart();
}

void EpisodeView::load()
{
    if (m_wantedId == 0)
        return;
    m_query.ask<Reading>(
        [id = m_wantedId, known = m_detail](const Workspace &workspace,
                                            Database &database) -> Result<Reading> {
            const EpisodeDetail detail = DWB_TRY(loadCurrentDetail(workspace, database, id, known));
            return Reading{detail, annotatedTranscriptOf(detail)};
        },
        [this](const Result<Reading> &reading) {
            if (!reading || reading->detail.episode.id != m_detail.episode.id)
                setNotice(m_ui->trouble, reading ? QString() : reading.error().message);
            m_ui->panes->setVisible(reading.has_value());
            if (reading)
                display(*reading);
        });
}

void EpisodeView::display(const Reading &reading)
{
    const Episode &episode = reading.detail.episode;
    if (episode.id != m_detail.episode.id || episode.attemptId != m_detail.episode.attemptId
        || reading.detail.runKey != m_detail.runKey)
        m_ui->dialogue->startOver(episode.isActive());
    m_detail = reading.detail;

    m_ui->title->setText(titleOf(episode));
    setText(m_ui->run, m_detail.runName, Tone::Quiet);
    for (QWidget *tool : {m_ui->addNote, m_ui->exportEpisode})
        tool->setEnabled(episode.attemptId.has_value());
    const QString silence =
        episode.isImported ? tr("The imported files hold no transcript of this episode.") : QString();
    m_ui->dialogue->setPlaceholderText(episode.attemptId ? silence : tr("This episode has not started."));
    m_ui->dialogue->setForkableTurns(m_detail.isForkable ? episode.turns.value_or(0) : 0);
    m_ui->dialogue->setEntries(reading.entries);
    const auto forks = static_cast<int>(std::ranges::count(m_detail.relatives, false, &Relative::isParent));
    m_ui->relatives->setText(forks > 0 ? tr("%n fork(s)", nullptr, forks) : tr("Parent"));
    m_ui->relatives->setHidden(m_detail.relatives.isEmpty());
    m_hasDialogue = !reading.entries.isEmpty() || !episode.isImported;
    shareRoom();
    // A line that changes at every step must not move the dialogue.
    m_ui->activity->setWordWrap(!episode.isActive());
    if (episode.isActive())
        setText(m_ui->activity,
                episode.isImported ? tr("Running the hidden tests…") : currentActivity(m_detail.events),
                Tone::Active);
    else
        setText(m_ui->activity, describeEffort(episode), Tone::Quiet);
    m_ui->result->display(m_detail);
    if (m_isToSeek) {
        m_isToSeek = false;
        m_ui->dialogue->seek(m_sought);
        m_ui->result->seek(m_sought);
    }
    emit displayed();
}

void EpisodeView::offerRelatives()
{
    QMenu *menu = m_ui->relatives->menu();
    menu->clear();
    for (const Relative &relative : std::as_const(m_detail.relatives))
        menu->addAction(
            describe(relative).replace('&', "&&"), this,
            [this, id = m_detail.episode.id, other = relative.episodeId] { emit pairWanted(id, other); });
}

void EpisodeView::showScores()
{
    m_ui->result->showScores();
}

void EpisodeView::addHeaderWidget(QWidget *widget)
{
    m_ui->titleRow->insertWidget(m_ui->titleRow->indexOf(m_ui->relatives), widget);
}

void EpisodeView::scrollWith(EpisodeView *other)
{
    if (m_partner)
        m_partner->m_partner = nullptr;
    m_partner = other;
    if (other)
        other->m_partner = this;
}

void EpisodeView::editNote(const QString &key, int turn)
{
    const auto stored = std::ranges::find(std::as_const(m_detail.notes), key, &Note::key);
    const Note note = stored == m_detail.notes.cend()
                          ? Note{.attemptId = m_detail.episode.attemptId.value_or(0), .turn = turn}
                          : *stored;
    const std::optional<Note> edited = askForNote(this, note);
    if (!edited)
        return;
    m_session->perform(
        this,
        [edited = *edited](Workspace &workspace) {
            return workspace.write([&](Database &database) { return storeNote(database, edited); });
        },
        [this, text = edited->text](const Result<void> &done) {
            if (!done)
                inform(this, tr("Note"),
                       tr("The note was not stored. %1\n\n%2").arg(done.error().message, text));
        });
}

void EpisodeView::showRequest(qsizetype eventIndex)
{
    using Shown = std::pair<SentRequest, QString>;
    m_session->ask<Shown>(
        m_requestQuestion,
        [detail = m_detail, eventIndex](const Workspace &, Database &database) -> Result<Shown> {
            const SentRequest sent = DWB_TRY(sentRequest(database, detail, eventIndex));
            return Shown(sent, QString::fromUtf8(QJsonDocument::fromJson(sent.body).toJson()));
        },
        [this](const Result<Shown> &shown) {
            if (shown)
                showText(this, tr("Request"),
                         tr("%1 It is indented here, and copied as it was sent.").arg(describe(shown->first)),
                         shown->second, "json", QString::fromUtf8(shown->first.body));
            else
                inform(this, tr("Request"), shown.error().message);
        });
}

void EpisodeView::askToExport()
{
    // The view may move on while the dialog is open.
    const EpisodeDetail asked = m_detail;
    if (const std::optional<EpisodeExport> wanted = askHowToExport(this, asked))
        exportTo(asked, *wanted);
}

void EpisodeView::exportTo(const EpisodeDetail &detail, const EpisodeExport &wanted)
{
    m_session->ask<QStringList>(
        m_exportQuestion,
        [detail, wanted](const Workspace &, Database &) { return exportEpisode(detail, wanted); },
        [this, path = wanted.path](const Result<QStringList> &warnings) {
            if (warnings)
                setNotices(m_ui->trouble, QStringList{tr("Saved %1.").arg(path)} + *warnings,
                           warnings->isEmpty() ? Tone::Good : Tone::Warning);
            else
                inform(this, tr("Export Episode"), warnings.error().message);
        });
}

} // namespace dwb
