#pragma once

#include "core/finding.h"
#include "store/experiments.h"
#include "store/workspace.h"
#include "ui/kit/background_job.h"

#include <QDialog>

namespace dwb {

namespace Ui {
class PreflightDialog;
}

// Runs the preflight as it opens, and lists each finding as it comes. Closing it cancels the rest.
class PreflightDialog : public QDialog
{
    Q_OBJECT

public:
    PreflightDialog(const std::shared_ptr<Workspace> &workspace, const Plan &plan, QWidget *parent);
    // Checks the software that the workbench needs.
    explicit PreflightDialog(QWidget *parent);
    ~PreflightDialog() override;

private:
    using Checks =
        std::function<void(const std::function<void(const Finding &)> &report, const Cancellation &)>;
    PreflightDialog(const Checks &checks, const QString &allIsWell, QWidget *parent);

    void add(const Finding &finding);
    void conclude(const QString &allIsWell);

    std::unique_ptr<Ui::PreflightDialog> m_ui;
    QList<Finding> m_findings;
    BackgroundJob m_job;
};

} // namespace dwb
