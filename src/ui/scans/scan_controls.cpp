#include "ui/scans/scan_controls.h"

#include "scans/catalogue.h"
#include "scans/running.h"
#include "store/scans.h"
#include "ui/kit/button_command.h"
#include "ui/kit/number_field.h"
#include "ui/kit/widgets.h"
#include "ui_scan_controls.h"

namespace dwb {
namespace {

Result<DriveResult> planAndRunScan(Workspace &workspace, const ScanRequest &request, const Watcher &watcher,
                                   const Cancellation &cancellation)
{
    const auto database = DWB_TRY(workspace.reader());
    ScanPlan plan = DWB_TRY(planScan(workspace, *database, request));
    // A scan that has been tried must not be lost when the window closes.
    if (!DWB_TRY(findCurrentScanner(*database, request.scan.name)))
        DWB_TRY(saveScan(workspace, request.scan, request.endpoint));
    return runScan(workspace, plan, watcher, cancellation);
}

} // namespace

ScanControls::ScanControls(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::ScanControls>())
{
    m_ui->setupUi(this);
    m_ui->moreSettings->unfolds(m_ui->scanSettings);
    offerAsCommands({m_ui->tryScan, m_ui->runScan, m_ui->pauseScan});
    connect(m_ui->scanModel, &EndpointPicker::changed, this, &ScanControls::settingsChanged);
    connect(m_ui->scanBudget, &QLineEdit::textChanged, this, &ScanControls::settingsChanged);
    connect(m_ui->retryMissing, &QCheckBox::toggled, this, &ScanControls::settingsChanged);
    connect(m_ui->followNew, &QCheckBox::clicked, this, &ScanControls::followingWanted);
    connect(m_ui->tryScan, &QPushButton::clicked, this, [this] { emit startWanted(true); });
    connect(m_ui->runScan, &QPushButton::clicked, this, [this] { emit startWanted(false); });
    connect(m_ui->pauseScan, &QPushButton::clicked, this, [this] {
        *m_isToPause = true;
        m_ui->pauseScan->setEnabled(false);
    });
    display({});
}

ScanControls::~ScanControls() = default;

void ScanControls::offerModels(const QList<Endpoint> &endpoints)
{
    m_ui->scanModel->offer(endpoints);
}

void ScanControls::showBudget(std::optional<double> totalUsd)
{
    m_ui->scanBudget->setText(numberText(totalUsd));
}

std::optional<Endpoint> ScanControls::model() const
{
    const Result<Endpoint> endpoint = m_ui->scanModel->endpoint();
    return endpoint ? std::optional(*endpoint) : std::nullopt;
}

Result<ScanRequest> ScanControls::completed(ScanRequest request) const
{
    if (request.scan.isPattern())
        return request;
    request.endpoint = model();
    request.workers = m_ui->scanWorkers->value();
    request.retriesMissing = m_ui->retryMissing->isChecked();
    request.totalUsd = DWB_TRY(optionalNumber(m_ui->scanBudget->text(), tr("The budget")));
    return request;
}

void ScanControls::display(const State &state)
{
    m_state = state;
    for (QWidget *ofModel : QList<QWidget *>{m_ui->scanModel, m_ui->paidSettings, m_ui->retryMissing})
        ofModel->setVisible(!state.isPattern);
    m_ui->followNew->setChecked(state.follows);
    m_ui->followNew->setEnabled(state.canTry || state.follows);
    m_ui->tryScan->setEnabled(state.canTry && !m_isRunning);
    m_ui->runScan->setEnabled(state.canRun && !m_isRunning);
    m_ui->tryScan->setHidden(m_isRunning);
    m_ui->pauseScan->setVisible(m_isRunning);
    m_ui->scanProgress->setVisible(m_isRunning);
    if (!m_isRunning)
        setText(m_ui->scanForecast, state.text, state.tone);
    m_ui->scanForecast->setHidden(m_ui->scanForecast->text().isEmpty());
}

void ScanControls::start(const std::shared_ptr<Workspace> &workspace, const ScanRequest &request)
{
    m_isRunning = true;
    m_isToPause = std::make_shared<std::atomic_bool>(false);
    m_ui->pauseScan->setEnabled(true);
    showProgress(request.scan.name, 0, 0);
    display(m_state);
    m_job.start([this, workspace, request, isToPause = m_isToPause](const Cancellation &cancellation,
                                                                    const BackgroundJob::Deliver &deliver) {
        const auto watcher = [&](const QString &, qint64 done, qint64 total) -> Result<void> {
            deliver([this, name = request.scan.name, done, total] { showProgress(name, done, total); });
            if (*isToPause || cancellation.isCancelled())
                return cancelled();
            return {};
        };
        deliver(
            [this, result = planAndRunScan(*workspace, request, watcher, cancellation)] { finish(result); });
    });
}

void ScanControls::showProgress(const QString &name, qint64 done, qint64 total)
{
    m_ui->scanProgress->setRange(0, static_cast<int>(total));
    m_ui->scanProgress->setValue(static_cast<int>(done));
    const QString form = total > 0 ? tr("Running %1: %2 of %3 episodes.") : tr("Starting %1…");
    const QString text = total > 0 ? withArgs(form, name, done, total) : form.arg(name);
    setText(m_ui->scanForecast, *m_isToPause ? tr("Waiting for the calls under way…") : text, Tone::Active);
}

void ScanControls::finish(const Result<DriveResult> &result)
{
    m_isRunning = false;
    display(m_state);
    if (!result)
        emit stopped(result.error().message, Tone::Bad);
    else if (result->status == DriveResult::Status::Complete)
        emit stopped({}, Tone::Good);
    else
        emit stopped(
            tr("%1 The answers so far are kept, and Run goes on from there.").arg(result->reason.text()),
            result->status == DriveResult::Status::Paused ? Tone::Warning : Tone::Bad);
}

} // namespace dwb
