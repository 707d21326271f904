#include "cli/command.h"

#include <csignal>
#include <unistd.h>

namespace dwb::cli {
namespace {

// Lives as long as the process, since a signal may come at any time.
Cancellation &cancellation()
{
    static auto *shared = new Cancellation;
    return *shared;
}

void interrupt(int signal)
{
    if (cancellation().isCancelled() && signal == SIGINT) {
        std::signal(signal, SIG_DFL);
        std::raise(signal);
    }
    const bool isGentle =
        signal == SIGINT && isatty(STDERR_FILENO) != 0 && !cancellation().early().isCancelled();
    (isGentle ? cancellation().early() : cancellation()).cancel();
}

} // namespace

const Cancellation &interruption()
{
    const Cancellation &shared = cancellation();
    struct sigaction action = {};
    action.sa_handler = interrupt;
    action.sa_flags = SA_RESTART;
    sigaction(SIGINT, &action, nullptr);
    sigaction(SIGTERM, &action, nullptr);
    // Under nohup it stays ignored.
    if (struct sigaction before = {};
        sigaction(SIGHUP, nullptr, &before) == 0 && before.sa_handler != SIG_IGN)
        sigaction(SIGHUP, &action, nullptr);
    // A closed pipe, as after `| head`, must not cost the episodes under way.
    std::signal(SIGPIPE, SIG_IGN);
    return shared;
}

} // namespace dwb::cli
