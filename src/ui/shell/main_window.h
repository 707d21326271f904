#pragma once

#include "core/report.h"
#include "reading/queries.h"
#include "ui/exchange/run_importer.h"
#include "ui/session/launcher.h"
#include "ui/session/session.h"
#include "ui/tasks/task_importer.h"
#include "ui/welcome/quick_start.h"

#include <QMainWindow>
#include <QString>

namespace dwb {

class ExperimentDialog;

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
    void showPage(QWidget *page);
    void connectWorkspaces();
    void connectImports();
    void connectWelcome();
    void connectComparing();
    void connectInterventions();
    void showExperiment(qint64 id);
    void remedy(Remedy remedy, const ExperimentOverview &overview);
    void editExperiment(const Experiment &experiment);
    ExperimentDialog *openExperimentDialog();

    std::unique_ptr<Ui::MainWindow> m_ui;
    Session m_session;
    Launcher m_launcher;
    TaskImporter m_taskImporter;
    RunImporter m_runImporter;
    QuickStart m_quickStart;
};

void showAbout(QWidget *parent, const QString &workspacePath);

} // namespace dwb
