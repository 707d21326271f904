#include "ui/experiment/models_editor.h"

#include "ui/experiment/number_field.h"
#include "ui_models_editor.h"

#include <QScopedValueRollback>

namespace dwb {

ModelsEditor::ModelsEditor(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::ModelsEditor>())
{
    m_ui->setupUi(this);
    for (const QLineEdit *field : m_ui->fields->findChildren<QLineEdit *>(Qt::FindDirectChildrenOnly))
        connect(field, &QLineEdit::textChanged, this, &ModelsEditor::takeDraft);
    connect(m_ui->outputTokens, &QSpinBox::valueChanged, this, &ModelsEditor::takeDraft);
    connect(m_ui->endpoints, &QListWidget::currentRowChanged, this, &ModelsEditor::showDraft);
    connect(m_ui->endpoints, &CheckList::ticksChanged, this, &ModelsEditor::edited);
    connect(m_ui->userModel, &QComboBox::currentIndexChanged, this, &ModelsEditor::edited);
    connect(m_ui->selfRevision, &QCheckBox::toggled, this, &ModelsEditor::edited);
    connect(m_ui->add, &QPushButton::clicked, this, &ModelsEditor::addEndpoint);
    connect(m_ui->remove, &QPushButton::clicked, this, &ModelsEditor::removeEndpoint);
}

ModelsEditor::~ModelsEditor() = default;

ModelsEditor::Draft ModelsEditor::draftOf(const Endpoint &endpoint)
{
    Draft draft{.endpoint = endpoint,
                .baseUrl = endpoint.baseUrl.toString(),
                .temperature = numberText(endpoint.temperature)};
    if (const std::optional<Prices> &prices = endpoint.prices) {
        draft.inputPrice = numberText(prices->input);
        draft.cachedPrice = numberText(prices->cachedInput);
        draft.outputPrice = numberText(prices->output);
    }
    return draft;
}

Result<Endpoint> ModelsEditor::endpointOf(const Draft &draft)
{
    Endpoint endpoint = draft.endpoint;
    endpoint.model = endpoint.model.trimmed();
    endpoint.apiKeyEnv = endpoint.apiKeyEnv.trimmed();
    endpoint.baseUrl = QUrl(draft.baseUrl.trimmed());
    if (endpoint.baseUrl.host().isEmpty())
        return badInput(tr("Enter its base URL, such as http://127.0.0.1:8080/v1."));
    if (endpoint.model.isEmpty())
        return badInput(tr("Enter the model's name, as its server knows it."));
    endpoint.temperature = DWB_TRY(optionalNumber(draft.temperature, tr("The temperature")));
    const auto input = DWB_TRY(optionalNumber(draft.inputPrice, tr("The input price")));
    const auto cached = DWB_TRY(optionalNumber(draft.cachedPrice, tr("The cached input price")));
    const auto output = DWB_TRY(optionalNumber(draft.outputPrice, tr("The output price")));
    endpoint.prices.reset();
    if (input && output)
        endpoint.prices = Prices{*input, cached.value_or(*input), *output};
    else if (input || cached || output)
        return badInput(tr("Enter both the input and the output price, or no price."));
    return endpoint;
}

void ModelsEditor::load(const Experiment &experiment)
{
    m_ui->endpoints->clear();
    m_ui->userModel->clear();
    m_drafts.clear();
    const auto playsOnlyOtherRoles = [&](const QString &name) {
        return experiment.endpoints.size() > 1
               && (name == experiment.userModel || name == experiment.judgeModel);
    };
    for (const QString &name : experiment.models)
        append(experiment.endpoints[name], true);
    for (const Endpoint &endpoint : experiment.endpoints) {
        if (!experiment.models.contains(endpoint.name))
            append(endpoint, experiment.models.isEmpty() && !playsOnlyOtherRoles(endpoint.name));
    }
    if (m_drafts.isEmpty())
        append({.name = "local", .baseUrl = QUrl("http://127.0.0.1:8080/v1")}, true);
    m_ui->userModel->setCurrentIndex(std::max(0, m_ui->userModel->findText(experiment.userModel)));
    m_ui->selfRevision->setChecked(experiment.selfRevision);
    m_ui->endpoints->setCurrentRow(0);
}

Result<void> ModelsEditor::saveTo(Experiment &experiment) const
{
    const bool needsModel = !std::ranges::all_of(experiment.agents, isCalibration);
    experiment.endpoints.clear();
    experiment.models.clear();
    experiment.userModel.clear();
    experiment.selfRevision = m_ui->selfRevision->isChecked();
    for (int row = 0; row < m_drafts.size(); ++row) {
        const QString name = m_drafts[row].endpoint.name;
        if (!needsModel && m_drafts[row].endpoint.model.isEmpty())
            continue;
        if (name.isEmpty() || experiment.endpoints.contains(name))
            return badInput(tr("Give each model a label of its own."));
        experiment.endpoints[name] = DWB_TRY(at(tr("Model \"%1\"").arg(name), endpointOf(m_drafts[row])));
        if (m_ui->endpoints->item(row)->checkState() == Qt::Checked)
            experiment.models << name;
        if (row == m_ui->userModel->currentIndex())
            experiment.userModel = name;
    }
    if (!experiment.endpoints.contains(experiment.judgeModel))
        experiment.judgeModel.clear();
    if (needsModel && experiment.models.isEmpty())
        return badInput(tr("Tick a model to play the agent."));
    return {};
}

void ModelsEditor::append(const Endpoint &endpoint, bool playsAgent)
{
    m_drafts << draftOf(endpoint);
    auto *item = new QListWidgetItem(endpoint.name);
    item->setCheckState(playsAgent ? Qt::Checked : Qt::Unchecked);
    m_ui->endpoints->addItem(item);
    m_ui->userModel->addItem(endpoint.name);
}

void ModelsEditor::addEndpoint()
{
    append({.name = QString("model-%1").arg(m_drafts.size() + 1)}, true);
    m_ui->endpoints->setCurrentRow(m_ui->endpoints->count() - 1);
    m_ui->label->setFocus();
    m_ui->label->selectAll();
    emit edited();
}

void ModelsEditor::removeEndpoint()
{
    const int row = m_ui->endpoints->currentRow();
    {
        const QSignalBlocker blocker(this);
        delete m_ui->endpoints->takeItem(row);
        m_ui->userModel->removeItem(row);
        m_drafts.removeAt(row);
    }
    showDraft();
    emit edited();
}

QList<std::pair<QLineEdit *, QString *>> ModelsEditor::fieldsOf(Draft &draft) const
{
    return {{m_ui->label, &draft.endpoint.name},     {m_ui->baseUrl, &draft.baseUrl},
            {m_ui->model, &draft.endpoint.model},    {m_ui->keyVariable, &draft.endpoint.apiKeyEnv},
            {m_ui->inputPrice, &draft.inputPrice},   {m_ui->cachedPrice, &draft.cachedPrice},
            {m_ui->outputPrice, &draft.outputPrice}, {m_ui->temperature, &draft.temperature}};
}

void ModelsEditor::showDraft()
{
    const QScopedValueRollback showing(m_isShowing, true);
    Draft draft = m_drafts.value(m_ui->endpoints->currentRow());
    for (const auto &[field, text] : fieldsOf(draft))
        field->setText(*text);
    m_ui->outputTokens->setValue(draft.endpoint.maxOutputTokens.value_or(0));
    m_ui->remove->setEnabled(m_drafts.size() > 1);
}

void ModelsEditor::takeDraft()
{
    const int row = m_ui->endpoints->currentRow();
    if (m_isShowing || row < 0)
        return;
    Draft &draft = m_drafts[row];
    for (const auto &[field, text] : fieldsOf(draft))
        *text = field->text();
    const int tokens = m_ui->outputTokens->value();
    draft.endpoint.maxOutputTokens = tokens > 0 ? std::optional(tokens) : std::nullopt;
    m_ui->endpoints->item(row)->setText(draft.endpoint.name);
    m_ui->userModel->setItemText(row, draft.endpoint.name);
    emit edited();
}

} // namespace dwb
