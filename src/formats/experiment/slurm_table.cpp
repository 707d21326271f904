#include "formats/experiment/slurm_table.h"

#include "base/json.h"
#include "formats/experiment/toml_section.h"

#include <QRegularExpression>

namespace dwb {
namespace {

SlurmSettings readSlurm(TomlSection section)
{
    SlurmSettings settings;
    const auto readText = [&](const char *key, QString &text, const char *pattern, const QString &rule) {
        section.read(key, text);
        if (section.has(key)
            && !text.contains(QRegularExpression(QRegularExpression::anchoredPattern(pattern))))
            section.reject(key, rule);
    };
    readText("host", settings.host, R"((\w[\w.-]*@)?\w[\w.-]*)",
             Tr::tr("must be a name that ssh knows, such as \"me@login.example.org\". A port or a jump host "
                    "belongs in ~/.ssh/config."));
    readText("folder", settings.folder, R"([^-~\p{Cc}]\P{Cc}*)",
             Tr::tr("must be an absolute path, or one below the home folder, written without \"~\"."));
    readText("scratch", settings.scratch, R"(/\P{Cc}*)", Tr::tr("must be an absolute path."));
    const QString nameRule = Tr::tr("must be a name without spaces.");
    readText("partition", settings.partition, R"([^\s\p{Cc}]+)", nameRule);
    readText("account", settings.account, R"([^\s\p{Cc}]+)", nameRule);
    readText("time", settings.time, R"((\d+-)?\d+(:\d+){0,2})",
             Tr::tr("must be written as Slurm has it, such as \"4:00:00\" or \"2-00:00:00\"."));
    section.read("cpus", settings.cpus, 1, 1024);
    section.read("memory_mb", settings.memoryMb, 64, 10 * million);
    section.read("shards", settings.shards, 1, 1000);
    section.read("width", settings.width, 1, 1000);
    section.read("poll_seconds", settings.pollSeconds, 1, 3600);
    section.rejectUnknownKeys();
    return settings;
}

} // namespace

std::optional<SlurmSettings> readExecutor(TomlSection &root)
{
    QString executor = "local";
    root.read("executor", executor);
    root.checkChoice("executor", executor, {"local", "slurm"});
    const SlurmSettings settings = readSlurm(root.section("slurm"));
    if (root.has("slurm") && !root.has("executor"))
        root.reject("slurm", Tr::tr("has no effect without the line: executor = \"slurm\""));
    return executor == "slurm" ? std::optional(settings) : std::nullopt;
}

QJsonObject toJson(const SlurmSettings &settings)
{
    return {{"host", orNull(settings.host)},       {"folder", settings.folder},
            {"scratch", orNull(settings.scratch)}, {"partition", orNull(settings.partition)},
            {"account", orNull(settings.account)}, {"time", orNull(settings.time)},
            {"cpus", orNull(settings.cpus)},       {"memory_mb", orNull(settings.memoryMb)},
            {"shards", settings.shards},           {"width", orNull(settings.width)},
            {"poll_seconds", settings.pollSeconds}};
}

} // namespace dwb
