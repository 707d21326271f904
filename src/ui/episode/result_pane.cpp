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

#include <QMenu>
#include <QScopedValueRollback>
#include <QTabBar>

namespace dwb {
namespace {

// The other choices of what to compare the patch with are runs, by their ids.
constexpr qint64 nothing = 0;
constexpr qint64 goldPatch = -1;

bool hasPatchToShow(const EpisodeDetail &detail)
{
    return detail.patch && (!detail.patch->diff.isEmpty() || detail.patch->oversized);
}

Verdict shownVerdictOf(const EpisodeDetail &detail)
{
    const QString &problem = detail.episode.problem;
    return detail.verdict.value_or(
        Verdict{.log = problem.size() > ResultPane::briefProblem ? problem : QString()});
}

} // namespace

ResultPane::ResultPane(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::ResultPane>())
{
    m_ui->setupUi(this);
    m_chosenTab = m_ui->patches;
    m_ui->tabs->setCornerWidget(m_ui->tools);
    m_ui->toolsLayout->setContentsMargins(0, 0, space::tiny, 0);
    m_ui->toolsLayout->addStrut(m_ui->tabs->tabBar()->sizeHint().height());
    setTabOrder(m_ui->tabs->tabBar(), m_ui->showGold);
    setTabOrder(m_ui->showGold, m_ui->patchMenu);
    for (MarkdownView *view : m_ui->tabs->findChildren<MarkdownView *>())
        view->setPageMargin(space::large);
    m_ui->pair->setHandleWidth(1);
    m_ui->patch->setHeaderHidden(true);
    m_ui->otherPane->hide();
    m_ui->patch->lead(m_ui->otherPatch);
    m_ui->otherPatch->lead(m_ui->patch);
    m_ui->patchMenu->setMenu(new QMenu(this));
    connect(m_ui->patchMenu->menu(), &QMenu::aboutToShow, this, &ResultPane::offerActions);
    connect(m_ui->patch, &PatchView::sideBySideChanged, this, &ResultPane::roomWantedChanged);
    connect(m_ui->showGold, &QPushButton::clicked, this,
            [this] { compareWith(comparison() == nothing ? goldPatch : nothing); });
    connect(m_ui->tabs, &QTabWidget::currentChanged, this, [this] {
        if (m_isArrangingTabs)
            return;
        m_chosenTab = m_ui->tabs->currentWidget();
        showCurrentTab();
    });
}

ResultPane::~ResultPane() = default;

void ResultPane::display(const EpisodeDetail &detail)
{
    m_detail = detail;
    const Verdict verdict = shownVerdictOf(detail);
    m_ui->tests->display(verdict, verdict.grader == importedGrader
                                      ? tr("The imported files hold no test log.")
                                      : tr("No tests were run."));
    m_ui->scoreReport->setPlaceholderText(tr("It awaits its judge."));
    m_ui->scoreReport->setEntries(scoreReportOf(detail));
    m_ui->factReport->setEntries(factReportOf(detail));
    showPatch();
    showOtherPatch();
    showTabs();
}

void ResultPane::showTabs()
{
    const QScopedValueRollback arranging(m_isArrangingTabs, true);
    const Verdict verdict = shownVerdictOf(m_detail);
    const bool hasTests = verdict.failToPass != TestResults() || verdict.passToPass != TestResults();
    const QList<std::pair<QWidget *, bool>> tabs{
        {m_ui->patches, hasPatchToShow(m_detail) || comparison() != nothing},
        {m_ui->tests, hasTests || !verdict.log.isEmpty()},
        {m_ui->scoreReport, m_ui->scoreReport->hasEntries() || m_detail.episode.awaitsScoring()},
        {m_ui->factReport, m_ui->factReport->hasEntries()},
        {m_ui->issue, !m_detail.task.issue.isEmpty()}};
    QWidget *current = nullptr;
    for (const auto &[tab, hasContent] : tabs) {
        if (hasContent && (current == nullptr || tab == m_chosenTab))
            current = tab;
    }
    for (const auto &[tab, hasContent] : tabs) {
        // Qt 6.4 forgets a pending layout if a tab is set to what it already is.
        if (const int index = m_ui->tabs->indexOf(tab); m_ui->tabs->isTabVisible(index) != hasContent)
            m_ui->tabs->setTabVisible(index, hasContent);
    }
    if (current != nullptr)
        m_ui->tabs->setCurrentWidget(current);
    showCurrentTab();
}

// A long issue takes time to write, so that waits until it is looked at.
void ResultPane::showCurrentTab()
{
    if (m_ui->tabs->currentWidget() == m_ui->issue)
        m_ui->issue->showIssue(m_detail.task.issue);
}

bool ResultPane::hasResults() const
{
    for (int index = 0; index < m_ui->tabs->count(); ++index) {
        if (m_ui->tabs->isTabVisible(index) && m_ui->tabs->widget(index) != m_ui->issue)
            return true;
    }
    return false;
}

bool ResultPane::isEmpty() const
{
    return !hasResults() && m_detail.task.issue.isEmpty();
}

bool ResultPane::wantsRoom() const
{
    return hasPatchToShow(m_detail) && m_ui->patch->isSideBySide();
}

void ResultPane::resizeEvent(QResizeEvent * /*event*/)
{
    const bool isWide = width() >= scaled(900);
    m_ui->pair->setOrientation(isWide ? Qt::Horizontal : Qt::Vertical);
    m_ui->aboveOther->setHidden(isWide);
}

void ResultPane::choose(QWidget *tab)
{
    m_chosenTab = tab;
    showTabs();
}

void ResultPane::seek(const QString &text)
{
    if (m_ui->patch->seek(text))
        choose(m_ui->patches);
}

void ResultPane::showPatch()
{
    const QString patch = m_detail.patch.value_or(event::Patch()).diff;
    m_ui->patch->setPlaceholder(tr("The patch was too large to keep."));
    m_ui->patch->setPatch(patch, m_detail.episode.taskId);
    m_ui->patch->setVisible(hasPatchToShow(m_detail));
    const QStringList setupFiles = testSetupFilesIn(patch);
    QStringList warnings{describeUnrunTests(m_detail.verdict.value_or(Verdict()))};
    if (!setupFiles.isEmpty())
        warnings << tr("The patch touches test set-up: %1").arg(excerpt(setupFiles.join(", "), 200));
    setNotice(m_ui->flag, warnings.join('\n').trimmed(), Tone::Warning);
    const bool hasOthers = std::ranges::any_of(std::as_const(m_detail.siblings), &Sibling::hasPatch);
    m_ui->patchMenu->setVisible(!patch.isEmpty() || hasOthers);
}

void ResultPane::offerActions()
{
    QMenu *menu = m_ui->patchMenu->menu();
    menu->clear();
    if (!m_detail.patch.value_or(event::Patch()).diff.isEmpty())
        menu->addActions(m_ui->patch->actions());
    if (std::ranges::any_of(std::as_const(m_detail.siblings), &Sibling::hasPatch))
        menu->addSection(tr("Compare with the patch of"));
    for (const Sibling &sibling : std::as_const(m_detail.siblings)) {
        if (!sibling.hasPatch)
            continue;
        QAction *action = menu->addAction(QString(sibling.runName).replace('&', "&&"));
        action->setCheckable(true);
        action->setChecked(sibling.runId == comparison());
        connect(action, &QAction::triggered, this,
                [this, run = sibling.runId](bool isOn) { compareWith(isOn ? run : nothing); });
    }
}

void ResultPane::compareWith(qint64 choice)
{
    m_comparedWith = choice;
    showOtherPatch();
    m_ui->pair->setSizes({1000, 1000});
    choose(m_ui->patches);
}

qint64 ResultPane::comparison() const
{
    if (m_comparedWith == goldPatch)
        return m_detail.task.goldPatch.isEmpty() ? nothing : goldPatch;
    const auto sibling = std::ranges::find(m_detail.siblings, m_comparedWith, &Sibling::runId);
    return sibling != m_detail.siblings.end() && sibling->hasPatch ? m_comparedWith : nothing;
}

void ResultPane::showOtherPatch()
{
    const qint64 choice = comparison();
    m_otherQuestion.withdraw();
    m_ui->otherPane->setVisible(choice != nothing);
    m_ui->showGold->setVisible(choice != nothing || !m_detail.task.goldPatch.isEmpty());
    const QString hiding = choice == goldPatch ? tr("Hide gold") : tr("Hide other");
    m_ui->showGold->setText(choice == nothing ? tr("Show gold") : hiding);
    const auto sibling = std::ranges::find(std::as_const(m_detail.siblings), choice, &Sibling::runId);
    if (sibling == m_detail.siblings.cend()) {
        displayOtherPatch(tr("Gold patch"), choice == goldPatch ? m_detail.task.goldPatch : QString(), {});
        return;
    }
    m_session->ask<QString>(
        m_otherQuestion,
        [id = sibling->episodeId](const Workspace &, Database &database) -> Result<QString> {
            const auto episode = DWB_TRY(loadEpisode(database, id));
            return DWB_TRY(loadPatch(database, episode)).value_or(event::Patch()).diff;
        },
        [this, run = sibling->runName](const Result<QString> &patch) {
            displayOtherPatch(run, patch.value_or(QString()),
                              patch ? tr("That run has changed nothing.") : patch.error().message);
        });
}

void ResultPane::displayOtherPatch(const QString &title, const QString &patch, const QString &placeholder)
{
    m_ui->otherPatch->setPlaceholder(placeholder);
    m_ui->otherPatch->setPatch(patch, m_detail.episode.taskId + "-other");
    const bool hasBoth = !patch.isEmpty() && hasPatchToShow(m_detail);
    m_ui->otherPatch->setTitle(title, hasBoth ? describeOverlap(m_ui->patch->diff(), m_ui->otherPatch->diff())
                                              : QString());
}

} // namespace dwb
