#pragma once

#include "base/result.h"

#include <QStringList>

namespace dwb {

// Whether it is a folder that save_to_disk() of Hugging Face's datasets wrote.
bool isSavedDataSet(const QString &folder);

// Its Arrow files, in order. The split is by default "test", or else the only one.
Result<QStringList> filesOfSavedDataSet(const QString &folder, const QString &split);

} // namespace dwb
