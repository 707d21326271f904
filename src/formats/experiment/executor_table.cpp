#include "formats/experiment/executor_table.h"

#include "formats/experiment/toml_section.h"

#include <QRegularExpression>

namespace dwb {
namespace {

QJsonValue readSetting(TomlSection &section, const ExecutorSetting &setting)
{
    const QByteArray key = setting.key.toUtf8();
    if (setting.pattern.isEmpty()) {
        std::optional<int> number;
        section.read(key.constData(), number, setting.least, setting.most);
        return number ? *number : setting.usual;
    }
    QString text;
    section.read(key.constData(), text);
    if (!section.has(setting.key))
        return setting.usual;
    if (!text.contains(QRegularExpression(QRegularExpression::anchoredPattern(setting.pattern))))
        section.reject(setting.key, Tr::tr(setting.rule));
    return text;
}

ClusterSettings readCluster(TomlSection section, const Executor &executor)
{
    ClusterSettings cluster{executor.name};
    for (const ExecutorSetting &setting : executor.settings()) {
        if (const QJsonValue value = readSetting(section, setting); !value.isNull())
            cluster.values[setting.key] = value;
    }
    section.rejectUnknownKeys();
    return cluster;
}

} // namespace

std::optional<ClusterSettings> readExecutor(TomlSection &root)
{
    QStringList names{"local"};
    for (const Executor &executor : std::as_const(executors()))
        names << executor.name;
    QString chosenName = "local";
    root.read("executor", chosenName);
    root.checkChoice("executor", chosenName, names);

    // The table of an executor that is not chosen is checked too, so that one line switches between them.
    std::optional<ClusterSettings> chosen;
    for (const Executor &executor : std::as_const(executors())) {
        const ClusterSettings cluster = readCluster(root.section(executor.name), executor);
        if (root.has(executor.name) && !root.has("executor"))
            root.reject(executor.name,
                        Tr::tr("has no effect without the line: executor = \"%1\"").arg(executor.name));
        if (executor.name == chosenName)
            chosen = cluster;
    }
    return chosen;
}

QString executorToToml(const ClusterSettings &cluster)
{
    return tomlLine("executor", cluster.executor) + tomlTable(cluster.executor, cluster.allValues());
}

} // namespace dwb
