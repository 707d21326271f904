#include "ui/experiment/user_step.h"

#include "core/user_axes.h"
#include "experiments/drafts.h"
#include "ui_user_step.h"

namespace dwb {

QString describeUserOf(const Experiment &experiment)
{
    if (!needsUser(experiment))
        return UserStep::tr("No user is needed");
    if (!experiment.person.isEmpty())
        return UserStep::tr("%1 answers").arg(experiment.person);
    if (const QStringList models = userModelsOf(experiment); !models.isEmpty())
        return models.join(", ");
    return UserStep::tr("The first agent’s model");
}

QString describeJudgeOf(const Experiment &experiment)
{
    return experiment.judge.model.isEmpty() ? UserStep::tr("None. Dialogues can be scored later.")
                                            : experiment.judge.model;
}

UserStep::UserStep(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::UserStep>())
{
    m_ui->setupUi(this);
    m_ui->moreUser->unfolds(m_ui->variedUser);
    connect(m_ui->userEditor, &UserEditor::edited, this, &UserStep::edited);
    for (const QCheckBox *box : {m_ui->selfRevision, m_ui->judgeTurns, m_ui->judgeAudit, m_ui->judgeFacts})
        connect(box, &QCheckBox::toggled, this, &UserStep::edited);
}

UserStep::~UserStep() = default;

void UserStep::attach(ModelRoster &roster)
{
    m_ui->otherModels->attach(roster, ModelParts::UserAndJudge);
}

void UserStep::load(const Experiment &experiment)
{
    m_ui->selfRevision->setChecked(experiment.selfRevision);
    m_ui->judgeTurns->setChecked(experiment.judge.readsTurns);
    m_ui->judgeAudit->setChecked(experiment.judge.audits);
    m_ui->judgeFacts->setChecked(experiment.judge.tracesFacts);
    m_ui->userEditor->load(experiment);
    m_ui->moreUser->setChecked(!experiment.userSettings.isEmpty() || !experiment.person.isEmpty());
}

void UserStep::saveTo(Experiment &experiment) const
{
    experiment.selfRevision = m_ui->selfRevision->isChecked();
    experiment.judge.readsTurns = m_ui->judgeTurns->isChecked();
    experiment.judge.audits = m_ui->judgeAudit->isChecked();
    experiment.judge.tracesFacts = m_ui->judgeFacts->isChecked();
    m_ui->userEditor->saveTo(experiment);
}

void UserStep::describe(const Experiment &experiment)
{
    m_ui->userHeader->setSubtitle(describeUserOf(experiment));
    m_ui->judgeHeader->setSubtitle(describeJudgeOf(experiment));
    for (QCheckBox *box : {m_ui->judgeTurns, m_ui->judgeAudit, m_ui->judgeFacts})
        box->setVisible(!experiment.judge.model.isEmpty());
}

} // namespace dwb
