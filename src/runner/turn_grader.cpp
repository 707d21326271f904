#include "runner/turn_grader.h"

#include "store/events.h"
#include "store/verdicts.h"

namespace dwb {
namespace {

struct Trees
{
    QList<event::Patch> patches; // At each turn, and then at the end.
    qsizetype beforeReview = 0;  // Its place among them.
};

Result<Trees> loadTrees(Database &database, qint64 attemptId)
{
    Trees trees;
    event::Patch latest;
    std::optional<qsizetype> firstReview;
    qsizetype turns = 0;
    for (const Event &event : DWB_TRY(loadEventsOfKinds(database, attemptId, {"agent_message", "patch"}))) {
        if (const auto *message = std::get_if<event::AgentMessage>(&event)) {
            if (message->forReview && !firstReview)
                firstReview = turns;
            turns += message->closing ? 0 : 1;
            continue;
        }
        // A turn's tree is the first that was stored after its message.
        latest = std::get<event::Patch>(event);
        trees.patches.resize(turns, latest);
    }
    trees.patches.resize(turns + 1, latest);
    trees.beforeReview = firstReview.value_or(turns);
    return trees;
}

Result<TurnVerdict> gradeTree(const TurnGrader &turns, const Trees &trees, qsizetype place,
                              bool resolvedAtEnd)
{
    const event::Patch &patch = trees.patches[place];
    TurnVerdict graded{.turn = static_cast<int>(place) + 1};
    if (patch.diff == trees.patches.last().diff) {
        graded.resolved = resolvedAtEnd;
        return graded;
    }
    if (patch.diff.isEmpty())
        return graded;

    const QString key = DWB_TRY(turns.grader.reuseKey(turns.task, patch.diff));
    if (turns.reusesVerdicts) {
        const std::optional<Verdict> ofEnding = DWB_TRY(findReusableVerdict(turns.database, key));
        const std::optional<bool> known =
            ofEnding ? ofEnding->resolved() : DWB_TRY(findReusableTurnVerdict(turns.database, key));
        if (known) {
            graded.resolved = *known;
            return graded;
        }
    }
    graded.resolved = DWB_TRY(turns.grader.grade(turns.task, patch)).resolved();
    graded.reuseKey = key;
    return graded;
}

} // namespace

Result<TurnVerdict> TurnGrader::gradeBeforeReview(qint64 attemptId, bool resolvedAtEnd) const
{
    const Trees trees = DWB_TRY(loadTrees(database, attemptId));
    TurnVerdict graded = DWB_TRY(gradeTree(*this, trees, trees.beforeReview, resolvedAtEnd));
    graded.isBeforeReview = true;
    return graded;
}

Result<void> TurnGrader::gradeAll(qint64 attemptId, bool resolvedAtEnd,
                                  const std::function<Result<void>(const TurnVerdict &)> &keep) const
{
    const Trees trees = DWB_TRY(loadTrees(database, attemptId));
    for (qsizetype place = 0; place < trees.patches.size(); ++place) {
        const TurnVerdict graded = DWB_TRY(gradeTree(*this, trees, place, resolvedAtEnd));
        DWB_TRY(keep(graded));
    }
    return {};
}

} // namespace dwb
