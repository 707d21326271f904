#include "ui/welcome/welcome_pane.h"

#include "reports/comparing/phrases.h"
#include "ui_welcome_pane.h"

namespace dwb {
namespace {

// A row for each model, and a column for each scaffold.
Table publishedTable()
{
    const Study numbers{.locale = QLocale()};
    Table table{.columns = {{"model", Tr::tr("Model"), true}}};
    for (const PublishedSystem &system : publishedSystems()) {
        if (table.rows.isEmpty() || table.rows.last().name != system.model)
            table.rows.append({system.model, {system.model}});
        if (table.rows.size() == 1)
            table.columns << Table::Column{system.agent, system.agent, false, true} << Table::Column{"ci"};
        const Estimate rate = system.rate.estimate.value_or(Estimate());
        table.rows.last().values[system.agent] = rate.value;
        table.rows.last().cells << percentText(numbers, rate.value)
                                << intervalText(numbers, rate.low, rate.high);
    }
    return table;
}

} // namespace

WelcomePane::WelcomePane(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::WelcomePane>())
{
    m_ui->setupUi(this);
    m_ui->published->setLeastRowHeight(scaled(56));
    m_ui->published->display(publishedTable());
    connect(m_ui->runLocally, &QPushButton::clicked, this, &WelcomePane::localModelWanted);
    connect(m_ui->openExample, &QPushButton::clicked, this, &WelcomePane::exampleWanted);
    connect(m_ui->calibrate, &QPushButton::clicked, this, &WelcomePane::calibrationWanted);
    connect(m_ui->firstExperiment, &QPushButton::clicked, this, &WelcomePane::experimentWanted);
    connect(m_ui->downloadBenchmark, &QPushButton::clicked, this, &WelcomePane::benchmarkWanted);
    connect(m_ui->firstFiles, &QPushButton::clicked, this, &WelcomePane::filesWanted);
    connect(m_ui->firstFolder, &QPushButton::clicked, this, &WelcomePane::folderWanted);
    connect(m_ui->showPublished, &QPushButton::clicked, this, &WelcomePane::publishedWanted);
}

WelcomePane::~WelcomePane() = default;

} // namespace dwb
