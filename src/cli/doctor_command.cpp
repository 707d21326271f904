#include "cli/command.h"
#include "cli/findings.h"
#include "upkeep/upkeep.h"

namespace dwb::cli {
namespace {

Result<Exit> doctor(const Invocation &call)
{
    Findings report(call.json);
    checkSoftware(std::ref(report), interruption().early());
    return report.conclude();
}

} // namespace

Subcommand doctorCommand()
{
    return {"doctor", Tr::tr("Check the software that the workbench needs"), {}, doctor};
}

} // namespace dwb::cli
