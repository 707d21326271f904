#pragma once

#include "core/plan.h"
#include "store/workspace.h"

#include <QWidget>

namespace dwb {

namespace Ui {
class StartStep;
}

// An experiment's name, its design in a few lines, and the preflight.
class StartStep : public QWidget
{
    Q_OBJECT

public:
    explicit StartStep(QWidget *parent = nullptr);
    ~StartStep() override;

    void load(const Experiment &experiment);
    void saveTo(Experiment &experiment) const;
    // Findings about another experiment are dropped.
    void describe(const Experiment &experiment);
    // The plan that Check would try, if there is one.
    void offerCheck(const std::shared_ptr<Workspace> &workspace, const std::optional<Plan> &plan);
    void dropFindings();

signals:
    void edited();
    void saveWanted();

private:
    void checkOrStop();
    void showButton();

    std::unique_ptr<Ui::StartStep> m_ui;
    std::shared_ptr<Workspace> m_workspace;
    std::optional<Plan> m_plan;
    Experiment m_described;
};

// Each in a few words, as under a step's title.
QString describeTasksOf(const Experiment &experiment);
QString describeBudgetOf(const Experiment &experiment);

} // namespace dwb
