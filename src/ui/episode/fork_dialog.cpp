#include "ui/episode/fork_dialog.h"

#include "formats/experiment/prompt_folder.h"
#include "reading/transcript.h"
#include "ui/kit/widgets.h"
#include "ui/session/launcher.h"
#include "ui_fork_dialog.h"

namespace dwb {
namespace {

// The run's own comes first.
Result<QList<Endpoint>> modelsBeside(Database &database, qint64 runId)
{
    const Run run = DWB_TRY(loadRun(database, runId));
    Endpoints others = DWB_TRY(loadDefinition(database, run.experimentId)).endpoints;
    const Endpoint own = others.take(run.model);
    return QList{own} + others.values();
}

} // namespace

ForkDialog::ForkDialog(Session &session, Launcher &launcher, const EpisodeDetail &episode, int turn,
                       QWidget *parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::ForkDialog>()), m_session(session), m_launcher(launcher),
      m_request{.episodeId = episode.episode.id, .turn = turn}
{
    m_ui->setupUi(this);
    setWindowTitle(tr("Fork at turn %1").arg(turn));
    m_ui->header->setTitle(windowTitle());
    for (const TranscriptEntry &entry : transcriptOf(episode.events)) {
        if (entry.turn == turn && entry.kind == TranscriptEntry::Kind::Agent)
            m_ui->question->showMarkdown(entry.text);
        else if (entry.turn == turn && entry.reply > 0)
            m_ui->text->setPlainText(entry.text);
    }
    m_ui->scaffold->addItem(tr("The parent's"), QString());
    // Planning reports a broken prompt file.
    const Prompts prompts = readUncheckedPrompts(session.workspace()->promptFolder()).value_or(Prompts());
    for (const QString &name : prompts.namesIn("agents"))
        m_ui->scaffold->addItem(name, name);
    m_ui->start->setEnabled(false);
    connect(m_ui->text, &QPlainTextEdit::textChanged, this, [this] {
        m_ui->reply->setCurrentIndex(static_cast<int>(ForkReply::Written));
        replan();
    });
    connect(m_ui->reply, &QComboBox::currentIndexChanged, this, &ForkDialog::replan);
    connect(m_ui->scaffold, &QComboBox::currentIndexChanged, this, &ForkDialog::replan);
    connect(m_ui->staysAway, &QCheckBox::toggled, this, &ForkDialog::replan);
    connect(m_ui->model, &EndpointPicker::changed, this, &ForkDialog::replan);
    connect(m_ui->times, &QSpinBox::valueChanged, this, &ForkDialog::replan);
    connect(m_ui->start, &QPushButton::clicked, this, &ForkDialog::start);
    connect(m_ui->close, &QPushButton::clicked, this, &QDialog::reject);
    session.ask<QList<Endpoint>>(
        m_modelsQuestion,
        [runId = episode.episode.runId](const Workspace &, Database &database) {
            return modelsBeside(database, runId);
        },
        [this](const Result<QList<Endpoint>> &models) {
            if (models)
                m_ui->model->offer(*models);
            else
                setNotice(m_ui->summary, models.error().message, Tone::Bad);
        });
}

ForkDialog::~ForkDialog() = default;

void ForkDialog::replan()
{
    m_request.reply = static_cast<ForkReply>(m_ui->reply->currentIndex());
    m_request.text = m_ui->text->toPlainText();
    m_request.staysAway = m_ui->staysAway->isChecked();
    m_request.times = m_ui->times->value();
    m_request.scaffold = m_ui->scaffold->currentData().toString();
    m_ui->text->setEnabled(m_request.reply == ForkReply::Same || m_request.reply == ForkReply::Written);
    m_ui->start->setEnabled(false);
    m_session.ask<Plan>(
        m_planQuestion,
        [request = m_request, model = m_ui->model->endpoint()](const Workspace &workspace,
                                                               Database &) -> Result<Plan> {
            ForkRequest whole = request;
            whole.model = DWB_TRY(model);
            return planFork(workspace, whole);
        },
        [this](const Result<Plan> &plan) {
            m_ui->start->setEnabled(plan.has_value());
            if (!plan) {
                setNotice(m_ui->summary, plan.error().message, Tone::Bad);
                return;
            }
            m_plan = *plan;
            const QString what = tr("This runs %n episode(s) as the experiment \"%1\", from the conversation "
                                    "and the files of that turn. The parent's rates do not change.",
                                    nullptr, m_request.times)
                                     .arg(plan->experiment.name);
            setNotice(m_ui->summary, (QStringList{what} + plan->warnings).join(' '),
                      plan->warnings.isEmpty() ? Tone::Active : Tone::Warning);
        });
}

void ForkDialog::start()
{
    m_ui->start->setEnabled(false);
    m_launcher.launch(Plan(m_plan), this, [this](const Result<qint64> &id) {
        m_ui->start->setEnabled(true);
        if (!id) {
            setNotice(m_ui->summary, id.error().message, Tone::Bad);
            return;
        }
        emit started(*id);
        accept();
    });
}

} // namespace dwb
