// SWE-bench's leaderboard: one system's submission, and the site's file of all systems.

#include "base/files.h"
#include "formats/runs/episode_values.h"
#include "formats/runs/reading.h"
#include "formats/runs/result_fields.h"
#include "formats/runs/sources.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <yaml-cpp/yaml.h>

#include <cmath>

namespace dwb {
namespace {

QString scalarAt(const YAML::Node &root, const char *section, const char *key)
{
    if (!root.IsMap() || !root[section] || !root[section].IsMap() || !root[section][key])
        return {};
    const YAML::Node value = root[section][key];
    const YAML::Node first = value.IsSequence() && value.size() > 0 ? value[0] : value;
    return first.IsScalar() ? QString::fromStdString(first.Scalar()) : QString();
}

// Systems are named "SCAFFOLD + MODEL", or else after only one of the two. A plus sign in brackets is part of
// a remark.
QString scaffoldIn(const QString &systemName)
{
    static const QRegularExpression beforePlus(R"(\A((?:[^()]|\([^()]*\))+?) \+ )");
    return beforePlus.match(systemName).captured(1);
}

int sizeOfSplitIn(const QString &path)
{
    static const QMap<QString, int> sizes{
        {"verified", 500}, {"bash-only", 500}, {"lite", 300}, {"test", 2294}};
    return sizes.value(path.section('/', -2, -2));
}

Result<void> readMetadata(const QString &path, Source &source)
{
    constexpr qint64 largestMetadata = 1 << 20;
    if (QFileInfo(path).size() > largestMetadata)
        return badInput(Tr::tr("It is larger than %1 MiB, which is the limit."), 1);
    try {
        const YAML::Node metadata = YAML::Load(DWB_TRY(readTextFile(path)).toStdString());
        source.model = scalarAt(metadata, "tags", "model");
        source.agent = scaffoldIn(scalarAt(metadata, "info", "name"));
        if (const QString open = scalarAt(metadata, "tags", "os_model").toLower();
            open == "true" || open == "false")
            source.openWeights = open == "true";
        source.suiteSize = sizeOfSplitIn(scalarAt(metadata, "assets", "logs").section('/', 0, -2));
        return {};
    } catch (const YAML::Exception &error) {
        return badInput("%1", QString::fromUtf8(error.what()));
    }
}

Result<void> readSubmission(const Reading &reading, const Json &results)
{
    Source source = fileSource(SourceKind::Listing, "swebench-submission", reading.path);
    if (nameIn(source.folder) == "results")
        source.folder = parentOf(source.folder);
    if (source.alias.isEmpty())
        source.label = source.alias = nameIn(source.folder);
    source.omitsFailures = true;
    for (const QString &path :
         QStringList{source.folder + "/metadata.yaml", source.folder + "/metadata.yml"}) {
        if (const Result<void> read =
                QFileInfo(path).isFile() ? at(path, readMetadata(path, source)) : Result<void>();
            !read)
            reading.sink.warn(read.error().message);
    }
    if (source.suiteSize == 0)
        source.suiteSize = sizeOfSplitIn(source.folder);

    QMap<QString, Outcome> outcomes;
    for (const auto &[list, outcome] :
         {std::pair("generated", Outcome::Unresolved), std::pair("no_logs", Outcome::Unresolved),
          std::pair("no_generation", Outcome::EmptyPatch), std::pair("no_apply", Outcome::PatchRejected),
          std::pair("test_timeout", Outcome::TimedOut), std::pair("resolved", Outcome::Resolved)}) {
        for (const auto &id : results[list].toArray())
            outcomes[id.toString()] = outcome;
    }
    for (const auto &[id, outcome] : outcomes.asKeyValueRange())
        DWB_TRY(reading.sink.add(source, {.taskId = id, .verdict = importedVerdict(outcome)}));
    return {};
}

Source sourceOfSystem(const QString &path, const Json &system)
{
    const QString name = system["folder"].toString(system["name"].toString());
    Source source{.kind = SourceKind::Listing,
                  .format = "swebench-leaderboard",
                  .label = name,
                  .place = path,
                  .alias = name};
    source.agent = system["mini-swe-agent_version"].isString() ? "mini-swe-agent"
                                                               : scaffoldIn(system["name"].toString());
    for (const auto &tag : system["tags"].toArray()) {
        if (source.model.isEmpty() && tag.toString().startsWith("Model: "))
            source.model = tag.toString().section(' ', 1);
    }
    if (system["os_model"].isBool())
        source.openWeights = system["os_model"].toBool();
    return source;
}

Result<void> readSystem(const Reading &reading, const Source &source, const Json &system)
{
    const JsonMap details = system["per_instance_details"].toObject();
    double resolved = 0;
    for (auto entry = details.begin(); entry != details.end(); ++entry) {
        const Json &detail = *entry;
        resolved += detail["resolved"].toBool() ? 1 : 0;
        DWB_TRY(reading.sink.add(source, {.taskId = entry.key(),
                                          .verdict = verdictOfScore(detail["resolved"]),
                                          .steps = countOf(detail["api_calls"]),
                                          .costUsd = costOf(detail["cost"])}));
    }
    const double oneTask = 100 / static_cast<double>(details.size());
    if (const double headline = system["resolved"].toDouble(resolved * oneTask);
        std::abs(headline - resolved * oneTask) > oneTask)
        reading.sink.doubt(source, [&] {
            return withArgs(
                Tr::tr("the headline says %1%, but its own tasks add up to %2%. The tasks were imported."),
                headline, resolved * oneTask);
        });
    return {};
}

Result<void> readLeaderboards(const Reading &reading, const Json &file)
{
    QHash<QString, QJsonValue> detailsOfSystem;
    int withoutDetails = 0;
    for (const Json &board : file["leaderboards"].toArray()) {
        for (const Json &system : board["results"].toArray()) {
            const QJsonValue details = system["per_instance_details"].toQt();
            Source source = sourceOfSystem(reading.path, system);
            if (details.toObject().isEmpty()) {
                ++withoutDetails;
            } else if (detailsOfSystem.value(source.label) != details) {
                if (detailsOfSystem.contains(source.label))
                    source.label += '/' + board["name"].toString();
                source.part = source.label;
                detailsOfSystem[source.label] = details;
                DWB_TRY(readSystem(reading, source, system));
            }
        }
    }
    if (withoutDetails > 0)
        reading.sink.warn(
            Tr::tr("%n row(s) of the leaderboard had no results for single tasks, and so no run.", nullptr,
                   withoutDetails));
    return {};
}

} // namespace

constexpr RunFormat submissionFormat{[](const JsonMap &results) { return results["resolved"].isArray(); },
                                     readEach<readSubmission>};

constexpr RunFormat leaderboardFormat{[](const JsonMap &file) { return file["leaderboards"].isArray(); },
                                      readEach<readLeaderboards>};

} // namespace dwb
