#pragma once

#include "tasks/mining.h"
#include "ui/kit/background_job.h"
#include "ui/session/session.h"

#include <QDialog>

namespace dwb {

namespace Ui {
class MiningDialog;
}

// Leads from a repository to dialogue tasks in three steps. What a step has made is stored when it ends.
class MiningDialog : public QDialog
{
    Q_OBJECT

public:
    MiningDialog(Session &session, QWidget *parent);
    ~MiningDialog() override;

    void reject() override;

signals:
    void stored(const dwb::TaskImport &import);
    void reviewRequested(const QString &suiteName);

private:
    enum class Step { Repository, Commits, Dialogues };

    Step step() const;
    void goTo(Step wanted);
    void goOn();
    bool hasTasks() const;
    bool isTestingDue() const;
    void showSteps();
    void showButtons();
    void findCommits();
    void testCommits();
    void endTesting(const Result<Mining> &mining, const Result<TaskImport> &import);
    void stopTesting();
    void draft();
    void review();

    std::unique_ptr<Ui::MiningDialog> m_ui;
    Session &m_session;
    MiningRequest m_request; // That of the commits which are shown.
    Mining m_mining;
    std::optional<int> m_goal; // How many of them are to be accepted.
    bool m_isTesting = false;
    bool m_closesWhenStopped = false;
    BackgroundJob m_job;
};

} // namespace dwb
