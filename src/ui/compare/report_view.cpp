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
    case Remedy::KeepSharedTasks:
        break;
    case Remedy::ChooseRuns:
        return Tr::tr("Choose runs");
    case Remedy::ClearFilter:
        return Tr::tr("Show all tasks");
    case Remedy::ShowPublished:
        return Tr::tr("Show the published results");
    case Remedy::CountTurns:
        return Tr::tr("Count turns");
    case Remedy::Score:
        return Tr::tr("Score…");
    case Remedy::Scan:
        return Tr::tr("Go to Scans");
    case Remedy::GradeTurns:
        return Tr::tr("Grade every turn");
    case Remedy::MeasureWorth:
        return Tr::tr("Measure it…");
    case Remedy::KnockOutFacts:
        return Tr::tr("Knock out facts…");
    case Remedy::AddTasks:
        return Tr::tr("Go to Tasks");
    case Remedy::Import:
        return Tr::tr("Import…");
    case Remedy::RunBaselines:
        return Tr::tr("Run baselines…");
    case Remedy::SetPrices:
        return Tr::tr("Set prices…");
    case Remedy::NewExperiment:
        return Tr::tr("New experiment…");
    case Remedy::ShowRuns:
        return Tr::tr("Go to Overview");
    }
    return {};
}

} // namespace

ReportView::ReportView(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::ReportView>())
{
    m_ui->setupUi(this);
    display({});
    connect(m_ui->reportChart, &ChartView::markChosen, this, [this](const Mark &mark) {
        // The first line says which episodes these are. The Episodes page works out their figures anew.
        emit episodesWanted(mark.episodeIds, mark.description.section('\n', 0, 0));
    });
    connect(m_ui->keepShared, &QPushButton::clicked, this,
            [this] { emit remedyWanted({.remedy = Remedy::KeepSharedTasks}); });
    connect(m_ui->reportChart, &ChartView::zoomChanged, this, &ReportView::zoomChanged);
    connect(m_ui->reportTable, &ReportTable::episodesWanted, this, &ReportView::episodesWanted);
}

ReportView::~ReportView() = default;

void ReportView::display(const Report &report)
{
    const bool hasChart = !report.chart.panels.isEmpty();
    constexpr qsizetype longestChip = 90;
    const bool isBrief = report.warnings.size() == 1 && report.warnings.first().size() <= longestChip;
    m_ui->caveat->display(isBrief ? report.warnings.first() : QString(), Tone::Warning,
                          "exclamation-triangle");
    setNotices(m_ui->banner, isBrief ? QStringList() : report.warnings, Tone::Warning);
    m_ui->keepShared->setVisible(report.hasUnsharedTasks);
    m_ui->above->setHidden(report.warnings.isEmpty());
    m_ui->reportChart->setChart(report.chart);
    // A few rows would look lost in the height that they need.
    const int rows = static_cast<int>(report.chart.panels.value(0).y.categories.size());
    m_ui->reportChart->setMinimumHeight(scaled(std::min(300, 100 + 40 * rows)));
    m_ui->reportChart->setVisible(hasChart);
    m_ui->reportTable->display(hasChart ? Table() : report.table);
    m_ui->reportTable->setVisible(!hasChart && !report.isEmpty());
    m_ui->nothing->setVisible(report.isEmpty());
    m_ui->waiting->hide();
    showLacks(report.isEmpty() ? QList<MissingData>() : report.missing);
    showNothing(report.isEmpty() ? report.missing : QList<MissingData>());
}

void ReportView::showWaiting()
{
    display({});
    m_ui->nothing->hide();
    m_ui->waiting->show();
}

void ReportView::showNothing(const QList<MissingData> &missing)
{
    if (missing == m_reasons)
        return;
    m_reasons = missing;
    m_ui->nothing->removeButtons();
    QStringList reasons;
    QList<Remedy> offered{Remedy::None};
    for (const MissingData &missingData : missing) {
        reasons << missingData.text;
        if (offered.contains(missingData.remedy))
            continue;
        offered << missingData.remedy;
        const QPushButton *button = m_ui->nothing->addButton(buttonTextOf(missingData.remedy), "remedy");
        connect(button, &QPushButton::clicked, this, [this, missingData] { emit remedyWanted(missingData); });
    }
    m_ui->nothing->setText(reasons.join('\n'));
}

void ReportView::resetZoom()
{
    m_ui->reportChart->resetZoom();
}

void ReportView::showLacks(const QList<MissingData> &missing)
{
    m_ui->below->setHidden(missing.isEmpty());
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
        QLabel *text = addLabel(layout, "lack", TextStyle::Small, Tone::Quiet);
        text->setWordWrap(true);
        text->setText(missingData.text);
        layout->setStretchFactor(text, 1);
        if (missingData.remedy == Remedy::None)
            continue;
        auto *button = new QPushButton(buttonTextOf(missingData.remedy), strip);
        button->setObjectName("remedy");
        button->setProperty("role", "link");
        layout->addWidget(button, 0, Qt::AlignTop);
        connect(button, &QPushButton::clicked, this, [this, missingData] { emit remedyWanted(missingData); });
    }
}

} // namespace dwb
