#include "ui/episode/episode_view.h"

#include "base/text.h"
#include "reading/episode_export.h"
#include "reading/result_wording.h"
#include "reading/sent_request.h"
#include "store/notes.h"
#include "ui/code/code_view.h"
#include "ui/episode/episode_dialogs.h"
#include "ui/kit/widgets.h"
#include "ui_episode_view.h"

#include <QJsonDocument>
#include <QTimer>

namespace dwb {

EpisodeView::EpisodeView(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::EpisodeView>())
{
    m_ui->setupUi(this);
    m_ui->dialogue->setOffersNotes(true);
    m_ui->dialogue->setPageMargin(0);
    m_ui->content->hide();
    connect(m_ui->result, &ResultPane::roomWantedChanged, this, &EpisodeView::shareRoom);
    connect(m_ui->header, &EpisodeHeader::noteWanted, this, [this] { editNote({}, 0); });
    connect(m_ui->header, &EpisodeHeader::exportWanted, this, &EpisodeView::askToExport);
    connect(m_ui->header, &EpisodeHeader::relativeWanted, this,
            [this](qint64 other) { emit pairWanted(m_detail.episode.id, other); });
    connect(m_ui->timeline, &Timeline::picked, m_ui->dialogue, &DialogueView::pointAt);
    connect(
        m_ui->dialogue, &DialogueView::viewChanged, this,
        [this] { m_ui->timeline->setEntriesInView(m_ui->dialogue->entriesInView()); }, Qt::QueuedConnection);
    connect(m_ui->dialogue, &DialogueView::scrolled, this, &EpisodeView::leadPartner);
    connect(m_ui->dialogue, &DialogueView::requestWanted, this, &EpisodeView::showRequest);
    connect(m_ui->dialogue, &DialogueView::forkWanted, this,
            [this](int turn) { emit forkWanted(m_detail, turn); });
    connect(m_ui->dialogue, &DialogueView::worthWanted, this,
            [this](int turn) { emit worthWanted(m_detail.episode, turn); });
    // Queued, since the dialog's event loop may delete the menu that asks for it.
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
    m_ui->header->setRunHidden(layout == Layout::Compact);
    m_layout = layout;
    shareRoom();
}

void EpisodeView::resizeEvent(QResizeEvent * /*event*/)
{
    shareRoom();
}

void EpisodeView::shareRoom()
{
    // Two episodes of one task have the same issue, which alone is not worth the room of their dialogues.
    const bool isOfPair = m_layout == Layout::Stacked && m_hasDialogue;
    const bool hasResult = isOfPair ? m_ui->result->hasResults() : !m_ui->result->isEmpty();
    m_ui->result->setVisible(hasResult);
    m_ui->dialoguePane->setVisible(m_hasDialogue || !hasResult);
    const bool isStacked = m_layout == Layout::Stacked || width() < scaled(680);
    m_ui->panes->setOrientation(isStacked ? Qt::Vertical : Qt::Horizontal);
    m_ui->panes->setHandleWidth(isStacked ? space::small : space::tiny);
    // Without a patch, the pane has only text to read, and the dialogue matters more.
    const int usual = m_detail.patch ? 1300 : 750;
    const int beside = m_ui->result->wantsRoom() ? 2400 : usual;
    const int share = isStacked ? 650 : beside;
    // Only when the need changes, so that the reader's own division lasts.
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
        m_ui->content->hide();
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
            const QList<TranscriptEntry> entries = annotatedTranscriptOf(detail);
            return Reading{detail, entries, phasesOf(entries)};
        },
        [this](const Result<Reading> &reading) {
            if (!reading || reading->detail.episode.id != m_detail.episode.id)
                setNotice(m_ui->trouble, reading ? QString() : reading.error().message);
            m_ui->content->setVisible(reading.has_value());
            if (reading)
                display(*reading);
        });
}

void EpisodeView::display(const Reading &reading)
{
    const Episode &episode = reading.detail.episode;
    if (episode.id != m_detail.episode.id || episode.attemptId != m_detail.episode.attemptId
        || reading.detail.runKey != m_detail.runKey) {
        m_ui->dialogue->startOver(episode.isActive());
        m_ui->timeline->startOver();
    }
    m_detail = reading.detail;

    m_ui->header->display(m_detail);
    const QString silence =
        episode.isImported ? tr("The imported files hold no transcript of this episode.") : QString();
    m_ui->dialogue->setPlaceholderText(episode.attemptId ? silence : tr("This episode has not started."));
    m_ui->dialogue->setForkableTurns(m_detail.isForkable ? episode.turns.value_or(0) : 0);
    m_ui->dialogue->setEntries(reading.entries);
    m_ui->timeline->setPhases(reading.phases);
    m_ui->timeline->setEntriesInView(m_ui->dialogue->entriesInView());
    // While the episode runs it keeps its place, so that the dialogue does not jump.
    m_ui->timeline->setVisible(reading.phases.size() > 1 || (episode.isActive() && !episode.isImported));
    m_hasDialogue = !reading.entries.isEmpty() || !episode.isImported;
    setNotice(m_ui->stoppage,
              m_detail.verdict ? QString() : excerpt(episode.problem, ResultPane::briefProblem),
              Tone::Warning);
    showActivity();
    m_ui->result->display(m_detail);
    shareRoom();
    if (m_isToSeek) {
        m_isToSeek = false;
        m_ui->dialogue->seek(m_sought);
        m_ui->result->seek(m_sought);
    }
    emit displayed();
}

void EpisodeView::showActivity()
{
    const Episode &episode = m_detail.episode;
    // An import may hold nothing but the first message, which would look like a dialogue that is lost.
    if (!episode.isActive() && episode.isImported && episode.hasWholeDialogue() && episode.turns == 0)
        setText(m_ui->activity, tr("The agent never asked · %1").arg(describeEffort(episode)), Tone::Quiet);
    else if (!episode.isActive())
        setText(m_ui->activity, describeEffort(episode), Tone::Quiet);
    else if (episode.isImported)
        setText(m_ui->activity, tr("Running the hidden tests…"), Tone::Active);
    else
        setText(m_ui->activity, currentActivity(m_detail.events), Tone::Active);
}

void EpisodeView::setRuns(const QList<Run> &runs)
{
    m_ui->header->setRuns(runs);
}

void EpisodeView::addHeaderWidget(QWidget *widget)
{
    m_ui->header->addWidget(widget);
}

void EpisodeView::scrollWith(EpisodeView *other)
{
    if (m_partner)
        m_partner->m_partner = nullptr;
    if (other != nullptr && other->m_partner)
        other->m_partner->m_partner = nullptr;
    m_partner = other;
    if (other != nullptr)
        other->m_partner = this;
}

void EpisodeView::leadPartner()
{
    if (m_partner)
        m_partner->m_ui->dialogue->scrollToTurn(m_ui->dialogue->turnInView());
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
                inform(this, tr("Export episode"), warnings.error().message);
        });
}

} // namespace dwb
