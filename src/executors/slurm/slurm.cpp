#include "executors/slurm/slurm.h"

#include "base/files.h"

namespace dwb {
namespace {

QList<ExecutorSetting> slurmSettings()
{
    const QString name = R"([^\s\p{Cc}]+)";
    const char *nameRule = QT_TRANSLATE_NOOP("dwb::Tr", "must be a name without spaces.");
    const char *usual = QT_TRANSLATE_NOOP("dwb::Tr", "default");
    return {{.key = "partition",
             .pattern = name,
             .rule = nameRule,
             .label = QT_TRANSLATE_NOOP("dwb::Tr", "Partition"),
             .example = usual},
            {.key = "account",
             .pattern = name,
             .rule = nameRule,
             .label = QT_TRANSLATE_NOOP("dwb::Tr", "Account"),
             .example = usual},
            {.key = "qos",
             .pattern = name,
             .rule = nameRule,
             .label = QT_TRANSLATE_NOOP("dwb::Tr", "Quality of service"),
             .example = usual},
            {.key = "constraint",
             .pattern = name,
             .rule = QT_TRANSLATE_NOOP("dwb::Tr", "must be written as Slurm has it, such as \"intel&ssd\"."),
             .label = QT_TRANSLATE_NOOP("dwb::Tr", "Constraint"),
             .example = QT_TRANSLATE_NOOP("dwb::Tr", "such as intel&ssd")},
            {.key = "gres",
             .pattern = name,
             .rule = QT_TRANSLATE_NOOP("dwb::Tr", "must be written as Slurm has it, such as \"gpu:1\"."),
             .label = QT_TRANSLATE_NOOP("dwb::Tr", "Generic resources"),
             .example = QT_TRANSLATE_NOOP("dwb::Tr", "such as gpu:1")},
            {.key = "time",
             .pattern = R"((\d+-)?\d+(:\d+){0,2})",
             .rule = QT_TRANSLATE_NOOP(
                 "dwb::Tr", "must be written as Slurm has it, such as \"4:00:00\" or \"2-00:00:00\"."),
             .label = QT_TRANSLATE_NOOP("dwb::Tr", "Time per job"),
             .example = QT_TRANSLATE_NOOP("dwb::Tr", "such as 4:00:00")},
            {.key = "cpus",
             .most = 1024,
             .label = QT_TRANSLATE_NOOP("dwb::Tr", "CPUs per job"),
             .example = usual},
            {.key = "memory_mb",
             .least = 64,
             .most = 10000000,
             .label = QT_TRANSLATE_NOOP("dwb::Tr", "Memory per job (MB)"),
             .example = usual}};
}

QStringList sbatchOptions(const ClusterSettings &cluster, const QList<int> &shards, int width)
{
    QStringList numbers;
    for (const int shard : shards)
        numbers << QString::number(shard);
    QStringList options{"--array=" + numbers.join(',') + '%' + QString::number(width),
                        "--nodes=1",
                        "--ntasks=1",
                        "--output=%a.log",
                        "--open-mode=append",
                        "--requeue",
                        "--signal=B:USR1@60"};
    const QList<std::pair<QString, QString>> optionOfKey{
        {"partition", "--partition=%1"},   {"account", "--account=%1"}, {"qos", "--qos=%1"},
        {"constraint", "--constraint=%1"}, {"gres", "--gres=%1"},       {"time", "--time=%1"},
        {"cpus", "--cpus-per-task=%1"},    {"memory_mb", "--mem=%1M"}};
    for (const auto &[key, option] : optionOfKey) {
        if (const QString value = cluster.text(key); !value.isEmpty())
            options << option.arg(value);
    }
    return options;
}

// Each line has a job's state, and then the reason for it.
JobStates readSqueue(const QString &listing)
{
    static const QStringList ends{"BOOT_FAIL", "CANCELLED",     "COMPLETED", "DEADLINE", "FAILED",
                                  "NODE_FAIL", "OUT_OF_MEMORY", "PREEMPTED", "TIMEOUT"};
    JobStates states;
    for (const QString &line : listing.split('\n', Qt::SkipEmptyParts)) {
        const QString state = line.section(' ', 0, 0);
        const QString reason = line.section(' ', 1);
        if (state == "PENDING") {
            if (states.waiting == 0 && reason != "None")
                states.reasonForWaiting = reason;
            ++states.waiting;
        } else if (!ends.contains(state)) {
            ++states.running;
        }
        states.wasCancelled = states.wasCancelled || state == "CANCELLED";
    }
    return states;
}

} // namespace

Executor slurmExecutor()
{
    return {"slurm", "Slurm", slurmSettings(), resourceText("cluster/slurm.sh"), sbatchOptions, readSqueue};
}

} // namespace dwb
