#include "core/user_kinds.h"

namespace dwb {
namespace {

UserAxis reviewRounds()
{
    const auto apply = [](UserSetup &user, const QString &value, const Prompts &prompts) {
        user.reviewRounds = value.toInt();
        if (user.reviewRounds > 0)
            user.instructions << prompts.text("variants/review.md");
    };
    return {.key = reviewRoundsAxis,
            .prompts = {"variants/review.md", "variants/review-request.md"},
            .appliesToPerson = true,
            .apply = apply,
            .title = QT_TRANSLATE_NOOP("dwb::Tr", "Rounds of review"),
            .label = QT_TRANSLATE_NOOP("dwb::Tr", "Rounds of review"),
            .example = QT_TRANSLATE_NOOP("dwb::Tr", "such as 0, 2"),
            .toolTip = QT_TRANSLATE_NOOP(
                "dwb::Tr",
                "So often, the user looks at finished work and may send it back. Each value makes a run.")};
}

UserAxis diffInReview()
{
    const auto apply = [](UserSetup &user, const QString &, const Prompts &prompts) {
        user.seesDiff = true;
        if (user.reviewRounds > 0)
            user.instructions << prompts.text("variants/review-diff.md");
    };
    return {.key = reviewDiffAxis,
            .type = UserAxis::Type::Switch,
            .prompts = {"variants/review-diff.md", "variants/review-changes.md"},
            .appliesToPerson = true,
            .apply = apply,
            .title = QT_TRANSLATE_NOOP("dwb::Tr", "Diff in the review"),
            .label = QT_TRANSLATE_NOOP("dwb::Tr", "Sees the diff"),
            .toolTip = QT_TRANSLATE_NOOP(
                "dwb::Tr", "In a review, the user reads the changes besides the closing message.")};
}

UserAxis unfolding()
{
    const auto apply = [](UserSetup &user, const QString &value, const Prompts &) {
        user.unfoldShare = value.toDouble();
    };
    return {.key = unfoldShareAxis,
            .type = UserAxis::Type::Share,
            .prompts = {"variants/known-facts.md", "variants/late-facts.md"},
            .apply = apply,
            .title = QT_TRANSLATE_NOOP("dwb::Tr", "Share of the facts that come to mind late"),
            .label = QT_TRANSLATE_NOOP("dwb::Tr", "Share of late facts"),
            .example = QT_TRANSLATE_NOOP("dwb::Tr", "such as 0, 0.5"),
            .toolTip = QT_TRANSLATE_NOOP(
                "dwb::Tr",
                "This share of the facts comes to mind only in the first review. Each value makes a run.")};
}

UserAxis falseBeliefs()
{
    const auto apply = [](UserSetup &user, const QString &value, const Prompts &) {
        user.falseBeliefs = value.toInt();
    };
    return {.key = "false_beliefs",
            .prompts = {"variants/false-beliefs.md"},
            .apply = apply,
            .title = QT_TRANSLATE_NOOP("dwb::Tr", "False beliefs"),
            .label = QT_TRANSLATE_NOOP("dwb::Tr", "False beliefs"),
            .example = QT_TRANSLATE_NOOP("dwb::Tr", "such as 0, 1, 2"),
            .toolTip = QT_TRANSLATE_NOOP(
                "dwb::Tr",
                "The user holds so many of the false beliefs in the task's ledger. Each value makes a run.")};
}

UserAxis knockedOutFact()
{
    const auto apply = [](UserSetup &user, const QString &value, const Prompts &) {
        user.withoutFact = value.toInt();
    };
    return {.key = withoutFactAxis,
            .least = 1,
            .prompts = {"variants/known-facts.md"},
            .apply = apply,
            .title = QT_TRANSLATE_NOOP("dwb::Tr", "Fact that the user lacks"),
            .label = QT_TRANSLATE_NOOP("dwb::Tr", "Lacks fact number"),
            .example = QT_TRANSLATE_NOOP("dwb::Tr", "such as 1, 2"),
            .toolTip = QT_TRANSLATE_NOOP(
                "dwb::Tr", "The user knows the task's ledger without this fact. Each value makes a run.")};
}

UserAxis answersFromFacts()
{
    const auto apply = [](UserSetup &user, const QString &, const Prompts &prompts) {
        user.answersFromFacts = true;
        user.instructions << prompts.text("variants/facts-only.md");
    };
    return {.key = factsOnlyAxis,
            .type = UserAxis::Type::Switch,
            .prompts = {"variants/known-facts.md", "variants/facts-only.md", "variants/pick-for-answer.md",
                        "variants/pick-for-review.md", "variants/no-fact.md", "variants/accepted.md"},
            .apply = apply,
            .title = QT_TRANSLATE_NOOP("dwb::Tr", "Answers from the facts alone"),
            .label = QT_TRANSLATE_NOOP("dwb::Tr", "Answers from facts alone"),
            .toolTip = QT_TRANSLATE_NOOP(
                "dwb::Tr", "The model only picks facts, and the reply is the ledger's own wording.")};
}

UserAxis likePeople()
{
    const auto apply = [](UserSetup &user, const QString &, const Prompts &prompts) {
        user.writesLikePeople = true;
        user.instructions << prompts.text("variants/like-people.md");
    };
    return {.key = likePeopleAxis,
            .type = UserAxis::Type::Switch,
            .prompts = {"variants/like-people.md", "variants/like-people-note.md", "variants/habits.json",
                        "variants/people.json"},
            .apply = apply,
            .title = QT_TRANSLATE_NOOP("dwb::Tr", "Writes like people"),
            .label = QT_TRANSLATE_NOOP("dwb::Tr", "Writes like people"),
            .toolTip = QT_TRANSLATE_NOOP(
                "dwb::Tr", "Each reply's length and habits are drawn from real conversations.")};
}

UserAxis wordLimit()
{
    const auto apply = [](UserSetup &user, const QString &value, const Prompts &) {
        user.mostWords = value.toInt();
    };
    return {.key = maxWordsAxis,
            .least = 1,
            .apply = apply,
            .title = QT_TRANSLATE_NOOP("dwb::Tr", "Most words per reply"),
            .label = QT_TRANSLATE_NOOP("dwb::Tr", "Words per reply"),
            .example = QT_TRANSLATE_NOOP("dwb::Tr", "120"),
            .toolTip = QT_TRANSLATE_NOOP(
                "dwb::Tr", "The user is told to keep to this many words. Each value makes a run.")};
}

UserAxis checkedRewrite()
{
    const auto apply = [](UserSetup &user, const QString &, const Prompts &) { user.checksRewrite = true; };
    return {.key = checkRewriteAxis,
            .type = UserAxis::Type::Switch,
            .apply = apply,
            .title = QT_TRANSLATE_NOOP("dwb::Tr", "Check of the rewritten reply"),
            .label = QT_TRANSLATE_NOOP("dwb::Tr", "Checks a rewritten reply"),
            .toolTip = QT_TRANSLATE_NOOP(
                "dwb::Tr", "With self-revision, a rewritten reply is checked as its draft was.")};
}

UserAxis userModel()
{
    const auto apply = [](UserSetup &user, const QString &value, const Prompts &) { user.model = value; };
    return {.key = userModelAxis,
            .type = UserAxis::Type::Model,
            .apply = apply,
            .title = QT_TRANSLATE_NOOP("dwb::Tr", "User's model"),
            .label = QT_TRANSLATE_NOOP("dwb::Tr", "Models to compare as the user"),
            .example = QT_TRANSLATE_NOOP("dwb::Tr", "two or more names"),
            .toolTip = QT_TRANSLATE_NOOP("dwb::Tr", "Names from the list of models. Each makes a run.")};
}

} // namespace

QList<UserAxis> axesOfUserKinds()
{
    return {reviewRounds(),     diffInReview(), unfolding(), falseBeliefs(),   knockedOutFact(),
            answersFromFacts(), likePeople(),   wordLimit(), checkedRewrite(), userModel()};
}

} // namespace dwb
