#include "base/reaper.h"

#include "base/files.h"

#include <array>
#include <charconv>
#include <fcntl.h>
#include <spawn.h>
#include <sys/socket.h>
#include <unistd.h>

namespace dwb {

const Reaper &Reaper::instance()
{
    static const Reaper reaper;
    return reaper;
}

// Not a QProcess, which would belong to one thread and end before the program does.
Reaper::Reaper()
{
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
        return;
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, ends[0], STDIN_FILENO);
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO})
        posix_spawn_file_actions_addopen(&files, stream, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);

    QByteArrayList words{"/bin/bash", "--norc", "-c", resourceText("sandbox/reap.sh").toUtf8()};
    const std::array<char *, 5> arguments{words[0].data(), words[1].data(), words[2].data(), words[3].data()};
    const std::array<char *, 1> noVariables{};
    posix_spawn(nullptr, arguments[0], &files, &attributes, arguments.data(), noVariables.data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    close(ends[0]);
    m_socket = ends[1];
}

void Reaper::tell(char sign, pid_t group) const
{
    std::array<char, 16> line{sign};
    char *end = std::to_chars(line.data() + 1, line.data() + line.size() - 1, group).ptr;
    *end = '\n';
    send(m_socket, line.data(), end + 1 - line.data(), MSG_NOSIGNAL);
}

} // namespace dwb
