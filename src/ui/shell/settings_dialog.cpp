#include "ui/shell/settings_dialog.h"

#include "base/disk_space.h"
#include "base/language.h"
#include "endpoints/local/models.h"
#include "hub/model_file.h"
#include "ui/kit/appearance.h"
#include "ui/kit/progress_dialog.h"
#include "ui/kit/widgets.h"
#include "ui_settings_dialog.h"
#include "upkeep/cache.h"

namespace dwb {

SettingsDialog::SettingsDialog(std::shared_ptr<Workspace> workspace, QWidget *parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::SettingsDialog>()), m_workspace(std::move(workspace))
{
    m_ui->setupUi(this);
    m_ui->outcome->hide();
    m_ui->language->addItem(tr("As the system"), QString());
    for (const QString &code : languageCodes())
        m_ui->language->addItem(code == "en" ? QStringLiteral("English") : QLocale(code).nativeLanguageName(),
                                code);
    m_ui->language->setCurrentIndex(std::max(0, m_ui->language->findData(chosenLanguage())));
    setChoices(m_ui->appearance,
               {{tr("As the system"), QString()}, {tr("Light"), "light"}, {tr("Dark"), "dark"}});
    m_ui->appearance->setCurrentIndex(std::max(0, m_ui->appearance->findData(chosenAppearance())));

    connect(m_ui->language, &QComboBox::activated, this,
            [this] { chooseLanguage(m_ui->language->currentData().toString()); });
    connect(m_ui->appearance, &QComboBox::activated, this,
            [this] { chooseAppearance(m_ui->appearance->currentData().toString()); });
    connect(m_ui->cleanCache, &QPushButton::clicked, this, &SettingsDialog::cleanUp);
    connect(m_ui->removeModel, &QPushButton::clicked, this, &SettingsDialog::removeModel);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    measureCache();
    showModels();
}

SettingsDialog::~SettingsDialog() = default;

void SettingsDialog::measureCache()
{
    m_measuring.start([this, workspace = m_workspace](const Cancellation &cancellation,
                                                      const BackgroundJob::Deliver &deliver) {
        deliver([this, bytes = cacheSize(*workspace, cancellation)] {
            m_ui->cacheSize->setText(tr("This workspace's cache takes %1.").arg(describeSize(bytes)));
        });
    });
}

void SettingsDialog::cleanUp()
{
    ProgressDialog::run<QString>(
        this, tr("Cleaning up"),
        [workspace = m_workspace](const Watcher &, const Cancellation &) { return cleanCache(*workspace); },
        [this](const Result<QString> &kept) {
            setNotice(m_ui->outcome, kept ? *kept : kept.error().message, Tone::Warning);
            measureCache();
        });
}

void SettingsDialog::showModels()
{
    QList<std::pair<QString, QVariant>> downloaded;
    for (const LocalModel &model : suggestedModels()) {
        if (!weightsOf(model.name).isEmpty())
            downloaded.emplaceBack(tr("%1 (%2)").arg(model.title, describeSize(model.bytes)), model.name);
    }
    setChoices(m_ui->downloadedModels, downloaded);
    m_ui->downloadedModels->setHidden(downloaded.isEmpty());
    m_ui->removeModel->setHidden(downloaded.isEmpty());
}

void SettingsDialog::removeModel()
{
    if (!confirm(this, tr("Remove model"),
                 tr("Remove %1 from Hugging Face's cache, which other programs share?")
                     .arg(m_ui->downloadedModels->currentText()),
                 tr("Remove")))
        return;
    const Result<void> removed = removeModelFile(m_ui->downloadedModels->currentData().toString());
    setNotice(m_ui->outcome, removed ? QString() : removed.error().message);
    showModels();
}

} // namespace dwb
