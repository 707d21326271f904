#pragma once

#include "experiments/score_planning.h"
#include "reading/queries.h"
#include "ui/session/session.h"

#include <QDialog>

namespace dwb {

class Launcher;

namespace Ui {
class ScoreDialog;
}

// Sets a judge to work on some of an experiment's runs.
class ScoreDialog : public QDialog
{
    Q_OBJECT

public:
    ScoreDialog(Session &session, Launcher &launcher, ExperimentOverview overview, QWidget *parent);
    ~ScoreDialog() override;

signals:
    void started(qint64 experimentId);

private:
    Result<ScoringRequest> request() const;
    void replan();
    void calibrate();
    void start();

    std::unique_ptr<Ui::ScoreDialog> m_ui;
    Session &m_session;
    Launcher &m_launcher;
    ExperimentOverview m_overview;
    Plan m_plan;
    Question m_judgesQuestion;
    Question m_planQuestion;
};

} // namespace dwb
