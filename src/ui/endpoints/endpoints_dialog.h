#pragma once

#include "ui/endpoints/endpoint_form.h"

#include <QDialog>

class QMenu;

namespace dwb {

namespace Ui {
class EndpointsDialog;
}

// Edits the user's saved endpoints: a list of them, and a form for the current one.
class EndpointsDialog : public QDialog
{
    Q_OBJECT

public:
    explicit EndpointsDialog(QWidget *parent);
    ~EndpointsDialog() override;

    void accept() override;

private:
    void fillAddMenu(QMenu &menu);
    void add(Endpoint endpoint);
    void removeCurrent();
    void listDrafts();
    void showDraft(qsizetype row);
    Result<Endpoints> endpoints() const;

    std::unique_ptr<Ui::EndpointsDialog> m_ui;
    QList<EndpointDraft> m_drafts;
    qsizetype m_current = -1;
};

} // namespace dwb
