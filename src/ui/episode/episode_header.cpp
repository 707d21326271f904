#include "ui/episode/episode_header.h"

#include "base/text.h"
#include "core/contrast.h"
#include "experiments/forks.h"
#include "reading/factor_names.h"
#include "reading/result_wording.h"
#include "reading/score_wording.h"
#include "ui/kit/flow_layout.h"
#include "ui/kit/icons.h"
#include "ui/kit/widgets.h"
#include "ui_episode_header.h"

#include <QMenu>

namespace dwb {
namespace {

// Its name is EXPERIMENT/MODEL/SCAFFOLD/CONDITION, with one more part for each axis of the user.
QString titleOfLaunchedRun(const QString &name)
{
    QStringList parts = name.split('/');
    if (parts.size() >= 4) {
        parts[2] = levelTitle(scaffoldFactor, parts[2]);
        parts[3] = levelTitle(conditionFactor, parts[3]);
    }
    return parts.join(QStringLiteral(" · "));
}

} // namespace

EpisodeHeader::EpisodeHeader(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::EpisodeHeader>())
{
    m_ui->setupUi(this);
    letWrap(m_ui->headline);
    letWrap(m_ui->secondLine);
    m_ui->secondLine->layout()->setContentsMargins(0, space::small, 0, 0);
    m_ui->secondLine->hide();
    layout()->setContentsMargins(0, 0, 0, space::tiny);
    m_ui->addNote->setIcon(iconOf("sticky"));
    m_ui->exportEpisode->setIcon(iconOf("box-arrow-up"));
    m_ui->episodeMenu->setMenu(new QMenu(this));
    m_ui->episodeMenu->menu()->addActions({m_ui->addNote, m_ui->exportEpisode});
    connect(m_ui->addNote, &QAction::triggered, this, &EpisodeHeader::noteWanted);
    connect(m_ui->exportEpisode, &QAction::triggered, this, &EpisodeHeader::exportWanted);
    m_ui->relatives->setMenu(new QMenu(this));
    connect(m_ui->relatives->menu(), &QMenu::aboutToShow, this, &EpisodeHeader::offerRelatives);
}

EpisodeHeader::~EpisodeHeader() = default;

void EpisodeHeader::setRunHidden(bool isHidden)
{
    m_ui->run->setHidden(isHidden);
}

void EpisodeHeader::setRuns(const QList<Run> &runs)
{
    const QStringList titles = runTitles(runs);
    m_runTitles.clear();
    for (qsizetype index = 0; index < runs.size(); ++index)
        m_runTitles.insert(runs[index].id, titles[index]);
}

void EpisodeHeader::resizeEvent(QResizeEvent * /*event*/)
{
    placeChips();
}

// The chips get a line of their own if they do not fit beside the title. In half a page they always do, so
// that two episodes side by side start at one height.
void EpisodeHeader::placeChips()
{
    const QList<Chip *> chips = QList{m_ui->verdict, m_ui->ending} + m_scales;
    int wanted = m_ui->title->sizeHint().width() + space::small + m_ui->actions->sizeHint().width();
    for (const Chip *chip : chips)
        wanted += chip->text().isEmpty() ? 0 : chip->sizeHint().width() + space::small;
    const bool isNarrow = width() < std::max(wanted, scaled(560));
    if (isNarrow != m_ui->secondLine->isHidden())
        return;
    QLayout *from = m_ui->verdict->parentWidget()->layout();
    QLayout *to = (isNarrow ? m_ui->secondLine : m_ui->headline)->layout();
    for (Chip *chip : chips) {
        from->removeWidget(chip);
        to->addWidget(chip);
        chip->setHidden(chip->text().isEmpty());
    }
    m_ui->secondLine->setVisible(isNarrow);
}

void EpisodeHeader::addWidget(QWidget *widget)
{
    m_ui->buttons->insertWidget(m_ui->buttons->indexOf(m_ui->episodeMenu), widget);
    setTabOrder(m_ui->relatives, widget);
}

void EpisodeHeader::display(const EpisodeDetail &detail)
{
    const Episode &episode = detail.episode;
    m_ui->title->setText(titleOf(episode));
    m_ui->run->setText(episode.isImported ? m_runTitles.value(episode.runId, detail.runName)
                                          : titleOfLaunchedRun(detail.runName));
    m_ui->run->setToolTip(plainToolTip(detail.runName));
    showVerdict(detail);
    showScales(detail);
    m_ui->addNote->setEnabled(episode.attemptId.has_value());
    m_ui->exportEpisode->setEnabled(episode.attemptId.has_value());
    m_relatives = detail.relatives;
    const auto forks = static_cast<int>(std::ranges::count(detail.relatives, false, &Relative::isParent));
    const QString ofForks = forks == 1 ? tr("1 fork") : tr("%n forks", nullptr, forks);
    m_ui->relatives->setText(forks > 0 ? ofForks : tr("Parent"));
    m_ui->relatives->setHidden(detail.relatives.isEmpty());
    placeChips();
}

void EpisodeHeader::showVerdict(const EpisodeDetail &detail)
{
    const Episode &episode = detail.episode;
    const QString text = describeVerdict(detail);
    if (!detail.verdict) {
        const Tone waiting = episode.isActive() ? Tone::Active : Tone::Quiet;
        m_ui->verdict->display(text, episode.state == EpisodeState::Error ? Tone::Warning : waiting);
    } else if (detail.verdict->resolved()) {
        const bool hasTests =
            !(detail.verdict->failToPass.success + detail.verdict->passToPass.success).isEmpty();
        m_ui->verdict->display(hasTests ? text : tr("Resolved"), Tone::Good);
    } else {
        m_ui->verdict->display(detail.verdict->outcome == Outcome::Unresolved ? tr("Unresolved") : text,
                               Tone::Bad);
    }
    m_ui->verdict->setToolTip(plainToolTip(text));
    // Without a verdict, its chip has already said how the episode ended.
    const Ending ending = episode.ending.value_or(Ending::Finished);
    const bool isCutShort = ending != Ending::Finished && counts(ending);
    m_ui->ending->display(isCutShort ? describe(ending) : QString(), Tone::Warning);
}

void EpisodeHeader::showScales(const EpisodeDetail &detail)
{
    const QStringList scales =
        detail.episode.scales.isEmpty() ? QStringList() : scalesAmong(detail.episode.scales.keys());
    while (m_scales.size() > scales.size())
        delete m_scales.takeLast();
    while (m_scales.size() < scales.size())
        m_ui->verdict->parentWidget()->layout()->addWidget(m_scales.emplaceBack(new Chip));
    for (qsizetype index = 0; index < scales.size(); ++index) {
        const QString &scale = scales[index];
        const std::optional<double> score = detail.episode.score(scale);
        const auto judged = std::ranges::find(detail.judgements, scale, &Judgement::rubric);
        const Rating rating =
            judged == detail.judgements.end() ? Rating() : judged->rating.value_or(Rating());
        Chip *chip = m_scales.at(index);
        chip->setObjectName(scale + "Score");
        chip->display(titleOfRubric(scale) + ' '
                          + (score ? shownLocale().toString(*score) : describeNumber({}, 0)),
                      Tone::Quiet);
        chip->setToolTip(plainToolTip(excerpt(rating.reasoning, 600)));
    }
}

void EpisodeHeader::offerRelatives()
{
    QMenu *menu = m_ui->relatives->menu();
    menu->clear();
    for (const Relative &relative : std::as_const(m_relatives))
        menu->addAction(describe(relative).replace('&', "&&"), this,
                        [this, other = relative.episodeId] { emit relativeWanted(other); });
}

} // namespace dwb
