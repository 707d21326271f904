#include "cli/progress_display.h"

#include "base/text.h"
#include "cli/output.h"
#include "cli/progress_line.h"
#include "reading/score_wording.h"
#include "reading/status.h"
#include "reading/wording.h"

#include <utility>

#include <QRegularExpression>

namespace dwb::cli {
namespace {

QString withoutNumbers(QString text)
{
    static const QRegularExpression number(R"([\d.,]+)");
    return text.remove(number);
}

QString barOf(const ExperimentOverview &overview)
{
    constexpr int cells = 20;
    const RunSummary all = overview.total();
    const int done = overview.doneCount();
    const int full = cells * done / std::max(1, all.planned);
    QStringList parts{
        withArgs("%1%2 %3/%4", QString(full, u'█'), QString(cells - full, u'░'), done, all.planned)};
    if (all.errors > 0)
        parts << Tr::tr("%n error(s)", nullptr, all.errors);
    parts << describeSpend(overview) << describeTimeLeft(overview)
          << overview.record.activity.section('\n', 0, 0);
    parts.removeAll(QString());
    return parts.join(QStringLiteral(" · "));
}

} // namespace

ProgressDisplay::ProgressDisplay(const Workspace &workspace, Database &database, QString experimentName)
    : m_workspace(workspace), m_database(database), m_experimentName(std::move(experimentName)),
      m_isTerminal(hasTerminal())
{
    if (const auto overview = loadOverview(workspace, database, m_experimentName)) {
        m_planned = overview->total().planned;
        // A skipped episode may be needed again, as when a gate has got another margin.
        const int skipped = overview->total().skipped;
        m_rested = overview->doneCount() - skipped;
        const int left = m_planned - overview->doneCount();
        note(withArgs(left > 0 && left == overview->total().awaitingScoring
                          ? Tr::tr("%1: %2 of %n episode(s) still to be scored.", nullptr, m_planned)
                          : Tr::tr("%1: %2 of %n episode(s) still to be graded.", nullptr, m_planned),
                      m_experimentName, left));
        if (skipped > 0)
            note(Tr::tr("Another %1 are skipped, and run only if a comparison needs them again.")
                     .arg(skipped));
    }
}

void ProgressDisplay::rested(const Run &run, const Episode &episode)
{
    m_rested += episode.needsWork() ? 0 : 1;
    QStringList parts{describeState(episode), describeScales(episode), excerpt(episode.problem, 200)};
    parts.removeAll(QString());
    note(withArgs("[%1/%2] %3 %4: %5", m_rested, m_planned, run.name, episode.taskId, parts.join(". ")));
}

void ProgressDisplay::tick()
{
    constexpr int milliseconds = 500;
    if (m_sinceUpdate.isValid() && m_sinceUpdate.elapsed() < milliseconds)
        return;
    m_sinceUpdate.start();
    // The driver meets the same errors, and reports them.
    const ExperimentRecord record = loadExperiment(m_database, m_experimentName).value_or(ExperimentRecord());
    noteActivity(record.activity);
    if (!m_isTerminal && !m_nextHealthCheck.hasExpired())
        return;
    const Result<ExperimentOverview> overview = loadOverview(m_workspace, m_database, record);
    if (!overview)
        return;
    noteHealth(*overview);
    if (m_isTerminal)
        setBar(barOf(*overview));
}

// A line whose numbers alone have changed is repeated only now and then.
void ProgressDisplay::noteActivity(const QString &activity)
{
    for (const QString &line : activity.split('\n', Qt::SkipEmptyParts)) {
        const bool isNew = !m_activity.split('\n').contains(line);
        const QString kind = line.section(": ", 0, 0) + withoutNumbers(line.section(": ", 1));
        if (isNew && m_quietUntil[kind].hasExpired()) {
            note(line);
            m_quietUntil[kind].setRemainingTime(std::chrono::seconds(30));
        }
    }
    m_activity = activity;
}

void ProgressDisplay::noteHealth(const ExperimentOverview &overview)
{
    if (!m_nextHealthCheck.hasExpired())
        return;
    m_nextHealthCheck.setRemainingTime(std::chrono::seconds(10));
    for (const QString &warning : healthWarningsOf(overview)) {
        QDeadlineTimer &quiet = m_quietUntil[withoutNumbers(warning)];
        if (quiet.hasExpired())
            note(Tr::tr("Warning: %1").arg(warning));
        quiet = QDeadlineTimer::Forever;
    }
}

void ProgressDisplay::note(const QString &text)
{
    const QString bar = m_bar;
    setBar({});
    printNote(text);
    setBar(bar);
}

void ProgressDisplay::setBar(const QString &bar)
{
    if (bar != m_bar)
        showOnLastLine(bar);
    m_bar = bar;
}

} // namespace dwb::cli
