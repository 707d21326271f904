#include "ui/episodes/term_chip.h"

#include "ui/kit/chip.h"
#include "ui/kit/icons.h"
#include "ui/kit/widgets.h"

#include <QMouseEvent>
#include <QPainter>

namespace dwb {

TermChip::TermChip(const QString &term, Tone tone, QWidget *parent)
    : QAbstractButton(parent), m_shown(term.simplified()), m_tone(tone)
{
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
    // The field makes a chip no wider than its line.
    const QFontMetrics metrics(fontOf(TextStyle::Small));
    const int room = metrics.horizontalAdvance(m_shown) - (sizeHint().width() - width());
    const bool fits = width() >= sizeHint().width();
    paintChip(painter, rect(), fits ? m_shown : metrics.elidedText(m_shown, Qt::ElideMiddle, room), m_tone);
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
