#include "reports/methods.h"

#include "base/language.h"
#include "reading/factor_names.h"
#include "reports/comparing/captions.h"
#include "reports/comparing/levels.h"
#include "reports/comparing/phrases.h"
#include "reports/comparing/system_names.h"
#include "reports/tables/setup.h"

namespace dwb {
namespace {

QString countOfNoun(qsizetype count, const QString &noun)
{
    return withArgs(count == 1 ? "%1 %2" : "%1 %2s", count, noun);
}

// The form has the trait's value at %1. It is empty if no run has one.
QString traitSentence(const Study &study, const QString &form, const SetupTrait &trait)
{
    QStringList parts;
    for (const auto &[value, scope] : setupVariantsOf(study, trait))
        parts << (scope.isEmpty() ? value : withArgs("%1 for %2", value, scope));
    return parts.isEmpty() ? QString() : form.arg(parts.join("; "));
}

// A model has its provider's id too, unless that is its name.
QString describedLevel(const Study &study, const QString &factor, const QString &level)
{
    QString title = publicTitle(study, factor, level);
    if (factor != modelFactor)
        return title;
    const qsizetype first = levelOfEach(factor, runsOf(study.studiedRuns)).indexOf(level);
    const QString id = modelIdOf(study.studiedRuns[first]);
    return id.isEmpty() || id == title ? title : withArgs("%1 (%2)", title, id);
}

QString designSentence(const Study &study)
{
    QString sentence = "We report " + countOfNoun(study.studiedRuns.size(), "run");
    for (const auto &[factor, preposition] : {std::pair<QString, QString>(modelFactor, "of"),
                                              {scaffoldFactor, "with"},
                                              {conditionFactor, "under"}}) {
        QStringList titles;
        for (const QString &level : levelsOfRunsIn(study, factor))
            titles << describedLevel(study, factor, level);
        if (titles.isEmpty())
            continue;
        sentence += withArgs(titles.size() == 1 ? " %1 the %2 %3" : " %1 the %2s %3", preposition, factor,
                             joinedWithAnd(titles));
        if (const qsizetype silent = levelOfEach(factor, runsOf(study.studiedRuns)).count(QString());
            silent > 0)
            sentence += QString(" (not recorded for %1)").arg(countOfNoun(silent, "run"));
        sentence += ',';
    }
    return (sentence.endsWith(',') ? sentence.chopped(1) : sentence) + '.';
}

QString tasksSentence(const Study &study)
{
    QList<int> tasks;
    QList<int> repeats;
    for (const StudiedRun &studied : study.studiedRuns) {
        const QHash<QString, int> ofTask = episodesPerTask(studied);
        tasks << static_cast<int>(ofTask.size());
        repeats << ofTask.values();
    }
    const auto lacksSuite = [](const StudiedRun &studied) { return suiteVersionOf(studied).isEmpty(); };
    const bool someLackSuite = std::ranges::any_of(study.studiedRuns, lacksSuite);
    const QString ofSuite = someLackSuite ? " (where recorded, of the suite %1)" : " of the suite %1";
    const auto counted = [](const QList<int> &counts, const QString &noun) {
        return withArgs(rangeText(counts) == "1" ? "%1 %2" : "%1 %2s", rangeText(counts), noun);
    };
    return withArgs("%1 covers %2%3, with %4 per task.", tasks.size() == 1 ? "It" : "Each",
                    counted(tasks, "task"), traitSentence(study, ofSuite, suiteVersionOf),
                    counted(repeats, "episode"));
}

QStringList conditionSentences(const Study &study)
{
    const QHash<QString, QString> meanings{
        {nameOf(Condition::FirstMessageOnly),
         "the agent gets only a short first message, and is told that the user is unavailable if it asks"},
        {nameOf(Condition::Dialogue),
         "the agent starts from a short first message, and can ask a user about the hidden issue"},
        {nameOf(Condition::FullIssue), "the agent gets the whole issue, and no answers"}};
    QStringList sentences;
    for (const QString &level : levelsOfRunsIn(study, conditionFactor))
        sentences << withArgs(QStringLiteral("Under “%1”, %2."), publicTitle(study, conditionFactor, level),
                              meanings[level]);
    return sentences;
}

// Only launched runs record these.
QStringList launchSentences(const Study &study, const RunHistories &histories)
{
    if (study.studiedRuns.isEmpty())
        return {};
    QStringList sentences = conditionSentences(study);
    sentences << traitSentence(study, "The user was %1.", answererOf);

    QStringList settings;
    for (const auto &[levels, axis] : userSettingVariantsOf(study))
        settings << withArgs("%1 = %2", axis, levels);
    if (!settings.isEmpty())
        sentences << QString("The user's settings were %1.").arg(settings.join("; "));
    sentences << traitSentence(study, "Agents' models were called with %1.", modelSettingsOf)
              << traitSentence(study, "The limits were %1.", limitsTextOf)
              << traitSentence(study, "The sandbox was %1.", sandboxTextOf);

    const QStringList period = periodOf(histories);
    if (!period.isEmpty())
        sentences << withArgs("Episodes were run with Dialogue Workbench %1 %2 %3%4.",
                              joinedWithAnd(programVersionsOf(histories)),
                              period.size() == 1 ? "on" : "between", joinedWithAnd(period),
                              traitSentence(study, ", with the seed %1", seedTextOf));
    sentences << "The workbench's own prompts are reconstructions of those of Dialogue-SWEBench (King and "
                 "Flanigan, 2026), not the originals."
              << traitSentence(
                     study,
                     "A task counts as resolved if, with the agent's patch, all its FAIL_TO_PASS and "
                     "PASS_TO_PASS tests pass (grader %1).",
                     graderTextOf);
    return sentences;
}

QString importSentence(qsizetype imported, qsizetype all)
{
    if (imported == 0)
        return {};
    const QString lack = "were imported from files that do not record the models' settings, the user, the "
                         "prompts, the limits or the sandbox";
    if (imported == all)
        return QString("The results %1.").arg(lack);
    return withArgs(
        "The results of %1 %2, so they are not comparable with the others, to which the following "
        "applies.",
        countOfNoun(imported, "run"), lack);
}

QString scoresSentence(const Study &study)
{
    const QList<int> counts = scoredCounts(study);
    if (counts.isEmpty())
        return {};
    return withArgs("Dialogues (n = %1 per scored system) were rated from 1 to 3 for %2 by %3. %4",
                    rangeText(counts), scalesPhrase(study), traitSentence(study, "%1", judgeModelOf),
                    judgeSentence(study));
}

QString verdictsSentence(const Study &study)
{
    const QList<Episode> episodes = study.episodes();
    const qsizetype graded = std::ranges::count_if(episodes, &Episode::hasVerdict);
    if (graded == 0)
        return "No episode has been graded.";
    QString sentence = withArgs("Of %1 episodes, %2 had no verdict and did not enter the rates.",
                                episodes.size(), episodes.size() - graded);
    if (graded == episodes.size())
        sentence = QString("Every episode (n = %1) has a verdict.").arg(graded);
    else if (std::ranges::any_of(episodes, &Episode::isCountedMissing))
        sentence = missingSentences(study).join(' ');
    return sentence + ' ' + intervalSentence(study);
}

} // namespace

Result<QString> methodsParagraph(Database &database, const Selection &selection, const FilterChoices &choices)
{
    if (selection.runs.isEmpty())
        return badInput(Tr::tr("No run is chosen."));
    Study study = DWB_TRY(loadStudy(database, selection, choices, {.leastSystems = 1}));
    labelByFactors(study);
    if (study.episodes().isEmpty())
        return badInput(Tr::tr("No task of these runs passes the filter."));
    const RunHistories histories = DWB_TRY(loadRunHistories(database, runsOf(study.studiedRuns)));
    Study launched = study;
    const qsizetype imported =
        launched.studiedRuns.removeIf([](const StudiedRun &studied) { return studied.run.isImported; });

    const InEnglish english;
    QStringList sentences{designSentence(study), tasksSentence(study)};
    sentences << selectionSentences(study) << importSentence(imported, study.studiedRuns.size())
              << launchSentences(launched, histories);
    sentences << scoresSentence(study) << verdictsSentence(study) << setupCaveatsOf(study);
    return sentences.join(' ').simplified();
}

} // namespace dwb
