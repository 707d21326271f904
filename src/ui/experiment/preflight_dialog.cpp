#include "ui/experiment/preflight_dialog.h"

#include "executors/launch.h"
#include "experiments/preflight.h"
#include "ui/kit/widgets.h"
#include "ui_preflight_dialog.h"
#include "upkeep/upkeep.h"

namespace dwb {
namespace {

using Level = Finding::Level;

QString titleOf(const QString &topic)
{
    const QHash<QString, QString> titles{{"tasks", PreflightDialog::tr("Tasks")},
                                         {"settings", PreflightDialog::tr("Settings")},
                                         {"calibration", PreflightDialog::tr("Calibration")},
                                         {"sandbox", PreflightDialog::tr("Sandbox")},
                                         {"cluster", PreflightDialog::tr("Cluster")},
                                         {"containers", PreflightDialog::tr("Containers")},
                                         {"images", PreflightDialog::tr("Images")},
                                         {"disk", PreflightDialog::tr("Disk")},
                                         {"forecast", PreflightDialog::tr("Forecast")}};
    return titles.value(topic, topic.section('.', 1));
}

QString rowOf(const Finding &finding)
{
    const auto level = static_cast<size_t>(finding.level);
    const Tone tone = std::array{Tone::Good, Tone::Warning, Tone::Bad}.at(level);
    return withArgs(
        R"(<tr><td style="color:%1"><b>%2</b></td><td style="white-space:pre"><b>%3</b></td><td width="100%">%4</td></tr>)",
        toneColour(tone).name(), QChar(std::array{u'✓', u'!', u'✗'}.at(level)),
        titleOf(finding.topic).toHtmlEscaped(), finding.message.toHtmlEscaped().replace('\n', "<br>"));
}

} // namespace

PreflightDialog::PreflightDialog(const std::shared_ptr<Workspace> &workspace, const Plan &plan,
                                 QWidget *parent)
    : PreflightDialog(
          [workspace, plan](const auto &report, const Cancellation &cancellation) {
              if (const Result<Forecast> checked =
                      runPreflight(*workspace, plan, checkCluster, report, cancellation);
                  !checked)
                  report({"forecast", Level::Failed, checked.error().message});
          },
          tr("Ready to start."), parent)
{
}

PreflightDialog::PreflightDialog(QWidget *parent)
    : PreflightDialog(checkSoftware, tr("Experiments can run here."), parent)
{
    setWindowTitle(tr("Check Software"));
}

PreflightDialog::PreflightDialog(const Checks &checks, const QString &allIsWell, QWidget *parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::PreflightDialog>())
{
    m_ui->setupUi(this);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    setText(m_ui->verdict, tr("Checking…"), Tone::Active);
    m_job.start(
        [this, checks, allIsWell](const Cancellation &cancellation, const BackgroundJob::Deliver &deliver) {
            checks([&](const Finding &finding) { deliver([this, finding] { add(finding); }); }, cancellation);
            deliver([this, allIsWell] { conclude(allIsWell); });
        });
}

PreflightDialog::~PreflightDialog() = default;

void PreflightDialog::add(const Finding &finding)
{
    m_findings << finding;
    QString rows;
    for (const Finding &known : std::as_const(m_findings))
        rows += rowOf(known);
    m_ui->findings->setHtml(R"(<table cellpadding="5">)" + rows + "</table>");
}

void PreflightDialog::conclude(const QString &allIsWell)
{
    m_ui->busy->hide();
    if (const auto failures = std::ranges::count(m_findings, Level::Failed, &Finding::level); failures > 0)
        setText(m_ui->verdict, tr("%n check(s) failed.", nullptr, static_cast<int>(failures)), Tone::Bad);
    else
        setText(m_ui->verdict, allIsWell, Tone::Good);
}

} // namespace dwb
