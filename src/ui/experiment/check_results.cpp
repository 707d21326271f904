#include "ui/experiment/check_results.h"

#include "ui/kit/chip.h"
#include "ui/kit/widgets.h"
#include "ui_check_results.h"

namespace dwb {
namespace {

QString topicTitle(const QString &topic)
{
    const QHash<QString, QString> titles{{"tasks", CheckResults::tr("Tasks")},
                                         {"settings", CheckResults::tr("Settings")},
                                         {"calibration", CheckResults::tr("Calibration")},
                                         {"sandbox", CheckResults::tr("Sandbox")},
                                         {"cluster", CheckResults::tr("Cluster")},
                                         {"containers", CheckResults::tr("Containers")},
                                         {"images", CheckResults::tr("Images")},
                                         {"disk", CheckResults::tr("Disk")},
                                         {"forecast", CheckResults::tr("Forecast")}};
    return titles.value(topic, topic.section('.', 1));
}

void showLevel(Chip *chip, Finding::Level level)
{
    switch (level) {
    case Finding::Level::Ok:
        chip->display(CheckResults::tr("Passed"), Tone::Good, "check-lg");
        break;
    case Finding::Level::Warning:
        chip->display(CheckResults::tr("Note"), Tone::Warning, "exclamation-triangle");
        break;
    case Finding::Level::Failed:
        chip->display(CheckResults::tr("Failed"), Tone::Bad, "x-lg");
        break;
    }
}

QLabel *findingLabel(const QString &text, QWidget *parent)
{
    auto *label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    label->setText(text);
    return label;
}

} // namespace

CheckResults::CheckResults(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::CheckResults>())
{
    m_ui->setupUi(this);
    clear();
}

CheckResults::~CheckResults() = default;

void CheckResults::run(const Checks &checks, const QString &allIsWell)
{
    clear();
    show();
    setNotice(m_ui->verdict, tr("Checking…"), Tone::Active);
    setRunning(true);
    m_job.start(
        [this, checks, allIsWell](const Cancellation &cancellation, const BackgroundJob::Deliver &deliver) {
            checks([&](const Finding &finding) { deliver([this, finding] { add(finding); }); }, cancellation);
            deliver([this, allIsWell] { conclude(allIsWell); });
        });
}

void CheckResults::clear()
{
    m_job.stop();
    m_findings.clear();
    qDeleteAll(m_ui->findings->findChildren<QWidget *>(Qt::FindDirectChildrenOnly));
    setNotice(m_ui->verdict, {});
    hide();
    setRunning(false);
}

void CheckResults::add(const Finding &finding)
{
    const auto row = static_cast<int>(m_findings.size());
    m_findings << finding;
    auto *level = new Chip(m_ui->findings);
    showLevel(level, finding.level);
    QLabel *title = findingLabel(topicTitle(finding.topic), m_ui->findings);
    title->setFont(fontOf(TextStyle::Strong));
    QLabel *message = findingLabel(finding.message, m_ui->findings);
    message->setWordWrap(true);
    // A long path in a message must not widen the page.
    message->setMinimumWidth(1);
    m_ui->findingRows->addWidget(level, row, 0, Qt::AlignTop | Qt::AlignLeft);
    m_ui->findingRows->addWidget(title, row, 1);
    m_ui->findingRows->addWidget(message, row, 2);
    m_ui->findingRows->setColumnStretch(2, 1);
}

void CheckResults::conclude(const QString &allIsWell)
{
    const auto failures = std::ranges::count(m_findings, Finding::Level::Failed, &Finding::level);
    if (failures > 0)
        setNotice(m_ui->verdict, tr("%n check(s) failed.", nullptr, static_cast<int>(failures)), Tone::Bad);
    else
        setNotice(m_ui->verdict, allIsWell, Tone::Good);
    setRunning(false);
}

void CheckResults::setRunning(bool isRunning)
{
    m_isRunning = isRunning;
    m_ui->busy->setVisible(isRunning);
    emit runningChanged();
}

} // namespace dwb
