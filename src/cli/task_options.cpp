#include "cli/task_options.h"

namespace dwb::cli {

Task taskFromOptions(const Invocation &call)
{
    return {.difficulty = call.value("--difficulty"),
            .firstMessage = call.value("--first-message"),
            .persona = call.value("--persona"),
            .repoUrl = call.value("--repo"),
            .setupCommand = call.value("--setup-command"),
            .testCommand = call.value("--test-command"),
            .logParser = call.value("--log-parser"),
            .testsNeedNetwork = call.has("--test-network")};
}

} // namespace dwb::cli
