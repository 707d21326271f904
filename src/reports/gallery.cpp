#include "reports/gallery.h"

#include "analysis/contrasts.h"
#include "core/model_identity.h"
#include "core/user_axes.h"
#include "formats/experiment/scan_file.h"
#include "reading/factor_names.h"
#include "reports/comparing/baselines.h"
#include "reports/comparing/measures.h"

namespace dwb {
namespace {

bool couldHaveBaseline(const Study &study, const FilterChoices &choices, Condition condition)
{
    const QMap<QString, QString> &chosen =
        condition == Condition::FullIssue ? study.selection.fullIssueOf : study.selection.firstMessageOf;
    return std::ranges::any_of(study.studiedRuns, [&](const StudiedRun &studied) {
        const Run &run = studied.run;
        const auto isBaseline = [&](const Run &other) { return canBeBaseline(other, run, condition); };
        return chosen.contains(run.name)
               || (run.isUnder(Condition::Dialogue) && std::ranges::any_of(choices.runs, isBaseline));
    });
}

qsizetype simulatorCountOf(const Study &study)
{
    QList<QJsonObject> simulators;
    for (const StudiedRun &studied : study.studiedRuns) {
        const QJsonValue model = studied.run.provenance["simulator"]["model"];
        if (model.isObject() && !simulators.contains(behaviourOf(model)))
            simulators << behaviourOf(model);
    }
    return simulators.size();
}

} // namespace

bool GalleryView::shows(const Exhibit &exhibit) const
{
    return kind == exhibit.kind
           && (isTable == exhibit.isTable || (exhibit.isTable && !tableHeading.isEmpty()));
}

QList<GalleryView> galleryViews()
{
    using enum GalleryView::Trait;
    const QString resolving = Tr::tr("Who resolves more?");
    const QString asking = Tr::tr("Does asking pay?");
    const QString answers = Tr::tr("What was an answer worth?");
    const QString users = Tr::tr("Does the user matter?");
    const QString talking = Tr::tr("Is it a good conversation?");
    return {
        {resolving, Tr::tr("Resolve rates"), Tr::tr("Share of tasks resolved"), "leaderboard", Intervals},
        {resolving, Tr::tr("Results table"), Tr::tr("Results side by side"), "leaderboard", Intervals, true},
        {resolving, Tr::tr("Main table"), Tr::tr("Results by rows and columns of factors"), "factors", 0,
         true},
        {resolving, Tr::tr("By difficulty"), Tr::tr("Resolve rate by difficulty"), "difficulty", Intervals},
        {resolving, Tr::tr("Paired differences"), Tr::tr("Differences on the same tasks"), "differences",
         Intervals | SharedTasks, false, Tr::tr("Each pair in numbers")},
        {resolving, Tr::tr("Task by task"), Tr::tr("Who resolved which task"), "grid"},
        {resolving, Tr::tr("Cost"), Tr::tr("Resolve rate against cost"), "cost"},
        {resolving, Tr::tr("Reliability"), Tr::tr("How far the rates can be trusted"), "reliability", 0,
         true},
        {resolving, Tr::tr("No worse than before"), Tr::tr("Each run against a baseline and its margins"),
         "gate", SharedTasks, true},
        {resolving, Tr::tr("Any measure"), Tr::tr("Any measure by any factors"), "custom", Intervals},
        {asking, Tr::tr("Gain from dialogue"), Tr::tr("What dialogue adds to the first message"), "gain",
         Intervals | SharedTasks},
        {asking, Tr::tr("Floor and ceiling"), Tr::tr("Dialogue between its floor and its ceiling"), "gap",
         Intervals | SharedTasks, false, Tr::tr("Gap, recovered share and gain, in percent")},
        {asking, Tr::tr("Against the full issue"), Tr::tr("From the full issue to dialogue"), "parallel",
         SharedTasks},
        {asking, Tr::tr("Questions and success"), Tr::tr("Resolve rate by how much was asked"), "questions",
         Answered},
        {asking, Tr::tr("Runs that ask more"), Tr::tr("Resolve rate against asking, across runs"),
         "questions-across", Answered},
        {asking, Tr::tr("Kinds of question"), Tr::tr("How often each kind occurs"), "categories",
         Intervals | Answered},
        {asking, Tr::tr("Payoff of each kind"), Tr::tr("Resolve rate with each kind, less without it"),
         "payoff", Intervals | Answered},
        {asking, Tr::tr("Facts recovered"), Tr::tr("Needed facts known by each turn"), "facts", 0, false,
         Tr::tr("Facts in numbers")},
        {asking, Tr::tr("Why episodes fail"), Tr::tr("Tasks with needed facts, by what the agent knew"),
         "failures"},
        {asking, Tr::tr("Knowing when to ask"), Tr::tr("Asking where it is needed, and where it is not"),
         "need", Intervals, false, Tr::tr("By what the tasks need")},
        {answers, Tr::tr("Resolved by turn"), Tr::tr("Resolve rate of the tree at each turn"), "turns",
         Intervals | Answered, false, Tr::tr("When tasks were resolved")},
        {answers, Tr::tr("Worth by turn"), Tr::tr("What the reply to each turn was worth"), "worth",
         Intervals | Answered},
        {answers, Tr::tr("Worth by kind"), Tr::tr("What each kind of question was worth"), "worth-kinds",
         Intervals | Answered},
        {answers, Tr::tr("Facts knocked out"), Tr::tr("Which facts are really needed"), "knock-outs",
         Answered, true},
        {users, Tr::tr("Other users"), Tr::tr("Resolve rate as the user is varied"), "sweep"},
        {users, Tr::tr("Review"), Tr::tr("Resolve rate before and after review"), "review",
         Intervals | Answered, false, Tr::tr("What review gained, and what it cost the user")},
        {users, Tr::tr("False beliefs"), Tr::tr("What the agent did with the user's false beliefs"),
         "beliefs", Intervals | Answered},
        {users, Tr::tr("Another simulator"), Tr::tr("The ranking with each simulated user"), "simulators",
         SharedTasks | Answered, true},
        {users, Tr::tr("Realism"), Tr::tr("How much the user writes like people"), "realism", Answered, false,
         Tr::tr("Feature by feature")},
        {talking, Tr::tr("The judge's scores"), Tr::tr("Naturalness and coherence"), "quality"},
        {talking, Tr::tr("Quality and success"), Tr::tr("Resolve rate against the judge's scores"),
         "quality-rate", Answered},
        {talking, Tr::tr("Corrected by labels"), Tr::tr("Scores and scans, corrected with people's labels"),
         "corrected", 0, true},
        {talking, Tr::tr("How they ask"), Tr::tr("Habits of asking"), "asking", Answered},
        {Tr::tr("How were they run?"), Tr::tr("Reproducibility"), Tr::tr("How the runs were made"),
         "reproducibility", 0, true},
    };
}

GalleryView viewOf(const Exhibit &exhibit)
{
    const QList<GalleryView> views = galleryViews();
    const auto view = std::ranges::find_if(views, [&](const GalleryView &one) { return one.shows(exhibit); });
    return view == views.end() ? views.first() : *view;
}

QMap<QString, QString> missingDataByKind(const Study &study, const FilterChoices &choices)
{
    const QList<Episode> episodes = study.episodes();
    const bool showsPublished = !study.published.isEmpty();
    QMap<QString, QString> missingByKind;
    // A kind that lacks two things says the first.
    const auto unless = [&](bool hasData, const QStringList &kinds, const QString &missing) {
        for (const QString &kind : kinds) {
            if (!hasData && !missingByKind.contains(kind))
                missingByKind[kind] = missing;
        }
    };
    const auto any = [&](const auto &test) { return std::ranges::any_of(episodes, test); };

    for (const Kind &kind : allKinds()) {
        const bool hasPublished = showsPublished && (kind.uses & Kind::Published) != 0;
        unless(!episodes.isEmpty() || hasPublished, {kind.name}, Tr::tr("no runs"));
    }
    unless(study.systems.size() > 1, {"differences", "gate"}, Tr::tr("needs two"));
    const bool hasCeiling = couldHaveBaseline(study, choices, Condition::FullIssue);
    const bool hasFloor = couldHaveBaseline(study, choices, Condition::FirstMessageOnly);
    unless(hasCeiling || hasFloor, {"gap"}, Tr::tr("no baseline"));
    unless(hasFloor, {"gain"}, Tr::tr("no baseline"));
    unless(hasCeiling, {"parallel"}, Tr::tr("not run"));
    unless(any(&Episode::hasWholeDialogue), {"questions", "asking", "realism", "need"},
           Tr::tr("no dialogues"));
    unless(any(&Episode::hasWholeDialogue) || showsPublished, {"questions-across"}, Tr::tr("no dialogues"));
    unless(any([](const Episode &episode) { return !episode.scales.isEmpty(); }), {"quality", "quality-rate"},
           Tr::tr("not scored"));
    unless(any([](const Episode &episode) { return episode.scores && episode.scores->facts; }),
           {"facts", "failures"}, Tr::tr("not scored"));
    const auto hasCategories = [](const ScanValue &value) { return !value.counts.isEmpty(); };
    unless(any([&](const Episode &episode) { return std::ranges::any_of(episode.scans, hasCategories); }),
           {"categories", "payoff"}, Tr::tr("not scanned"));
    const auto anyUser = [&](const auto &test) {
        return std::ranges::any_of(study.studiedRuns,
                                   [&](const StudiedRun &studied) { return test(userSetupOf(studied.run)); });
    };
    unless(anyUser([](const UserSetup &user) { return user.reviewRounds > 0; }), {"review"},
           Tr::tr("not run"));
    unless(anyUser([](const UserSetup &user) { return user.falseBeliefs > 0; }), {"beliefs"},
           Tr::tr("not run"));
    unless(any([](const Episode &episode) { return episode.scans.contains(beliefOutcomeScan); }), {"beliefs"},
           Tr::tr("not scanned"));
    unless(any([](const Episode &episode) { return !episode.resolvedByTurn.isEmpty(); }), {"turns"},
           Tr::tr("not graded"));
    unless(study.probeKinds.contains(ProbeKind::Worth), {"worth", "worth-kinds"}, Tr::tr("not run"));
    unless(study.probeKinds.contains(ProbeKind::KnockOut), {"knock-outs"}, Tr::tr("not run"));
    unless(!study.selection.referenceRuns.isEmpty(), {"realism"}, Tr::tr("no reference"));
    unless(hasCeiling && hasFloor, {"need"}, Tr::tr("no baseline"));
    unless(simulatorCountOf(study) > 1, {"simulators"}, Tr::tr("needs two"));
    unless(!study.labels.readings.isEmpty(), {"corrected"}, Tr::tr("no labels"));
    unless(meanOf(measureNamed("cost_usd"), episodes).values.count() > 0 || showsPublished, {"cost"},
           Tr::tr("no costs"));
    unless(std::ranges::any_of(study.studiedRuns,
                               [](const StudiedRun &studied) { return !studied.run.axisValues.isEmpty(); }),
           {"sweep"}, Tr::tr("not varied"));
    unless(any(&Episode::hasVerdict),
           {"difficulty", "differences", "grid", "gain", "gap", "parallel", "questions", "sweep", "payoff"},
           Tr::tr("not graded"));
    unless(any(&Episode::hasVerdict) || showsPublished,
           {"leaderboard", "reliability", "questions-across", "quality-rate"}, Tr::tr("not graded"));
    return missingByKind;
}

QStringList runsWithAnswers(const QStringList &names, const QList<Run> &allRuns)
{
    QStringList answered = names;
    for (const Run &run : allRuns) {
        if (run.isUnder(Condition::FullIssue) || run.isUnder(Condition::FirstMessageOnly))
            answered.removeAll(run.name);
    }
    return answered.isEmpty() ? names : answered;
}

std::optional<Contrast> usualContrast(const QList<Run> &runs)
{
    return varyingFactors(withoutCalibration(runs, 2)).size() < 2 ? std::nullopt : mainContrast(runs);
}

std::optional<Contrast> mainContrast(const QList<Run> &runs)
{
    const QList<Run> compared = withoutCalibration(runs, 2);
    QList<QList<Run>> systems;
    for (const Run &run : compared)
        systems.append({run});
    const QList<Contrast> contrasts = contrastsAmong(systems);
    Contrast gain{conditionFactor, nameOf(Condition::Dialogue), nameOf(Condition::FirstMessageOnly)};
    if (contrasts.contains(gain))
        return gain;
    return contrasts.isEmpty() ? std::nullopt : std::optional(contrasts.first());
}

} // namespace dwb
