// In the archive, a copy of this stands for each program, and starts that one with the archive's own loader
// and libraries. It is linked statically, so it needs nothing of the system. It sets no variable, so nothing
// of the archive reaches git, ssh or an agent.

#include <cstdio>
#include <filesystem>
#include <vector>

#include <unistd.h>

int main(int argc, char **argv)
{
    constexpr int cannotLoad = 127;
    std::error_code error;
    const std::filesystem::path self = std::filesystem::read_symlink("/proc/self/exe", error);
    if (error || argc == 0) {
        std::perror("/proc/self/exe");
        return cannotLoad;
    }
    const std::filesystem::path archive = self.parent_path().parent_path();
    const std::filesystem::path loader = archive / "libexec/dwb-loader";
    const std::filesystem::path program = archive / "programs" / self.filename();

    // The loader fills in $ORIGIN after it has split the path, so the folder's name may hold a colon.
    std::vector<const char *> words{loader.c_str(), "--library-path", "$ORIGIN/../lib",
                                    "--argv0",      argv[0],          program.c_str()};
    words.insert(words.end(), argv + 1, argv + argc + 1);
    execv(loader.c_str(), const_cast<char **>(words.data()));
    std::perror(loader.c_str());
    return cannotLoad;
}
