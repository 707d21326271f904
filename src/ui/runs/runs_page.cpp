#include "ui/runs/runs_page.h"

#include "analysis/asking.h"
#include "base/text.h"
#include "reading/run_labels.h"
#include "reading/status.h"
#include "reading/wording.h"
#include "reports/kinds.h"
#include "ui/runs/run_tables.h"
#include "ui/session/launcher.h"
#include "ui_runs_page.h"

namespace dwb {
namespace {

constexpr QLatin1String spotlightKey("\nspotlight");

Chart chartOf(const ExperimentOverview &overview)
{
    QList<StudiedRun> studiedRuns;
    for (const RunOverview &run : overview.runs)
        studiedRuns.append({run.run, run.episodes});
    Chart chart = difficultyChart(studyOf(studiedRuns)).chart;
    // The table beside it is its legend.
    for (Series &series : chart.series)
        series.label.clear();
    return chart;
}

} // namespace

RunsPage::RunsPage(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::RunsPage>())
{
    m_ui->setupUi(this);
    m_runs = new TableModel(m_ui->runs, runColumns(), 0);
    m_episodes = new TableModel(m_ui->episodes, episodeColumns(), 0);
    m_endings = new TableModel(m_ui->endings, endingColumns(), 0);
    m_asking = new TableModel(m_ui->asking, askingColumns(), 0);
    m_ui->dumpSize->setValue(usualDumpSize);
    connect(m_ui->dumpSize, &QSpinBox::valueChanged, this, &RunsPage::showEpisodes);
    for (QTreeView *view : {m_ui->runs, m_ui->episodes})
        view->setTextElideMode(Qt::ElideMiddle);
    m_ui->rows->setSizes({1000, 1800});
    m_ui->results->setSizes({1250, 1000});
    m_ui->reading->setSizes({1000, 2700});
    m_ui->notice->hide();

    connect(m_ui->newExperiment, &QPushButton::clicked, this, &RunsPage::newExperimentRequested);
    connect(m_ui->controls, &RunControls::editRequested, this, &RunsPage::editRequested);
    connect(m_ui->controls, &RunControls::duplicateRequested, this, &RunsPage::duplicateRequested);
    connect(m_ui->controls, &RunControls::launched, this, [this](qint64 id, const QStringList &notes) {
        showExperiment(id);
        m_news = notes;
    });
    connect(m_ui->controls, &RunControls::filesRequested, this, &RunsPage::filesRequested);
    connect(m_ui->controls, &RunControls::folderRequested, this, &RunsPage::folderRequested);
    connect(m_ui->controls, &RunControls::exportRequested, this, &RunsPage::exportRequested);
    connect(m_ui->controls, &RunControls::failed, this, &RunsPage::complain);
    connect(m_ui->experiments, &QComboBox::currentIndexChanged, this,
            [this] { showExperiment(m_ui->experiments->currentData().toLongLong()); });
    const auto follow = [this] {
        followActivity();
        showEpisodes();
    };
    connect(m_ui->follow, &QCheckBox::clicked, this, follow);
    connect(&m_lingering, &QTimer::timeout, this, follow);
    m_lingering.setSingleShot(true);

    const auto showPick = [this] {
        m_ui->follow->setChecked(false);
        showEpisodes();
    };
    connect(m_runs, &TableModel::picked, this, showPick);
    connect(m_episodes, &TableModel::picked, this, showPick);
    connect(m_ui->selection, &QComboBox::activated, this, showPick);
    connect(m_ui->grid, &TaskGrid::episodePicked, this, [this, showPick](qint64 runId, qint64 episodeId) {
        showEpisode(runId, episodeId);
        showPick();
    });
    connect(m_ui->episodes, &QTreeView::activated, this, [this] {
        emit episodeWanted(m_runs->currentKey().toLongLong(), m_episodes->currentKey().toLongLong());
    });
    connect(m_endings, &TableModel::picked, this, &RunsPage::showEnding);
    connect(m_ui->endings, &QTreeView::clicked, this, &RunsPage::showEnding);
    connect(m_ui->chart, &ChartView::markChosen, this, [this, showPick](const Mark &mark) {
        const Episode *episode = findEpisode(mark.episodeIds.first());
        m_runs->select(episode->runId);
        m_ui->selection->setCurrentIndex(
            m_ui->selection->findData(difficultyGroup(episode->difficulty, Grouping::MergeHardest)));
        showPick();
    });
}

RunsPage::~RunsPage() = default;

void RunsPage::attach(Session &session, Launcher &launcher)
{
    m_session = &session;
    m_launcher = &launcher;
    m_ui->controls->attach(session, launcher);
    m_ui->episode->attach(session, EpisodeView::Layout::Compact);
    for (ScoresPane *pane : {m_ui->scores, m_ui->simulator}) {
        pane->attach(session,
                     pane == m_ui->scores ? ScoresPane::Subject::Agent : ScoresPane::Subject::Simulator);
        connect(pane, &ScoresPane::scoringRequested, m_ui->controls, &RunControls::score);
        connect(pane, &ScoresPane::failed, this, &RunsPage::complain);
        connect(pane, &ScoresPane::episodesRequested, this, &RunsPage::showOnly);
    }
    m_query.attach(session, this, [this] { load(); });
    connect(&launcher, &Launcher::stopped, this, [this](const QString &name, const QString &reason) {
        // The workspace may be what failed, and then the reason is not in it.
        if (name == m_overview.record.name && !reason.isEmpty())
            m_complaint = reason;
        m_query.refresh();
    });
}

void RunsPage::showExperiment(qint64 id)
{
    m_wantedId = id;
    m_lingering.stop();
    m_complaint.clear();
    m_news.clear();
    m_ui->follow->setChecked(true);
    m_ui->selection->setCurrentIndex(0);
    m_query.restart();
}

void RunsPage::showImport(const RunImport &import)
{
    const qint64 runId = import.runIds.value(0);
    m_session->ask<Run>(
        m_importQuestion, [runId](const Workspace &, Database &database) { return loadRun(database, runId); },
        [this, import](const Result<Run> &run) {
            showExperiment(run ? run->experimentId : 0);
            m_wantedRunId = import.runIds.value(0);
            m_news = QStringList{describe(import)} + import.warnings;
            m_ui->views->setCurrentIndex(m_ui->views->indexOf(m_ui->chart));
        });
}

QString RunsPage::currentRunName() const
{
    const RunOverview *run = currentRun();
    return run != nullptr ? run->run.name : QString();
}

const RunOverview *RunsPage::currentRun() const
{
    const auto found = std::ranges::find(m_overview.runs, m_runs->currentKey().toLongLong(),
                                         [](const RunOverview &run) { return run.run.id; });
    return found == m_overview.runs.end() ? nullptr : &*found;
}

void RunsPage::load()
{
    m_query.ask<Snapshot>(
        [wantedId = m_wantedId](const Workspace &workspace, Database &database) -> Result<Snapshot> {
            Snapshot snapshot{.experiments = DWB_TRY(listExperiments(database))};
            if (snapshot.experiments.isEmpty())
                return snapshot;
            const auto wanted = std::ranges::find(snapshot.experiments, wantedId, &ExperimentRecord::id);
            snapshot.overview = DWB_TRY(
                loadOverview(workspace, database,
                             wanted == snapshot.experiments.end() ? snapshot.experiments.last() : *wanted));
            snapshot.chart = chartOf(snapshot.overview);
            snapshot.endings = groupEndings(snapshot.overview.episodes());
            return snapshot;
        },
        [this](const Result<Snapshot> &snapshot) {
            if (snapshot)
                display(*snapshot);
            else
                complain(snapshot.error());
        });
}

void RunsPage::display(const Snapshot &snapshot)
{
    m_ui->states->setCurrentWidget(snapshot.experiments.isEmpty() ? m_ui->emptyState : m_ui->experimentState);
    if (snapshot.overview.isRunning && !m_overview.isRunning)
        m_complaint.clear();
    m_overview = snapshot.overview;
    m_wantedId = m_overview.record.id;
    m_hasRepeats =
        std::ranges::any_of(m_overview.episodes(), [](const Episode &episode) { return episode.repeat > 1; });

    QList<std::pair<QString, QVariant>> experiments;
    for (const ExperimentRecord &record : snapshot.experiments)
        experiments.emplaceFront(record.name, record.id);
    setChoices(m_ui->experiments, experiments);
    const QSignalBlocker blocker(m_ui->experiments);
    m_ui->experiments->setCurrentIndex(m_ui->experiments->findData(m_wantedId));

    QList<std::pair<QString, QVariant>> groups{{tr("All episodes"), QString()}};
    for (const Category &group : QList(snapshot.chart.panels.value(0).x.categories))
        groups.emplaceBack(group.label, group.label);
    m_endingGroups = snapshot.endings;
    for (const EndingGroup &group : snapshot.endings)
        groups.emplaceBack(excerpt(describe(group), 60), group.key);
    if (!m_spotlight.isEmpty())
        groups.emplaceBack(m_spotlightTitle, spotlightKey);
    setChoices(m_ui->selection, groups);

    showHeader();
    m_runs->setTitle(scoresColumn, scoresHeading(scalesOfRuns(m_overview.runs)));
    m_runs->setRows(runRows(m_overview));
    m_ui->runs->setColumnHidden(timeLeftColumn, m_ui->timeLeft->text().isEmpty());
    m_ui->runs->setColumnHidden(scoresColumn,
                                std::ranges::none_of(m_overview.runs, [](const RunOverview &run) {
                                    return !run.summary.meanScores.isEmpty();
                                }));
    m_ui->runs->setColumnHidden(userCostColumn, m_overview.record.isImported);
    if (m_wantedRunId != 0)
        m_runs->select(std::exchange(m_wantedRunId, 0));
    m_ui->grid->setRuns(runLabels(m_overview.plainRuns()), m_overview.runs);
    m_ui->chart->setChart(snapshot.chart);
    followActivity();
    showEpisodes();
}

void RunsPage::showHeader()
{
    const RunSummary all = m_overview.total();
    const bool onlyScores = all.awaitingScoring > 0 && all.done + all.awaitingScoring == all.planned
                            && all.awaitingRegrading == 0;
    m_ui->progress->setRange(
        0, std::max(1, onlyScores ? all.scored + all.awaitingScoring : all.planned - all.skipped));
    m_ui->progress->setFormat(onlyScores ? tr("%v of %m scored") : tr("%v of %m graded"));
    m_ui->progress->setValue(onlyScores ? all.scored : all.rate.graded);
    m_ui->spend->setText(describeSpend(m_overview));
    m_ui->spend->setToolTip(tr("Agents: %1\nSimulated user: %2\nJudges: %3")
                                .arg(describe(all.agentSpend, all.active),
                                     describe(all.userSpend, all.active), describe(all.judgeSpend)));
    m_ui->timeLeft->setText(describeTimeLeft(m_overview));
    m_ui->timeLeft->setHidden(m_ui->timeLeft->text().isEmpty());
    m_ui->controls->display(m_overview);
    m_ui->follow->setVisible(m_overview.isRunning);

    QStringList notices = m_news + noticesOf(m_overview);
    if (!m_complaint.isEmpty() && !notices.contains(m_complaint))
        notices.prepend(m_complaint);
    const bool isRoutine =
        m_overview.isRunning && m_complaint.isEmpty() && m_overview.failedCalibration.isEmpty();
    const bool isGoodNews = notices.size() == 1 && notices == m_news && !m_overview.isRunning;
    setNotices(m_ui->notice, notices, isGoodNews ? Tone::Good : isRoutine ? Tone::Active : Tone::Warning);
}

const Episode *RunsPage::findEpisode(qint64 id) const
{
    for (const RunOverview &run : m_overview.runs) {
        if (const auto found = std::ranges::find(run.episodes, id, &Episode::id); found != run.episodes.end())
            return &*found;
    }
    return nullptr;
}

void RunsPage::followActivity()
{
    const Episode *shown = findEpisode(m_episodes->currentKey().toLongLong());
    const bool isActive = shown != nullptr && shown->isActive();
    if (shown != nullptr && shown->resolved && shown->id == m_watchedEpisode)
        m_lingering.start(std::chrono::seconds(3));
    m_watchedEpisode = isActive ? shown->id : 0;
    if (!m_ui->follow->isChecked() || isActive || m_lingering.isActive())
        return;
    for (const RunOverview &run : std::as_const(m_overview.runs)) {
        if (const auto active = std::ranges::find_if(run.episodes, &Episode::isActive);
            active != run.episodes.end()) {
            showEpisode(run.run.id, active->id);
            m_watchedEpisode = active->id;
            return;
        }
    }
}

void RunsPage::showEpisode(qint64 runId, qint64 episodeId)
{
    m_runs->select(runId);
    m_ui->selection->setCurrentIndex(0);
    for (const RunOverview &run : std::as_const(m_overview.runs)) {
        if (run.run.id == runId)
            m_episodes->setRows(episodeRows(run.episodes, m_hasRepeats));
    }
    m_episodes->select(episodeId);
}

// Stays on the current run if it has such an ending.
void RunsPage::showEnding()
{
    m_ui->follow->setChecked(false);
    m_ui->selection->setCurrentIndex(m_ui->selection->findData(m_endings->currentKey()));
    QList<qint64> runIds;
    for (const Episode &episode : m_overview.episodes()) {
        if (isSelected(episode))
            runIds << episode.runId;
    }
    if (!runIds.isEmpty() && !runIds.contains(m_runs->currentKey().toLongLong()))
        m_runs->select(runIds.first());
    showEpisodes();
}

void RunsPage::showOnly(const QString &title, const QList<qint64> &episodeIds)
{
    m_spotlightTitle = title;
    m_spotlight = episodeIds;
    m_ui->follow->setChecked(false);
    m_ui->selection->removeItem(m_ui->selection->findData(spotlightKey));
    m_ui->selection->addItem(title, spotlightKey);
    m_ui->selection->setCurrentIndex(m_ui->selection->count() - 1);
    m_ui->episode->showScores();
    showEpisodes();
}

bool RunsPage::isSelected(const Episode &episode) const
{
    const QString key = m_ui->selection->currentData().toString();
    if (key == spotlightKey)
        return m_spotlight.contains(episode.id);
    if (const auto group = std::ranges::find(m_endingGroups, key, &EndingGroup::key);
        group != m_endingGroups.end())
        return group->episodeIds.contains(episode.id);
    return key.isEmpty() || difficultyGroup(episode.difficulty, Grouping::MergeHardest) == key;
}

void RunsPage::showEpisodes()
{
    const RunOverview *run = currentRun();
    QList<Episode> episodes = run != nullptr ? run->episodes : QList<Episode>();
    m_ui->controls->setCurrentRun(run != nullptr ? run->run : Run());
    for (ScoresPane *pane : {m_ui->scores, m_ui->simulator})
        pane->display(run != nullptr ? *run : RunOverview(), !m_overview.isRunning);
    if (!m_spotlight.isEmpty()
        && std::ranges::find(episodes, m_spotlight.first(), &Episode::id) == episodes.end()) {
        m_spotlight.clear();
        if (m_ui->selection->currentData() == spotlightKey)
            m_ui->selection->setCurrentIndex(0);
        m_ui->selection->removeItem(m_ui->selection->findData(spotlightKey));
    }
    m_asking->setRows(askingRows(episodes, m_overview.episodes(), m_ui->dumpSize->value()));
    m_endings->setRows(endingRows(m_endingGroups, episodes));
    episodes.removeIf([this](const Episode &episode) { return !isSelected(episode); });
    const Episode *before = findEpisode(m_episodes->currentKey().toLongLong());
    m_episodes->setRows(episodeRows(episodes, m_hasRepeats));
    // Going to another run stays on the same task, which is how runs are compared.
    for (const Episode &episode : std::as_const(episodes)) {
        if (before != nullptr && episode.taskId == before->taskId && episode.repeat == before->repeat)
            m_episodes->select(episode.id);
    }
    m_ui->grid->setCurrentEpisode(m_episodes->currentKey().toLongLong());
    m_ui->episode->showEpisode(m_episodes->currentKey().toLongLong());
}

void RunsPage::complain(const Error &error)
{
    m_complaint = error.message;
    m_ui->states->setCurrentWidget(m_ui->experimentState);
    showHeader();
}

} // namespace dwb
