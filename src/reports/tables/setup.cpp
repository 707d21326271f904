#include "reports/tables/setup.h"

#include "base/text.h"
#include "core/imported.h"
#include "core/user_axes.h"
#include "formats/experiment/endpoint_tables.h"
#include "reading/factor_names.h"
#include "reports/comparing/levels.h"
#include "reports/comparing/phrases.h"

#include <QRegularExpression>

namespace dwb {
namespace {

// Any other text in a request's body may be a key or an address, so only its name is given.
QStringList settingsIn(const QJsonObject &object, const QString &prefix = {})
{
    const QStringList harmless{"reasoning_effort", "effort", "type", "verbosity", "service_tier", "think"};
    QStringList settings;
    for (const QString &key : object.keys()) {
        const QJsonValue value = object[key];
        if (value.isObject())
            settings << settingsIn(value.toObject(), prefix + key + '.');
        else if (value.isDouble() || value.isBool() || (value.isString() && harmless.contains(key)))
            settings << prefix + key + '=' + value.toVariant().toString();
        else if (!value.isNull())
            settings << Tr::tr("%1 (value withheld)").arg(prefix + key);
    }
    return settings;
}

QString settingsTextOf(const QJsonValue &endpoint)
{
    QJsonObject chosen = endpoint["extra_body"].toObject();
    for (const char *key : {"temperature", "max_output_tokens", "context_tokens"}) {
        if (endpoint[key].isDouble() && !chosen.contains(key))
            chosen[key] = endpoint[key];
    }
    const QStringList settings = settingsIn(chosen);
    return settings.isEmpty() ? Tr::tr("the server's default settings") : settings.join(", ");
}

QString idOfEndpoint(const QJsonValue &endpoint)
{
    const QString id = endpoint["model"].toString();
    return endpoint["api"] == "local" ? id.section('/', -1) : publicName(id);
}

QString endpointText(const QJsonValue &endpoint)
{
    return withArgs("%1 (%2)", idOfEndpoint(endpoint), settingsTextOf(endpoint));
}

// Whether all runs that have one name also have one value.
bool decidesValues(const QStringList &names, const QStringList &values)
{
    QHash<QString, QString> valueOfName;
    for (qsizetype index = 0; index < names.size(); ++index) {
        if (values[index].isEmpty())
            continue;
        if (names[index].isEmpty() || valueOfName.value(names[index], values[index]) != values[index])
            return false;
        valueOfName[names[index]] = values[index];
    }
    return true;
}

// For each run, the briefest name that tells which value it has.
QStringList scopesOf(const Study &study, const QStringList &values)
{
    const QList<Run> runs = runsOf(study.studiedRuns);
    for (const QString &factor : runFactors()) {
        QStringList titles;
        for (const QString &level : levelOfEach(factor, runs))
            titles << (level.isEmpty() ? level : publicTitle(study, factor, level));
        if (decidesValues(titles, values))
            return titles;
    }
    QStringList experiments;
    QStringList names;
    for (const Run &run : runs) {
        experiments << publicName(run.isImported ? run.name : run.experimentName);
        names << publicTitle(study, runFactor, run.name);
    }
    return decidesValues(experiments, values) ? experiments : names;
}

} // namespace

QString publicName(const QString &name)
{
    static const QRegularExpression location(R"(\A(/|~|\.\.?/)|://)");
    return name.contains(location) ? name.section('?', 0, 0).section('/', -1, -1, QString::SectionSkipEmpty)
                                   : name;
}

QString publicTitle(const Study &study, const QString &factor, const QString &level)
{
    return publicName(titleOfLevel(study, factor, level));
}

QHash<QString, int> episodesPerTask(const StudiedRun &studied)
{
    QHash<QString, int> counts;
    for (const Episode &episode : studied.episodes)
        ++counts[episode.taskId];
    return counts;
}

QStringList levelsOfRunsIn(const Study &study, const QString &factor)
{
    return orderedLevels(study, factor, levelOfEach(factor, runsOf(study.studiedRuns)));
}

QString shortHash(const QString &hash)
{
    return hash.left(6);
}

QString modelIdOf(const StudiedRun &studied)
{
    const Run &run = studied.run;
    return run.isImported ? publicName(run.model) : idOfEndpoint(run.provenance["model"]);
}

QString modelSettingsOf(const StudiedRun &studied)
{
    const QJsonValue endpoint = studied.run.provenance["model"];
    return endpoint.isObject() ? settingsTextOf(endpoint) : QString();
}

QString answererOf(const StudiedRun &studied)
{
    if (!studied.run.person().isEmpty())
        return Tr::tr("played by a person");
    const QJsonValue simulator = studied.run.provenance["simulator"];
    if (!simulator.isObject())
        return {};
    const QString model = endpointText(simulator["model"]);
    const UserSetup user = userSetupOf(studied.run);
    if (user.answersFromFacts)
        return Tr::tr("answering with facts that %1 picks").arg(model);
    const QString form = simulator["self_revision"].toBool()
                             ? Tr::tr("simulated by %1, with self-revision")
                             : Tr::tr("simulated by %1, without self-revision");
    if (!user.writesLikePeople)
        return form.arg(model);
    return withArgs(Tr::tr("%1, writing like the people of %2"), form.arg(model),
                    studied.run.provenance["user_reference"].toString("SWE-Together"));
}

QString judgeModelOf(const StudiedRun &studied)
{
    if (studied.run.judgeId == 0) {
        const auto isScored = [](const Episode &episode) { return !episode.scales.isEmpty(); };
        return std::ranges::any_of(studied.episodes, isScored) ? Tr::tr("a judge that is not recorded")
                                                               : QString();
    }
    return withArgs(Tr::tr("%1, version %2"), endpointText(toJson(studied.judge.endpoint)),
                    shortHash(studied.judge.key));
}

QString rubricVersionsOf(const StudiedRun &studied)
{
    QStringList versions;
    for (const QString &id : studied.run.judgedRubrics) {
        const QString text = studied.judge.prompts.files.value("rubrics/" + id + ".md");
        const bool needsVersion = versionInRubricId(id).isEmpty() && !text.isEmpty();
        versions << (needsVersion ? rubricId(id, shortHash(sha256(text.toUtf8()))) : id);
    }
    return versions.join(", ");
}

QString suiteVersionOf(const StudiedRun &studied)
{
    const Run &run = studied.run;
    if (run.isImported)
        return publicName(run.suiteName);
    return withArgs("%1 (SHA-256 %2)", publicName(run.provenance["suite"].toString()),
                    shortHash(run.provenance["suite_sha256"].toString()));
}

QString taskCountTextOf(const StudiedRun &studied)
{
    return QString::number(episodesPerTask(studied).size());
}

QString repeatsTextOf(const StudiedRun &studied)
{
    return rangeText(episodesPerTask(studied).values());
}

QString seedTextOf(const StudiedRun &studied)
{
    return studied.run.provenance["seed"].toVariant().toString();
}

QString limitsTextOf(const StudiedRun &studied)
{
    const QJsonValue limits = studied.run.provenance["limits"];
    QStringList texts;
    for (const auto &[key, form] : {std::pair("steps", Tr::tr("%1 steps per episode")),
                                    {"episode_seconds", Tr::tr("%1 seconds per episode")},
                                    {"episode_usd", Tr::tr("$%1 per episode")},
                                    {"command_seconds", Tr::tr("%1 seconds per command")},
                                    {"output_characters", Tr::tr("%1 characters of output per command")},
                                    {"test_seconds", Tr::tr("%1 seconds for the tests")}}) {
        if (limits[key].isDouble())
            texts << form.arg(limits[key].toVariant().toString());
    }
    return joinedWithAnd(texts);
}

QString sandboxTextOf(const StudiedRun &studied)
{
    const QJsonValue provenance = studied.run.provenance;
    QString sandbox = provenance["sandbox"].toString();
    if (sandbox.isEmpty() || !provenance["tests_with_network"].isBool())
        return sandbox;
    const QString form = provenance["tests_with_network"].toBool() ? Tr::tr("%1, with network for some tests")
                                                                   : Tr::tr("%1, with no network for tests");
    return form.arg(sandbox);
}

QString graderTextOf(const StudiedRun &studied)
{
    QStringList graders = studied.graders;
    std::ranges::replace(graders, QString(importedGrader), Tr::tr("verdicts as imported"));
    return graders.join(", ");
}

QList<SetupVariant> setupVariantsOf(const Study &study, const SetupTrait &trait)
{
    QStringList values;
    for (const StudiedRun &studied : study.studiedRuns)
        values << trait(studied);
    QStringList distinct = values;
    distinct.removeAll(QString());
    distinct.removeDuplicates();
    if (distinct.size() == 1)
        return {{distinct.first(), {}}};

    const QStringList scopes = scopesOf(study, values);
    QList<SetupVariant> variants;
    for (const QString &value : std::as_const(distinct)) {
        QStringList having;
        for (qsizetype index = 0; index < values.size(); ++index) {
            if (values[index] == value)
                having << scopes[index];
        }
        having.removeDuplicates();
        variants.append({value, having.join(", ")});
    }
    return variants;
}

QList<SetupVariant> userSettingVariantsOf(const Study &study)
{
    QList<SetupVariant> variants;
    for (const QString &axis : userAxisKeys()) {
        const QStringList levels = levelsOfRunsIn(study, axis);
        if (axis != selfRevisionAxis && !levels.isEmpty()
            && levels != QStringList{userAxisWithKey(axis).usualValue()})
            variants.append({levels.join(", "), axis});
    }
    return variants;
}

QStringList periodOf(const RunHistories &histories)
{
    QStringList days;
    for (const RunHistory &history : histories)
        days << history.days;
    if (days.isEmpty())
        return {};
    days.sort();
    return days.first() == days.last() ? days.first(1) : QStringList{days.first(), days.last()};
}

QStringList programVersionsOf(const RunHistories &histories)
{
    QStringList versions;
    for (const RunHistory &history : histories)
        versions << history.programVersions;
    versions.sort();
    versions.removeDuplicates();
    return versions;
}

QString spendTextOf(const Study &study, Spend Episode::*payer)
{
    Spend total;
    for (const StudiedRun &studied : study.studiedRuns) {
        for (const Episode &episode : studied.episodes)
            total += episode.*payer;
    }
    return total == Spend() ? QString() : describe(total);
}

QStringList setupCaveatsOf(const Study &study)
{
    QMap<RunProgress, int> runs;
    QStringList caveats;
    for (const StudiedRun &studied : study.studiedRuns) {
        ++runs[progressOf(studied.episodes)];
        if (studied.run.isFork())
            caveats << Tr::tr(
                "A fork's episodes all go on from one chosen turn of one episode, so they are no "
                "sample of the benchmark.");
    }
    caveats << doubtSentences(study, Detail::ForReaders);
    caveats.removeDuplicates();
    if (runs.contains(RunProgress::Unfinished))
        caveats << withArgs(Tr::tr("Unfinished: %1 of %2 runs."), runs[RunProgress::Unfinished],
                            study.studiedRuns.size());
    if (runs.contains(RunProgress::Stopped))
        caveats << withArgs(Tr::tr("Stopped early, once their comparisons were decided: %1 of %2 runs."),
                            runs[RunProgress::Stopped], study.studiedRuns.size());
    return caveats;
}

} // namespace dwb
