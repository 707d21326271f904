#include "ui/kit/check_list.h"

#include "ui/kit/widgets.h"

#include <QSet>

namespace dwb {

CheckList::CheckList(QWidget *parent) : QListWidget(parent)
{
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QListWidget::itemChanged, this, &CheckList::ticksChanged);
}

void CheckList::setChoices(QList<Choice> choices, const QStringList &ticked)
{
    const QSignalBlocker blocker(this);
    m_givenTicks = ticked;
    for (const QString &name : ticked) {
        if (std::ranges::find(choices, name, &Choice::name) == choices.end())
            choices.append({name, tr("%1 (unknown)").arg(name)});
    }
    clear();
    for (const Choice &choice : std::as_const(choices)) {
        auto *entry = new QListWidgetItem(choice.text, this);
        entry->setData(Qt::UserRole, choice.name);
        entry->setToolTip(plainToolTip(choice.toolTip));
        entry->setCheckState(ticked.contains(choice.name) ? Qt::Checked : Qt::Unchecked);
    }
}

QStringList CheckList::ticked() const
{
    QStringList names;
    for (int row = 0; row < count(); ++row) {
        if (item(row)->checkState() == Qt::Checked)
            names << item(row)->data(Qt::UserRole).toString();
    }
    const bool unchanged =
        QSet(names.cbegin(), names.cend()) == QSet(m_givenTicks.cbegin(), m_givenTicks.cend());
    return unchanged ? m_givenTicks : names;
}

void CheckList::tickShown(bool ticked)
{
    {
        const QSignalBlocker blocker(this);
        for (int row = 0; row < count(); ++row) {
            if (!item(row)->isHidden())
                item(row)->setCheckState(ticked ? Qt::Checked : Qt::Unchecked);
        }
    }
    emit ticksChanged();
}

void CheckList::filter(const QString &text)
{
    for (int row = 0; row < count(); ++row) {
        const QString known = item(row)->text() + '\n' + item(row)->data(Qt::UserRole).toString();
        item(row)->setHidden(!known.contains(text, Qt::CaseInsensitive));
    }
}

} // namespace dwb
