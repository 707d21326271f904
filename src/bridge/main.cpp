// dwb-bridge PORT SOCKET COMMAND...
// Runs the command, and carries connections to that port of the loopback to the socket file. It runs inside a
// task's image, so it is linked statically and uses only the C library.

#include "socket_io.h"

#include <arpa/inet.h>
#include <poll.h>
#include <sys/prctl.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <cstdlib>

namespace {

// False once either side has closed.
bool carry(int from, int to)
{
    std::array<char, 65536> buffer{};
    const ssize_t size = read(from, buffer.data(), buffer.size());
    return size > 0 && writeAll(to, {buffer.data(), static_cast<size_t>(size)});
}

void join(int client, const char *socketPath)
{
    const int relay = connectTo(socketPath);
    if (relay < 0)
        return;
    std::array<pollfd, 2> ends{{{client, POLLIN}, {relay, POLLIN}}};
    while (poll(ends.data(), ends.size(), -1) > 0 && (ends[0].revents == 0 || carry(client, relay))
           && (ends[1].revents == 0 || carry(relay, client))) {
    }
}

[[noreturn]] void serve(int listener, const char *socketPath)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    std::signal(SIGCHLD, SIG_IGN);
    close(STDIN_FILENO);
    close(STDOUT_FILENO);
    for (int client = 0; (client = accept(listener, nullptr, nullptr)) >= 0; close(client)) {
        if (fork() == 0) {
            join(client, socketPath);
            _exit(0);
        }
    }
    _exit(1);
}

} // namespace

int main(int argc, char **argv)
{
    if (argc < 4)
        return 2;
    const auto port = static_cast<in_port_t>(std::strtol(argv[1], nullptr, 10));
    sockaddr_in address{.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    const int listener = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (listener < 0 || bind(listener, reinterpret_cast<sockaddr *>(&address), sizeof address) != 0
        || listen(listener, SOMAXCONN) != 0) {
        std::perror("dwb-bridge");
        return 1;
    }
    if (fork() == 0)
        serve(listener, argv[2]);
    execvp(argv[3], argv + 3);
    std::perror(argv[3]);
    return 127;
}
