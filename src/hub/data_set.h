#pragma once

#include "base/cancellation.h"
#include "base/progress.h"

#include <QStringList>

namespace dwb {

// A data set on the Hugging Face Hub. What is left empty has the default of the Hub's own client.
struct DataSetRequest
{
    QString repo; // OWNER/NAME
    QString revision;
    QString config;
    QString split;
    QString token;
};

struct DataSet
{
    QStringList files; // On this machine.
    QString commit;
    QString split;
    QStringList warnings;
};

// Brings one split into the cache that the Hub's own client uses, and checks it. What is already there, whole
// or in part, is not fetched again. Without a connection, the cache alone will do.
Result<DataSet> fetchDataSet(const DataSetRequest &request, const Watcher &watcher,
                             const Cancellation &cancellation);

} // namespace dwb
