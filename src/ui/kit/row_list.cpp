#include "ui/kit/row_list.h"

#include "ui/kit/widgets.h"

#include <QKeyEvent>
#include <QScopedValueRollback>

namespace dwb {

RowList::RowList(QWidget *parent) : QListWidget(parent)
{
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setResizeMode(Adjust);
    setWordWrap(true); // Only then does the view measure its rows again when its width changes.
    setNavigation(false);
    connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
        if (!m_isUpdating && row >= 0)
            emit picked(currentKey());
    });
    connect(this, &QListWidget::itemClicked, this, [this](const QListWidgetItem *clicked) {
        if (clicked->flags().testFlag(Qt::ItemIsSelectable))
            emit opened(clicked->data(Qt::UserRole));
    });
}

void RowList::setNavigation(bool isNavigation)
{
    m_isNavigation = isNavigation;
    delete itemDelegate();
    setItemDelegate(
        new RowDelegate(isNavigation ? RowDelegate::Look::Navigation : RowDelegate::Look::Ruled, this));
    viewport()->setAutoFillBackground(!isNavigation);
}

void RowList::setEntries(const QList<Entry> &entries)
{
    const QScopedValueRollback updating(m_isUpdating, true);
    const QVariant key = currentKey();
    while (count() > entries.size())
        delete item(count() - 1);
    for (int index = 0; index < entries.size(); ++index) {
        const Entry &entry = entries[index];
        QListWidgetItem *shown = index < count() ? item(index) : new QListWidgetItem(this);
        shown->setText(entry.row.title);
        shown->setData(Qt::UserRole, entry.key);
        shown->setData(ListRow::role, QVariant::fromValue(entry.row));
        shown->setData(Qt::AccessibleDescriptionRole,
                       QStringList{entry.row.chip, entry.row.subtitle, entry.row.detail}.join(' ').trimmed());
        shown->setToolTip(plainToolTip(entry.toolTip));
        shown->setFlags(entry.row.isSection ? Qt::NoItemFlags : Qt::ItemIsEnabled | Qt::ItemIsSelectable);
    }
    scheduleDelayedItemsLayout();
    if (key != currentKey())
        setCurrentKey(key);
}

void RowList::fitHeightToRows()
{
    m_fitsRows = true;
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scheduleDelayedItemsLayout();
}

void RowList::updateGeometries()
{
    QListWidget::updateGeometries();
    if (m_fitsRows)
        setFixedHeight(contentsSize().height());
}

QVariant RowList::currentKey() const
{
    return currentIndex().data(Qt::UserRole);
}

void RowList::setCurrentKey(const QVariant &key)
{
    const QScopedValueRollback updating(m_isUpdating, true);
    for (int row = 0; row < count() && key.isValid(); ++row) {
        if (item(row)->data(Qt::UserRole) == key) {
            setCurrentRow(row);
            return;
        }
    }
    selectionModel()->clear();
}

// A view that gets the focus makes its first row current, which is no choice of the user's.
void RowList::focusInEvent(QFocusEvent *event)
{
    const QScopedValueRollback updating(m_isUpdating, true);
    const bool hadCurrent = currentIndex().isValid();
    QListWidget::focusInEvent(event);
    if (!hadCurrent)
        selectionModel()->clear();
}

void RowList::keyPressEvent(QKeyEvent *event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isEnter && currentIndex().isValid())
        emit opened(currentKey());
    else
        QListWidget::keyPressEvent(event);
}

} // namespace dwb
