#include "base/disk_space.h"
#include "base/json.h"
#include "cli/command.h"
#include "cli/output.h"
#include "cli/progress_line.h"
#include "endpoints/local/models.h"
#include "endpoints/local/speed.h"
#include "experiments/proposals.h"
#include "formats/experiment/experiment_file.h"
#include "hub/model_file.h"

#include <QFileInfo>

namespace dwb::cli {
namespace {

Result<Exit> listLocalModels(const Invocation &call)
{
    const QString best = bestModelFor(memoryOfMachine()).name;
    QJsonArray items;
    QList<QStringList> rows{{Tr::tr("MODEL"), Tr::tr("SIZE"), {}}};
    for (const LocalModel &model : suggestedModels()) {
        const QString path = weightsOf(model.name);
        items << QJsonObject{{"model", model.name},
                             {"bytes", model.bytes},
                             {"path", orNull(path)},
                             {"suggested", model.name == best}};
        QStringList marks;
        if (model.name == best)
            marks << Tr::tr("suits this computer");
        if (!path.isEmpty())
            marks << Tr::tr("downloaded");
        rows.append({model.name, describeSize(model.bytes), marks.join(", ")});
    }
    printJsonOrTable(call.json, items, rows);
    return Exit::Done;
}

Result<Exit> getLocalModel(const Invocation &call)
{
    QString name = call.value("MODEL");
    if (name.isEmpty()) {
        const LocalModel best = bestModelFor(memoryOfMachine());
        printNote(withArgs("%1: %2", best.title, describeSize(best.bytes)));
        name = best.name;
    } else if (QFileInfo(name).isFile()) {
        name = QFileInfo(name).absoluteFilePath();
    }
    ProgressLine progress;
    DWB_TRY(obtainLocalModel(name, progress.watcher(), interruption().early()));
    progress.clear();
    printNote(Tr::tr("Starting the model to measure its speed…"));
    const Result<LocalTrial> trial = tryLocalModel(name, interruption().early());
    if (interruption().early().isCancelled())
        return cancelled();
    if (trial)
        printNote(trial->describe());
    else
        printWarnings({trial.error().message});
    QJsonValue speed;
    if (const LocalTrial tried = trial.value_or(LocalTrial()); tried.speed)
        speed = tried.speed->writing;
    const QString toml =
        experimentToToml(DWB_TRY(underFreeName(call.database, starterDialogues(localEndpoint(name)))));
    call.json ? printJson(QJsonObject{
                    {"model", name}, {"path", weightsOf(name)}, {"toml", toml}, {"tokens_per_second", speed}})
              : printLine(toml.trimmed());
    return Exit::Done;
}

Result<Exit> removeLocalModel(const Invocation &call)
{
    DWB_TRY(removeModelFile(call.value("MODEL")));
    if (call.json)
        printJson(QJsonObject{{"removed", call.value("MODEL")}});
    return Exit::Done;
}

} // namespace

QList<Subcommand> localCommands()
{
    return {{"local list", Tr::tr("List the suggested models"), {}, listLocalModels},
            {"local get",
             Tr::tr("Install llama.cpp and a model, and print an experiment file that uses them"),
             {{"MODEL",
               Tr::tr("A GGUF file, or OWNER/REPO/FILE on Hugging Face; by default the one that suits this "
                      "computer"),
               Option::Kind::Optional}},
             getLocalModel},
            {"local remove",
             Tr::tr("Remove a downloaded model"),
             {{"MODEL", "OWNER/REPO/FILE"}},
             removeLocalModel}};
}

} // namespace dwb::cli
