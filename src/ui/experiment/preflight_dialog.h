#pragma once

#include <QDialog>

#include <memory>

namespace dwb {

namespace Ui {
class PreflightDialog;
}

// Checks the software that the workbench needs as it opens. Closing it cancels the rest.
class PreflightDialog : public QDialog
{
    Q_OBJECT

public:
    explicit PreflightDialog(QWidget *parent);
    ~PreflightDialog() override;

private:
    std::unique_ptr<Ui::PreflightDialog> m_ui;
};

} // namespace dwb
