#include "ui/scoring/scores_pane.h"

#include "experiments/judge_choice.h"
#include "reading/score_wording.h"
#include "reading/wording.h"
#include "store/judges.h"
#include "ui/kit/table_model.h"
#include "ui_scores_pane.h"

namespace dwb {

ScoresPane::ScoresPane(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::ScoresPane>())
{
    m_ui->setupUi(this);
    m_table = new TableModel(m_ui->measures, {{tr("Measure")}, {tr("This run"), Qt::AlignRight}}, 0);
    connect(m_ui->score, &QPushButton::clicked, this, &ScoresPane::scoringRequested);
    connect(m_ui->flagged, &QPushButton::clicked, this, [this] {
        emit episodesRequested(
            m_subject == Subject::Agent ? tr("Missing scores") : tr("Faults of the simulator"), m_flagged);
    });
    connect(m_ui->judges, &QComboBox::activated, this, [this] {
        const qint64 judgeId = m_ui->judges->currentData().toLongLong();
        if (judgeId == m_run.run.judgeId)
            return;
        m_session->perform(
            this,
            [runId = m_run.run.id, judgeId](Workspace &workspace) {
                return useJudge(workspace, {runId}, judgeId);
            },
            [this](const Result<void> &done) {
                if (!done)
                    emit failed(done.error());
            });
    });
}

ScoresPane::~ScoresPane() = default;

void ScoresPane::attach(Session &session, Subject subject)
{
    m_session = &session;
    m_subject = subject;
    m_query.attach(session, this, [this] { load(); }, LiveQuery::Changes::Ignored);
}

void ScoresPane::display(const RunOverview &run, bool isIdle)
{
    m_ui->score->setEnabled(isIdle);
    m_ui->judges->setEnabled(isIdle);
    const bool hasChanged = run.run != m_run.run || run.episodes != m_run.episodes;
    m_run = run;
    if (hasChanged)
        m_query.refresh();
}

Result<ScoresPane::Report> ScoresPane::reportOn(Database &database, const RunOverview &run, Subject subject)
{
    const ScoreSummary summary = summarizeScores(run.episodes);
    const bool isOfAgent = subject == Subject::Agent;
    const SimulatorReview review = isOfAgent ? SimulatorReview() : DWB_TRY(reviewSimulator(database, run));
    const QStringList scales = scalesOfRuns({run});
    Report report;
    if (isOfAgent)
        report = {scoreFigures(summary, run.summary.judgeSpend, scales),
                  gapsIn(summary, scales + QStringList{turnsRubric}) + countWarnings(run.episodes)};
    else
        report = {simulatorFigures(summary, review), gapsIn(summary, {auditRubric})};
    const auto isScored = [](const Episode &episode) { return episode.scores || !episode.scales.isEmpty(); };
    if (std::ranges::none_of(run.episodes, isScored))
        report.figures.removeIf([](const RunFigure &figure) { return figure.value == describeShare({}); });
    for (const Episode &episode : run.episodes) {
        const Scores scores = episode.scores.value_or(Scores());
        const bool pastes = std::ranges::any_of(
            review.pasted, [&](const PastedReply &reply) { return reply.episode.id == episode.id; });
        if (isOfAgent
                ? scores.hasMissing()
                : pastes
                      || scores.defectiveReplies + scores.overtellingReplies + scores.withholdingReplies > 0)
            report.flagged << episode.id;
    }
    QList<qint64> judgeIds = DWB_TRY(listJudgesOfRun(database, run.run.id));
    if (run.run.judgeId != 0 && !judgeIds.contains(run.run.judgeId))
        judgeIds << run.run.judgeId;
    for (const qint64 id : std::as_const(judgeIds))
        report.judges.emplaceFront(DWB_TRY(loadJudge(database, id)).name(), id);
    if (run.run.isImported || run.run.judgeId == 0)
        report.judges.emplaceBack(run.run.isImported ? tr("None: as imported") : tr("None yet"), qint64(0));
    return report;
}

void ScoresPane::load()
{
    if (m_run.run.id == 0)
        return;
    m_query.ask<Report>(
        [run = m_run, subject = m_subject](const Workspace &, Database &database) {
            return reportOn(database, run, subject);
        },
        [this, asked = m_run.run](const Result<Report> &report) {
            if (!report)
                emit failed(report.error());
            if (!report || asked != m_run.run)
                return;
            QList<TableRow> rows;
            for (const RunFigure &figure : report->figures)
                rows.append(
                    {figure.title, {{.text = figure.meaning, .toolTip = figure.meaning}, {figure.value}}});
            m_table->setRows(rows);
            setNotices(m_ui->gaps, report->gaps, Tone::Warning);
            m_flagged = report->flagged;
            m_ui->flagged->setText(
                (m_subject == Subject::Agent ? tr("Show %1 missing") : tr("Show %1 flagged"))
                    .arg(m_flagged.size()));
            m_ui->flagged->setVisible(!m_flagged.isEmpty());
            setChoices(m_ui->judges, report->judges);
            m_ui->judges->setCurrentIndex(m_ui->judges->findData(asked.judgeId));
        });
}

} // namespace dwb
