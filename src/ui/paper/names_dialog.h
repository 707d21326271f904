#pragma once

#include "reports/display_names.h"
#include "ui/session/session.h"

#include <QDialog>

class QTreeWidgetItem;

namespace dwb {

namespace Ui {
class NamesDialog;
}

// The labels, colours and order that levels have in all figures and tables of the workspace.
class NamesDialog : public QDialog
{
    Q_OBJECT

public:
    NamesDialog(Session &session, FilterChoices choices, QWidget *parent);
    ~NamesDialog() override;

    void accept() override;

private:
    // Of the workspace with the names as they now stand.
    void showGroups();
    void showPart(QTreeWidgetItem &item, const Part &part);
    void enableButtons();
    QString currentName() const;
    void takeLabel(QTreeWidgetItem *item);
    void moveCurrent(int step);
    void chooseColour();
    void resetCurrent();

    std::unique_ptr<Ui::NamesDialog> m_ui;
    Session &m_session;
    FilterChoices m_choices;
};

} // namespace dwb
