#include "ui/experiment/models_editor.h"

#include "ui/kit/widgets.h"
#include "ui_models_editor.h"

namespace dwb {

ModelsEditor::ModelsEditor(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::ModelsEditor>())
{
    m_ui->setupUi(this);
    m_ui->editor->useForExperiment();
    connect(m_ui->editor, &EndpointsEditor::edited, this, [this] {
        listModels();
        emit edited();
    });
    connect(m_ui->userModel, &QComboBox::currentIndexChanged, this, &ModelsEditor::edited);
    connect(m_ui->judgeModel, &QComboBox::currentIndexChanged, this, &ModelsEditor::edited);
    for (const QCheckBox *box : {m_ui->selfRevision, m_ui->judgeTurns, m_ui->judgeAudit, m_ui->judgeFacts})
        connect(box, &QCheckBox::toggled, this, &ModelsEditor::edited);
}

ModelsEditor::~ModelsEditor() = default;

void ModelsEditor::listModels()
{
    QList<std::pair<QString, QVariant>> choices;
    for (const EndpointsEditor::Entry &entry : m_ui->editor->entries())
        choices.emplaceBack(entry.draft.endpoint.name, entry.id);
    setChoices(m_ui->userModel, choices);
    choices.emplaceFront(tr("none for now"), 0);
    setChoices(m_ui->judgeModel, choices);
}

void ModelsEditor::load(const Experiment &experiment)
{
    EndpointsEditor &editor = *m_ui->editor;
    editor.clear();
    const auto playsOnlyOtherRoles = [&](const QString &name) {
        return experiment.endpoints.size() > 1
               && (name == experiment.userModel || name == experiment.judge.model);
    };
    for (const QString &name : experiment.models)
        editor.append(experiment.endpoints[name], true);
    for (const Endpoint &endpoint : experiment.endpoints) {
        if (!experiment.models.contains(endpoint.name))
            editor.append(endpoint, experiment.models.isEmpty() && !playsOnlyOtherRoles(endpoint.name));
    }
    if (editor.entries().isEmpty())
        editor.append({.name = "local", .baseUrl = QUrl("http://127.0.0.1:8080/v1")}, true);
    listModels();
    m_ui->userModel->setCurrentIndex(std::max(0, m_ui->userModel->findText(experiment.userModel)));
    m_ui->selfRevision->setChecked(experiment.selfRevision);
    m_ui->judgeModel->setCurrentIndex(m_ui->userModel->findText(experiment.judge.model, Qt::MatchExactly)
                                      + 1);
    m_ui->judgeTurns->setChecked(experiment.judge.readsTurns);
    m_ui->judgeAudit->setChecked(experiment.judge.audits);
    m_ui->judgeFacts->setChecked(experiment.judge.tracesFacts);
}

Result<void> ModelsEditor::saveTo(Experiment &experiment) const
{
    const bool needsModel = !std::ranges::all_of(experiment.agents, isCalibration);
    experiment.endpoints = DWB_TRY(m_ui->editor->endpoints(!needsModel));
    experiment.models.clear();
    for (const EndpointsEditor::Entry &entry : m_ui->editor->entries()) {
        if (entry.isTicked && experiment.endpoints.contains(entry.draft.endpoint.name))
            experiment.models << entry.draft.endpoint.name;
    }
    experiment.userModel = m_ui->userModel->currentText();
    experiment.selfRevision = m_ui->selfRevision->isChecked();
    experiment.judge = {m_ui->judgeModel->currentIndex() > 0 ? m_ui->judgeModel->currentText() : QString(),
                        m_ui->judgeTurns->isChecked(), m_ui->judgeAudit->isChecked(),
                        m_ui->judgeFacts->isChecked(), experiment.judge.rubrics};
    for (QString *role : {&experiment.userModel, &experiment.judge.model}) {
        if (!experiment.endpoints.contains(*role))
            role->clear();
    }
    if (needsModel && experiment.models.isEmpty())
        return badInput(tr("Add and tick a model to play the agent."));
    return {};
}

} // namespace dwb
