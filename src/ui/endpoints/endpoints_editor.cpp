#include "ui/endpoints/endpoints_editor.h"

#include "endpoints/saved_endpoints.h"
#include "ui/kit/widgets.h"
#include "ui_endpoints_editor.h"

#include <QMenu>

namespace dwb {

EndpointsEditor::EndpointsEditor(QWidget *parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::EndpointsEditor>())
{
    m_ui->setupUi(this);
    m_ui->keep->hide();
    auto *menu = new QMenu(this);
    m_ui->add->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillAddMenu(*menu); });
    connect(m_ui->remove, &QPushButton::clicked, this, &EndpointsEditor::removeCurrent);
    connect(m_ui->keep, &QPushButton::clicked, this, &EndpointsEditor::keepCurrent);
    connect(m_ui->endpoints, &QListWidget::currentRowChanged, this, &EndpointsEditor::showCurrent);
    connect(m_ui->endpoints, &QListWidget::itemChanged, this, [this](const QListWidgetItem *item) {
        m_entries[m_ui->endpoints->row(item)].isTicked = item->checkState() == Qt::Checked;
        emit edited();
    });
    connect(m_ui->endpointForm, &EndpointForm::edited, this, [this] {
        const EndpointDraft &draft = m_entries[m_ui->endpoints->currentRow()].draft =
            m_ui->endpointForm->draft();
        m_ui->endpoints->currentItem()->setText(draft.endpoint.name);
        emit edited();
    });
    showCurrent();
}

EndpointsEditor::~EndpointsEditor() = default;

void EndpointsEditor::useForExperiment()
{
    m_isForExperiment = true;
    m_ui->keep->show();
}

void EndpointsEditor::clear()
{
    m_ui->endpoints->clear();
    m_entries.clear();
    showCurrent();
}

void EndpointsEditor::append(const Endpoint &endpoint, bool isTicked)
{
    m_entries.append({++m_lastId, EndpointDraft::of(endpoint), isTicked});
    auto *item = new QListWidgetItem(endpoint.name);
    if (m_isForExperiment)
        item->setCheckState(isTicked ? Qt::Checked : Qt::Unchecked);
    m_ui->endpoints->addItem(item);
    if (m_entries.size() == 1)
        m_ui->endpoints->setCurrentRow(0);
}

Result<Endpoints> EndpointsEditor::endpoints(bool skipsBlanks) const
{
    Endpoints all;
    for (const Entry &entry : m_entries) {
        const QString &name = entry.draft.endpoint.name;
        if (skipsBlanks && entry.draft.endpoint.model.isEmpty())
            continue;
        if (name.isEmpty() || all.contains(name))
            return badInput(tr("Give each model a label of its own."));
        all[name] = DWB_TRY(at(tr("Model \"%1\"").arg(name), entry.draft.finished()));
    }
    return all;
}

void EndpointsEditor::fillAddMenu(QMenu &menu)
{
    const auto offer = [&](QString title, const Endpoint &endpoint) {
        menu.addAction(title.replace('&', "&&"), this, [this, endpoint] { add(endpoint); });
    };
    menu.clear();
    if (m_isForExperiment) {
        const Result<Endpoints> saved = loadSavedEndpoints();
        if (!saved)
            m_ui->endpointForm->report(saved.error().message, false);
        for (const Endpoint &endpoint : saved.value_or(Endpoints()))
            offer(withArgs("%1 (%2)", endpoint.name, endpoint.model), endpoint);
        menu.addSeparator();
    }
    for (const Preset &preset : endpointPresets())
        offer(preset.title, preset.endpoint);
    offer(tr("Other"), {.name = "model"});
}

void EndpointsEditor::add(Endpoint endpoint)
{
    // The blank entry of a new form makes way.
    if (m_isForExperiment && m_entries.size() == 1 && m_entries[0].draft.endpoint.name == "local"
        && m_entries[0].draft.endpoint.model.isEmpty())
        clear();
    const QString stem = endpoint.name;
    const auto isTaken = [&](const Entry &entry) { return entry.draft.endpoint.name == endpoint.name; };
    for (int number = 2; std::ranges::any_of(m_entries, isTaken); ++number)
        endpoint.name = withArgs("%1-%2", stem, number);
    append(endpoint, true);
    m_ui->endpoints->setCurrentRow(m_ui->endpoints->count() - 1);
    emit edited();
}

void EndpointsEditor::removeCurrent()
{
    const int row = m_ui->endpoints->currentRow();
    delete m_ui->endpoints->takeItem(row);
    m_entries.removeAt(row);
    showCurrent();
    emit edited();
}

void EndpointsEditor::keepCurrent()
{
    const auto keep = [this]() -> Result<void> {
        const Endpoint endpoint = DWB_TRY(m_ui->endpointForm->draft().finished());
        Endpoints saved = DWB_TRY(loadSavedEndpoints());
        if (saved.value(endpoint.name, endpoint) != endpoint
            && !confirm(this, tr("Save Endpoint"),
                        tr("Replace the saved endpoint \"%1\"?").arg(endpoint.name), tr("Replace")))
            return badInput(tr("Not saved."));
        saved[endpoint.name] = endpoint;
        return saveEndpoints(saved);
    };
    const Result<void> kept = keep();
    m_ui->endpointForm->report(kept ? tr("Saved. Other experiments will find it under Add.")
                                    : kept.error().message,
                               kept.has_value());
}

void EndpointsEditor::showCurrent()
{
    const int row = m_ui->endpoints->currentRow();
    m_ui->endpointForm->setDraft(m_entries.value(row).draft);
    for (QWidget *widget : std::initializer_list<QWidget *>{m_ui->endpointForm, m_ui->remove, m_ui->keep})
        widget->setEnabled(row >= 0);
}

} // namespace dwb
