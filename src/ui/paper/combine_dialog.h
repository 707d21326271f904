#pragma once

#include "core/exhibit.h"

#include <QDialog>

namespace dwb {

namespace Ui {
class CombineDialog;
}

// Chooses the panels of a combined figure. They get their letters in the order in which they are ticked.
class CombineDialog : public QDialog
{
    Q_OBJECT

public:
    CombineDialog(const QList<Exhibit> &saved, const QStringList &ticked, QWidget *parent);
    ~CombineDialog() override;

    // None if the user cancels.
    QList<Exhibit> choose();

private:
    void takeTicks();

    std::unique_ptr<Ui::CombineDialog> m_ui;
    QList<Exhibit> m_figures; // As the list has them.
    QStringList m_order;
};

} // namespace dwb
