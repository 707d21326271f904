#include "ui/kit/icon_label.h"

#include "ui/kit/icons.h"

#include <QPainter>

namespace dwb {

IconLabel::IconLabel(QWidget *parent) : QWidget(parent)
{
    setFixedSize(iconSide(), iconSide());
}

void IconLabel::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    iconOf(property("iconName").toString(), Tone::Active).paint(&painter, rect());
}

} // namespace dwb
