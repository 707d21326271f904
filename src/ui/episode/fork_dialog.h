#pragma once

#include "experiments/forks.h"
#include "ui/session/session.h"

#include <QDialog>

namespace dwb {

class Launcher;

namespace Ui {
class ForkDialog;
}

// How to go on from one turn of an episode. It closes once the fork runs.
class ForkDialog : public QDialog
{
    Q_OBJECT

public:
    ForkDialog(Session &session, Launcher &launcher, const EpisodeDetail &episode, int turn, QWidget *parent);
    ~ForkDialog() override;

signals:
    void started(qint64 experimentId);

private:
    void replan();
    void start();

    std::unique_ptr<Ui::ForkDialog> m_ui;
    Session &m_session;
    Launcher &m_launcher;
    ForkRequest m_request;
    Plan m_plan;
    Question m_modelsQuestion;
    Question m_planQuestion;
};

} // namespace dwb
