#include "reading/simulator_review.h"

#include "reading/queries.h"
#include "scoring/pasting.h"
#include "store/episodes.h"

namespace dwb {

Result<SimulatorReview> reviewSimulator(Database &database, const RunOverview &overview)
{
    const QMap<QString, QString> issues = DWB_TRY(issuesOf(database, overview.run));
    SimulatorReview review;
    for (const Episode &episode : overview.episodes) {
        if (!episode.hasWholeDialogue())
            continue;
        const QString issue = issues.value(episode.taskId);
        const PasteFinder pastes(episode.measures.value_or(DialogueMeasures()).replies > 0 ? issue
                                                                                           : QString());
        const QList<Event> messages = DWB_TRY(loadMessages(database, episode.attemptId.value_or(0)));
        for (int number = 0; const Event &message : messages) {
            const auto *reply = std::get_if<event::UserMessage>(&message);
            if (reply == nullptr || !reply->isReply())
                continue;
            ++number;
            ++review.replies;
            review.drafts += reply->draft.isEmpty() ? 0 : 1;
            review.changedDrafts += reply->draft.isEmpty() || reply->draft == reply->text ? 0 : 1;
            review.comparedReplies += issue.isEmpty() ? 0 : 1;
            if (const int words = pastes.wordsIn(reply->text))
                review.pasted.append({episode, number, words});
        }
    }
    return review;
}

} // namespace dwb
