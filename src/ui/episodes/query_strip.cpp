#include "ui/episodes/query_strip.h"

#include "base/language.h"
#include "reading/factor_names.h"
#include "reading/query_fields.h"
#include "ui/kit/flow_layout.h"
#include "ui/kit/widgets.h"
#include "ui_query_strip.h"

namespace dwb {
namespace {

// A box is as wide as its widest choice, which leaves the arrow of a flat one far from a short choice.
void fitToCurrentChoice(QComboBox &box)
{
    const QFontMetrics metrics = box.fontMetrics();
    int widest = 0;
    for (int index = 0; index < box.count(); ++index)
        widest = std::max(widest, metrics.horizontalAdvance(box.itemText(index)));
    box.view()->setMinimumWidth(box.sizeHint().width());
    box.setFixedWidth(box.sizeHint().width() - widest + metrics.horizontalAdvance(box.currentText()));
}

} // namespace

QString describeHidden(std::optional<int> hidden)
{
    if (!hidden)
        return QueryStrip::tr("Search beyond the selection");
    return *hidden == 0 ? QString() : QueryStrip::tr("Show %Ln more beyond the selection", nullptr, *hidden);
}

void offerFactors(QComboBox *box, const Breakdown &breakdown)
{
    QList<std::pair<QString, QVariant>> factors;
    for (const QString &factor : breakdown.factors)
        factors.emplaceBack(factor == runField ? QueryStrip::tr("Run") : factorTitle(factor), factor);
    setChoices(box, factors);
    box->setCurrentIndex(box->findData(breakdown.factor));
}

QueryStrip::QueryStrip(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::QueryStrip>())
{
    m_ui->setupUi(this);
    letWrap(m_ui->figures);
    QSizePolicy keepsRoom = m_ui->splitBy->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    m_ui->splitBy->setSizePolicy(keepsRoom);
    m_ui->figures->layout()->setSpacing(space::medium);
    m_ui->row->setSpacing(space::medium);
    m_ui->bulkActionsLayout->setSpacing(space::tiny);
    showSplit(false);
    forgetFigures();
    connect(m_ui->subgroups, &SubgroupList::termChosen, this, &QueryStrip::termChosen);
    connect(m_ui->widen, &QPushButton::clicked, this, [this] { emit termChosen(wholeWorkspaceTerm); });
    connect(m_ui->splitBy, &QComboBox::activated, this,
            [this] { emit factorChosen(m_ui->splitBy->currentData().toString()); });
    connect(m_ui->chartThese, &QPushButton::clicked, this, &QueryStrip::chartWanted);
    connect(m_ui->scanThese, &QPushButton::clicked, this, &QueryStrip::scanWanted);
    connect(m_ui->tagThese, &QPushButton::clicked, this, &QueryStrip::tagWanted);
    connect(m_ui->exportThese, &QPushButton::clicked, this, &QueryStrip::exportWanted);
}

QueryStrip::~QueryStrip() = default;

void QueryStrip::forgetFigures()
{
    for (QLabel *label :
         {m_ui->matchCount, m_ui->matchShare, m_ui->matchRate, m_ui->restRate, m_ui->unknownCount})
        setTextOrHide(label, {});
    m_ui->widen->hide();
    m_ui->subgroups->clear();
    m_ui->bulkActions->setEnabled(false);
}

void QueryStrip::displayCount(const FoundEpisodes &found)
{
    const Listing &listing = found.listing;
    const auto count = static_cast<int>(listing.episodeIds.size());
    // A live list is brought up to date all the time, which is not worth a word once it has been whole.
    const bool isFirstTime = m_ui->matchRate->text().isEmpty() && !listing.isWhole();
    setTextOrHide(m_ui->matchCount,
                  isFirstTime ? describeProgress(listing) : tr("%Ln episode(s)", nullptr, count));
    m_ui->bulkActions->setEnabled(count > 0 && !isFirstTime);
    if (!found.mistake.isEmpty()) {
        forgetFigures();
        showSplit(false);
    }
}

void QueryStrip::display(const QuerySummary &summary)
{
    const Breakdown &breakdown = summary.breakdown;
    displayRates(breakdown);
    m_ui->widen->setText(describeHidden(summary.hidden));
    m_ui->widen->setVisible(summary.hidden != 0 && breakdown.selected.size() > 0);

    offerFactors(m_ui->splitBy, breakdown);
    fitToCurrentChoice(*m_ui->splitBy);
    m_ui->subgroups->display(breakdown);
    showSplit(breakdown.selected.size() > 0
              && (breakdown.subgroups.size() > 1 || breakdown.factors.size() > 1));
    // One group would only repeat the line above it.
    if (breakdown.subgroups.size() < 2)
        m_ui->subgroups->hide();
    placeSubgroups();
}

void QueryStrip::resizeEvent(QResizeEvent * /*event*/)
{
    placeSubgroups();
}

// The groups join the line of figures if they fit, which leaves more of the page for reading.
void QueryStrip::placeSubgroups()
{
    const int taken = m_ui->figures->sizeHint().width() + m_ui->splitBy->minimumWidth()
                      + m_ui->bulkActions->sizeHint().width() + 3 * space::medium;
    const bool isInLine = !m_ui->subgroups->isHidden() && m_ui->subgroups->fitsInLine(width() - taken);
    const bool wasInLine = m_ui->row->indexOf(m_ui->subgroups) >= 0;
    if (isInLine && !wasInLine) {
        m_ui->queryStripLayout->removeWidget(m_ui->subgroups);
        m_ui->row->insertWidget(1, m_ui->subgroups, 1);
    } else if (!isInLine && wasInLine) {
        m_ui->row->removeWidget(m_ui->subgroups);
        m_ui->queryStripLayout->addWidget(m_ui->subgroups);
    }
    setTabOrder(isInLine ? m_ui->widen : m_ui->exportThese, m_ui->subgroups);
    m_ui->row->setStretchFactor(m_ui->figures, isInLine ? 0 : 1);
    m_ui->subgroups->setInLine(isInLine);
}

void QueryStrip::showSplit(bool isShown)
{
    m_ui->splitBy->setVisible(isShown);
    m_ui->subgroups->setVisible(isShown);
    placeSubgroups();
}

void QueryStrip::displayRates(const Breakdown &breakdown)
{
    const Subgroup &whole = breakdown.whole;
    const Rate &rate = breakdown.selected.rate;
    const bool isEmpty = breakdown.selected.size() == 0;
    // A negated term also selects episodes that lack the data, and those are in no share.
    const bool compares = breakdown.hasRest && whole.matching == breakdown.selected && !isEmpty;
    const QString all = shownLocale().toString(whole.matching.size() + whole.rest.size());
    setTextOrHide(m_ui->matchShare,
                  compares ? tr("%1 of %2").arg(percentText(whole.share()), all) : QString());

    const QString form = rate.isWeighted() ? tr("%1 resolved %2, averaged by task") : tr("%1 resolved %2");
    QString resolved = form.arg(percentText(rate), intervalText(rate)).trimmed();
    if (!rate.estimate)
        resolved = rate.graded > 0 ? tr("No rate until the run's failures are known") : QString();
    setTextOrHide(m_ui->matchRate, isEmpty ? QString() : resolved);
    m_ui->matchRate->setToolTip(
        plainToolTip(describe(Subgroup{.matching = breakdown.selected}, false) + '\n'
                     + tr("A run's repeats of a task are averaged first, and behind a chart's mark all its "
                          "episodes. The interval has a confidence of 95%.")));

    const Rate &rest = whole.rest.rate;
    setTextOrHide(m_ui->restRate,
                  compares && rest.estimate
                      ? tr("the rest %1 %2").arg(percentText(rest), intervalText(rest)).trimmed()
                      : QString());
    m_ui->restRate->setToolTip(plainToolTip(describe(whole, true)));
    setTextOrHide(m_ui->unknownCount,
                  breakdown.unknown > 0 ? tr("%Ln without data", nullptr, breakdown.unknown) : QString());
}

void QueryStrip::setPickedCount(int count)
{
    m_ui->picked->display(count > 0 ? tr("%Ln selected", nullptr, count) : QString(), Tone::Active);
    placeSubgroups();
}

void QueryStrip::setScannable(bool isScannable)
{
    m_ui->scanThese->setVisible(isScannable);
    m_ui->beforeScan->setVisible(isScannable);
}

} // namespace dwb
