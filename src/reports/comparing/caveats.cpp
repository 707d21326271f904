#include "reports/comparing/phrases.h"

#include "base/json.h"
#include "core/model_identity.h"
#include "core/user_axes.h"
#include "reading/score_wording.h"

#include <QRegularExpression>

namespace dwb {
namespace {

// Runs for which it is undefined have no say.
using Trait = std::function<QJsonValue(const StudiedRun &)>;

QString textOf(const QJsonValue &value)
{
    if (value.isObject())
        return jsonText(value.toObject());
    return value.isNull() ? Tr::tr("none") : value.toVariant().toString();
}

QStringList variantsOf(const Study &study, const Trait &trait)
{
    QStringList variants;
    for (const StudiedRun &studiedRun : study.studiedRuns) {
        if (const QJsonValue value = trait(studiedRun); !value.isUndefined())
            variants << textOf(value);
    }
    variants.removeDuplicates();
    return variants;
}

// "key: one, other" for each key of an object that the runs disagree on.
QStringList disagreements(const Study &study, const std::function<QJsonObject(const Run &)> &objectOf,
                          bool showsValues = true)
{
    QStringList keys;
    for (const StudiedRun &studiedRun : study.studiedRuns)
        keys << objectOf(studiedRun.run).keys();
    keys.removeDuplicates();
    QStringList found;
    for (const QString &key : std::as_const(keys)) {
        const QStringList variants = variantsOf(
            study, [&](const StudiedRun &studiedRun) { return objectOf(studiedRun.run).value(key); });
        if (variants.size() > 1)
            found << (showsValues ? key + ": " + listOf(variants) : key);
    }
    return found;
}

QJsonObject simulatorOf(const Run &run)
{
    const QJsonValue simulator = run.provenance["simulator"];
    if (!simulator.isObject())
        return {};
    QJsonObject traits = behaviourOf(simulator["model"]);
    traits["self_revision"] = simulator["self_revision"];
    traits["seed"] = run.provenance["seed"]; // It casts the personas.
    for (const QString &axis : userAxisKeys()) {
        if (axis != selfRevisionAxis && axis != userModelAxis)
            traits[axis] = orNull(run.userSetting(axis));
    }
    return traits;
}

QJsonObject limitsOf(const Run &run)
{
    QJsonObject limits = run.calibrates() ? QJsonObject() : run.provenance["limits"].toObject();
    // These limits only pause an experiment, so they cannot change a result.
    limits.remove("total_usd");
    limits.remove("errors_in_a_row");
    return limits;
}

// Those that all runs have, and those that any has.
std::pair<qsizetype, qsizetype> taskCountsOf(const Study &study)
{
    QHash<QString, qsizetype> runsOfTask;
    for (const StudiedRun &studiedRun : study.studiedRuns) {
        QSet<QString> tasks;
        for (const Episode &episode : studiedRun.episodes)
            tasks << episode.taskId;
        for (const QString &task : std::as_const(tasks))
            ++runsOfTask[task];
    }
    return {std::ranges::count(runsOfTask, study.studiedRuns.size()), runsOfTask.size()};
}

QStringList taskDifferences(const Study &study, Detail detail)
{
    // A caption gives n, which says enough where hardly a task is lacking.
    const double enough = detail == Detail::ForReaders ? 0.99 : 1;
    QStringList found;
    if (const auto [shared, all] = taskCountsOf(study); ratio(shared, all).value_or(1) < enough)
        found << withArgs(Tr::tr("%1 of %2 are in all of them"), shared, all);
    const QStringList suites = variantsOf(study, [](const StudiedRun &studiedRun) {
        const QJsonValue hash = studiedRun.run.provenance["suite_sha256"];
        return hash.isString() ? studiedRun.run.provenance["suite"].toString() + '@' + hash.toString().left(6)
                               : hash;
    });
    if (suites.size() > 1)
        found << Tr::tr("suites: %1").arg(listOf(suites));
    return found;
}

QStringList gradersOf(const Study &study)
{
    QStringList graders;
    for (const StudiedRun &studiedRun : study.studiedRuns)
        graders << studiedRun.graders;
    graders.removeDuplicates();
    return graders;
}

QStringList judgesOf(const Study &study)
{
    return variantsOf(study, [](const StudiedRun &studiedRun) -> QJsonValue {
        if (std::ranges::none_of(studiedRun.episodes, [](const Episode &episode) {
                return episode.scores || !episode.scales.isEmpty();
            }))
            return QJsonValue::Undefined;
        return studiedRun.judgeName.isEmpty() ? Tr::tr("imported scores") : studiedRun.judgeName;
    });
}

QStringList usersOf(const Study &study)
{
    return variantsOf(study, [](const StudiedRun &studiedRun) -> QJsonValue {
        if (studiedRun.run.provenance["simulator"].isObject())
            return Tr::tr("a simulator");
        return studiedRun.run.person().isEmpty() ? QJsonValue(QJsonValue::Undefined)
                                                 : studiedRun.run.person();
    });
}

bool mixesFactLists(const Study &study)
{
    QHash<QString, QSet<QString>> factListsOfTask;
    for (const Episode &episode : study.episodes()) {
        if (episode.scores && episode.scores->facts)
            factListsOfTask[episode.taskId] << episode.scores->facts->factList;
    }
    return std::ranges::any_of(factListsOfTask,
                               [](const QSet<QString> &factLists) { return factLists.size() > 1; });
}

QStringList progressCaveats(const Study &study)
{
    QMap<RunProgress, QStringList> runs;
    for (const StudiedRun &studiedRun : study.studiedRuns) {
        const QList<Episode> &episodes = studiedRun.episodes;
        const auto graded = std::ranges::count_if(episodes, &Episode::hasVerdict);
        runs[progressOf(episodes)] << withArgs("%1 (%2/%3)", studiedRun.run.name, graded, episodes.size());
    }
    QStringList caveats;
    if (runs.contains(RunProgress::Unfinished) && study.isForWindow) {
        QList<Episode> all;
        for (const StudiedRun &studiedRun : study.studiedRuns)
            all << studiedRun.episodes;
        caveats << withArgs(
            Tr::tr("Interim, %1 of %2 graded. Only intervals of differences allow for looking early."),
            std::ranges::count_if(all, &Episode::hasVerdict), all.size());
    } else if (runs.contains(RunProgress::Unfinished)) {
        caveats << Tr::tr("Interim, since these runs are unfinished: %1.")
                       .arg(listOf(runs[RunProgress::Unfinished]));
    }
    if (runs.contains(RunProgress::Stopped))
        caveats << Tr::tr("Stopped early, once their comparisons were decided: %1. Their rates are not the "
                          "suite's, and the differences between them tend to be too large.")
                       .arg(listOf(runs[RunProgress::Stopped]));
    return caveats;
}

QStringList namesakeCaveats(const Study &study)
{
    const QList<Run> runs = runsOf(study.studiedRuns);
    const QStringList names = modelNames(runs);
    QMap<QString, QMap<QString, QString>> idsOfNickname;
    for (qsizetype index = 0; index < runs.size(); ++index)
        idsOfNickname[runs[index].model][names[index]] = runs[index].modelId();

    QStringList caveats;
    for (const auto &[nickname, ids] : idsOfNickname.asKeyValueRange()) {
        QStringList distinct = ids.values();
        distinct.removeDuplicates();
        if (distinct.size() > 1)
            caveats << withArgs(Tr::tr("“%1” is the name of different models (%2)."), nickname,
                                listOf(distinct));
        else if (ids.size() > 1)
            caveats << Tr::tr("“%1” is one model with different settings.").arg(nickname);
    }
    return caveats;
}

// What holds of a run whatever it is compared with.
QStringList ownCaveats(const Study &study, Detail detail)
{
    QStringList caveats;
    for (const StudiedRun &studiedRun : study.studiedRuns)
        caveats << selfJudgingWarnings(studiedRun.run, studiedRun.judge);
    caveats << doubtSentences(study, detail);
    caveats.removeDuplicates();
    return caveats;
}

// A reader knows a run only by its label.
QString labelOfRun(const Study &study, const Run &run)
{
    const auto system = std::ranges::find(study.systems, run.name, &System::name);
    return system == study.systems.end() ? run.name : system->label;
}

bool mixesHarnesses(const Study &study)
{
    return variantsOf(study,
                      [](const StudiedRun &studiedRun) {
                          return studiedRun.run.isImported
                                     ? studiedRun.run.provenance["imported_from"][0]["format"]
                                     : QJsonValue();
                      })
               .size()
           > 1;
}

} // namespace

QStringList doubtSentences(const Study &study, Detail detail)
{
    QMap<QString, QStringList> runsOfDoubt;
    for (const StudiedRun &studiedRun : study.studiedRuns) {
        const Run &run = studiedRun.run;
        for (const QString &doubt : run.doubts())
            runsOfDoubt[doubt] << (detail == Detail::ForAuthors ? run.name : labelOfRun(study, run));
    }
    QStringList sentences;
    for (const auto &[doubt, runs] : runsOfDoubt.asKeyValueRange()) {
        const bool goesWithoutNames = study.isForWindow && runs.size() == study.studiedRuns.size();
        sentences << (goesWithoutNames ? doubt : withArgs("%1: %2", listOf(runs), doubt));
    }
    return sentences;
}

bool sharesOnlySomeTasks(const Study &study)
{
    const auto [shared, all] = taskCountsOf(study);
    return shared > 0 && shared < all;
}

QStringList caveatsOf(const Study &study, Detail detail, bool showsAxes)
{
    const bool isForAuthors = detail == Detail::ForAuthors;
    QStringList caveats = progressCaveats(study) + namesakeCaveats(study) + ownCaveats(study, detail);
    const auto add = [&](const QString &sentence, const QStringList &details) {
        if (!details.isEmpty())
            caveats << sentence.arg(details.join("; "));
    };
    const auto addBriefly = [&](QString sentence, const QStringList &details) {
        if (isForAuthors)
            add(sentence, details);
        else if (!details.isEmpty())
            caveats << sentence.remove(QRegularExpression(QStringLiteral(" ?[(（]%1[)）]")));
    };
    const auto ifSeveral = [](const QStringList &variants) {
        return variants.size() > 1 ? QStringList{listOf(variants)} : QStringList();
    };
    const QStringList prompts = disagreements(
        study, [](const Run &run) { return run.provenance["prompts_sha256"].toObject(); }, false);
    const auto simulatorTraits = [&](const Run &run) {
        QJsonObject traits = simulatorOf(run);
        if (showsAxes && run.axisValues.contains(userModelAxis)) {
            for (const QString &setting : behaviourOf(run.provenance["simulator"]["model"]).keys())
                traits.remove(setting);
        }
        if (showsAxes) {
            for (const QString &axis : run.axisValues.keys())
                traits.remove(axis);
        }
        return traits;
    };
    add(Tr::tr("The runs differ in their simulator (%1)."),
        disagreements(study, simulatorTraits, isForAuthors));
    addBriefly(Tr::tr("The runs differ in who answers (%1)."), ifSeveral(usersOf(study)));
    if (std::ranges::any_of(study.studiedRuns,
                            [](const StudiedRun &studiedRun) { return studiedRun.run.isFork(); }))
        caveats << Tr::tr("A fork's episodes all go on from one chosen turn of one episode, so they are no "
                          "sample of the benchmark.");
    if (mixesFactLists(study))
        caveats << (isForAuthors
                        ? Tr::tr("Some task's facts were traced with different versions of its ledger. Score "
                                 "the runs again.")
                        : Tr::tr("Some task's facts were traced with different versions of its ledger."));
    addBriefly(Tr::tr("The runs differ in their prompts (%1)."),
               prompts.isEmpty() ? prompts : QStringList{listOf(prompts)});
    add(Tr::tr("The runs differ in their limits (%1)."), disagreements(study, limitsOf));
    add(Tr::tr("The runs differ in their tasks (%1)."), taskDifferences(study, detail));
    addBriefly(Tr::tr("The verdicts differ in their grader (%1)."), ifSeveral(gradersOf(study)));
    add(Tr::tr("The runs differ in their judge (%1)."), ifSeveral(judgesOf(study)));
    addBriefly(Tr::tr("The runs were scored with different texts of a rubric (%1)."),
               disagreements(study, [](const Run &run) { return toJsonObject(run.scaleVersions); }));
    if (mixesHarnesses(study))
        caveats << Tr::tr(
            "The runs come from different sources, and imported ones do not record their simulator, prompts "
            "or limits. Figures from different harnesses are not comparable.");
    if (study.poolsUnevenly)
        caveats << Tr::tr("The groups pool different mixes of models, scaffolds or conditions.");
    return caveats;
}

} // namespace dwb
