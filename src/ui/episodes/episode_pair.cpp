#include "ui/episodes/episode_pair.h"

#include "reading/factor_names.h"
#include "ui/kit/icons.h"
#include "ui/kit/tick_menu.h"
#include "ui_episode_pair.h"

#include <QPushButton>

namespace dwb {

EpisodePair::EpisodePair(QWidget *parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::EpisodePair>()),
      m_compare(new QPushButton(tr("Compare with…")))
{
    m_ui->setupUi(this);
    m_ui->besidePane->hide();
    auto *menu = new QMenu(m_compare);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillCompareMenu(*menu); });
    m_compare->setObjectName("compareWith");
    m_compare->setIcon(iconOf("layout-split"));
    m_compare->setToolTip(tr("Show the same task in another run beside it (S)"));
    m_compare->setMenu(menu);
    m_ui->episode->addHeaderWidget(m_compare);
    connect(m_ui->episode, &EpisodeView::displayed, this, &EpisodePair::showBeside);
}

EpisodePair::~EpisodePair() = default;

void EpisodePair::attach(Session &session, QAction *comparing)
{
    m_comparing = comparing;
    m_ui->episode->attach(session, EpisodeView::Layout::Wide);
    m_ui->beside->attach(session, EpisodeView::Layout::Stacked);
    connect(comparing, &QAction::toggled, this, &EpisodePair::arrange);

    auto *close = new QPushButton(iconOf("x-lg"), {});
    close->setObjectName("stopComparing");
    close->setAccessibleName(tr("Stop comparing"));
    close->setToolTip(tr("Stop comparing (S)"));
    m_ui->beside->addHeaderWidget(close);
    for (const QPushButton *button : {close, m_ui->noSibling->addButton(tr("Stop comparing"), "closeBeside")})
        connect(button, &QPushButton::clicked, comparing, &QAction::toggle);
}

void EpisodePair::setRuns(const QList<Run> &runs)
{
    // Naming a large workspace's runs takes as long as a query does.
    if (runs == m_runs)
        return;
    m_runs = runs;
    m_ui->episode->setRuns(runs);
    m_ui->beside->setRuns(runs);
}

void EpisodePair::display(qint64 episodeId, const Beside &beside, const QString &sought)
{
    m_beside = beside;
    m_sought = sought;
    m_ui->episode->showEpisode(episodeId, sought);
    showBeside();
}

void EpisodePair::arrange()
{
    const bool compares = m_comparing->isChecked();
    m_ui->episode->arrange(compares ? EpisodeView::Layout::Stacked : EpisodeView::Layout::Wide);
    m_ui->episode->scrollWith(compares ? m_ui->beside : nullptr);
    m_ui->besidePane->setVisible(compares);
    m_ui->pair->setSizes({width(), width()});
    showBeside();
}

qint64 EpisodePair::idBeside() const
{
    const EpisodeDetail &shown = m_ui->episode->detail();
    if (m_beside.episodeId != 0)
        return m_beside.episodeId;
    if (m_beside.runId == 0 && shown.relatives.value(0).isParent)
        return shown.relatives.first().episodeId;
    if (m_beside.runId != 0) {
        const auto chosen = std::ranges::find(shown.siblings, m_beside.runId, &Sibling::runId);
        return chosen == shown.siblings.end() ? 0 : chosen->episodeId;
    }
    const auto runWith = [&](qint64 id) {
        const auto run = std::ranges::find(m_runs, id, &Run::id);
        return run == m_runs.end() ? Run() : *run;
    };
    const auto likeness = [&, own = runWith(shown.episode.runId)](const Sibling &sibling) {
        const Run other = runWith(sibling.runId);
        return std::tuple(other.experimentId == own.experimentId, other.condition == own.condition,
                          other.model == own.model);
    };
    return shown.siblings.isEmpty() ? 0 : std::ranges::max(shown.siblings, {}, likeness).episodeId;
}

void EpisodePair::showBeside()
{
    const EpisodeDetail &shown = m_ui->episode->detail();
    const qint64 id = idBeside();
    m_compare->setHidden(shown.siblings.isEmpty());
    m_ui->noSibling->setText(m_beside.runId == 0 ? tr("No other run has this task.")
                                                 : tr("The chosen run has no other episode of this task."));
    m_ui->noSibling->setVisible(id == 0);
    m_ui->beside->setVisible(id != 0);
    m_ui->beside->showEpisode(m_comparing->isChecked() ? id : 0, m_sought);
}

void EpisodePair::fillCompareMenu(QMenu &menu)
{
    menu.clear();
    const EpisodeDetail &shown = m_ui->episode->detail();
    QList<Run> runs = m_runs;
    runs.removeIf([&](const Run &run) {
        return run.id != shown.episode.runId
               && std::ranges::count(shown.siblings, run.id, &Sibling::runId) == 0;
    });
    const QStringList titles = runTitles(runs);
    for (qsizetype index = 0; index < runs.size(); ++index) {
        const qint64 runId = runs[index].id;
        const auto sibling = std::ranges::find(shown.siblings, runId, &Sibling::runId);
        if (sibling == shown.siblings.end())
            continue;
        QAction *action = menu.addAction(withoutMnemonic(titles[index]), this, [this, runId] {
            emit besideChosen({.runId = runId});
            m_comparing->setChecked(true);
        });
        action->setCheckable(true);
        action->setChecked(m_comparing->isChecked() && sibling->episodeId == idBeside());
    }
}

} // namespace dwb
