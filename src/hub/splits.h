#pragma once

#include "base/result.h"

#include <QJsonArray>
#include <QStringList>

namespace dwb {

struct Split
{
    QString name;
    QStringList paths;
};

// Goes by the configs of the data set's card, or without any by the files' names. The default split is
// "test", or else the only one.
Result<Split> chooseSplit(const QStringList &paths, const QJsonArray &configs, const QString &config,
                          const QString &split);

// Judges by names such as test-00000-of-00002.parquet.
bool hasAllShards(const QStringList &paths);

} // namespace dwb
