#pragma once

#include "base/cancellation.h"
#include "base/progress.h"
#include "core/experiment.h"

namespace dwb {

// A local model is named by the absolute path of a GGUF file, or as OWNER/REPO/FILE on the Hugging Face Hub.
struct LocalModel
{
    QString name;
    QString title;
    qint64 bytes = 0;
};

inline constexpr int usualLocalContext = 32768;

// Open models that call tools, the smallest first.
QList<LocalModel> suggestedModels();
qint64 memoryOfMachine();
// Whether it leaves room for its context, the tests and the desktop.
bool fitsMemory(const LocalModel &model, qint64 memory);
// The largest that fits, or else the smallest.
LocalModel bestModelFor(qint64 memory);

// Empty if it is not on this machine.
QString weightsOf(const QString &name);
// Installs the server and downloads the model, where they are missing.
Result<void> obtainLocalModel(const QString &name, const Watcher &watcher, const Cancellation &cancellation);
Endpoint localEndpoint(const QString &name);

} // namespace dwb
