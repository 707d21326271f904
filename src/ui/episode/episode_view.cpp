#include "ui/episode/episode_view.h"

#include "core/imported.h"
#include "core/text.h"
#include "grading/test_setup_files.h"
#include "services/transcript.h"
#include "services/wording.h"
#include "ui/widgets.h"
#include "ui_episode_view.h"

#include <QRegularExpression>

namespace dwb {
namespace {

constexpr qsizetype mostLogCharacters = 400000;

qsizetype testCount(const Verdict &verdict, QStringList TestResults::*kind)
{
    return (verdict.failToPass.*kind).size() + (verdict.passToPass.*kind).size();
}

QString testReport(const Verdict &verdict)
{
    static const QRegularExpression colourCode(R"(\x1b\[[0-9;]*m)");
    const QString log = cutMiddle(verdict.log, mostLogCharacters).remove(colourCode);
    const QStringList results = describeTests(verdict, QStringLiteral("  ✗ %1"));
    return results.isEmpty() ? log : results.join('\n') + "\n\n" + log;
}

QString figuresOf(const Episode &episode)
{
    QStringList figures;
    if (episode.steps)
        figures << EpisodeView::tr("%n step(s)", nullptr, *episode.steps);
    if (episode.turns)
        figures << EpisodeView::tr("%n turn(s)", nullptr, *episode.turns);
    if (episode.measures && episode.turns > 0)
        figures << EpisodeView::tr("%n question(s)", nullptr, episode.measures->questions());
    if (!episode.isImported || episode.agentSpend.total())
        figures << EpisodeView::tr("agent %1").arg(describe(episode.agentSpend));
    if (!episode.isImported || episode.userSpend.total())
        figures << EpisodeView::tr("user %1").arg(describe(episode.userSpend));
    return figures.join(QStringLiteral(" · "));
}

} // namespace

EpisodeView::EpisodeView(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::EpisodeView>())
{
    m_ui->setupUi(this);
    m_ui->panes->setSizes({1000, 1000});
    m_ui->tests->setFont(codeFont());
}

EpisodeView::~EpisodeView() = default;

void EpisodeView::display(const EpisodeDetail &detail)
{
    const Episode &episode = detail.episode;
    if (episode.id != m_detail.episode.id || episode.attemptId != m_detail.episode.attemptId)
        m_ui->dialogue->startOver(episode.isActive());
    m_detail = detail;

    m_ui->title->setText(episode.repeat > 1 ? withArgs(tr("%1, repeat %2"), episode.taskId, episode.repeat)
                                            : episode.taskId);
    const QString silence =
        episode.isImported ? tr("The imported files hold no transcript of this episode.") : QString();
    m_ui->dialogue->setPlaceholderText(episode.attemptId ? silence : tr("This episode has not started."));
    m_ui->dialogue->setEntries(transcriptOf(detail.events, episode.isImported));
    if (episode.isActive())
        setText(m_ui->activity,
                episode.isImported ? tr("Running the hidden tests…") : currentActivity(detail.events),
                Tone::Active);
    else
        setText(m_ui->activity, episode.attemptId ? figuresOf(episode) : QString(), Tone::Quiet);
    const QString noTask = episode.isImported && detail.task.id.isEmpty()
                               ? tr("No suite here has this task. Import it on the Tasks page.")
                               : QString();
    setPlaceholder(m_ui->issue, noTask);
    setPlaceholder(m_ui->goldPatch, noTask);
    showVerdict();
    showPatch();
    setText(m_ui->issue, detail.task.issue);
}

void EpisodeView::showVerdict()
{
    const Episode &episode = m_detail.episode;
    if (const std::optional<Verdict> &verdict = m_detail.verdict) {
        const qsizetype passing = testCount(*verdict, &TestResults::success);
        const qsizetype total = passing + testCount(*verdict, &TestResults::failure);
        const bool isImported = verdict->grader == importedGrader;
        const bool isBare = isImported && (verdict->resolved() || verdict->outcome == Outcome::Unresolved);
        const QString reason = total > 0 ? withArgs(tr("%1 of %2 tests pass"), passing, total)
                               : isBare  ? tr("as the imported file says")
                                         : describe(verdict->outcome);
        setText(m_ui->verdict, (verdict->resolved() ? tr("Resolved: %1") : tr("Unresolved: %1")).arg(reason),
                verdict->resolved() ? Tone::Good : Tone::Bad);
        setPlaceholder(m_ui->tests,
                       isImported ? tr("The imported files hold no test log.") : tr("No tests were run."));
        setText(m_ui->tests, testReport(*verdict));
        return;
    }
    if (episode.state == EpisodeState::Error)
        setText(m_ui->verdict, tr("No verdict: infrastructure error"), Tone::Warning);
    else
        setText(m_ui->verdict,
                episode.state == EpisodeState::Cancelled ? tr("No verdict: %1").arg(describeState(episode))
                                                         : tr("No verdict yet"),
                Tone::Quiet);
    setPlaceholder(m_ui->tests, episode.isImported
                                    ? tr("Import the run's report, or choose More → Grade Patches.")
                                    : tr("The hidden tests run when the agent has ended."));
    setText(m_ui->tests, episode.problem);
}

void EpisodeView::showPatch()
{
    const std::optional<event::Patch> &patch = m_detail.patch;
    if (!patch)
        setPlaceholder(m_ui->patch, m_detail.episode.isImported
                                        ? tr("The imported files hold no patch.")
                                        : tr("The patch is taken at each turn and at the end."));
    else
        setPlaceholder(m_ui->patch, patch->oversized ? tr("The patch was too large to keep.")
                                                     : tr("Nothing was changed."));
    m_ui->patch->setPatch(patch ? patch->diff : QString());
    const QStringList setupFiles = patch ? testSetupFilesIn(patch->diff) : QStringList();
    setNotice(m_ui->flag,
              setupFiles.isEmpty()
                  ? QString()
                  : tr("The patch touches test set-up: %1").arg(excerpt(setupFiles.join(", "), 200)),
              Tone::Warning);
    m_ui->goldPatch->setPatch(m_detail.task.goldPatch);
}

} // namespace dwb
