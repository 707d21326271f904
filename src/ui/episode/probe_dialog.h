#pragma once

#include "experiments/probing.h"
#include "reading/queries.h"
#include "ui/session/live_query.h"

#include <QDialog>

namespace dwb {

class Launcher;

namespace Ui {
class ProbeDialog;
}

// Forecasts, starts and follows the probes of a run. They show on no other page, so it stays open until
// they have ended or paused.
class ProbeDialog : public QDialog
{
    Q_OBJECT

public:
    // It offers the experiment's runs, and opens on what the request says.
    ProbeDialog(Session &session, Launcher &launcher, ExperimentOverview experiment, ProbeRequest request,
                QWidget *parent);
    ~ProbeDialog() override;

    void reject() override;

signals:
    void resultsWanted();

private:
    void offerRuns();
    void offerTasks();
    void replan();
    void start();
    void follow();
    void showProgress(const ExperimentOverview &probes);
    void setRunning(bool isRunning);

    std::unique_ptr<Ui::ProbeDialog> m_ui;
    Session &m_session;
    Launcher &m_launcher;
    ExperimentOverview m_experiment;
    ProbeRequest m_request;
    Plan m_plan;
    bool m_isRunning = false;
    QString m_stopReason; // Of the probes that it last started, until the choices change.
    Question m_planQuestion;
    LiveQuery m_progressQuery;
};

} // namespace dwb
