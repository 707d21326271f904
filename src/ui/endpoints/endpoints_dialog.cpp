#include "ui/endpoints/endpoints_dialog.h"

#include "endpoints/model_choices.h"
#include "endpoints/saved_endpoints.h"
#include "ui/kit/widgets.h"
#include "ui_endpoints_dialog.h"

#include <QMenu>
#include <QPushButton>

namespace dwb {

EndpointsDialog::EndpointsDialog(QWidget *parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::EndpointsDialog>())
{
    m_ui->setupUi(this);
    m_ui->problem->hide();
    auto *menu = new QMenu(this);
    m_ui->add->setMenu(menu);
    QPushButton *addFirst = m_ui->noEndpoints->addButton(tr("Add an endpoint"), "addFirst");
    addFirst->setMenu(menu);
    setTabOrder(m_ui->add, addFirst);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillAddMenu(*menu); });
    connect(m_ui->remove, &QPushButton::clicked, this, &EndpointsDialog::removeCurrent);
    connect(m_ui->endpoints, &RowList::picked, this, [this](const QVariant &row) { showDraft(row.toInt()); });
    connect(m_ui->endpointForm, &EndpointForm::edited, this, [this] {
        m_drafts[m_current] = m_ui->endpointForm->draft();
        listDrafts();
    });
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &EndpointsDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    const Result<Endpoints> saved = loadSavedEndpoints();
    for (const Endpoint &endpoint : saved.value_or(Endpoints()))
        m_drafts << EndpointDraft::of(endpoint);
    showDraft(0);
    if (!saved) {
        // Saving would wipe out whatever else the file holds.
        setNotice(m_ui->problem, tr("Mend or delete this file first. %1").arg(saved.error().message));
        m_ui->add->setEnabled(false);
        m_ui->noEndpoints->setEnabled(false);
        m_ui->buttons->button(QDialogButtonBox::Save)->setEnabled(false);
    }
}

EndpointsDialog::~EndpointsDialog() = default;

void EndpointsDialog::fillAddMenu(QMenu &menu)
{
    const auto offer = [&](QString title, const Endpoint &endpoint) {
        menu.addAction(title.replace('&', "&&"), this, [this, endpoint] { add(endpoint); });
    };
    menu.clear();
    const Endpoints providers = loadProviders().value_or(Endpoints());
    for (Endpoint provider : providers) {
        provider.model.clear();
        offer(provider.name, provider);
    }
    for (const Preset &preset : endpointPresets()) {
        if (!providers.contains(preset.title))
            offer(preset.title, preset.endpoint);
    }
    offer(tr("Another server"), {.name = "model"});
}

void EndpointsDialog::add(Endpoint endpoint)
{
    QStringList taken;
    for (const EndpointDraft &draft : std::as_const(m_drafts))
        taken << draft.endpoint.name;
    endpoint.name = freeEndpointName(endpoint.name, taken);
    m_drafts << EndpointDraft::of(endpoint);
    showDraft(m_drafts.size() - 1);
}

void EndpointsDialog::removeCurrent()
{
    m_drafts.removeAt(m_current);
    showDraft(m_current);
}

void EndpointsDialog::listDrafts()
{
    QList<RowList::Entry> entries;
    for (const EndpointDraft &draft : std::as_const(m_drafts))
        entries.append({entries.size(), {.title = draft.endpoint.name, .subtitle = draft.endpoint.model}});
    m_ui->endpoints->setEntries(entries);
    m_ui->endpoints->setCurrentKey(m_current);
}

void EndpointsDialog::showDraft(qsizetype row)
{
    m_current = std::min(row, m_drafts.size() - 1);
    m_ui->endpointForm->setDraft(m_drafts.value(m_current));
    m_ui->editor->setVisible(m_current >= 0);
    m_ui->noEndpoints->setVisible(m_current < 0);
    m_ui->add->setVisible(m_current >= 0);
    m_ui->remove->setVisible(m_current >= 0);
    listDrafts();
}

Result<Endpoints> EndpointsDialog::endpoints() const
{
    Endpoints all;
    for (const EndpointDraft &draft : m_drafts) {
        const QString &name = draft.endpoint.name;
        if (name.isEmpty() || all.contains(name))
            return badInput(tr("Give each model a name of its own."));
        all[name] = DWB_TRY(at(tr("Model \"%1\"").arg(name), draft.finished()));
    }
    return all;
}

void EndpointsDialog::accept()
{
    const Result<void> saved = endpoints().and_then(saveEndpoints);
    if (saved)
        QDialog::accept();
    else
        setNotice(m_ui->problem, saved.error().message);
}

} // namespace dwb
