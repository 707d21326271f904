#include "ui/main_window.h"

#include "core/application.h"
#include "formats/runs/run_files.h"
#include "ui/endpoints/endpoints_dialog.h"
#include "ui/exchange/export_dialog.h"
#include "ui/experiment/experiment_dialog.h"
#include "ui/progress_dialog.h"
#include "ui/prompts/prompts_dialog.h"
#include "ui/widgets.h"
#include "ui_main_window.h"

#include <QCloseEvent>
#include <QFileInfo>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>

namespace dwb {
namespace {

enum Page { Runs, Tasks };

QStringList localPathsIn(const QMimeData &dragged)
{
    QStringList paths;
    for (const QUrl &url : dragged.urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

} // namespace

MainWindow::MainWindow(const std::shared_ptr<Workspace> &workspace)
    : m_ui(std::make_unique<Ui::MainWindow>()), m_session(workspace), m_launcher(workspace),
      m_taskImporter(m_session, this), m_runImporter(workspace, this)
{
    m_ui->setupUi(this);
    setWindowTitle(QFileInfo(workspace->path()).fileName());
    for (int row = 0; row < m_ui->navigation->count(); ++row) {
        m_ui->navigation->item(row)->setSizeHint({0, 2 * fontMetrics().height() + 6});
        m_ui->navigation->item(row)->setTextAlignment(Qt::Alignment(Qt::AlignCenter));
    }
    connect(m_ui->navigation, &QListWidget::currentRowChanged, m_ui->pages, &QStackedWidget::setCurrentIndex);
    m_ui->navigation->setCurrentRow(Runs);
    m_ui->runsPage->attach(m_session, m_launcher);
    m_ui->tasksPage->attach(m_session, m_ui->tasksMenu);
    connectImports();

    connect(m_ui->showRuns, &QAction::triggered, this, [this] { m_ui->navigation->setCurrentRow(Runs); });
    connect(m_ui->showTasks, &QAction::triggered, this, [this] { m_ui->navigation->setCurrentRow(Tasks); });
    connect(m_ui->newExperiment, &QAction::triggered, this, [this] { openExperimentDialog()->propose(); });
    connect(m_ui->editPrompts, &QAction::triggered, this,
            [this] { PromptsDialog(m_session.workspace()->promptFolder(), this).exec(); });
    connect(m_ui->editEndpoints, &QAction::triggered, this, [this] { EndpointsDialog(this).exec(); });
    connect(m_ui->about, &QAction::triggered, this, &MainWindow::showAbout);
    connect(m_ui->quit, &QAction::triggered, this, &QWidget::close);
    connect(m_ui->runsPage, &RunsPage::newExperimentRequested, m_ui->newExperiment, &QAction::trigger);
    connect(m_ui->runsPage, &RunsPage::editRequested, this, [this](const Experiment &experiment) {
        ExperimentDialog *dialog = openExperimentDialog();
        dialog->setWindowTitle(tr("Edit or Extend Experiment"));
        dialog->load(experiment);
    });
    connect(m_ui->runsPage, &RunsPage::duplicateRequested, this,
            [this](const Experiment &experiment) { openExperimentDialog()->loadCopy(experiment); });
    connect(m_ui->tasksPage, &TasksPage::runRequested, this,
            [this](const QString &suite, const QStringList &tasks) {
                openExperimentDialog()->propose(suite, tasks);
            });
}

MainWindow::~MainWindow()
{
    // They use the session and the launcher, which go before a window's children do.
    qDeleteAll(findChildren<QDialog *>(Qt::FindDirectChildrenOnly));
}

void MainWindow::connectImports()
{
    setAcceptDrops(true);
    for (const KnownDataSet &known : knownDataSets()) {
        auto *action = new QAction(tr("Download %1").arg(known.title), this);
        m_ui->tasksMenu->insertAction(m_ui->downloadTasks, action);
        connect(action, &QAction::triggered, this, [this, known] { m_taskImporter.download(known.source); });
    }
    connect(m_ui->downloadTasks, &QAction::triggered, this, [this] { m_taskImporter.download(); });
    connect(m_ui->importTasks, &QAction::triggered, this, [this] { m_taskImporter.chooseFile(); });
    connect(m_ui->attachMessages, &QAction::triggered, this, [this] { m_taskImporter.chooseFile(true); });
    connect(m_ui->addOwnTask, &QAction::triggered, &m_taskImporter, &TaskImporter::addOwnTask);
    connect(m_ui->tasksPage, &TasksPage::suiteShown, &m_taskImporter, &TaskImporter::setCurrentSuite);
    connect(&m_taskImporter, &TaskImporter::stored, this, [this](const TaskImport &import) {
        m_ui->navigation->setCurrentRow(Tasks);
        m_ui->tasksPage->showImport(import);
    });

    connect(m_ui->importFiles, &QAction::triggered, this, [this] { m_runImporter.chooseFiles(); });
    connect(m_ui->importFolder, &QAction::triggered, this, [this] { m_runImporter.chooseFolder(); });
    connect(m_ui->runsPage, &RunsPage::filesRequested, &m_runImporter, &RunImporter::chooseFiles);
    connect(m_ui->runsPage, &RunsPage::folderRequested, &m_runImporter, &RunImporter::chooseFolder);
    connect(&m_runImporter, &RunImporter::imported, this, [this](const RunImport &import) {
        m_ui->navigation->setCurrentRow(Runs);
        m_ui->runsPage->showImport(import);
    });
    connect(m_ui->runsPage, &RunsPage::exportRequested, m_ui->exportAny, &QAction::trigger);
    connect(m_ui->exportAny, &QAction::triggered, this, [this] {
        const QString current = m_ui->runsPage->currentRunName();
        auto *dialog =
            new ExportDialog(m_session, current.isEmpty() ? QStringList() : QStringList{current}, this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
    });
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (!localPathsIn(*event->mimeData()).isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent *event)
{
    // A move would have the file manager delete them.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    using Sorted = std::pair<QStringList, QStringList>;
    ProgressDialog::run<Sorted>(
        this, tr("Looking at the Files"),
        [paths = localPathsIn(*event->mimeData())](const Watcher &, const Cancellation &) {
            Sorted sorted;
            for (const QString &path : paths)
                (contentOf(path) == Content::Tasks ? sorted.first : sorted.second) << path;
            return sorted;
        },
        [this](const Result<Sorted> &sorted) {
            const auto &[tasks, runs] = *sorted;
            if (!runs.isEmpty())
                m_runImporter.import(runs);
            if (tasks.size() == 1)
                m_taskImporter.readFile(tasks.first());
            else if (tasks.size() > 1)
                inform(this, tr("Import Tasks"),
                       tr("Drop files of tasks one at a time, so that each can be previewed."));
        });
}

ExperimentDialog *MainWindow::openExperimentDialog()
{
    auto *dialog = new ExperimentDialog(m_session, m_launcher, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &ExperimentDialog::started, this, [this](qint64 id) {
        m_ui->navigation->setCurrentRow(Runs);
        m_ui->runsPage->showExperiment(id);
    });
    dialog->open();
    return dialog;
}

void MainWindow::showAbout()
{
    inform(this, tr("About Dialogue Workbench"),
           tr("Dialogue Workbench %1, free software under the GPL, version 3 or later.\n\n"
              "It runs Dialogue-SWEBench (King and Flanigan, 2026). Its prompts are reconstructions, not the "
              "authors' own, so its numbers are not comparable with the paper's.\n\nWorkspace: %2")
               .arg(programVersion(), m_session.workspace()->path()));
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    if (!m_launcher.isBusy())
        return;
    QMessageBox box(QMessageBox::Question, tr("Quit"),
                    tr("An experiment is running. It can go on in the background, where this window will "
                       "find it again, or pause once its steps under way have ended."),
                    QMessageBox::Cancel, this);
    QPushButton *keep = box.addButton(tr("&Keep Running"), QMessageBox::AcceptRole);
    const QPushButton *pause = box.addButton(tr("&Pause and Quit"), QMessageBox::DestructiveRole);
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
