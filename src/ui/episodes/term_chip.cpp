#include "ui/episodes/term_chip.h"

#include "ui/kit/chip.h"
#include "ui/kit/icons.h"
#include "ui/kit/widgets.h"

#include <QMouseEvent>
#include <QPainter>

namespace dwb {

TermChip::TermChip(const QString &term, Tone tone, QWidget *parent) : QAbstractButton(parent), m_tone(tone)
{
    constexpr int widest = 300;
    m_shown =
        QFontMetrics(fontOf(TextStyle::Small)).elidedText(term.simplified(), Qt::ElideMiddle, scaled(widest));
    setAccessibleName(term);
    setToolTip(plainToolTip(term));
    setFocusPolicy(Qt::NoFocus);
    setCursor(Qt::PointingHandCursor);
}

QSize TermChip::sizeHint() const
{
    return chipSize(m_shown) + QSize(scaled(12), 0);
}

QRect TermChip::crossPlace() const
{
    return {width() - height(), 0, height(), height()};
}

void TermChip::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    paintChip(painter, rect(), m_shown, m_tone);
    iconOf("x", m_tone).paint(&painter, crossPlace().adjusted(2, 3, -4, -3));
}

void TermChip::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton && crossPlace().contains(event->pos()))
        emit removalWanted();
    else
        QAbstractButton::mousePressEvent(event);
}

} // namespace dwb
