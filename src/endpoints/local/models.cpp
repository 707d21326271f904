#include "endpoints/local/models.h"

#include "endpoints/local/server_program.h"
#include "hub/model_file.h"

#include <QDir>

#include <unistd.h>

namespace dwb {

QList<LocalModel> suggestedModels()
{
    return {
        {"unsloth/Qwen3.5-2B-GGUF/Qwen3.5-2B-Q4_K_M.gguf", "Qwen3.5 2B", 1'280'835'840},
        {"unsloth/Qwen3.5-4B-GGUF/Qwen3.5-4B-Q4_K_M.gguf", "Qwen3.5 4B", 2'740'937'888},
        {"unsloth/Qwen3.5-9B-GGUF/Qwen3.5-9B-Q4_K_M.gguf", "Qwen3.5 9B", 5'680'522'464},
        {"unsloth/Qwen3.6-35B-A3B-GGUF/Qwen3.6-35B-A3B-UD-Q4_K_M.gguf", "Qwen3.6 35B-A3B", 22'100'000'000}};
}

qint64 memoryOfMachine()
{
    return static_cast<qint64>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
}

bool fitsMemory(const LocalModel &model, qint64 memory)
{
    return model.bytes <= memory / 2;
}

LocalModel bestModelFor(qint64 memory)
{
    LocalModel best = suggestedModels().first();
    for (const LocalModel &model : suggestedModels()) {
        if (fitsMemory(model, memory))
            best = model;
    }
    return best;
}

QString weightsOf(const QString &name)
{
    if (QDir::isAbsolutePath(name))
        return QFileInfo(name).isFile() ? name : QString();
    return cachedModelFile(name);
}

Result<void> obtainLocalModel(const QString &name, const Watcher &watcher, const Cancellation &cancellation)
{
    const bool isMissing = weightsOf(name).isEmpty();
    if (isMissing && QDir::isAbsolutePath(name))
        return badInput(Tr::tr("There is no file %1."), name);
    // It is the smaller download, so a failure costs less.
    if (findServerProgram().isEmpty())
        DWB_TRY(installServerProgram(watcher, cancellation));
    if (isMissing)
        DWB_TRY(fetchModelFile(name, watcher, cancellation));
    return {};
}

Endpoint localEndpoint(const QString &name)
{
    // A processor may take minutes over a prompt, and would take far longer over a model's thoughts.
    return {.name = QFileInfo(name).completeBaseName().simplified().toLower(),
            .api = "local",
            .baseUrl = QUrl("http://127.0.0.1/v1"),
            .model = name,
            .prices = Prices(),
            .maxOutputTokens = 2048,
            .extraBody = {{"chat_template_kwargs", QJsonObject{{"enable_thinking", false}}}},
            .timeoutSeconds = 1800,
            .contextTokens = usualLocalContext};
}

} // namespace dwb
