#pragma once

#include "ui/kit/tokens.h"

#include <QPainter>

namespace dwb {

// Says in the middle of an empty view why it is empty.
inline void paintPlaceholder(QPainter &painter, const QRect &view, const QString &text)
{
    painter.setFont(fontOf(TextStyle::Body));
    painter.setPen(toneColour(Tone::Quiet));
    painter.drawText(view.adjusted(space::page, 0, -space::page, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     text);
}

} // namespace dwb
