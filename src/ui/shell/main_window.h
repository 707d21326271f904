#pragma once

#include "core/report.h"
#include "experiments/probing.h"
#include "reading/queries.h"
#include "ui/exchange/run_importer.h"
#include "ui/session/launcher.h"
#include "ui/session/session.h"
#include "ui/tasks/task_importer.h"
#include "ui/welcome/quick_start.h"

#include <QMainWindow>
#include <QString>

namespace dwb {

class CommandPalette;
class ExperimentPage;
class ManualWindow;

namespace Ui {
class MainWindow;
}

class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    explicit MainWindow(const std::shared_ptr<Workspace> &workspace);
    ~MainWindow() override;

protected:
    void closeEvent(QCloseEvent *event) override;

private:
    // This is in main_window_example.cpp.
    void becomeExample();

    // This is in main_window_scans.cpp.
    void connectScans();

    // These are in main_window_navigation.cpp.
    void connectNavigation();
    void showPage(QWidget *page);
    ManualWindow *openManual();
    void openPalette();
    void addPlaces(CommandPalette *palette);

    void connectWorkspaces();
    void connectDialogs();
    void connectExperiments();
    void connectEpisodes();
    void connectImports();
    void connectWelcome();
    void connectComparing();
    void connectInterventions();
    void showExperiment(qint64 id);
    void showEpisode(qint64 runId, qint64 episodeId);
    void showEpisodes(const QList<qint64> &episodeIds, const QString &phrase);
    void showTask(const QString &suite, const QString &taskId);
    void connectWorth();
    void remedy(Remedy remedy, const ExperimentOverview &overview, qint64 runId);
    void probe(const ExperimentOverview &experiment, const ProbeRequest &request);
    void gradeEveryTurn(const ExperimentOverview &experiment);
    void editExperiment(const Experiment &experiment);
    ExperimentPage *showExperimentPage();

    std::unique_ptr<Ui::MainWindow> m_ui;
    Session m_session;
    Launcher m_launcher;
    TaskImporter m_taskImporter;
    RunImporter m_runImporter;
    QuickStart m_quickStart;
    QHash<QWidget *, QAction *> m_pageActions;
    Question m_placesQuestion;
    Question m_openingQuestion;
    Question m_worthQuestion;
};

void showAbout(QWidget *parent, const QString &workspacePath);

} // namespace dwb
