#include "ui/paper/combine_dialog.h"

#include "reports/paper/combining.h"
#include "reports/paper/saved_exhibits.h"
#include "ui/kit/widgets.h"
#include "ui_combine_dialog.h"

#include <QPushButton>

namespace dwb {

CombineDialog::CombineDialog(const QList<Exhibit> &saved, const QStringList &ticked, QWidget *parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::CombineDialog>()), m_order(ticked)
{
    m_ui->setupUi(this);
    m_ui->buttons->button(QDialogButtonBox::Ok)->setText(tr("C&ombine"));
    std::ranges::copy_if(saved, std::back_inserter(m_figures), canBePanel);
    QList<CheckList::Choice> choices;
    for (const Exhibit &figure : std::as_const(m_figures))
        choices.append(
            {figure.name, withArgs(QStringLiteral("%1 · %2"), figure.name, figure.look.size), figure.name});
    m_ui->figures->setChoices(choices, ticked);
    connect(m_ui->figures, &CheckList::ticksChanged, this, &CombineDialog::takeTicks);
    takeTicks();
}

CombineDialog::~CombineDialog() = default;

void CombineDialog::takeTicks()
{
    const QStringList ticked = m_ui->figures->ticked();
    m_order.removeIf([&](const QString &name) { return !ticked.contains(name); });
    m_order << ticked;
    m_order.removeDuplicates();
    m_ui->letters->setText(letteredPanels(m_order).join("   "));
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(m_order.size() > 1);
}

QList<Exhibit> CombineDialog::choose()
{
    if (!isAccepted(*this, m_ui->buttons))
        return {};
    QList<Exhibit> chosen;
    for (const QString &name : std::as_const(m_order))
        chosen << findExhibit(m_figures, name).value_or(Exhibit{name});
    return chosen;
}

} // namespace dwb
