#include "hub/splits.h"

#include <QJsonObject>
#include <QMap>
#include <QRegularExpression>

namespace dwb {
namespace {

using Splits = QMap<QString, QStringList>;

// One kind only, since a repository may hold the same rows in several.
QStringList dataFilesAmong(const QStringList &paths)
{
    for (const char *ending : {R"(\.parquet\z)", R"(\.jsonl(\.\w+)?\z)", R"(\.csv(\.\w+)?\z)", R"(\.arrow\z)",
                               R"((?<!dataset_info|dataset_infos)\.json(\.\w+)?\z)"}) {
        if (QStringList found = paths.filter(QRegularExpression(ending)); !found.isEmpty()) {
            found.sort();
            return found;
        }
    }
    return {};
}

QStringList matching(const QStringList &paths, const QJsonValue &patterns)
{
    QStringList found;
    for (const QString &pattern : patterns.toVariant().toStringList()) {
        QString expression = QRegularExpression::escape(pattern);
        expression.replace(R"(\*\*\/)", "(?:.+/)?").replace(R"(\*\*)", ".+").replace(R"(\*)", "[^/]*");
        found << paths.filter(QRegularExpression(QRegularExpression::anchoredPattern(expression)));
    }
    found.removeDuplicates();
    return dataFilesAmong(found);
}

Result<Splits> splitsOfCard(const QStringList &paths, const QJsonArray &configs, const QString &wanted)
{
    QStringList names;
    QJsonValue files;
    for (const QJsonValue config : configs) {
        names << config["config_name"].toString();
        const bool isDefault = configs.size() == 1 || config["default"].toBool() || names.last() == "default";
        if (wanted.isEmpty() ? isDefault : names.last() == wanted)
            files = config["data_files"];
    }
    if (files.isNull())
        return badInput(Tr::tr("Choose one of its configs: %1."), names.join(", "));
    Splits splits;
    for (const QJsonValue entry : files.isArray() ? files.toArray() : QJsonArray{files})
        splits[entry["split"].toString("train")] << matching(paths, entry.isObject() ? entry["path"] : entry);
    return splits;
}

Splits splitsByName(const QStringList &paths, const QString &config)
{
    static const QRegularExpression shard(R"(([^/]+?)-\d{5}-of-\d{5}[^/]*\z)");
    static const QRegularExpression keyword(R"((?:\A|[/._-])(train|test|dev|validation|ablation)(?=[/._-]))");
    Splits splits;
    for (const QString &path : dataFilesAmong(paths)) {
        if (!config.isEmpty() && config != "default" && !path.startsWith(config + '/'))
            continue;
        const QString name =
            shard.match(path).hasMatch() ? shard.match(path).captured(1) : keyword.match(path).captured(1);
        splits[name.isEmpty() ? "train" : name] << path;
    }
    return splits;
}

} // namespace

Result<Split> chooseSplit(const QStringList &paths, const QJsonArray &configs, const QString &config,
                          const QString &split)
{
    Splits splits = configs.isEmpty() ? Splits() : DWB_TRY(splitsOfCard(paths, configs, config));
    splits.removeIf([](const auto &entry) { return entry.value().isEmpty(); });
    if (splits.isEmpty())
        splits = splitsByName(paths, config);
    if (splits.isEmpty())
        return badInput(Tr::tr("It has no Parquet, JSON or CSV files."));
    const QString name = !split.isEmpty() ? split : splits.size() == 1 ? splits.firstKey() : "test";
    if (!splits.contains(name))
        return badInput(Tr::tr("It has no split \"%1\". Choose one of: %2."), name, splits.keys().join(", "));
    return Split{name, splits[name]};
}

bool hasAllShards(const QStringList &paths)
{
    static const QRegularExpression count(R"(-\d{5}-of-(\d{5}))");
    const QRegularExpressionMatch match = count.match(paths.value(0));
    return !match.hasMatch() || match.captured(1).toInt() == paths.size();
}

} // namespace dwb
