#include "reports/methods.h"

#include "base/language.h"
#include "reading/factor_names.h"
#include "reports/comparing/captions.h"
#include "reports/comparing/levels.h"
#include "reports/comparing/phrases.h"
#include "reports/tables/setup.h"

namespace dwb {
namespace {

// "a, b and c"
QString enumeration(QStringList items)
{
    if (items.size() < 2)
        return items.value(0);
    const QString last = items.takeLast();
    return items.join(", ") + " and " + last;
}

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

QStringList levelsOfRunsIn(const Study &study, const QString &factor)
{
    return orderedLevels(study, factor, levelOfEach(factor, runsOf(study.studiedRuns)));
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
    QStringList parts;
    for (const QString factor : {modelFactor, scaffoldFactor, conditionFactor}) {
        QStringList titles;
        for (const QString &level : levelsOfRunsIn(study, factor))
            titles << describedLevel(study, factor, level);
        if (!titles.isEmpty())
            parts << withArgs(titles.size() == 1 ? "the %1 %2" : "the %1s %2", factor, enumeration(titles));
    }
    const QString runs = countOfNoun(study.studiedRuns.size(), "run");
    if (parts.isEmpty())
        return QString("We report %1.").arg(runs);
    if (parts.size() > 1)
        parts.last().prepend("and ");
    return withArgs("We report %1, of %2.", runs, parts.join("; "));
}

QString tasksSentence(const Study &study)
{
    QList<int> tasks;
    QList<int> repeats;
    for (const StudiedRun &studied : study.studiedRuns) {
        QHash<QString, int> ofTask;
        for (const Episode &episode : studied.episodes)
            ++ofTask[episode.taskId];
        tasks << static_cast<int>(ofTask.size());
        repeats << ofTask.values();
    }
    const auto counted = [](const QList<int> &counts, const QString &noun) {
        return withArgs(rangeText(counts) == "1" ? "%1 %2" : "%1 %2s", rangeText(counts), noun);
    };
    return withArgs("%1 covers %2%3, with %4 per task.", tasks.size() == 1 ? "It" : "Each",
                    counted(tasks, "task"), traitSentence(study, " of the suite %1", suiteVersionOf),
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
    sentences << traitSentence(study, "The user was played by %1.", answererOf);

    QStringList settings;
    for (const SetupVariant &variant : setupVariantsOf(study, userSettingsOf))
        settings << variant.value;
    if (!settings.isEmpty())
        sentences << QString("The user's settings were %1.").arg(settings.join("; "));
    sentences << traitSentence(study, "Agents' models were called with %1.", modelSettingsOf)
              << traitSentence(study, "The limits were %1.", limitsTextOf)
              << traitSentence(study, "The sandbox was %1.", sandboxTextOf);

    const QStringList period = periodOf(histories);
    if (!period.isEmpty())
        sentences << withArgs("Episodes were run with Dialogue Workbench %1 %2 %3%4.",
                              enumeration(programVersionsOf(histories)),
                              period.size() == 1 ? "on" : "between", enumeration(period),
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

QString verdictsSentence(const Study &study)
{
    const QList<Episode> episodes = study.episodes();
    if (std::ranges::none_of(episodes, &Episode::hasVerdict))
        return "No episode has been graded.";
    if (std::ranges::all_of(episodes, &Episode::hasVerdict))
        return QString("All episodes (n = %1) have a verdict. ").arg(episodes.size())
               + intervalSentence(study);
    return missingSentences(study).join(' ') + ' ' + intervalSentence(study);
}

} // namespace

Result<QString> methodsParagraph(Database &database, const Selection &selection, const FilterChoices &choices)
{
    if (selection.runs.isEmpty())
        return badInput(Tr::tr("No run is chosen."));
    const Study study = DWB_TRY(loadStudy(database, selection, choices, {.leastSystems = 1}));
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
    if (!scoredCounts(study).isEmpty()) {
        const QString form = "Dialogues were scored from 1 to 3 for " + scalesPhrase(study) + " by %1.";
        sentences << traitSentence(study, form, judgeModelOf) << judgeSentence(study);
    }
    sentences << verdictsSentence(study) << setupCaveatsOf(study);
    return sentences.join(' ').simplified();
}

} // namespace dwb
