#include "ui/experiment/experiment_page.h"

#include "experiments/drafts.h"
#include "ui/session/launcher.h"
#include "ui_experiment_page.h"

namespace dwb {

void ExperimentPage::takeEdit()
{
    m_isEdited = true;
    replan();
}

void ExperimentPage::dropPlan()
{
    m_plan.reset();
    m_planQuestion.withdraw();
    m_ui->start->setEnabled(false);
    m_ui->steps->offerCheck(m_plan);
}

void ExperimentPage::replan()
{
    dropPlan();
    if (m_origin == Origin::None || m_isLoading || (!isEditingFile() && m_ui->steps->isLoading()))
        return;
    const Result<Experiment> typed = draft();
    if (typed && (typed->agents.isEmpty() || typed->conditions.isEmpty())) {
        m_ui->summary->showProblem(tr("Tick at least one scaffold and one condition."), Tone::Quiet);
        return;
    }
    if (!typed) {
        showProblem(typed.error().message);
        return;
    }
    // A file may leave it to the planner which endpoint plays the agent.
    const bool needsModel = lacksModel(*typed) && (!isEditingFile() || typed->endpoints.isEmpty());
    m_session->ask<PlannedDraft>(
        m_planQuestion,
        [wanted = needsModel ? withPlaceholderModel(*typed) : *typed](const Workspace &workspace,
                                                                      Database &database) {
            return planDraft(workspace, database, wanted);
        },
        [this, needsModel](const Result<PlannedDraft> &planned) {
            if (!planned)
                showProblem(planned.error().message);
            else if (needsModel)
                m_ui->summary->showForEachModel(planned->plan);
            else
                showPlan(planned->plan, planned->outlook);
        });
}

void ExperimentPage::showPlan(const Plan &plan, const Outlook &outlook)
{
    m_plan = plan;
    m_ui->summary->showPlan(plan, outlook);
    m_ui->steps->offerCheck(m_plan);
    if (!plan.storedDefinition)
        m_ui->start->setText(tr("&Start"));
    else
        m_ui->start->setText(plan.episodeCount() > plan.storedEpisodes ? tr("E&xtend") : tr("Re&sume"));
    m_ui->start->setEnabled(true);
}

void ExperimentPage::showProblem(const QString &problem)
{
    // What a proposal lacks is no mistake of the user's.
    const bool isAdvice = m_origin == Origin::Proposal && !m_isEdited;
    m_ui->summary->showProblem(problem, isAdvice ? Tone::Quiet : Tone::Bad);
}

void ExperimentPage::start()
{
    if (!m_plan)
        return;
    const Plan plan = *m_plan;
    setEnabled(false);
    // A question that the launcher asks would be disabled along with this page, if it were its child.
    m_launcher->launch(plan, window(), [page = QPointer(this)](const Result<qint64> &id) {
        if (page)
            page->concludeStart(id);
    });
}

void ExperimentPage::concludeStart(const Result<qint64> &id)
{
    setEnabled(true);
    if (!id) {
        m_ui->summary->showNotice(id.error().message, Tone::Bad);
        return;
    }
    reset(Origin::None);
    emit started(*id);
}

} // namespace dwb
