#include "cli/command.h"
#include "cli/output.h"
#include "formats/experiment/prompt_folder.h"

namespace dwb::cli {
namespace {

Result<Exit> prompts(const Invocation &call)
{
    const QString folder = call.workspace->promptFolder();
    DWB_TRY(copyBuiltInPrompts(folder));
    call.json ? printJson(QJsonObject{{"folder", folder}}) : printLine(folder);
    return Exit::Done;
}

} // namespace

Subcommand promptsCommand()
{
    return {
        "prompts", Tr::tr("Copy the prompts beside the workspace for editing, and print where"), {}, prompts};
}

} // namespace dwb::cli
