#include "ui/scoring/score_dialog.h"

#include "experiments/judge_trial.h"
#include "formats/experiment/prompt_folder.h"
#include "reading/status.h"
#include "store/judges.h"
#include "ui/exchange/run_choices.h"
#include "ui/kit/number_field.h"
#include "ui/kit/progress_dialog.h"
#include "ui/kit/widgets.h"
#include "ui/prompts/prompts_dialog.h"
#include "ui/session/launcher.h"
#include "ui_score_dialog.h"

namespace dwb {

ScoreDialog::ScoreDialog(Session &session, Launcher &launcher, ExperimentOverview overview, QWidget *parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::ScoreDialog>()), m_session(session), m_launcher(launcher),
      m_overview(std::move(overview))
{
    m_ui->setupUi(this);
    const QList<CheckList::Choice> choices = choicesOfDialogues(m_overview.runs);
    QStringList ticked;
    qint64 judgeId = 0;
    for (const RunOverview &run : std::as_const(m_overview.runs)) {
        if (std::ranges::count(choices, run.run.name, &CheckList::Choice::name) == 0)
            continue;
        ticked << run.run.name;
        judgeId = std::max(judgeId, run.run.judgeId);
    }
    const Experiment &definition = m_overview.definition;
    m_ui->runs->setChoices(choices, ticked);
    m_ui->turns->setChecked(definition.judge.readsTurns);
    m_ui->audit->setChecked(definition.judge.audits);
    m_ui->facts->setChecked(definition.judge.tracesFacts);
    m_ui->retry->setVisible(m_overview.total().missingScores > 0);
    m_ui->workers->setValue(definition.workers);
    m_ui->edition->setMaximum(latestRubricEdition);
    m_ui->edition->setValue(definition.judge.rubrics.value_or(latestRubricEdition));
    m_ui->budget->setText(numberText(definition.limits.totalUsd));
    m_ui->spend->setText(m_overview.record.isImported && m_overview.total().judgeSpend == Spend()
                             ? QString()
                             : describeSpend(m_overview));
    m_ui->start->setEnabled(false);

    connect(m_ui->runs, &CheckList::ticksChanged, this, &ScoreDialog::replan);
    connect(m_ui->judge, &EndpointPicker::changed, this, &ScoreDialog::replan);
    for (const QCheckBox *box : {m_ui->turns, m_ui->audit, m_ui->facts, m_ui->retry})
        connect(box, &QCheckBox::toggled, this, &ScoreDialog::replan);
    connect(m_ui->workers, &QSpinBox::valueChanged, this, &ScoreDialog::replan);
    connect(m_ui->edition, &QSpinBox::valueChanged, this, &ScoreDialog::replan);
    connect(m_ui->calibrate, &QPushButton::clicked, this, &ScoreDialog::calibrate);
    connect(m_ui->budget, &QLineEdit::textChanged, this, &ScoreDialog::replan);
    connect(m_ui->rubrics, &QPushButton::clicked, this, [this] {
        PromptsDialog dialog(m_session.workspace()->promptFolder(), this);
        dialog.select("rubrics/naturalness.md");
        dialog.exec();
        replan();
    });
    connect(m_ui->start, &QPushButton::clicked, this, &ScoreDialog::start);
    connect(m_ui->close, &QPushButton::clicked, this, &QDialog::reject);
    session.ask<QList<Judge>>(
        m_judgesQuestion, [](const Workspace &, Database &database) { return listJudges(database); },
        [this, judgeId](const Result<QList<Judge>> &judges) {
            QList<Endpoint> endpoints;
            for (const Judge &judge : judges.value_or(QList<Judge>()))
                endpoints.insert(judge.id == judgeId ? 0 : endpoints.size(), judge.endpoint);
            m_ui->judge->offer(endpoints + m_overview.definition.endpoints.values());
        });
}

ScoreDialog::~ScoreDialog() = default;

Result<ScoringRequest> ScoreDialog::request() const
{
    ScoringRequest request{.settings = {.readsTurns = m_ui->turns->isChecked(),
                                        .audits = m_ui->audit->isChecked(),
                                        .tracesFacts = m_ui->facts->isChecked(),
                                        .rubrics = m_ui->edition->value()},
                           .retriesMissing = m_ui->retry->isChecked(),
                           .adjustment = {.workers = m_ui->workers->value(), .setsBudget = true}};
    const QStringList ticked = m_ui->runs->ticked();
    for (const RunOverview &run : m_overview.runs) {
        if (ticked.contains(run.run.name))
            request.runIds << run.run.id;
    }
    if (request.runIds.isEmpty())
        return badInput(m_ui->runs->count() > 0 ? tr("Tick at least one run.")
                                                : tr("None of these runs has a finished dialogue."));
    request.endpoint = DWB_TRY(m_ui->judge->endpoint());
    request.adjustment.totalUsd = DWB_TRY(optionalNumber(m_ui->budget->text(), tr("The budget")));
    return request;
}

void ScoreDialog::replan()
{
    m_ui->start->setEnabled(false);
    m_session.ask<Plan>(
        m_planQuestion,
        [wanted = request()](const Workspace &workspace, Database &) {
            return wanted.and_then(
                [&](const ScoringRequest &valid) { return planScoring(workspace, valid); });
        },
        [this](const Result<Plan> &plan) {
            if (!plan) {
                // That no judge is chosen yet is the next step, and no mistake.
                setText(m_ui->summary, plan.error().message,
                        m_ui->judge->endpoint() ? Tone::Bad : Tone::Quiet);
                return;
            }
            m_plan = *plan;
            const Judging &judging = m_plan.judgings.first();
            const QString effort = tr("%1 is asked up to %n time(s) about each dialogue, and not about what "
                                      "it has scored before.",
                                      nullptr, static_cast<int>(judging.rubrics.size()))
                                       .arg(judging.judge.name());
            setText(m_ui->summary, (QStringList{effort} + plan->warnings).join(' '),
                    plan->warnings.isEmpty() ? Tone::Plain : Tone::Warning);
            m_ui->start->setEnabled(true);
        });
}

void ScoreDialog::calibrate()
{
    const Result<Endpoint> judge = m_ui->judge->confirmedEndpoint();
    setNotice(m_ui->calibration, judge ? QString() : judge.error().message);
    if (!judge)
        return;
    ProgressDialog::run<JudgeTrial>(
        this, tr("Calibrating the judge"),
        [workspace = m_session.workspace(),
         request = JudgeTrialRequest{*judge, m_ui->edition->value(), m_ui->workers->value()}](
            const Watcher &watcher, const Cancellation &cancellation) {
            return tryJudge(*workspace, request, watcher, cancellation);
        },
        [this](const Result<JudgeTrial> &trial) {
            if (trial)
                setNotice(m_ui->calibration, describe(*trial).join('\n'), Tone::Active);
            else
                setNotice(m_ui->calibration, trial.error().message);
        });
}

void ScoreDialog::start()
{
    m_ui->start->setEnabled(false);
    m_launcher.launch(m_plan, this, [this](const Result<qint64> &id) {
        if (id) {
            emit started(*id);
            accept();
            return;
        }
        setText(m_ui->summary, id.error().message, Tone::Bad);
        m_ui->start->setEnabled(true);
    });
}

} // namespace dwb
