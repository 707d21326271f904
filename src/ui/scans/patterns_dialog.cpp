#include "ui/scans/patterns_dialog.h"

#include "reading/scan_wording.h"
#include "scans/catalogue.h"
#include "ui/kit/progress_dialog.h"
#include "ui/kit/widgets.h"
#include "ui/scans/scan_editor.h"
#include "ui/scans/scan_loading.h"
#include "ui_patterns_dialog.h"

namespace dwb {

PatternsDialog::PatternsDialog(Session &session, const QString &query, const QList<Endpoint> &models,
                               QStringList takenNames, QWidget *parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::PatternsDialog>()), m_session(session),
      m_takenNames(std::move(takenNames))
{
    m_ui->setupUi(this);
    m_ui->patternQuery->setText(query);
    m_ui->patternModel->offer(models);
    m_ui->patternSize->setMaximum(largestDiscoverySize);
    m_ui->patternSize->setValue(usualDiscoverySize);
    QString name = "patterns";
    for (int number = 2; m_takenNames.contains(name); ++number)
        name = withArgs("patterns-%1", number);
    m_ui->patternName->setText(name);
    connect(m_ui->searchPatterns, &QPushButton::clicked, this, &PatternsDialog::search);
    connect(m_ui->makeScan, &QPushButton::clicked, this, &PatternsDialog::makeScan);
    connect(m_ui->closePatterns, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_ui->patternQuery, &QLineEdit::textChanged, this, &PatternsDialog::forecast);
    connect(m_ui->patternParts, &QComboBox::currentIndexChanged, this, &PatternsDialog::forecast);
    connect(m_ui->patternSize, &QSpinBox::valueChanged, this, &PatternsDialog::forecast);
    connect(m_ui->patternModel, &EndpointPicker::changed, this, &PatternsDialog::forecast);
    m_ui->patternFocus->setFocus();
    forecast();
}

PatternsDialog::~PatternsDialog() = default;

ScanRequest PatternsDialog::request() const
{
    Scan focused{.name = asPlainName(m_ui->patternName->text()), .question = m_ui->patternFocus->text()};
    if (m_ui->patternParts->currentIndex() == 1) {
        focused.parts << ScanPart::Steps;
        focused.outputCharacters = 0;
    } else if (m_ui->patternParts->currentIndex() == 2) {
        focused.parts << ScanPart::Patch;
    }
    return {.scan = focused,
            .endpoint = m_ui->patternModel->endpoint().value_or(Endpoint()),
            .choice = {.query = m_ui->patternQuery->text()},
            .trialSize = m_ui->patternSize->value()};
}

// A description costs about as much as a question on the same record.
void PatternsDialog::forecast()
{
    ScanRequest wanted = request();
    wanted.scan.question = "What stands out?";
    m_session.ask<QString>(
        m_forecastQuestion,
        [workspace = m_session.workspace(), selection = m_session.selection(),
         wanted](const Workspace &, Database &database) -> Result<QString> {
            ScanRequest alike = wanted;
            alike.choice = DWB_TRY(choiceWithin(database, selection, wanted.choice.query));
            const ScanPlan plan = DWB_TRY(planScan(*workspace, database, alike));
            return (QStringList{describe(plan, DWB_TRY(forecastScan(database, plan)))} + plan.warnings)
                .join(' ');
        },
        [this](const Result<QString> &text) {
            setNotice(m_ui->patternNotice, text ? *text : text.error().message,
                      text ? Tone::Active : Tone::Bad);
        });
}

void PatternsDialog::search()
{
    const Result<Endpoint> model = m_ui->patternModel->confirmedEndpoint();
    setNotice(m_ui->patternNotice, model ? QString() : model.error().message);
    if (!model)
        return;
    m_model = *model;
    m_forecastQuestion.withdraw();
    const ScanRequest wanted = request();
    ProgressDialog::run<Discovery>(
        this, tr("Finding patterns"),
        [workspace = m_session.workspace(), selection = m_session.selection(),
         wanted](const Watcher &watcher, const Cancellation &cancellation) -> Result<Discovery> {
            const auto database = DWB_TRY(workspace->reader());
            ScanRequest request = wanted;
            request.choice = DWB_TRY(choiceWithin(*database, selection, wanted.choice.query));
            return findPatterns(*workspace, request, watcher, cancellation);
        },
        [this](const Result<Discovery> &discovery) {
            if (discovery)
                display(*discovery);
            else
                setNotice(m_ui->patternNotice, discovery.error().message);
        });
}

void PatternsDialog::display(const Discovery &discovery)
{
    m_proposed = discovery.scan;
    QList<RowList::Entry> entries;
    for (const DescribedEpisode &episode : discovery.episodes) {
        const ScanAnswer &answer = episode.description;
        const QString text = answer.isAnswered() ? answer.value : titleOfAnswer(answer);
        entries.append(
            {episode.episodeId, {.title = episode.taskId, .detail = text}, episode.run + '\n' + text});
    }
    m_ui->described->setEntries(entries);
    m_ui->patternCategories->setPlainText(categoriesAsLines(discovery.scan.categories));
    m_ui->makeScan->setEnabled(true);
    m_ui->makeScan->setProperty("role", "primary");
    m_ui->makeScan->setDefault(true);
    m_ui->searchPatterns->setProperty("role", QString());
    setNotices(m_ui->patternNotice,
               QStringList{tr("Spent so far: %1.").arg(describe(discovery.spent))} + discovery.warnings,
               discovery.warnings.isEmpty() ? Tone::Active : Tone::Warning);
}

void PatternsDialog::makeScan()
{
    Scan scan = m_proposed;
    scan.name = asPlainName(m_ui->patternName->text());
    scan.categories = categoriesInLines(m_ui->patternCategories->toPlainText());
    if (m_takenNames.contains(scan.name)) {
        setNotice(m_ui->patternNotice,
                  tr("There is already a scan \"%1\". Give this one another name.").arg(scan.name));
        return;
    }
    m_session.perform<SavedScan>(
        this, [scan, model = m_model](Workspace &workspace) { return saveScan(workspace, scan, model); },
        [this](const Result<SavedScan> &saved) {
            if (!saved) {
                setNotice(m_ui->patternNotice, saved.error().message);
                return;
            }
            emit made(saved->scanner.scan.name, m_ui->patternQuery->text());
            accept();
        });
}

} // namespace dwb
