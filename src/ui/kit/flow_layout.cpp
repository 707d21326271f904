#include "ui/kit/flow_layout.h"

#include "ui/kit/tokens.h"

#include <QWidget>

namespace dwb {

FlowLayout::FlowLayout(QWidget *parent) : QLayout(parent)
{
    setSpacing(space::small);
}

FlowLayout::~FlowLayout()
{
    qDeleteAll(m_items);
}

QLayoutItem *FlowLayout::takeAt(int index)
{
    return index >= 0 && index < count() ? m_items.takeAt(index) : nullptr;
}

QList<std::pair<QLayoutItem *, QRect>> FlowLayout::placesWithin(int width) const
{
    QList<std::pair<QLayoutItem *, QRect>> places;
    qsizetype rowStart = 0;
    QPoint next;
    int rowHeight = 0;
    for (QLayoutItem *item : m_items) {
        if (item->isEmpty())
            continue;
        const QSize size = item->sizeHint().boundedTo({width, QWIDGETSIZE_MAX});
        if (next.x() > 0 && next.x() + size.width() > width) {
            next = {0, next.y() + rowHeight + spacing()};
            rowStart = places.size();
            rowHeight = 0;
        }
        places.emplaceBack(item, QRect(next, size));
        next.rx() += size.width() + spacing();
        rowHeight = std::max(rowHeight, size.height());
        for (qsizetype index = rowStart; index < places.size(); ++index) {
            QRect &place = places[index].second;
            place.moveTop(next.y() + (rowHeight - place.height()) / 2);
        }
    }
    return places;
}

int FlowLayout::heightForWidth(int width) const
{
    const QMargins margins = contentsMargins();
    QRect all;
    for (const auto &[item, place] : placesWithin(width - margins.left() - margins.right()))
        all |= place;
    return all.marginsAdded(margins).height();
}

QSize FlowLayout::minimumSize() const
{
    QSize largest(0, 0);
    for (const QLayoutItem *item : m_items)
        largest = largest.expandedTo(item->minimumSize());
    return largest.grownBy(contentsMargins());
}

QSize FlowLayout::sizeHint() const
{
    QRect all;
    for (const auto &[item, place] : placesWithin(QWIDGETSIZE_MAX))
        all |= place;
    return all.size().grownBy(contentsMargins());
}

void FlowLayout::setGeometry(const QRect &area)
{
    QLayout::setGeometry(area);
    const QRect inside = contentsRect();
    for (const auto &[item, place] : placesWithin(inside.width()))
        item->setGeometry(place.translated(inside.topLeft()));
}

void letWrap(QWidget *row)
{
    QWidgetList widgets;
    for (int index = 0; index < row->layout()->count(); ++index) {
        if (QWidget *widget = row->layout()->itemAt(index)->widget())
            widgets << widget;
    }
    delete row->layout();
    auto *flow = new FlowLayout(row);
    for (QWidget *widget : std::as_const(widgets))
        flow->addWidget(widget);
}

} // namespace dwb
