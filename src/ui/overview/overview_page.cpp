#include "ui/overview/overview_page.h"

#include "analysis/contrasts.h"
#include "reading/factor_names.h"
#include "reading/status.h"
#include "ui/kit/widgets.h"
#include "ui/session/launcher.h"
#include "ui_overview_page.h"

#include <QGuiApplication>

namespace dwb {
namespace {

std::pair<QString, Tone> chipOfExperiment(const ExperimentOverview &overview)
{
    const ExperimentRecord &record = overview.record;
    if (record.id == 0)
        return {QString(), Tone::Quiet};
    if (overview.isRunning && record.instruction == Instruction::Pause)
        return {OverviewPage::tr("Pausing"), Tone::Warning};
    if (overview.isRunning && record.instruction == Instruction::Cancel)
        return {OverviewPage::tr("Cancelling"), Tone::Warning};
    if (overview.isRunning)
        return {OverviewPage::tr("Running"), Tone::Active};
    if (record.isSubmitted)
        return {OverviewPage::tr("On the cluster"), Tone::Active};
    if (!overview.isUnfinished())
        return record.isImported ? std::pair(OverviewPage::tr("Imported"), Tone::Quiet)
                                 : std::pair(OverviewPage::tr("Finished"), Tone::Good);
    if (record.stopReason.kind == StopReason::Kind::Cancelled)
        return {OverviewPage::tr("Cancelled"), Tone::Quiet};
    if (record.stopReason.kind == StopReason::Kind::Errors
        || record.stopReason.kind == StopReason::Kind::Unscored)
        return {OverviewPage::tr("Incomplete"), Tone::Warning};
    return {OverviewPage::tr("Paused"), Tone::Warning};
}

// The tile has room for a few words. A stop that nobody asked for is told in full. Errors that
// stopped nothing are told under Health.
QString unaskedStopOf(const ExperimentOverview &overview)
{
    using Reason = StopReason::Kind;
    const StopReason &reason = overview.record.stopReason;
    const bool tileSaysAll =
        reason.note.isEmpty()
        && QList{Reason::Paused, Reason::Cancelled, Reason::Budget, Reason::Errors}.contains(reason.kind);
    return overview.isRunning || !overview.isUnfinished() || tileSaysAll ? QString()
                                                                         : whyItHasStopped(overview);
}

} // namespace

OverviewPage::OverviewPage(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::OverviewPage>())
{
    m_ui->setupUi(this);
    m_ui->notice->hide();
    connectControls();
    connectViews();
}

OverviewPage::~OverviewPage() = default;

void OverviewPage::connectControls()
{
    const RunControls *controls = m_ui->controls;
    connect(m_ui->newExperiment, &QPushButton::clicked, this, &OverviewPage::newExperimentRequested);
    connect(m_ui->experiments, &QComboBox::activated, this,
            [this] { showExperiment(m_ui->experiments->currentData().toLongLong()); });
    connect(m_ui->showAll, &QPushButton::clicked, this, &OverviewPage::showEverything);
    connect(controls, &RunControls::editRequested, this, &OverviewPage::editRequested);
    connect(controls, &RunControls::duplicateRequested, this, &OverviewPage::duplicateRequested);
    connect(controls, &RunControls::filesRequested, this, &OverviewPage::filesRequested);
    connect(controls, &RunControls::folderRequested, this, &OverviewPage::folderRequested);
    connect(controls, &RunControls::exportRequested, this, &OverviewPage::exportRequested);
    connect(controls, &RunControls::failed, this, &OverviewPage::complain);
    connect(controls, &RunControls::launched, this, [this](qint64 id, const QStringList &notes) {
        if (id != overview().record.id) {
            selectExperiment(id, notes);
            return;
        }
        m_complaint.clear();
        m_news = notes;
        m_query.refresh();
    });
    // The selection knows runs by their names, and has no archived ones.
    connect(controls, &RunControls::runsChanged, this, [this] { showExperiment(overview().record.id); });
}

void OverviewPage::connectViews()
{
    for (const LinkedTile *tile : {m_ui->progress, m_ui->spend, m_ui->leader, m_ui->needs})
        connect(tile, &LinkedTile::episodesWanted, this, &OverviewPage::episodesWanted);
    connect(m_ui->spend, &StatTile::linkClicked, m_ui->controls, &RunControls::adjust);
    connect(m_ui->needs, &StatTile::linkClicked, this, &OverviewPage::meetNeed);
    connect(m_ui->condition, &QComboBox::activated, this, &OverviewPage::showResults);
    connect(m_ui->rates, &RateView::episodesWanted, this, &OverviewPage::episodesWanted);
    connect(m_ui->rates, &QTableWidget::currentCellChanged, this, [this](int row) {
        // Scrolling under a pressed mouse would take the cell away from its click.
        if (m_ui->rates->hasFocus() && QGuiApplication::mouseButtons() == Qt::NoButton)
            scrollTo(m_ui->rates->viewport(), {0, m_ui->rates->rowViewportPosition(row)});
    });
    connect(m_ui->feed, &FeedList::episodeWanted, this, &OverviewPage::episodeWanted);

    const RunDetails *details = m_ui->details;
    connect(details, &RunDetails::episodeWanted, this, &OverviewPage::episodeWanted);
    connect(details, &RunDetails::episodesWanted, this, &OverviewPage::episodesWanted);
    connect(details, &RunDetails::scoringRequested, m_ui->controls, &RunControls::score);
    connect(details, &RunDetails::failed, this, &OverviewPage::complain);
    connect(details, &RunDetails::currentRunChanged, this,
            [this] { m_ui->controls->setCurrentRun(m_ui->details->currentRun()); });
    connect(details, &RunDetails::viewWanted, this,
            [this](const QPoint &point) { scrollTo(m_ui->details, point); });
}

void OverviewPage::attach(Session &session, Launcher &launcher)
{
    m_session = &session;
    m_ui->controls->attach(session, launcher, m_query);
    m_ui->details->attach(session);
    m_ui->feed->attach(session);
    m_query.attach(session, this, [this] { load(); });
    connect(&session, &Session::selectionChanged, &m_query, &LiveQuery::restart);
    connect(&launcher, &Launcher::stopped, this, [this](const QString &name, const QString &reason) {
        // The workspace may be what failed, and then the reason is not in it.
        if (name == overview().record.name)
            m_lastStopReason = reason;
        m_query.refresh();
    });
}

void OverviewPage::showExperiment(qint64 id)
{
    selectExperiment(id, {});
}

void OverviewPage::showImport(const RunImport &import)
{
    const qint64 runId = import.runIds.value(0);
    m_session->ask<Run>(
        m_importQuestion, [runId](const Workspace &, Database &database) { return loadRun(database, runId); },
        [this, import, runId](const Result<Run> &run) {
            m_wantedRunId = runId;
            selectExperiment(run ? run->experimentId : overview().record.id,
                             QStringList{describe(import)} + import.warnings);
        });
}

void OverviewPage::selectExperiment(qint64 id, const QStringList &news)
{
    m_session->ask<QList<Run>>(
        m_runsQuestion, [id](const Workspace &, Database &database) { return listRuns(database, id); },
        [this, id, news](const Result<QList<Run>> &runs) {
            if (!runs) {
                complain(runs.error());
                return;
            }
            QStringList names;
            for (const Run &run : *runs) {
                if (!run.isArchived)
                    names << run.name;
            }
            SharedSelection selection = m_session->selection();
            // An experiment that is gone leaves the choice to the workspace again.
            selection.runs = runs->isEmpty() ? std::nullopt : std::optional(names);
            m_preferredId = id;
            m_complaint.clear();
            m_lastStopReason.clear();
            m_news = news;
            m_session->select(selection);
            m_query.restart();
        });
}

void OverviewPage::showEverything()
{
    m_session->select({.runs = m_session->selection().runs});
    showExperiment(overview().record.id);
}

QString OverviewPage::currentRunName() const
{
    return m_ui->details->currentRun().name;
}

void OverviewPage::load()
{
    m_query.ask<OverviewSnapshot>(
        [selection = m_session->selection(), id = m_preferredId,
         known = m_snapshot](const Workspace &workspace, Database &database) {
            return loadOverviewSnapshot(workspace, database, selection, id, *known);
        },
        [this](const Result<OverviewSnapshot> &snapshot) {
            if (snapshot)
                display(*snapshot);
            else
                complain(snapshot.error());
        });
}

void OverviewPage::display(const OverviewSnapshot &snapshot)
{
    const ExperimentOverview &next = snapshot.overview;
    // What was said of one experiment, or before it went on, holds no longer.
    if (next.record.id != m_preferredId)
        m_news.clear();
    if (next.record.id != overview().record.id || (next.isRunning && !overview().isRunning)) {
        m_complaint.clear();
        m_lastStopReason.clear();
    }
    m_snapshot = std::make_shared<OverviewSnapshot>(snapshot);
    m_preferredId = overview().record.id;

    showHeader();
    showNotice();
    offerConditions();
    showResults();
    m_ui->progress->setContent(snapshot.progressTile);
    m_ui->spend->setContent(snapshot.spendTile);
    m_ui->leader->setContent(snapshot.leaderTile);
    m_ui->needs->setContent(snapshot.needsTile);
    m_ui->details->display(m_snapshot);
    if (m_wantedRunId != 0 && snapshot.labels.contains(m_wantedRunId))
        m_ui->details->setCurrentRun(std::exchange(m_wantedRunId, 0));

    const QString whenIdle = next.record.isImported ? tr("A few episodes") : tr("Latest episodes");
    m_ui->feedHeader->setTitle(next.isRunning ? tr("Now") : whenIdle);
    m_ui->feed->display(next, snapshot.feed,
                        next.runs.size() > 1 ? snapshot.labels : QHash<qint64, QString>());
    m_ui->feedCard->setVisible(next.isRunning || !snapshot.feed.isEmpty());
    m_ui->activity->setText(next.isRunning ? next.record.activity.split('\n').join("; ") : QString());
    // The feed says more of episodes that are under way. This line is for set-up, downloads and queues.
    const bool hasActive = !next.idsWhere(&Episode::isActive).isEmpty();
    m_ui->activityRow->setHidden(m_ui->activity->text().isEmpty() || (hasActive && !next.record.isSubmitted));
    // This comes last, since each part that appears in a visible page has the window laid out anew.
    m_ui->states->setCurrentWidget(snapshot.experiments.isEmpty() ? m_ui->emptyState : m_ui->experimentState);
}

void OverviewPage::showHeader()
{
    QList<std::pair<QString, QVariant>> experiments;
    for (const ExperimentRecord &record : m_snapshot->experiments)
        experiments.emplaceFront(record.name, record.id);
    setChoices(m_ui->experiments, experiments);
    m_ui->experiments->setCurrentIndex(m_ui->experiments->findData(overview().record.id));
    m_ui->experiments->updateGeometry();
    const auto [state, tone] = chipOfExperiment(overview());
    m_ui->state->display(state, tone);
    m_ui->design->setText(m_snapshot->design);
    m_ui->controls->display(overview(), m_snapshot->labels);
}

void OverviewPage::offerConditions()
{
    QList<std::pair<QString, QVariant>> choices;
    for (const ShownResults &results : m_snapshot->results) {
        const QString &level = results.condition;
        choices.emplaceBack(level.isEmpty() ? tr("All conditions") : levelTitle(conditionFactor, level),
                            level);
    }
    QComboBox *picker = m_ui->condition;
    const bool wasOffered = picker->count() > 1;
    offer(picker, choices);
    if (!wasOffered)
        picker->setCurrentIndex(std::max(0, picker->findData(QString(nameOf(Condition::Dialogue)))));
    picker->setVisible(choices.size() > 1);
}

void OverviewPage::showResults()
{
    const OverviewSnapshot &snapshot = *m_snapshot;
    const ShownResults results = snapshot.resultsUnder(m_ui->condition->currentData().toString());
    const bool holdsAtEveryLook = snapshot.isInterim || snapshot.isStopped;
    m_ui->ratesHeader->setTitle(holdsAtEveryLook ? tr("Resolved so far") : tr("Resolved"));
    QString basis = tr("With 95% intervals");
    if (snapshot.isInterim)
        basis = tr("Interim · intervals are wider while a run is unfinished");
    else if (snapshot.isStopped)
        basis = tr("A run that stopped early does not have the suite's rate");
    if (snapshot.isOfConversations)
        m_ui->ratesHeader->setTitle(tr("Where the agent asks, and where it is corrected"));
    if (results.rates.rows.isEmpty())
        basis = snapshot.leftOut.isEmpty() ? tr("All its runs are archived") : QString();
    m_ui->basis->setText(basis);
    m_ui->leftOut->setText(snapshot.leftOut);
    m_ui->leftOutRow->setHidden(snapshot.leftOut.isEmpty());
    m_ui->rates->display(results.rates);
    m_ui->details->setStrips(results.strips);
}

void OverviewPage::showNotice()
{
    QStringList problems{m_complaint, unaskedStopOf(overview())};
    if (m_lastStopReason != overview().record.stopReason.text() && !overview().isRunning)
        problems << m_lastStopReason;
    problems.removeAll(QString());
    problems.removeDuplicates();
    const bool isGoodNews = problems.isEmpty() && m_news.size() == 1 && !overview().isRunning;
    setNotices(m_ui->notice, problems + m_news, isGoodNews ? Tone::Good : Tone::Warning);
}

void OverviewPage::scrollTo(const QWidget *widget, const QPoint &point)
{
    m_ui->results->ensureVisible(0, widget->mapTo(m_ui->results->widget(), point).y(), 0, scaled(64));
}

void OverviewPage::meetNeed()
{
    RunControls *controls = m_ui->controls;
    switch (m_snapshot->firstNeed.remedy) {
    case Need::Remedy::None:
        break;
    case Need::Remedy::Answer:
        emit answerWanted();
        break;
    case Need::Remedy::Retry:
        controls->retry();
        break;
    case Need::Remedy::Adjust:
        controls->adjust();
        break;
    case Need::Remedy::Resume:
        controls->resume();
        break;
    case Need::Remedy::Grade:
        controls->gradePatches();
        break;
    case Need::Remedy::Score:
        controls->score();
        break;
    case Need::Remedy::ReadWarnings:
        m_ui->details->showHealth();
        break;
    }
}

void OverviewPage::complain(const Error &error)
{
    m_complaint = error.message;
    m_ui->states->setCurrentWidget(m_ui->experimentState);
    showNotice();
}

} // namespace dwb
