#include "ui/scans/scan_results_view.h"

#include "base/text.h"
#include "reading/scan_wording.h"
#include "ui/kit/flow_layout.h"
#include "ui/kit/row_list.h"
#include "ui_scan_results_view.h"

#include <QMenu>

namespace dwb {
namespace {

Tone toneOfAnswer(const ScanAnswer &answer)
{
    if (!answer.isAnswered())
        return Tone::Warning;
    return answer.value == noAnswer || answer.value == "0" ? Tone::Quiet : Tone::Active;
}

RowList::Entry entryOfEvidence(const EvidenceRow &row, const QString &runTitle, qsizetype key)
{
    constexpr qsizetype longest = 400;
    const ScanAnswer &answer = row.answer;
    QStringList where{runTitle, placeOfAnswer(answer)};
    where.removeAll(QString());
    QStringList all{answer.item.text, answer.quote.isEmpty() ? QString() : Tr::tr("“%1”").arg(answer.quote),
                    answer.reasoning};
    all.removeAll(QString());
    const bool showsQuestion = answer.isAnswered() && !answer.item.text.isEmpty();
    return {key,
            {.title = row.repeat > 1 ? withArgs("%1 #%2", row.taskId, row.repeat) : row.taskId,
             .subtitle = where.join(QStringLiteral(" · ")),
             .detail = excerpt(showsQuestion ? answer.item.text : evidenceOfAnswer(answer), longest),
             .chip = titleOfAnswer(answer),
             .chipTone = toneOfAnswer(answer)},
            all.join("\n\n").left(4 * longest)};
}

QString queryOfFinds(const Scan &scan)
{
    if (scan.answers == AnswerKind::YesNo)
        return scan.name + ":yes";
    return scan.answers == AnswerKind::Number ? "has:" + scan.name : '-' + scan.name + ":unknown";
}

} // namespace

ScanResultsView::ScanResultsView(QWidget *parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::ScanResultsView>())
{
    m_ui->setupUi(this);
    letWrap(m_ui->links);
    m_ui->resultsHeading->letTitleWrap();
    m_ui->scanMenu->setMenu(new QMenu(this));
    connect(m_ui->evidence, &RowList::opened, this, [this](const QVariant &key) {
        const EvidenceRow row = m_outlook.evidence.rows.value(key.toInt());
        emit episodeWanted(row.episodeId, row.answer.place ? row.answer.quote : row.answer.item.text);
    });
    connect(m_ui->scanChart, &ReportView::episodesWanted, this, &ScanResultsView::episodesWanted);
    connect(m_ui->showFound, &QPushButton::clicked, this,
            [this] { emit queryWanted(queryOfFinds(m_outlook.scan)); });
    connect(m_ui->openChart, &QPushButton::clicked, this, [this] { emit chartWanted(m_outlook.exhibit); });
    connect(m_ui->checkScan, &QPushButton::clicked, this, [this] { emit labelsWanted(m_outlook.scan.name); });
    display({});
}

ScanResultsView::~ScanResultsView() = default;

void ScanResultsView::setMenuActions(const QList<QAction *> &actions)
{
    m_ui->scanMenu->menu()->addActions(actions);
}

void ScanResultsView::display(const ScanOutlook &outlook)
{
    m_outlook = outlook;
    const ScanEvidence &evidence = outlook.evidence;
    const bool hasAnswers = evidence.tally.episodes > evidence.tally.unscanned;
    QStringList summary;
    if (hasAnswers)
        summary << describe(outlook.scan, evidence.tally);
    if (hasAnswers && !outlook.isCurrent)
        summary << tr("This version counts once you run or save it.");
    m_ui->resultsHeading->setTitle(outlook.scan.name.isEmpty() ? tr("New scan")
                                                               : titleOfScan(outlook.scan.name));
    m_ui->resultsHeading->setSubtitle(summary.join(' '));
    m_ui->links->setVisible(!outlook.chart.isEmpty());
    m_ui->noAnswers->setHidden(hasAnswers);
    m_ui->resultTabs->setVisible(hasAnswers);
    m_ui->resultTabs->setTabEnabled(1, !outlook.chart.isEmpty());

    QList<RowList::Entry> entries;
    for (const EvidenceRow &row : evidence.rows)
        entries << entryOfEvidence(row, outlook.titleOfRun.value(row.run), entries.size());
    if (evidence.isCut)
        entries.append(
            {.row = {.title = tr("These are the first %1").arg(entries.size()), .isSection = true}});
    m_ui->evidence->setEntries(entries);
    m_ui->scanChart->display(outlook.chart);
    m_ui->scanCaption->setText(outlook.chart.caption.join(' '));
}

void ScanResultsView::showEvidence()
{
    m_ui->resultTabs->setCurrentWidget(m_ui->evidenceTab);
}

void ScanResultsView::showChart()
{
    m_ui->resultTabs->setCurrentWidget(m_ui->chartTab);
}

} // namespace dwb
