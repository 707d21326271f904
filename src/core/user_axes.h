#pragma once

#include "core/experiment.h"
#include "core/prompts.h"

#include <functional>

namespace dwb {

inline constexpr int usualMostWords = 120;

// What a run's settings make of its user.
struct UserSetup
{
    std::optional<int> maxTurns;     // After so many replies, the user is unavailable.
    std::optional<double> factShare; // The user knows this share of the facts, in place of the issue.
    QString persona;                 // Empty for the task's own.
    bool selfRevision = true;
    QStringList instructions; // They are added to the simulator's system prompt.
    int reviewRounds = 0;     // How often the user looks at finished work.
    bool seesDiff = false;
    std::optional<double> unfoldShare; // Of the known facts. These come to mind only in the first review.
    int falseBeliefs = 0;
    int withoutFact = 0; // The number of a fact that the user does not know, from 1.
    bool answersFromFacts = false;
    bool writesLikePeople = false;
    int mostWords = usualMostWords;
    bool checksRewrite = false;
    QString model; // An endpoint's name.

    // Whether the user knows a list of facts in place of the issue.
    bool knowsOnlyFacts() const { return factShare || unfoldShare || withoutFact > 0 || answersFromFacts; }
    bool needsLedger() const { return knowsOnlyFacts() || falseBeliefs > 0; }
};

// One way in which an experiment can vary its user. A row in userAxes() is all that a new one takes: it is
// then a key of [user], a field of the window's editor, a part of run names, and an axis of the sweep chart.
struct UserAxis
{
    enum class Type {
        Count,
        Share,
        Prompt, // The name of a file in a folder of the prompts. Such values have no order.
        Flag,   // The experiment has a value of its own, and the axis only runs it both ways.
        Switch, // It is off unless it is set.
        Model,  // The name of an endpoint.
    };

    QString key;
    Type type = Type::Count;
    int least = 0;        // Of a count.
    QString promptFolder; // That a name is chosen from.
    QStringList prompts;  // Those that a run uses only if it has this setting.
    bool appliesToPerson = false;
    std::function<void(UserSetup &, const QString &value, const Prompts &)> apply;

    // These are translated when they are shown, so they are marked with QT_TRANSLATE_NOOP.
    const char *title = "";   // For a chart's axis.
    const char *label = "";   // For its field in the editor.
    const char *example = ""; // What that field shows while it is empty.
    const char *toolTip = "";

    bool hasNames() const { return type == Type::Prompt || type == Type::Model; }
    // The value that leaves the user as usual.
    QString usualValue() const { return type == Type::Switch ? QLatin1String("false") : noSetting; }
};

// The table. Its order is that of the parts of a run's name, so a new row goes last.
QList<UserAxis> &userAxes();
QStringList userAxisKeys();
// For one of those keys.
UserAxis userAxisWithKey(const QString &key);

// Forks set the cap themselves, and a single value of self_revision is Experiment::selfRevision.
inline constexpr QLatin1String maxTurnsAxis("max_turns");
inline constexpr QLatin1String selfRevisionAxis("self_revision");
inline constexpr QLatin1String factShareAxis("fact_share");
inline constexpr QLatin1String reviewRoundsAxis("review_rounds");
inline constexpr QLatin1String reviewDiffAxis("review_diff");
inline constexpr QLatin1String unfoldShareAxis("unfold_share");
inline constexpr QLatin1String factsOnlyAxis("facts_only");
inline constexpr QLatin1String maxWordsAxis("max_words");
inline constexpr QLatin1String checkRewriteAxis("check_rewrite");
inline constexpr QLatin1String withoutFactAxis("without_fact");
inline constexpr QLatin1String likePeopleAxis("like_people");
// In a file, it is a list as the user's `model`. A single model is Experiment::userModel.
inline constexpr QLatin1String userModelAxis("user_model");

UserSetup userSetupOf(const Run &run, const Experiment &experiment = {}, const Prompts &prompts = {});
// What a run's name has after its condition, such as "max_turns=2".
QStringList axisPartsOf(const Run &run);

// The one that plays the user, or all that take turns at it. It is empty if none does.
QStringList userModelsOf(const Experiment &experiment);

} // namespace dwb
