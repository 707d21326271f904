#include "ui/experiment/limits_step.h"

#include "formats/experiment/experiment_file.h"
#include "ui/experiment/cluster_dialog.h"
#include "ui/kit/number_field.h"
#include "ui_limits_step.h"

namespace dwb {
namespace {

QString contrastsText(const QList<Contrast> &contrasts)
{
    QStringList texts;
    for (const Contrast &contrast : contrasts)
        texts << contrast.text();
    return texts.join("; ");
}

} // namespace

LimitsStep::LimitsStep(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::LimitsStep>())
{
    m_ui->setupUi(this);
    m_ui->moreLimits->unfolds(m_ui->placeCard);
    m_ui->sandbox->addItems(sandboxKinds());
    m_ui->executor->addItem(tr("This computer"));
    for (const Executor &executor : std::as_const(executors()))
        m_ui->executor->addItem(executor.title, executor.name);

    for (const QLineEdit *field : {m_ui->budget, m_ui->episodeUsd, m_ui->contrasts})
        connect(field, &QLineEdit::textChanged, this, &LimitsStep::edited);
    for (const QSpinBox *box : findChildren<QSpinBox *>())
        connect(box, &QSpinBox::valueChanged, this, &LimitsStep::edited);
    for (const QComboBox *box : {m_ui->sandbox, m_ui->executor})
        connect(box, &QComboBox::currentIndexChanged, this, &LimitsStep::edited);
    for (const QCheckBox *box : {m_ui->stopsWhenDecided, m_ui->removeImages, m_ui->waitForPulls})
        connect(box, &QCheckBox::toggled, this, &LimitsStep::edited);
    connect(this, &LimitsStep::edited, this, &LimitsStep::showWhatApplies);
    connect(m_ui->cluster, &QPushButton::clicked, this, [this] {
        if (const auto settings = askForCluster(this, chosenCluster().value_or(ClusterSettings()))) {
            m_cluster = settings;
            emit edited();
        }
    });
}

LimitsStep::~LimitsStep() = default;

void LimitsStep::load(const Experiment &experiment)
{
    m_cluster = experiment.cluster;
    m_loadedContrasts = experiment.contrasts;
    m_ui->budget->setText(numberText(experiment.limits.totalUsd));
    m_ui->repeats->setValue(experiment.repeats);
    m_ui->workers->setValue(experiment.workers);
    m_ui->errorsInARow->setValue(experiment.limits.errorsInARow);
    m_ui->stopsWhenDecided->setChecked(experiment.stop == Stop::WhenDecided);
    m_ui->contrasts->setText(contrastsText(experiment.contrasts));

    m_ui->stepLimit->setValue(experiment.limits.steps);
    m_ui->episodeSeconds->setValue(experiment.limits.episodeSeconds.value_or(0));
    m_ui->episodeUsd->setText(numberText(experiment.limits.episodeUsd));
    m_ui->commandSeconds->setValue(experiment.limits.commandSeconds);

    m_ui->executor->setCurrentIndex(m_cluster ? m_ui->executor->findData(m_cluster->executor) : 0);
    m_ui->sandbox->setCurrentText(experiment.sandbox);
    m_ui->memory->setValue(experiment.containers.memoryMb);
    m_ui->processes->setValue(experiment.containers.processes);
    m_ui->removeImages->setChecked(experiment.containers.removeImages);
    m_ui->waitForPulls->setChecked(experiment.containers.waitsForPulls);
    m_ui->moreLimits->setChecked(m_cluster || experiment.sandbox != Experiment().sandbox
                                 || experiment.containers != ContainerSettings());
    showWhatApplies();
}

Result<void> LimitsStep::saveTo(Experiment &experiment) const
{
    experiment.repeats = m_ui->repeats->value();
    experiment.workers = m_ui->workers->value();
    experiment.stop = m_ui->stopsWhenDecided->isChecked() ? Stop::WhenDecided : Stop::Never;
    experiment.limits.errorsInARow = m_ui->errorsInARow->value();
    experiment.limits.steps = m_ui->stepLimit->value();
    experiment.limits.episodeSeconds = positive(m_ui->episodeSeconds->value());
    experiment.limits.commandSeconds = m_ui->commandSeconds->value();

    experiment.cluster = chosenCluster();
    experiment.sandbox = m_ui->sandbox->currentText();
    experiment.containers.memoryMb = m_ui->memory->value();
    experiment.containers.processes = m_ui->processes->value();
    experiment.containers.removeImages = m_ui->removeImages->isChecked();
    experiment.containers.waitsForPulls = m_ui->waitForPulls->isChecked();

    experiment.limits.totalUsd = DWB_TRY(optionalNumber(m_ui->budget->text(), tr("The budget")));
    experiment.limits.episodeUsd = DWB_TRY(optionalNumber(m_ui->episodeUsd->text(), tr("An episode's cost")));
    experiment.contrasts = DWB_TRY(typedContrasts());
    return {};
}

std::optional<ClusterSettings> LimitsStep::chosenCluster() const
{
    const QString executor = m_ui->executor->currentData().toString();
    if (executor.isEmpty())
        return std::nullopt;
    if (m_cluster && m_cluster->executor == executor)
        return m_cluster;
    return ClusterSettings{executor};
}

Result<QList<Contrast>> LimitsStep::typedContrasts() const
{
    // A file's contrast may name a level that holds a semicolon.
    if (m_ui->contrasts->text() == contrastsText(m_loadedContrasts))
        return m_loadedContrasts;
    QList<Contrast> contrasts;
    for (const QString &text : m_ui->contrasts->text().split(';')) {
        if (const std::optional<Contrast> contrast = Contrast::fromText(text.trimmed()))
            contrasts << *contrast;
        else if (!text.trimmed().isEmpty())
            return badInput(
                tr("Write each comparison like scaffold=schema,stock, with semicolons between them."));
    }
    return contrasts;
}

void LimitsStep::showWhatApplies()
{
    m_ui->cluster->setEnabled(chosenCluster().has_value());
    m_ui->contrastRow->setVisible(m_ui->stopsWhenDecided->isChecked() || !m_ui->contrasts->text().isEmpty());
}

} // namespace dwb
