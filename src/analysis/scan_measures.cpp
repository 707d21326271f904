#include "analysis/scan_measures.h"

namespace dwb {
namespace {

Measure scanMeasure(const Scan &scan, const QString &category)
{
    const QString key = category.isEmpty() ? scan.name : scan.name + '.' + category;
    const auto compute = [name = scan.name, category](const Episode &episode) -> std::optional<double> {
        const auto found = episode.scans.constFind(name);
        if (found == episode.scans.cend())
            return std::nullopt;
        return category.isEmpty() ? found->number : found->has(category);
    };
    return {.key = key,
            .kind = scan.answers == AnswerKind::Number ? Measure::Kind::Ratio : Measure::Kind::Share,
            .compute = compute,
            .sql = sqlOfScanValue(key),
            .scan = scan.name};
}

} // namespace

QList<Measure> measuresOfScans(const QList<Scan> &scans)
{
    QList<Measure> all;
    for (const Scan &scan : scans) {
        if (scan.answers != AnswerKind::Categories)
            all << scanMeasure(scan, {});
        for (const ScanCategory &category : scan.categories)
            all << scanMeasure(scan, category.name);
    }
    return all;
}

QString sqlOfScanValue(const QString &key)
{
    const QString name = key.section('.', 0, 0);
    if (name == key)
        return sqlOfScanColumn(name, "coalesce(number, iif(counts = '{}', NULL, level))");
    const QString count = withArgs(R"(counts ->> '$."%1"')", asPlainName(key.section('.', 1)));
    return sqlOfScanColumn(name, withArgs("iif(%1 > 0, 1, iif(missing IS NULL, 0, NULL))", count));
}

QString sqlOfScanColumn(const QString &name, const QString &expression)
{
    // The name may come from someone else's workspace, and only a plain one is safe to put into SQL.
    if (!isScanName(name))
        return "NULL";
    return withArgs("(SELECT %1 FROM scan_values WHERE episode_id = episodes.id AND scan = '%2')", expression,
                    name);
}

QString levelOfScan(const Episode &episode, const QString &name)
{
    const QString level = episode.scans.value(name).level;
    return level.isEmpty() ? unknownLevel : level;
}

void sortAnswers(const Scan &scan, QStringList &levels)
{
    const QStringList order = scan.levels();
    std::ranges::sort(
        levels, {}, [&](const QString &level) { return std::pair(order.indexOf(level), level.toDouble()); });
}

} // namespace dwb
