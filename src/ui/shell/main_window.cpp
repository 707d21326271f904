#include "ui/shell/main_window.h"

#include "experiments/proposals.h"
#include "ui/endpoints/endpoints_dialog.h"
#include "ui/episode/episode_view.h"
#include "ui/episode/fork_dialog.h"
#include "ui/exchange/drop_importer.h"
#include "ui/exchange/export_dialog.h"
#include "ui/experiment/preflight_dialog.h"
#include "ui/kit/remembered_layout.h"
#include "ui/kit/widgets.h"
#include "ui/prompts/prompts_dialog.h"
#include "ui/scoring/score_dialog.h"
#include "ui/shell/settings_dialog.h"
#include "ui/shell/workspace_windows.h"
#include "ui/tasks/facts_dialog.h"
#include "ui/tasks/message_review_dialog.h"
#include "ui/tasks/mining_dialog.h"
#include "ui/welcome/local_model_dialog.h"
#include "ui/welcome/welcome_pane.h"
#include "ui_main_window.h"
#include "upkeep/example.h"

#include <QCloseEvent>
#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>

namespace dwb {

MainWindow::MainWindow(const std::shared_ptr<Workspace> &workspace)
    : m_ui(std::make_unique<Ui::MainWindow>()), m_session(workspace), m_launcher(workspace),
      m_taskImporter(m_session, this), m_runImporter(workspace, this),
      m_quickStart(m_session, m_launcher, this)
{
    m_ui->setupUi(this);
    m_session.setParent(this);
    setWindowTitle(QFileInfo(workspace->path()).fileName());
    setWindowFilePath(workspace->path());
    m_ui->overviewPage->attach(m_session, m_launcher);
    m_ui->tasksPage->attach(m_session, m_ui->tasksMenu);
    m_ui->episodesPage->attach(m_session);
    m_ui->labelPage->attach(m_session);
    m_ui->experimentPage->attach(m_session, m_launcher);
    connectWorkspaces();
    connectDialogs();
    connectExperiments();
    connectEpisodes();
    connectImports();
    connectComparing();
    connectScans();
    connectWorth();
    connectInterventions();
    connectWelcome();
    connectNavigation();
    showPage(m_ui->overviewPage);
    restoreLayout(*this);

    if (isExample(workspace->path()))
        becomeExample();
}

MainWindow::~MainWindow()
{
    // They use the session and the launcher, which go before a window's children do.
    qDeleteAll(findChildren<QDialog *>(Qt::FindDirectChildrenOnly));
    hide();
    delete takeCentralWidget();
}

void MainWindow::showEpisode(qint64 runId, qint64 episodeId)
{
    m_ui->episodesPage->showEpisode(runId, episodeId);
    showPage(m_ui->episodesPage);
}

void MainWindow::showEpisodes(const QList<qint64> &episodeIds, const QString &phrase)
{
    m_ui->episodesPage->showEpisodes(episodeIds, phrase);
    showPage(m_ui->episodesPage);
}

void MainWindow::showTask(const QString &suite, const QString &taskId)
{
    m_ui->tasksPage->showTask(suite, taskId);
    showPage(m_ui->tasksPage);
}

void MainWindow::editExperiment(const Experiment &experiment)
{
    showExperimentPage()->load(experiment);
}

void MainWindow::connectDialogs()
{
    connect(m_ui->editPrompts, &QAction::triggered, this,
            [this] { PromptsDialog(m_session.workspace()->promptFolder(), this).exec(); });
    connect(m_ui->editEndpoints, &QAction::triggered, this, [this] { EndpointsDialog(this).exec(); });
    connect(m_ui->editSettings, &QAction::triggered, this,
            [this] { SettingsDialog(m_session.workspace(), this).exec(); });
    connect(m_ui->about, &QAction::triggered, this, [this] { showAbout(this, windowFilePath()); });
    connect(m_ui->checkSoftware, &QAction::triggered, this, [this] { PreflightDialog(this).exec(); });
    connect(m_ui->quit, &QAction::triggered, this, &QApplication::closeAllWindows);
}

void MainWindow::connectExperiments()
{
    connect(m_ui->newExperiment, &QAction::triggered, this, [this] { showExperimentPage()->propose(); });
    connect(m_ui->overviewPage, &OverviewPage::newExperimentRequested, m_ui->newExperiment,
            &QAction::trigger);
    connect(m_ui->answerPage, &AnswerPage::experimentWanted, m_ui->newExperiment, &QAction::trigger);
    connect(m_ui->overviewPage, &OverviewPage::editRequested, this, &MainWindow::editExperiment);
    connect(m_ui->overviewPage, &OverviewPage::duplicateRequested, this,
            [this](const Experiment &experiment) { showExperimentPage()->loadCopy(experiment); });
    connect(m_ui->tasksPage, &TasksPage::runRequested, this,
            [this](const QString &suite, const QStringList &tasks) {
                showExperimentPage()->propose(suite, tasks);
            });
    connect(m_ui->experimentPage, &ExperimentPage::started, this, &MainWindow::showExperiment);
    connect(m_ui->experimentPage, &ExperimentPage::cancelled, m_ui->showOverview, &QAction::trigger);
    connect(m_ui->overviewPage, &OverviewPage::answerWanted, m_ui->showAnswer, &QAction::trigger);
}

// Every number and mark leads to its episodes.
void MainWindow::connectEpisodes()
{
    connect(m_ui->overviewPage, &OverviewPage::episodeWanted, this, &MainWindow::showEpisode);
    connect(m_ui->overviewPage, &OverviewPage::episodesWanted, this, &MainWindow::showEpisodes);
    connect(m_ui->comparePage, &ComparePage::episodesWanted, this, &MainWindow::showEpisodes);
    connect(m_ui->tasksPage, &TasksPage::episodeWanted, this, &MainWindow::showEpisode);
    connect(m_ui->episodesPage, &EpisodesPage::runsWanted, m_ui->showOverview, &QAction::trigger);
}

void MainWindow::connectWorkspaces()
{
    connect(&m_session, &Session::displaced, this,
            [this](const QString &message) { announce(this, tr("Nothing more can be stored"), message); });
    connect(m_ui->openExample, &QAction::triggered, this, showExample);
    connect(m_ui->newWorkspace, &QAction::triggered, this, [this] { askForNewWorkspace(this); });
    connect(m_ui->openWorkspace, &QAction::triggered, this, [this] { askForWorkspace(this); });
    connect(m_ui->fileMenu, &QMenu::aboutToShow, this,
            [this] { listRecentWorkspaces(*m_ui->recentMenu, windowFilePath()); });
}

void MainWindow::connectWelcome()
{
    connect(m_ui->runLocalModel, &QAction::triggered, this, [this] {
        auto *dialog = new LocalModelDialog(m_session, m_launcher, this);
        connect(dialog, &LocalModelDialog::started, this, &MainWindow::showExperiment);
        openOnce(dialog);
    });
    connect(&m_quickStart, &QuickStart::started, this, &MainWindow::showExperiment);
    connect(&m_quickStart, &QuickStart::failed, this,
            [this](const Error &error) { inform(this, tr("Calibration"), error.message); });

    const auto *welcome = findChild<WelcomePane *>();
    connect(welcome, &WelcomePane::localModelWanted, m_ui->runLocalModel, &QAction::trigger);
    connect(welcome, &WelcomePane::exampleWanted, m_ui->openExample, &QAction::trigger);
    connect(welcome, &WelcomePane::calibrationWanted, this,
            [this] { m_quickStart.start(starterCalibration()); });
    connect(welcome, &WelcomePane::experimentWanted, m_ui->newExperiment, &QAction::trigger);
    connect(welcome, &WelcomePane::benchmarkWanted, this,
            [this] { m_taskImporter.download(knownDataSets().first().source); });
    connect(welcome, &WelcomePane::filesWanted, m_ui->importFiles, &QAction::trigger);
    connect(welcome, &WelcomePane::folderWanted, m_ui->importFolder, &QAction::trigger);
    connect(welcome, &WelcomePane::publishedWanted, m_ui->showCompare, &QAction::trigger);
}

void MainWindow::connectComparing()
{
    m_ui->comparePage->attach(m_session);
    m_ui->paperPage->attach(m_session);
    connect(m_ui->comparePage, &ComparePage::remedyWanted, this, &MainWindow::remedy);
    connect(m_ui->comparePage, &ComparePage::saved, this, [this](const QString &name) {
        m_ui->paperPage->showExhibit(name);
        showPage(m_ui->paperPage);
    });
    connect(m_ui->paperPage, &PaperPage::compareWanted, this, [this](const std::optional<Exhibit> &exhibit) {
        if (exhibit)
            m_ui->comparePage->edit(*exhibit);
        showPage(m_ui->comparePage);
    });
}

void MainWindow::connectInterventions()
{
    m_ui->answerPage->attach(m_session, m_launcher);
    connect(m_ui->answerPage, &AnswerPage::countChanged, this,
            [this](int waiting) { m_ui->sidebar->setCount(m_ui->showAnswer, waiting); });
    connect(m_ui->tasksPage, &TasksPage::preparationRequested, this, [this](const TasksInView &tasks) {
        auto *dialog = new PrepareDialog(m_session, m_launcher, tasks, this);
        connect(dialog, &PrepareDialog::episodeWanted, this, &MainWindow::showEpisode);
        openOnce(dialog);
    });
    connect(m_ui->tasksPage, &TasksPage::factsRequested, this,
            [this](const QString &suite, const QString &taskId) {
                openOnce(new FactsDialog(m_session, suite, taskId, this));
            });
    for (const EpisodeView *view : findChildren<EpisodeView *>()) {
        connect(view, &EpisodeView::forkWanted, this, [this](const EpisodeDetail &episode, int turn) {
            auto *dialog = new ForkDialog(m_session, m_launcher, episode, turn, this);
            connect(dialog, &ForkDialog::started, this, &MainWindow::showExperiment);
            openOnce(dialog);
        });
        connect(view, &EpisodeView::pairWanted, this, [this](qint64 episodeId, qint64 besideId) {
            m_ui->episodesPage->showPair(episodeId, besideId);
            showPage(m_ui->episodesPage);
        });
    }
}

void MainWindow::showExperiment(qint64 id)
{
    showPage(m_ui->overviewPage);
    m_ui->overviewPage->showExperiment(id);
}

void MainWindow::remedy(Remedy remedy, const ExperimentOverview &overview, qint64 runId)
{
    if (remedy == Remedy::Score) {
        openOnce(new ScoreDialog(m_session, m_launcher, overview, this));
    } else if (remedy == Remedy::RunBaselines) {
        Experiment experiment = overview.definition;
        for (const Condition condition : allOf<Condition>()) {
            if (!experiment.conditions.contains(condition))
                experiment.conditions << condition;
        }
        editExperiment(experiment);
    } else if (remedy == Remedy::GradeTurns) {
        gradeEveryTurn(overview);
    } else if (remedy == Remedy::MeasureWorth) {
        probe(overview, {ProbeKind::Worth, runId});
    } else if (remedy == Remedy::KnockOutFacts) {
        probe(overview, {ProbeKind::KnockOut, runId});
    } else if (remedy == Remedy::SetPrices) {
        m_ui->editEndpoints->trigger();
    } else if (remedy == Remedy::NewExperiment) {
        m_ui->newExperiment->trigger();
    } else if (remedy == Remedy::Import) {
        m_ui->importFolder->trigger();
    } else if (remedy == Remedy::AddTasks) {
        showPage(m_ui->tasksPage);
    } else {
        showExperiment(overview.record.id);
    }
}

void MainWindow::connectImports()
{
    new DropImporter(this, m_taskImporter, m_runImporter);
    for (const KnownDataSet &known : knownDataSets()) {
        auto *action = new QAction(tr("Download %1").arg(known.title), this);
        m_ui->tasksMenu->insertAction(m_ui->downloadTasks, action);
        connect(action, &QAction::triggered, this, [this, known] { m_taskImporter.download(known.source); });
    }
    connect(m_ui->downloadTasks, &QAction::triggered, this, [this] { m_taskImporter.download(); });
    connect(m_ui->importTasks, &QAction::triggered, this, [this] { m_taskImporter.chooseFile(); });
    connect(m_ui->importTaskFolder, &QAction::triggered, &m_taskImporter, &TaskImporter::chooseFolder);
    connect(m_ui->attachMessages, &QAction::triggered, this, [this] { m_taskImporter.chooseFile(true); });
    connect(m_ui->addOwnTask, &QAction::triggered, &m_taskImporter, &TaskImporter::addOwnTask);
    connect(m_ui->tasksPage, &TasksPage::suiteShown, &m_taskImporter, &TaskImporter::setCurrentSuite);
    connect(m_ui->mineTasks, &QAction::triggered, this, [this] {
        auto *dialog = new MiningDialog(m_session, this);
        connect(dialog, &MiningDialog::stored, &m_taskImporter, &TaskImporter::stored);
        connect(dialog, &MiningDialog::reviewRequested, m_ui->tasksPage, &TasksPage::reviewRequested);
        openOnce(dialog);
    });
    connect(m_ui->tasksPage, &TasksPage::reviewRequested, this, [this](const QString &suite) {
        auto *dialog = new MessageReviewDialog(m_session, suite, this);
        connect(dialog, &MessageReviewDialog::applied, m_ui->tasksPage, &TasksPage::showImport);
        openOnce(dialog);
    });
    connect(&m_taskImporter, &TaskImporter::stored, this, [this](const TaskImport &import) {
        showPage(m_ui->tasksPage);
        m_ui->tasksPage->showImport(import);
    });

    connect(m_ui->importFiles, &QAction::triggered, this, [this] { m_runImporter.chooseFiles(); });
    connect(m_ui->importFolder, &QAction::triggered, this, [this] { m_runImporter.chooseFolder(); });
    connect(m_ui->overviewPage, &OverviewPage::filesRequested, &m_runImporter, &RunImporter::chooseFiles);
    connect(m_ui->overviewPage, &OverviewPage::folderRequested, &m_runImporter, &RunImporter::chooseFolder);
    connect(&m_runImporter, &RunImporter::imported, this, [this](const RunImport &import) {
        showPage(m_ui->overviewPage);
        m_ui->overviewPage->showImport(import);
    });
    connect(m_ui->overviewPage, &OverviewPage::exportRequested, m_ui->exportAny, &QAction::trigger);
    connect(m_ui->exportAny, &QAction::triggered, this, [this] {
        // The Overview has a current run, and the other pages the selected ones.
        const QString current = m_ui->overviewPage->currentRunName();
        const bool takesCurrent = m_ui->overviewPage->isVisible() && !current.isEmpty();
        openOnce(new ExportDialog(m_session,
                                  takesCurrent ? std::optional(QStringList{current}) : std::nullopt, this));
    });
}

ExperimentPage *MainWindow::showExperimentPage()
{
    // What is designed from the example is run in the user's own workspace.
    MainWindow *own = isExample(windowFilePath()) ? showOwnWorkspace() : nullptr;
    MainWindow *window = own == nullptr ? this : own;
    window->showPage(window->m_ui->experimentPage);
    return window->m_ui->experimentPage;
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    rememberGeometry(*this);
    if (!m_ui->experimentPage->mayClose()) {
        event->ignore();
        showPage(m_ui->experimentPage);
        return;
    }
    if (!m_launcher.isBusy())
        return;
    QMessageBox box(QMessageBox::Question, tr("Quit"),
                    tr("An experiment is running. It can go on in the background, where this window will "
                       "find it again, or pause once its steps under way have ended."),
                    QMessageBox::Cancel, this);
    QPushButton *keep = box.addButton(tr("&Keep running"), QMessageBox::AcceptRole);
    const QPushButton *pause = box.addButton(tr("&Pause and quit"), QMessageBox::DestructiveRole);
    box.setDefaultButton(keep);
    box.exec();
    if (box.clickedButton() == pause) {
        m_launcher.pauseAll();
    } else if (box.clickedButton() != keep) {
        event->ignore();
    } else if (const Result<void> handedOver = m_launcher.handOverAll(); !handedOver) {
        event->ignore();
        inform(this, tr("Quit"), handedOver.error().message);
    }
}

} // namespace dwb
