#include "ui/endpoints/endpoints_dialog.h"

#include "endpoints/saved_endpoints.h"
#include "ui/kit/widgets.h"
#include "ui_endpoints_dialog.h"

#include <QPushButton>

namespace dwb {

EndpointsDialog::EndpointsDialog(QWidget *parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::EndpointsDialog>())
{
    m_ui->setupUi(this);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &EndpointsDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    const Result<Endpoints> saved = loadSavedEndpoints();
    if (!saved) {
        // Saving would wipe out whatever else the file holds.
        setNotice(m_ui->problem, tr("Mend or delete this file first. %1").arg(saved.error().message));
        m_ui->editor->setEnabled(false);
        m_ui->buttons->button(QDialogButtonBox::Save)->setEnabled(false);
        return;
    }
    for (const Endpoint &endpoint : *saved)
        m_ui->editor->append(endpoint, false);
    if (saved->isEmpty())
        m_ui->advice->setText(
            tr("Press Add and choose a provider. Endpoints saved here can be added to any experiment."));
}

EndpointsDialog::~EndpointsDialog() = default;

void EndpointsDialog::accept()
{
    const Result<void> saved = m_ui->editor->endpoints(false).and_then(saveEndpoints);
    if (saved)
        QDialog::accept();
    else
        setNotice(m_ui->problem, saved.error().message);
}

} // namespace dwb
