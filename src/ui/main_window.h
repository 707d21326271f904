#pragma once

#include "ui/exchange/run_importer.h"
#include "ui/launcher.h"
#include "ui/session.h"
#include "ui/tasks/task_importer.h"

#include <QMainWindow>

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
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void connectImports();
    ExperimentDialog *openExperimentDialog();
    void showAbout();

    std::unique_ptr<Ui::MainWindow> m_ui;
    Session m_session;
    Launcher m_launcher;
    TaskImporter m_taskImporter;
    RunImporter m_runImporter;
};

} // namespace dwb
