#pragma once

#include <QStringList>

namespace dwb {

// "a, b and c"
QString joinedWithAnd(QStringList items);

} // namespace dwb
