#pragma once

#include "store/workspace.h"
#include "ui/kit/background_job.h"

#include <QDialog>

namespace dwb {

namespace Ui {
class SettingsDialog;
}

// Each change is kept at once.
class SettingsDialog : public QDialog
{
    Q_OBJECT

public:
    SettingsDialog(std::shared_ptr<Workspace> workspace, QWidget *parent);
    ~SettingsDialog() override;

private:
    void measureCache();
    void cleanUp();
    void showModels();
    void removeModel();

    std::unique_ptr<Ui::SettingsDialog> m_ui;
    std::shared_ptr<Workspace> m_workspace;
    BackgroundJob m_measuring;
};

} // namespace dwb
