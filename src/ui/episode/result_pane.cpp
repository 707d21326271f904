#include "ui/episode/result_pane.h"

#include "base/text.h"
#include "core/imported.h"
#include "grading/log_grading.h"
#include "reading/fact_wording.h"
#include "reading/result_wording.h"
#include "reading/score_wording.h"
#include "store/episodes.h"
#include "ui/kit/widgets.h"
#include "ui_result_pane.h"

#include <QTabBar>

namespace dwb {
namespace {

// The other choices of what to show the patch against are runs, by their ids.
constexpr qint64 nothing = 0;
constexpr qint64 goldPatch = -1;

} // namespace

ResultPane::ResultPane(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::ResultPane>())
{
    m_ui->setupUi(this);
    m_ui->tabs->setCornerWidget(m_ui->against);
    setTabOrder(m_ui->tabs->tabBar(), m_ui->against);
    m_ui->otherPane->hide();
    connect(m_ui->patch, &PatchView::sideBySideChanged, m_ui->otherPatch, &PatchView::setSideBySide);
    connect(m_ui->otherPatch, &PatchView::sideBySideChanged, m_ui->patch, &PatchView::setSideBySide);
    connect(m_ui->patch, &PatchView::sideBySideChanged, this, &ResultPane::roomWantedChanged);
    connect(m_ui->against, &QComboBox::activated, this, [this] {
        m_ui->tabs->setCurrentWidget(m_ui->patches);
        showOtherPatch();
    });
    for (const auto &[button, list] :
         {std::pair(m_ui->failToPass, "FAIL_TO_PASS"), {m_ui->passToPass, "PASS_TO_PASS"}}) {
        connect(button, &QToolButton::clicked, this, [this, list = list] {
            m_ui->tabs->setCurrentWidget(m_ui->tests);
            m_ui->tests->goToFirstOf(list);
        });
    }
    connect(m_ui->tabs, &QTabWidget::currentChanged, this, [this] {
        if (m_ui->tabs->currentWidget() == m_ui->issue)
            m_ui->issue->showMarkdown(m_detail.task.issue);
    });
}

ResultPane::~ResultPane() = default;

void ResultPane::display(const EpisodeDetail &detail)
{
    const Episode &episode = detail.episode;
    if (episode.id != m_detail.episode.id || episode.attemptId != m_detail.episode.attemptId
        || detail.runKey != m_detail.runKey) {
        m_ui->scoreReport->startOver(false);
        m_ui->factReport->startOver(false);
    }
    m_detail = detail;
    showVerdict();
    showReasons();
    showPatch();
    m_ui->factReport->setPlaceholderText(
        detail.factList ? tr("The first message lacks nothing.")
                        : tr("This task has no fact ledger. Choose Facts on the Tasks page to write one."));
    m_ui->factReport->setEntries(factReportOf(detail));
    m_ui->issue->setPlaceholderText(detail.task.id.isEmpty()
                                        ? tr("No suite here has this task. Import it on the Tasks page.")
                                        : QString());
    m_ui->issue->showMarkdown(m_ui->tabs->currentWidget() == m_ui->issue ? detail.task.issue : QString());
}

bool ResultPane::wantsRoom() const
{
    return m_ui->patch->isSideBySide();
}

void ResultPane::showScores()
{
    m_ui->tabs->setCurrentWidget(m_ui->scoreReport);
}

void ResultPane::seek(const QString &text)
{
    if (m_ui->patch->seek(text))
        m_ui->tabs->setCurrentWidget(m_ui->patches);
}

void ResultPane::showVerdict()
{
    const Episode &episode = m_detail.episode;
    const Verdict verdict = m_detail.verdict.value_or(Verdict{.log = episode.problem});
    const Tone open = episode.state == EpisodeState::Error ? Tone::Warning : Tone::Quiet;
    setText(m_ui->verdict, describeVerdict(m_detail),
            !m_detail.verdict    ? open
            : verdict.resolved() ? Tone::Good
                                 : Tone::Bad);
    setText(m_ui->ending, episode.ending ? describe(*episode.ending) : QString(), Tone::Quiet);
    for (const auto &[button, list, results] :
         {std::tuple(m_ui->failToPass, "FAIL_TO_PASS", verdict.failToPass),
          {m_ui->passToPass, "PASS_TO_PASS", verdict.passToPass}}) {
        const qsizetype total = results.success.size() + results.failure.size();
        QPalette colours;
        colours.setColor(QPalette::ButtonText,
                         toneColour(results.failure.isEmpty() ? Tone::Good : Tone::Bad));
        button->setPalette(colours);
        button->setText(withArgs("%1 %2 %3/%4",
                                 results.failure.isEmpty() ? QStringLiteral("✓") : QStringLiteral("✗"), list,
                                 results.success.size(), total));
        button->setVisible(total > 0);
    }
    const QString ungraded =
        episode.isImported ? tr("Import the run's report, or choose More → Grade Patches on the Runs page.")
                           : tr("The hidden tests run when the agent has ended.");
    const QString unlogged = verdict.grader == importedGrader ? tr("The imported files hold no test log.")
                                                              : tr("No tests were run.");
    m_ui->tests->display(verdict, m_detail.verdict ? unlogged : ungraded);
}

void ResultPane::showReasons()
{
    constexpr qsizetype twoLines = 150;
    const Episode &episode = m_detail.episode;
    QStringList lines;
    QStringList wholeLines;
    // The report starts with one entry for each scale.
    const auto scales = std::ranges::count_if(m_detail.judgements, isScale, &Judgement::rubric);
    for (const TranscriptEntry &entry : scoreReportOf(m_detail).mid(0, scales)) {
        wholeLines << withArgs("%1. %2", entry.heading, entry.text);
        lines << "<b>" + entry.heading.toHtmlEscaped() + ".</b> "
                     + excerpt(entry.text, twoLines).toHtmlEscaped();
    }
    const bool showsReasons = !m_isCompact && !lines.isEmpty();
    m_ui->scales->setText(showsReasons ? lines.join("<br>") : describeScales(episode).toHtmlEscaped());
    m_ui->scales->setToolTip(plainToolTip(wholeLines.join("\n\n")));
    m_ui->scales->setHidden(m_ui->scales->text().isEmpty());
    m_ui->scoreReport->setPlaceholderText(
        episode.awaitsScoring()
            ? tr("It awaits its judge.")
            : tr("No judge has read it. Choose More → Score Dialogues on the Runs page."));
    m_ui->scoreReport->setEntries(scoreReportOf(m_detail));
}

void ResultPane::showPatch()
{
    const std::optional<event::Patch> &patch = m_detail.patch;
    if (!patch)
        m_ui->patch->setPlaceholder(m_detail.episode.isImported
                                        ? tr("The imported files hold no patch.")
                                        : tr("The patch is taken at each turn and at the end."));
    else
        m_ui->patch->setPlaceholder(patch->oversized ? tr("The patch was too large to keep.")
                                                     : tr("Nothing was changed."));
    m_ui->patch->setPatch(patch ? patch->diff : QString(), m_detail.episode.taskId);
    const QStringList setupFiles = patch ? testSetupFilesIn(patch->diff) : QStringList();
    setNotice(m_ui->flag,
              setupFiles.isEmpty()
                  ? QString()
                  : tr("The patch touches test set-up: %1").arg(excerpt(setupFiles.join(", "), 200)),
              Tone::Warning);

    QList<std::pair<QString, QVariant>> choices{{tr("alone"), nothing}, {tr("against gold"), goldPatch}};
    for (const Sibling &sibling : std::as_const(m_detail.siblings)) {
        if (sibling.hasPatch)
            choices.emplaceBack(tr("against %1").arg(sibling.runName), sibling.runId);
    }
    setChoices(m_ui->against, choices);
    showOtherPatch();
}

void ResultPane::showOtherPatch()
{
    const qint64 choice = m_ui->against->currentData().toLongLong();
    m_otherQuestion.withdraw();
    m_ui->otherPane->setVisible(choice != nothing);
    m_ui->otherTitle->setText(tr("Gold patch"));
    const auto sibling = std::ranges::find(m_detail.siblings, choice, &Sibling::runId);
    if (sibling == m_detail.siblings.end()) {
        displayOtherPatch(choice == goldPatch ? m_detail.task.goldPatch : QString(),
                          tr("No suite here has a gold patch for this task."));
        return;
    }
    m_ui->otherTitle->setText(sibling->runName);
    m_session->ask<QString>(
        m_otherQuestion,
        [id = sibling->episodeId](const Workspace &, Database &database) -> Result<QString> {
            const auto episode = DWB_TRY(loadEpisode(database, id));
            return DWB_TRY(loadPatch(database, episode)).value_or(event::Patch()).diff;
        },
        [this](const Result<QString> &patch) {
            displayOtherPatch(patch.value_or(QString()),
                              patch ? tr("That run has changed nothing.") : patch.error().message);
        });
}

void ResultPane::displayOtherPatch(const QString &patch, const QString &placeholder)
{
    m_ui->otherPatch->setPlaceholder(placeholder);
    m_ui->otherPatch->setPatch(patch, m_detail.episode.taskId + "-other");
    setText(m_ui->overlap,
            patch.isEmpty() || !m_detail.patch
                ? QString()
                : describeOverlap(m_ui->patch->diff(), m_ui->otherPatch->diff()),
            Tone::Quiet);
}

} // namespace dwb
