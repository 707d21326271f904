#pragma once

#include "core/agent_program.h"
#include "ui/endpoints/model_roster.h"

#include <QWidget>

namespace dwb {

namespace Ui {
class AgentsStep;
}

// An experiment's models, scaffolds and conditions. The roster keeps the models.
class AgentsStep : public QWidget
{
    Q_OBJECT

public:
    explicit AgentsStep(QWidget *parent = nullptr);
    ~AgentsStep() override;

    void attach(ModelRoster &roster, const QString &promptFolder);
    void load(const Experiment &experiment);
    void saveTo(Experiment &experiment) const;
    // Reads the workspace's scaffolds again, and keeps the ticks.
    void refresh();

signals:
    void edited();

private:
    void listScaffolds(const QStringList &ticked);
    void editOwnAgents();

    std::unique_ptr<Ui::AgentsStep> m_ui;
    const ModelRoster *m_roster = nullptr;
    QString m_promptFolder;
    QStringList m_loadedAgents; // Prompt files among them are known nowhere else.
    QMap<QString, AgentProgram> m_programs;
};

// As the steps call them.
QString scaffoldTitle(const QString &agent);
QString conditionTitle(Condition condition);

} // namespace dwb
