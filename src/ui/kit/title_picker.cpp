#include "ui/kit/title_picker.h"

#include "ui/kit/icons.h"

#include <QAbstractItemView>
#include <QPainter>
#include <QWheelEvent>

namespace dwb {
namespace {

int roomForChevron()
{
    return scaled(14) + space::small;
}

} // namespace

TitlePicker::TitlePicker(QWidget *parent) : QComboBox(parent)
{
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
}

QSize TitlePicker::sizeHint() const
{
    const QFontMetrics metrics(fontOf(TextStyle::Title));
    return {metrics.horizontalAdvance(currentText()) + 2 + roomForChevron(), metrics.height() + space::tiny};
}

QSize TitlePicker::minimumSizeHint() const
{
    return sizeHint().boundedTo({scaled(200), QWIDGETSIZE_MAX});
}

void TitlePicker::showPopup()
{
    view()->setMinimumWidth(std::max(scaled(200), view()->sizeHintForColumn(0) + 2 * space::page));
    QComboBox::showPopup();
}

void TitlePicker::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    QFont font = fontOf(TextStyle::Title);
    font.setUnderline(hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange));
    painter.setFont(font);
    painter.setPen(toneColour(Tone::Plain));
    const QRect place = rect().adjusted(0, 0, -roomForChevron(), 0);
    painter.drawText(place, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(currentText(), Qt::ElideMiddle, place.width()));
    const int side = scaled(14);
    iconOf("chevron-down", Tone::Quiet)
        .paint(&painter, width() - side, (height() - side) / 2 + 1, side, side);
}

// Scrolling past a title must not change the page.
void TitlePicker::wheelEvent(QWheelEvent *event)
{
    event->ignore();
}

} // namespace dwb
