#include "ui/label/corrected_pane.h"

#include "reports/kinds.h"
#include "store/labels.h"
#include "ui_corrected_pane.h"

namespace dwb {
namespace {

using CorrectedTable = std::pair<Exhibit, Report>;

Result<CorrectedTable> loadCorrectedTable(Database &database, qint64 sampleId)
{
    Exhibit exhibit{.kind = "corrected", .isTable = true};
    for (const Sample &sample : DWB_TRY(listSamples(database))) {
        if (sample.id == sampleId)
            exhibit.selection.measure = sample.scan().value_or(Scan()).name;
    }
    QStringList &runs = exhibit.selection.runs;
    for (const SampleItem &item : DWB_TRY(listSampleItems(database, sampleId)))
        runs << DWB_TRY(loadOrigin(database, item.attemptId)).run;
    runs.removeDuplicates();
    runs.sort();
    if (runs.isEmpty())
        return badInput(
            Tr::tr("Draw a sample and label it. A model's rates and scores are then corrected here."));
    const FilterChoices choices = DWB_TRY(loadFilterChoices(database));
    return CorrectedTable(exhibit, DWB_TRY(loadShownReport(database, exhibit, choices)));
}

} // namespace

CorrectedPane::CorrectedPane(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::CorrectedPane>())
{
    m_ui->setupUi(this);
    m_ui->correctedHeading->setSubtitle(
        tr("The model's values on all episodes, corrected by its errors on the random sample"));
    connect(m_ui->exportCorrected, &QPushButton::clicked, this, [this] { emit tableWanted(m_exhibit); });
}

CorrectedPane::~CorrectedPane() = default;

void CorrectedPane::attach(Session &session)
{
    m_query.attach(session, this, [this] { load(); });
}

void CorrectedPane::setSample(qint64 id)
{
    m_sampleId = id;
    m_query.refresh();
}

void CorrectedPane::load()
{
    m_query.ask<CorrectedTable>(
        [id = m_sampleId](const Workspace &, Database &database) { return loadCorrectedTable(database, id); },
        [this](const Result<CorrectedTable> &table) {
            const Report report = table ? table->second : Report{.missing = {{table.error().message}}};
            m_exhibit = table ? table->first : Exhibit();
            m_ui->correctedReport->display(report);
            m_ui->correctedCaption->setText(report.caption.join(' '));
            m_ui->exportCorrected->setHidden(report.isEmpty());
        });
}

} // namespace dwb
