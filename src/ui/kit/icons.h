#pragma once

#include "ui/kit/tokens.h"

#include <QIcon>

namespace dwb {

// Any of Bootstrap Icons by its name, such as "plus-lg". It follows the appearance.
QIcon iconOf(const QString &name, Tone tone = Tone::Plain);
QIcon applicationIcon();
QPixmap tinted(QPixmap picture, const QColor &colour);

// The side of an icon that stands beside text.
int iconSide();

} // namespace dwb
