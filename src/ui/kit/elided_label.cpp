#include "ui/kit/elided_label.h"

#include "ui/kit/widgets.h"

#include <QStylePainter>

namespace dwb {

void ElidedLabel::paintEvent(QPaintEvent *event)
{
    if (wordWrap()) {
        setToolTip({});
        QLabel::paintEvent(event);
        return;
    }
    const QString shown = fontMetrics().elidedText(text(), Qt::ElideRight, width());
    setToolTip(shown == text() ? QString() : plainToolTip(text()));
    QStylePainter(this).drawItemText(rect(), static_cast<int>(alignment()) | Qt::TextSingleLine, palette(),
                                     isEnabled(), shown, foregroundRole());
}

} // namespace dwb
