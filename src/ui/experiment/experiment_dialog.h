#pragma once

#include "analysis/forecast.h"
#include "core/acp_program.h"
#include "store/experiments.h"
#include "ui/session/session.h"

#include <QDialog>

#include <optional>

namespace dwb {

class Launcher;

namespace Ui {
class ExperimentDialog;
}

// A form for an experiment file. It plans as the user types, and closes once the experiment runs.
class ExperimentDialog : public QDialog
{
    Q_OBJECT

public:
    ExperimentDialog(Session &session, Launcher &launcher, QWidget *parent);
    ~ExperimentDialog() override;

    // A new experiment with the models of the latest one. No suite means that one's suite.
    void propose(const QString &suite = {}, const QStringList &tasks = {});
    void load(const Experiment &experiment);
    // The same under a name that is free.
    void loadCopy(const Experiment &experiment);
    void openFile(const QString &path);
    void saveFile(const QString &path);

signals:
    void started(qint64 experimentId);

private:
    struct Choices
    {
        QList<Suite> suites;
        QStringList agents;
    };

    void fill(const Choices &choices);
    void connectButtons();
    std::optional<ClusterSettings> chosenCluster() const;
    Result<Experiment> experiment() const;
    void replan();
    void showPlan(const Plan &plan, const Forecast &forecast);
    void showProblem(const QString &problem);
    void editPrompts();
    void editOwnAgents();
    void listAgents(const QStringList &ticked);
    void check();
    void start();

    std::unique_ptr<Ui::ExperimentDialog> m_ui;
    Session &m_session;
    Launcher &m_launcher;
    Question m_loadQuestion;
    Question m_planQuestion;
    Experiment m_loaded; // Also holds the settings that the form does not show.
    std::optional<Plan> m_plan;
    bool m_isLoading = true;
};

// Blocks until the user has answered, and gives nothing after Cancel.
std::optional<QMap<QString, AcpProgram>> askForOwnAgents(QWidget *parent,
                                                         const QMap<QString, AcpProgram> &programs);

std::optional<ClusterSettings> askForCluster(QWidget *parent, ClusterSettings cluster);

} // namespace dwb
