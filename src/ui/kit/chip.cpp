#include "ui/kit/chip.h"

#include "ui/kit/icons.h"
#include "ui/kit/style_parts.h"

#include <QPainter>

namespace dwb {
namespace {

QFont chipFont()
{
    QFont font = fontOf(TextStyle::Small);
    font.setWeight(QFont::Medium);
    return font;
}

int chipIconSide()
{
    return scaled(12);
}

} // namespace

Chip::Chip(QWidget *parent) : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void Chip::display(const QString &text, Tone tone, const QString &iconName)
{
    m_tone = tone;
    m_iconName = iconName;
    setText(text);
    setHidden(text.isEmpty());
    updateGeometry();
    update();
}

QSize Chip::sizeHint() const
{
    return text().isEmpty() ? QSize(0, 0) : chipSize(text(), m_iconName);
}

void Chip::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    paintChip(painter, rect(), text(), m_tone, m_iconName);
}

QSize chipSize(const QString &text, const QString &iconName)
{
    const int iconWidth = iconName.isEmpty() ? 0 : chipIconSide() + space::tiny;
    return {QFontMetrics(chipFont()).horizontalAdvance(text) + iconWidth + 2 * space::small, scaled(20)};
}

void paintChip(QPainter &painter, const QRect &place, const QString &text, Tone tone, const QString &iconName)
{
    drawRounded(painter, place, place.height() / 2, toneBackground(tone));
    QRect rest = place.adjusted(space::small, 0, 0, 0);
    if (!iconName.isEmpty()) {
        iconOf(iconName, tone).paint(&painter, rest.left(), rest.top(), chipIconSide(), rest.height());
        rest.setLeft(rest.left() + chipIconSide() + space::tiny);
    }
    painter.save();
    painter.setFont(chipFont());
    painter.setPen(toneColour(tone));
    painter.drawText(rest, Qt::AlignVCenter | Qt::TextSingleLine, text);
    painter.restore();
}

} // namespace dwb
