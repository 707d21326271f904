#pragma once

#include "experiments/outlook.h"
#include "ui/kit/card.h"
#include "ui/kit/tokens.h"

namespace dwb {

namespace Ui {
class PlanSummary;
}

// What a draft would run, cost and be able to show.
class PlanSummary : public Card
{
    Q_OBJECT

public:
    explicit PlanSummary(QWidget *parent = nullptr);
    ~PlanSummary() override;

    void showPlan(const Plan &plan, const Outlook &outlook);
    // For a draft without a model, planned with a placeholder for one.
    void showForEachModel(const Plan &plan);
    // In the place of the figures.
    void showProblem(const QString &problem, Tone tone);
    // Beside the figures.
    void showNotice(const QString &notice, Tone tone);
    // No title hides it.
    void showTemplate(const QString &title, const QString &purpose);

private:
    void showSize(const Plan &plan, bool hasModels);
    void showCost(const Plan &plan, const Outlook &outlook);
    void showBudget(const Plan &plan, const Outlook &outlook);

    std::unique_ptr<Ui::PlanSummary> m_ui;
};

} // namespace dwb
