#pragma once

#include <sys/types.h>

namespace dwb {

// A helper process that kills the enlisted process groups when this program ends, even by SIGKILL.
// bubblewrap's --die-with-parent misses a sandbox that is just being made.
class Reaper
{
public:
    static const Reaper &instance();

    // Safe between fork and exec.
    void enlist(pid_t group) const { tell('+', group); }
    void dismiss(pid_t group) const { tell('-', group); }

private:
    Reaper();
    void tell(char sign, pid_t group) const;

    int m_socket = -1;
};

} // namespace dwb
