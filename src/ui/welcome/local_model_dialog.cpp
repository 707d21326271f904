#include "ui/welcome/local_model_dialog.h"

#include "base/disk_space.h"
#include "base/text.h"
#include "endpoints/local/server_program.h"
#include "experiments/proposals.h"
#include "ui/kit/progress_dialog.h"
#include "ui/kit/widgets.h"
#include "ui_local_model_dialog.h"

#include <QFileDialog>

namespace dwb {

LocalModelDialog::LocalModelDialog(Session &session, Launcher &launcher, QWidget *parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::LocalModelDialog>()), m_start(session, launcher, this)
{
    m_ui->setupUi(this);
    m_ui->problem->hide();
    setNotice(
        m_ui->caveat,
        tr("Small models resolve little, and without a graphics card an episode can take many minutes. This "
           "shows how the workbench works, not how good agents are."),
        Tone::Warning);
    for (const LocalModel &model : std::as_const(m_models)) {
        const bool isBest = model.name == bestModelFor(memoryOfMachine()).name;
        m_ui->localModels->addItem((isBest ? tr("%1 (%2), which suits this computer") : tr("%1 (%2)"))
                                       .arg(model.title, describeSize(model.bytes)));
        if (isBest)
            m_ui->localModels->setCurrentIndex(m_ui->localModels->count() - 1);
    }
    connect(m_ui->localModels, &QComboBox::currentIndexChanged, this, &LocalModelDialog::showNeeds);
    connect(m_ui->ownModel, &QPushButton::clicked, this, [this] {
        if (const QString path =
                QFileDialog::getOpenFileName(this, tr("Choose a model"), {}, tr("Models (*.gguf)"));
            !path.isEmpty())
            addFile(path);
    });
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &LocalModelDialog::obtainAndStart);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&m_start, &QuickStart::failed, this, &LocalModelDialog::complain);
    connect(&m_start, &QuickStart::started, this, [this](qint64 id) {
        emit started(id);
        if (m_trial && m_trial->speed)
            announce(parentWidget(), tr("The model is running"), describeSpeed(*m_trial->speed));
        accept();
    });
    showNeeds();
}

LocalModelDialog::~LocalModelDialog() = default;

void LocalModelDialog::addFile(const QString &path)
{
    const QFileInfo file(path);
    m_models.append({file.absoluteFilePath(), file.fileName(), file.size()});
    m_ui->localModels->addItem(tr("%1 (%2)").arg(file.fileName(), describeSize(file.size())));
    m_ui->localModels->setCurrentIndex(m_ui->localModels->count() - 1);
}

LocalModel LocalModelDialog::chosen() const
{
    return m_models.value(m_ui->localModels->currentIndex());
}

void LocalModelDialog::showNeeds()
{
    const LocalModel model = chosen();
    QStringList needs;
    if (weightsOf(model.name).isEmpty())
        needs << tr("The model is a download of %1 from Hugging Face. If you cancel, it goes on from there "
                    "next time.")
                     .arg(describeSize(model.bytes));
    if (findServerProgram().isEmpty())
        needs << tr(
            "llama.cpp will be installed in your home folder, from its makers or else from conda-forge.");
    m_ui->buttons->button(QDialogButtonBox::Ok)
        ->setText(needs.isEmpty() ? tr("&Start") : tr("&Download and start"));
    if (needs.isEmpty())
        needs << tr("Nothing needs to be downloaded.");
    if (!fitsMemory(model, memoryOfMachine()))
        needs << tr("It may be too large for this computer's %1 of memory.")
                     .arg(describeSize(memoryOfMachine()));
    m_ui->needs->setText(needs.join(' '));
}

void LocalModelDialog::obtainAndStart()
{
    m_ui->problem->hide();
    m_ui->buttons->setEnabled(false);
    const QString name = chosen().name;
    const QString starting = tr("Starting the model to measure its speed…");
    ProgressDialog::run<LocalTrial>(
        this, tr("Getting the model"),
        [name, starting](const Watcher &watcher, const Cancellation &cancellation) -> Result<LocalTrial> {
            DWB_TRY(obtainLocalModel(name, watcher, cancellation));
            DWB_TRY(watcher(starting, 0, 0));
            return tryLocalModel(name, cancellation);
        },
        [this, name](const Result<LocalTrial> &trial) {
            if (trial)
                startIfFit(name, *trial);
            else
                complain(trial.error());
        });
}

void LocalModelDialog::startIfFit(const QString &name, const LocalTrial &trial)
{
    m_trial = trial;
    if (!trial.canCallTools && m_warnedOf != name) {
        m_warnedOf = name;
        complain({ErrorKind::Failed, describeTemplateWithoutCalls()});
        m_ui->buttons->button(QDialogButtonBox::Ok)->setText(tr("&Start anyway"));
        return;
    }
    m_start.start(starterDialogues(localEndpoint(name)));
}

void LocalModelDialog::complain(const Error &error)
{
    showNeeds();
    setNotice(m_ui->problem, error.kind == ErrorKind::Cancelled ? QString() : excerpt(error.message, 420));
    m_ui->problem->setToolTip(plainToolTip(error.message));
    m_ui->buttons->setEnabled(true);
    resize(width(), std::max(height(), heightForWidth(width())));
}

} // namespace dwb
