#include "ui/endpoints/endpoint_form.h"

#include "base/json.h"
#include "base/text.h"
#include "endpoints/api_keys.h"
#include "endpoints/endpoint_trial.h"
#include "endpoints/local/models.h"
#include "endpoints/saved_endpoints.h"
#include "formats/experiment/endpoint_tables.h"
#include "ui/kit/number_field.h"
#include "ui/kit/widgets.h"
#include "ui/session/launcher.h"
#include "ui_endpoint_form.h"

#include <QCompleter>
#include <QInputDialog>
#include <QScopedValueRollback>

namespace dwb {

namespace {

Result<QJsonObject> objectIn(const QString &typed, const QString &complaint)
{
    if (typed.trimmed().isEmpty())
        return QJsonObject();
    const QJsonValue value = parseJson(typed.toUtf8()).value_or(QJsonValue());
    if (!value.isObject())
        return badInput(complaint);
    return value.toObject();
}

} // namespace

EndpointDraft EndpointDraft::of(const Endpoint &endpoint)
{
    EndpointDraft draft{.endpoint = endpoint,
                        .baseUrl = endpoint.baseUrl.toString(),
                        .temperature = numberText(endpoint.temperature),
                        .extraBody = endpoint.extraBody.isEmpty() ? QString() : jsonText(endpoint.extraBody)};
    if (!endpoint.headers.isEmpty())
        draft.headers = jsonText(toJsonObject(endpoint.headers));
    if (const std::optional<Prices> &prices = endpoint.prices) {
        draft.inputPrice = numberText(prices->input);
        if (prices->cachedInput != prices->input)
            draft.cachedPrice = numberText(prices->cachedInput);
        draft.cacheWritePrice = numberText(prices->cacheWrite);
        draft.outputPrice = numberText(prices->output);
    }
    return draft;
}

Result<Endpoint> EndpointDraft::finished() const
{
    Endpoint result = endpoint;
    result.model = result.model.trimmed();
    result.apiKeyEnv = result.apiKeyEnv.trimmed();
    result.baseUrl = QUrl(baseUrl.trimmed());
    if (result.isLocal()) {
        result.baseUrl = localEndpoint(result.model).baseUrl;
        result.apiKeyEnv.clear();
    } else if (result.api != "ollama") {
        result.contextTokens.reset();
    }
    if (result.baseUrl.host().isEmpty())
        return badInput(EndpointForm::tr("Enter its base URL, such as http://127.0.0.1:8080/v1."));
    if (result.model.isEmpty())
        return badInput(EndpointForm::tr("Enter the model's name, as its server knows it."));
    result.extraBody =
        DWB_TRY(objectIn(extraBody, EndpointForm::tr("More fields must be a JSON object, or empty.")));
    result.headers =
        toTextMap(DWB_TRY(objectIn(headers, EndpointForm::tr("Headers must be a JSON object, or empty."))));
    result.temperature = DWB_TRY(optionalNumber(temperature, EndpointForm::tr("The temperature")));
    const auto input = DWB_TRY(optionalNumber(inputPrice, EndpointForm::tr("The input price")));
    const auto cached = DWB_TRY(optionalNumber(cachedPrice, EndpointForm::tr("The cached input price")));
    const auto written = DWB_TRY(optionalNumber(cacheWritePrice, EndpointForm::tr("The cache write price")));
    const auto output = DWB_TRY(optionalNumber(outputPrice, EndpointForm::tr("The output price")));
    result.prices.reset();
    if (input && output)
        result.prices = Prices{*input, cached.value_or(*input), *output, written};
    else if (input || cached || written || output)
        return badInput(EndpointForm::tr("Enter both the input and the output price, or no price."));
    return DWB_TRY(withoutLineNumber(parseEndpoints(endpointsToToml({{result.name, result}})))).first();
}

QList<std::pair<QString, QVariant>> serverProtocols()
{
    return {{EndpointForm::tr("Chat Completions"), "openai-chat"},
            {EndpointForm::tr("OpenAI Responses"), "openai-responses"},
            {EndpointForm::tr("Anthropic Messages"), "anthropic"},
            {EndpointForm::tr("Ollama"), "ollama"}};
}

EndpointForm::EndpointForm(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::EndpointForm>())
{
    m_ui->setupUi(this);
    m_ui->moreSettings->unfolds(m_ui->rareSettings);
    setChoices(m_ui->api, serverProtocols() << std::pair(tr("Local model"), QVariant("local")));
    for (const auto &field : texts())
        connect(field.first, &QLineEdit::textChanged, this, &EndpointForm::takeFields);
    for (const auto &field : numbers())
        connect(field.first, &QSpinBox::valueChanged, this, &EndpointForm::takeFields);
    connect(m_ui->api, &QComboBox::currentIndexChanged, this, &EndpointForm::takeFields);
    connect(m_ui->listModels, &QPushButton::clicked, this, &EndpointForm::listModels);
    connect(m_ui->storeKey, &QPushButton::clicked, this, &EndpointForm::storeKey);
    connect(m_ui->test, &QPushButton::clicked, this, &EndpointForm::test);
    setDraft({});
}

EndpointForm::~EndpointForm() = default;

QList<std::pair<QLineEdit *, QString *>> EndpointForm::texts()
{
    Endpoint &endpoint = m_draft.endpoint;
    return {{m_ui->label, &endpoint.name},
            {m_ui->baseUrl, &m_draft.baseUrl},
            {m_ui->model, &endpoint.model},
            {m_ui->keyVariable, &endpoint.apiKeyEnv},
            {m_ui->inputPrice, &m_draft.inputPrice},
            {m_ui->cachedPrice, &m_draft.cachedPrice},
            {m_ui->cacheWritePrice, &m_draft.cacheWritePrice},
            {m_ui->outputPrice, &m_draft.outputPrice},
            {m_ui->temperature, &m_draft.temperature},
            {m_ui->extraBody, &m_draft.extraBody},
            {m_ui->headers, &m_draft.headers}};
}

QList<std::pair<QSpinBox *, std::optional<int> *>> EndpointForm::numbers()
{
    Endpoint &endpoint = m_draft.endpoint;
    return {{m_ui->outputTokens, &endpoint.maxOutputTokens},
            {m_ui->contextTokens, &endpoint.contextTokens},
            {m_ui->maxConcurrent, &endpoint.maxConcurrent},
            {m_ui->requestsPerMinute, &endpoint.requestsPerMinute},
            {m_ui->tokensPerMinute, &endpoint.tokensPerMinute}};
}

void EndpointForm::setDraft(const EndpointDraft &draft)
{
    const QScopedValueRollback showing(m_isShowing, true);
    m_job.stop();
    m_draft = draft;
    m_hasListedPrices = false;
    for (const auto &[field, text] : texts()) {
        field->setText(*text);
        field->setCursorPosition(0);
    }
    for (const auto &[field, number] : numbers())
        field->setValue(number->value_or(0));
    m_ui->api->setCurrentIndex(m_ui->api->findData(draft.endpoint.api));
    const bool hasRareText =
        !(draft.cacheWritePrice + draft.temperature + draft.extraBody + draft.headers).isEmpty();
    const bool hasRareNumber =
        std::ranges::any_of(numbers(), [](const auto &field) { return field.second->has_value(); });
    m_ui->moreSettings->setChecked(hasRareText || hasRareNumber);
    delete m_ui->model->completer();
    setNotice(m_ui->outcome, {});
    showFieldsOfApi();
}

void EndpointForm::takeFields()
{
    if (m_isShowing)
        return;
    for (const auto &[field, text] : texts())
        *text = field->text();
    for (const auto &[field, number] : numbers())
        *number = positive(field->value());
    m_draft.endpoint.api = m_ui->api->currentData().toString();
    // A test's outcome speaks of the settings as they were.
    m_job.stop();
    setNotice(m_ui->outcome, {});
    showFieldsOfApi();
    emit edited();
}

void EndpointForm::showFieldsOfApi()
{
    const bool isLocal = m_draft.endpoint.isLocal();
    m_ui->contextTokens->setEnabled(isLocal || m_draft.endpoint.api == "ollama");
    for (QWidget *field :
         QList<QWidget *>{m_ui->baseUrl, m_ui->keyVariable, m_ui->storeKey, m_ui->listModels})
        field->setEnabled(!isLocal);
}

void EndpointForm::report(const QString &text, bool isGood)
{
    setNotice(m_ui->outcome, excerpt(text, 320), isGood ? Tone::Good : Tone::Bad);
    m_ui->outcome->setToolTip(plainToolTip(text));
}

std::optional<Endpoint> EndpointForm::readyToCall(const EndpointDraft &draft)
{
    const Result<Endpoint> endpoint = draft.finished();
    const Result<void> allowed =
        endpoint.and_then([this](const Endpoint &valid) { return confirmHosts(this, {valid}); });
    if (!allowed) {
        report(allowed.error().message, false);
        return std::nullopt;
    }
    setNotice(m_ui->outcome, tr("Waiting for the server…"), Tone::Active);
    return *endpoint;
}

void EndpointForm::listModels()
{
    EndpointDraft forListing = m_draft;
    forListing.endpoint.model = anyModel;
    const std::optional<Endpoint> endpoint = readyToCall(forListing);
    if (!endpoint)
        return;
    m_job.start(
        [this, wanted = *endpoint](const Cancellation &cancellation, const BackgroundJob::Deliver &deliver) {
            deliver([this, models = chatModelsOf(wanted, cancellation)] { offerModels(models); });
        });
}

void EndpointForm::offerModels(const Result<QList<ListedModel>> &models)
{
    if (!models) {
        report(models.error().message, false);
        return;
    }
    report(tr("It has %n model(s).", nullptr, static_cast<int>(models->size())), true);
    QStringList ids;
    for (const ListedModel &model : *models)
        ids << model.id;
    delete m_ui->model->completer();
    auto *completer = new QCompleter(ids, this);
    completer->setFilterMode(Qt::MatchContains);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    completer->setMaxVisibleItems(14);
    connect(completer, qOverload<const QString &>(&QCompleter::activated), this,
            [this, ids, listed = *models](const QString &id) { takeListed(listed.value(ids.indexOf(id))); });
    m_ui->model->setCompleter(completer);
    m_ui->model->setFocus();
    completer->complete();
}

void EndpointForm::takeListed(const ListedModel &model)
{
    // A field hears its completer only while it has the focus, and the list may arrive in an inactive window.
    m_ui->model->setText(model.id);
    if (!model.prices && !m_hasListedPrices)
        return;
    m_hasListedPrices = model.prices.has_value();
    const EndpointDraft priced = EndpointDraft::of({.prices = model.prices});
    m_ui->inputPrice->setText(priced.inputPrice);
    m_ui->cachedPrice->setText(priced.cachedPrice);
    m_ui->cacheWritePrice->setText(priced.cacheWritePrice);
    m_ui->outputPrice->setText(priced.outputPrice);
}

void EndpointForm::test()
{
    const std::optional<Endpoint> endpoint = readyToCall(m_draft);
    if (!endpoint)
        return;
    m_job.start(
        [this, wanted = *endpoint](const Cancellation &cancellation, const BackgroundJob::Deliver &deliver) {
            deliver([this, finding = tryEndpoint(wanted, Caller::Agent, cancellation)] {
                report(finding.message, finding.level != Finding::Level::Failed);
            });
        });
}

void EndpointForm::storeKey()
{
    const QString name = m_draft.endpoint.apiKeyEnv.trimmed();
    if (const Result<void> valid = checkKeyName(name); !valid) {
        report(valid.error().message, false);
        m_ui->keyVariable->setFocus();
        return;
    }
    bool isGiven = false;
    const QString key =
        QInputDialog::getText(this, tr("Enter key"),
                              tr("The key to keep as %1. Leave it empty to remove the stored one.").arg(name),
                              QLineEdit::Password, {}, &isGiven)
            .trimmed();
    if (!isGiven)
        return;
    QString outcome =
        (key.isEmpty() ? tr("%1 is not in the keychain.") : tr("%1 is in the keychain.")).arg(name);
    if (!qEnvironmentVariableIsEmpty(qPrintable(name)))
        outcome += ' ' + tr("The environment variable of that name is set, and wins.");
    m_job.start([this, name, key, outcome](const Cancellation &cancellation,
                                           const BackgroundJob::Deliver &deliver) {
        const Result<void> done =
            key.isEmpty() ? removeKey(name, cancellation) : dwb::storeKey(name, key, cancellation);
        deliver([this, done, outcome] { report(done ? outcome : done.error().message, done.has_value()); });
    });
}

} // namespace dwb
