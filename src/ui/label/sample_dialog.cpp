#include "ui/label/sample_dialog.h"

#include "store/scans.h"
#include "ui/exchange/run_choices.h"
#include "ui/kit/widgets.h"
#include "ui_sample_dialog.h"

#include <QPushButton>

namespace dwb {
namespace {

int sizeThatAllHave(const QList<RunOverview> &overviews, const QStringList &names)
{
    int size = usualSampleSize;
    for (const RunOverview &overview : overviews) {
        if (names.contains(overview.run.name))
            size = std::min(size, wholeDialoguesOf(overview));
    }
    return size;
}

} // namespace

SampleDialog::SampleDialog(Session &session, const QString &name, QWidget *parent, const QString &scanName)
    : QDialog(parent), m_ui(std::make_unique<Ui::SampleDialog>()), m_session(session)
{
    m_ui->setupUi(this);
    m_ui->name->setText(name);
    offerScans(scanName);
    m_ui->perRun->setValue(usualSampleSize);
    m_ui->buttons->button(QDialogButtonBox::Ok)->setText(tr("&Draw"));
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &SampleDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_ui->runs, &CheckList::ticksChanged, this, &SampleDialog::enableDrawing);
    connect(m_ui->name, &QLineEdit::textChanged, this, &SampleDialog::enableDrawing);
    enableDrawing();
    connect(m_ui->all, &QPushButton::clicked, this, [this] { m_ui->runs->tickShown(true); });
    connect(m_ui->none, &QPushButton::clicked, this, [this] { m_ui->runs->tickShown(false); });
    session.ask<QList<RunOverview>>(m_question, loadAllRuns, [this](const Result<QList<RunOverview>> &runs) {
        const QList<CheckList::Choice> choices = choicesOfDialogues(runs.value_or(QList<RunOverview>()));
        for (const RunOverview &run : runs.value_or(QList<RunOverview>())) {
            if (std::ranges::count(choices, run.run.name, &CheckList::Choice::name) > 0)
                m_runIds[run.run.name] = run.run.id;
        }
        const QStringList ticked = runsToTick(runs.value_or(QList<RunOverview>()));
        m_ui->runs->setChoices(choices, ticked);
        if (m_ui->perRun->value() == usualSampleSize)
            m_ui->perRun->setValue(sizeThatAllHave(runs.value_or(QList<RunOverview>()), ticked));
        enableDrawing();
        const QString missingData =
            choices.isEmpty() ? tr("No run has a finished dialogue yet. Run an experiment, or import one.")
                              : QString();
        setNotice(m_ui->notice, runs ? missingData : runs.error().message, runs ? Tone::Active : Tone::Bad);
    });
}

SampleDialog::~SampleDialog() = default;

// The selected runs that have dialogues, preferring those in which a user answers, or all if none is
// selected.
QStringList SampleDialog::runsToTick(const QList<RunOverview> &overviews) const
{
    QList<Run> all;
    for (const RunOverview &overview : overviews)
        all << overview.run;
    QStringList names;
    QStringList answered;
    for (const Run &run : m_session.selection().runsAmong(all)) {
        if (!m_runIds.contains(run.name))
            continue;
        names << run.name;
        if (run.isUnder(Condition::Dialogue))
            answered << run.name;
    }
    if (!answered.isEmpty())
        return answered;
    return names.isEmpty() ? m_runIds.keys() : names;
}

void SampleDialog::offerScans(const QString &chosen)
{
    m_session.ask<QList<Scanner>>(
        m_scansQuestion, [](const Workspace &, Database &database) { return listCurrentScanners(database); },
        [this, chosen](const Result<QList<Scanner>> &scanners) {
            for (const Scanner &scanner : scanners.value_or(QList<Scanner>())) {
                m_ui->kind->addItem(tr("the scan: %1").arg(titleOfScan(scanner.scan.name)),
                                    scanner.scan.name);
                if (scanner.scan.name == chosen)
                    m_ui->kind->setCurrentIndex(m_ui->kind->count() - 1);
            }
        });
}

void SampleDialog::enableDrawing()
{
    const bool isComplete = !m_ui->runs->ticked().isEmpty() && !m_ui->name->text().trimmed().isEmpty();
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(isComplete);
}

void SampleDialog::accept()
{
    const QString scanName = m_ui->kind->currentData().toString();
    const Sample sample{.name = m_ui->name->text(),
                        .kind = scanName.isEmpty() ? static_cast<SampleKind>(m_ui->kind->currentIndex())
                                                   : SampleKind::Scan,
                        .seed = m_ui->seed->value(),
                        .perRun = m_ui->perRun->value()};
    QList<qint64> runIds;
    for (const QString &name : m_ui->runs->ticked())
        runIds << m_runIds[name];
    m_ui->buttons->setEnabled(false);
    m_session.perform<DrawnSample>(
        this,
        [sample, runIds, scanName](Workspace &workspace) {
            return drawSample(workspace, sample, runIds, scanName);
        },
        [this](const Result<DrawnSample> &result) {
            m_ui->buttons->setEnabled(true);
            if (!result) {
                setNotice(m_ui->notice, result.error().message);
                return;
            }
            emit drawn(*result);
            QDialog::accept();
        });
}

} // namespace dwb
