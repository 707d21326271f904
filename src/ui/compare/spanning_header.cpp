#include "ui/compare/spanning_header.h"

#include "ui/kit/style_parts.h"

#include <QPainter>

namespace dwb {

SpanningHeader::SpanningHeader(QWidget *parent) : QHeaderView(Qt::Horizontal, parent)
{
    setSectionsClickable(true);
}

void SpanningHeader::setSpanningTitles(const QStringList &titles)
{
    m_titles = titles;
    emit geometriesChanged();
    viewport()->update();
}

int SpanningHeader::heightOfSpans() const
{
    return m_titles.join(QString()).isEmpty() ? 0 : scaled(26);
}

QSize SpanningHeader::sizeHint() const
{
    return QHeaderView::sizeHint() + QSize(0, heightOfSpans());
}

// Each section paints its own part of the title above it, since Qt repaints them one by one.
void SpanningHeader::paintSection(QPainter *painter, const QRect &place, int column) const
{
    const int height = heightOfSpans();
    painter->save();
    QHeaderView::paintSection(painter, place.adjusted(0, height, 0, 0), column);
    painter->restore();
    const QRect above(place.left(), place.top(), place.width(), height);
    painter->fillRect(above, surfaceColour(Surface::Card));
    const QString title = m_titles.value(column);
    if (title.isEmpty())
        return;

    QRect span = above;
    for (int left = column - 1; m_titles.value(left) == title; --left)
        span.setLeft(sectionViewportPosition(left));
    for (int right = column + 1; m_titles.value(right) == title; ++right)
        span.setRight(sectionViewportPosition(right) + sectionSize(right) - 1);
    span.adjust(space::medium, 0, -cellPadding, 0);
    painter->save();
    painter->setClipRect(above);
    painter->setFont(fontOf(TextStyle::Small));
    painter->setPen(toneColour(Tone::Plain));
    painter->drawText(span, Qt::AlignCenter, title);
    painter->fillRect(span.left(), span.bottom(), span.width(), 1, surfaceColour(Surface::Outline));
    painter->restore();
}

} // namespace dwb
