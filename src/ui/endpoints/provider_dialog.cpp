#include "ui/endpoints/provider_dialog.h"

#include "base/text.h"
#include "ui/endpoints/endpoint_form.h"
#include "ui/kit/widgets.h"
#include "ui/session/launcher.h"
#include "ui_provider_dialog.h"

#include <QPushButton>

namespace dwb {

ProviderDialog::ProviderDialog(const QString &preset, QWidget *parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::ProviderDialog>()), m_presets(endpointPresets())
{
    m_ui->setupUi(this);
    m_ui->buttons->button(QDialogButtonBox::Ok)->setText(tr("&Connect"));
    setChoices(m_ui->api, serverProtocols());
    m_presets.append({tr("Another server"), {}});
    QList<RowList::Entry> entries;
    for (const Preset &offered : std::as_const(m_presets)) {
        const bool isHosted = !offered.endpoint.apiKeyEnv.isEmpty();
        entries.append(
            {offered.title, {.title = offered.title, .iconName = isHosted ? "cloud" : "hdd-network"}});
    }
    m_ui->presets->setEntries(entries);
    m_ui->presets->setCurrentKey(preset.isEmpty() ? m_presets.first().title : preset);
    showPreset();
    m_ui->key->setFocus();

    connect(m_ui->presets, &RowList::picked, this, &ProviderDialog::showPreset);
    connect(m_ui->presets, &RowList::opened, m_ui->key, qOverload<>(&QWidget::setFocus));
    connect(m_ui->providerName, &QLineEdit::textChanged, this, &ProviderDialog::showKeyAdvice);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &ProviderDialog::tryProvider);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &ProviderDialog::reject);
}

ProviderDialog::~ProviderDialog() = default;

void ProviderDialog::reject()
{
    m_job.stop();
    QDialog::reject();
}

const Preset &ProviderDialog::preset() const
{
    return m_presets[std::max(0, m_ui->presets->currentRow())];
}

// A provider under another name gets a key of its own, so that a second account does not replace the first.
QString ProviderDialog::keyName() const
{
    const QString name = m_ui->providerName->text().trimmed();
    const QString usual = preset().endpoint.apiKeyEnv;
    return name == preset().title && !usual.isEmpty() ? usual : keyNameFor(name);
}

void ProviderDialog::showPreset()
{
    const Endpoint &endpoint = preset().endpoint;
    const bool isOther = endpoint.baseUrl.isEmpty();
    m_ui->providerName->setText(isOther ? "server" : preset().title);
    m_ui->baseUrl->setText(endpoint.baseUrl.toString());
    m_ui->baseUrl->setCursorPosition(0);
    m_ui->api->setCurrentIndex(m_ui->api->findData(endpoint.api));
    // One provider's key must not be sent to the next.
    m_ui->key->clear();
    m_ui->problem->hide();
    showKeyAdvice();
}

void ProviderDialog::showKeyAdvice()
{
    const QString name = keyName();
    const bool isInEnvironment = !qEnvironmentVariableIsEmpty(qPrintable(name));
    m_ui->key->setEnabled(!isInEnvironment);
    m_ui->key->setPlaceholderText(preset().endpoint.apiKeyEnv.isEmpty() ? tr("if the server needs one")
                                                                        : QString());
    if (isInEnvironment) {
        m_ui->key->clear();
        m_ui->keyAdvice->setText(tr("The key is taken from the environment variable %1.").arg(name));
    } else {
        m_ui->keyAdvice->setText(tr("It becomes %1 in the system keychain, and is never in a workspace. "
                                    "Leave it empty to use the key that is already there.")
                                     .arg(name));
    }
}

Result<Endpoint> ProviderDialog::typedProvider() const
{
    EndpointDraft draft = EndpointDraft::of(preset().endpoint);
    draft.baseUrl = m_ui->baseUrl->text();
    draft.endpoint.name = m_ui->providerName->text().trimmed();
    draft.endpoint.api = m_ui->api->currentData().toString();
    draft.endpoint.model = anyModel;
    if (draft.endpoint.name.isEmpty())
        return badInput(tr("Give the provider a name."));
    const bool hasKey = !m_ui->key->text().trimmed().isEmpty() || !m_ui->key->isEnabled();
    // A server that was connected with a key still needs it.
    const bool hadKey = DWB_TRY(loadProviders()).value(draft.endpoint.name).apiKeyEnv == keyName();
    if (hasKey || hadKey || !draft.endpoint.apiKeyEnv.isEmpty())
        draft.endpoint.apiKeyEnv = keyName();
    return draft.finished();
}

void ProviderDialog::tryProvider()
{
    const Result<Endpoint> provider = typedProvider();
    const Result<void> allowed =
        provider.and_then([this](const Endpoint &valid) { return confirmHosts(this, {valid}); });
    if (!allowed) {
        setNotice(m_ui->problem, allowed.error().message);
        return;
    }
    setNotice(m_ui->problem, tr("Asking for its models…"), Tone::Active);
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(false);
    m_job.start([this, wanted = *provider, key = m_ui->key->text().trimmed()](
                    const Cancellation &cancellation, const BackgroundJob::Deliver &deliver) {
        deliver([this, outcome = connectProvider(wanted, key, cancellation)] { conclude(outcome); });
    });
}

void ProviderDialog::conclude(const Result<ConnectedProvider> &outcome)
{
    if (outcome) {
        accept();
        emit connected(*outcome);
        return;
    }
    setNotice(m_ui->problem, excerpt(outcome.error().message, 420));
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(true);
}

} // namespace dwb
