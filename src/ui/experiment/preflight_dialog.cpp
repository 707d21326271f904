#include "ui/experiment/preflight_dialog.h"

#include "ui_preflight_dialog.h"
#include "upkeep/upkeep.h"

namespace dwb {

PreflightDialog::PreflightDialog(QWidget *parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::PreflightDialog>())
{
    m_ui->setupUi(this);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_ui->results->run(checkSoftware, tr("Experiments can run here."));
}

PreflightDialog::~PreflightDialog() = default;

} // namespace dwb
