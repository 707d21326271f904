#include "ui/overview/linked_tile.h"

#include "ui/kit/widgets.h"

#include <QKeyEvent>
#include <QPainter>

namespace dwb {

void LinkedTile::setContent(const TileContent &content)
{
    m_content = content;
    const Stat &stat = content.stat;
    const bool leadsOn = !content.episodeIds.isEmpty();
    display(stat);
    setToolTip(plainToolTip(content.toolTip));
    setAccessibleName(
        QStringList{stat.title, stat.figure, stat.unit, stat.chip, stat.note}.join(' ').simplified());
    setCursor(leadsOn ? Qt::PointingHandCursor : Qt::ArrowCursor);
    setFocusPolicy(leadsOn ? Qt::TabFocus : Qt::NoFocus);
}

void LinkedTile::paintEvent(QPaintEvent *event)
{
    StatTile::paintEvent(event);
    if (!hasFocus() || !window()->testAttribute(Qt::WA_KeyboardFocusChange))
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(toneColour(Tone::Active), 2));
    painter.drawRoundedRect(rect().adjusted(2, 2, -2, -2), corner::control, corner::control);
}

void LinkedTile::mouseReleaseEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton && rect().contains(event->pos()))
        open();
}

void LinkedTile::keyPressEvent(QKeyEvent *event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isEnter && hasFocus())
        open();
    else
        StatTile::keyPressEvent(event);
}

void LinkedTile::open()
{
    if (!m_content.episodeIds.isEmpty())
        emit episodesWanted(m_content.episodeIds, m_content.phrase);
}

} // namespace dwb
