#include "ui/compare/report_view.h"

#include "base/tr.h"
#include "ui/kit/widgets.h"
#include "ui_report_view.h"

#include <QPushButton>

namespace dwb {
namespace {

QString buttonTextOf(Remedy remedy)
{
    switch (remedy) {
    case Remedy::None:
        break;
    case Remedy::ChooseRuns:
        return Tr::tr("Choose Runs");
    case Remedy::ClearFilter:
        return Tr::tr("Clear the Filter");
    case Remedy::CountTurns:
        return Tr::tr("Count Turns");
    case Remedy::Score:
        return Tr::tr("Score…");
    case Remedy::AddTasks:
        return Tr::tr("Go to Tasks");
    case Remedy::Import:
        return Tr::tr("Import…");
    case Remedy::RunBaselines:
        return Tr::tr("Run Baselines…");
    case Remedy::SetPrices:
        return Tr::tr("Set Prices…");
    case Remedy::NewExperiment:
        return Tr::tr("New Experiment…");
    case Remedy::ShowRuns:
        return Tr::tr("Go to Runs");
    }
    return {};
}

} // namespace

ReportView::ReportView(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::ReportView>())
{
    m_ui->setupUi(this);
    m_ui->reportRows->setSizes({5200, 1000});
    connect(m_ui->reportChart, &ChartView::markChosen, this,
            [this](const Mark &mark) { emit episodesWanted(mark.episodeIds, mark.description); });
    connect(m_ui->reportChart, &ChartView::zoomChanged, this, &ReportView::zoomChanged);
    connect(m_ui->reportTable, &ReportTable::episodesWanted, this, &ReportView::episodesWanted);
}

ReportView::~ReportView() = default;

void ReportView::display(const Report &report)
{
    setNotices(m_ui->banner, report.warnings, Tone::Warning);
    showLacks(report.missing);
    m_ui->reportChart->setChart(report.chart);
    m_ui->reportTable->display(report.table);
    if (report.isEmpty())
        m_ui->shown->setCurrentWidget(m_ui->nothing);
    else
        m_ui->shown->setCurrentWidget(report.table.rows.isEmpty() ? static_cast<QWidget *>(m_ui->chartArea)
                                                                  : m_ui->reportTable);
    QString text;
    for (const QString &finding : report.findings)
        text += QStringLiteral("• ") + finding + '\n';
    setText(m_ui->caption, (text + '\n' + report.caption.join(' ')).trimmed());
}

void ReportView::resetZoom()
{
    m_ui->reportChart->resetZoom();
}

void ReportView::showLacks(const QList<MissingData> &missing)
{
    if (missing == m_lacks)
        return;
    m_lacks = missing;
    while (const std::unique_ptr<QLayoutItem> item{m_ui->lacks->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    for (const MissingData &missingData : missing) {
        auto *strip = new QWidget(this);
        m_ui->lacks->addWidget(strip);
        auto *layout = new QHBoxLayout(strip);
        layout->setContentsMargins({});
        auto *text = new QLabel(strip);
        text->setObjectName("lack");
        text->setTextFormat(Qt::PlainText);
        text->setWordWrap(true);
        setNotice(text, missingData.text, Tone::Active);
        layout->addWidget(text, 1);
        if (missingData.remedy == Remedy::None)
            continue;
        auto *button = new QPushButton(buttonTextOf(missingData.remedy), strip);
        button->setObjectName("remedy");
        layout->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, missingData] { emit remedyWanted(missingData); });
    }
}

} // namespace dwb
