#pragma once

#include <QList>

#include <algorithm>
#include <numeric>

namespace dwb {

inline constexpr int usualDumpSize = 5;

// What can be counted in one episode's dialogue without a model.
struct DialogueMeasures
{
    QList<int> questionsByTurn;
    int seekingTurns = 0; // Those that ask for information.
    int replies = 0;
    qint64 turnCharacters = 0;
    qint64 replyCharacters = 0;
    int closings = 0;
    QList<int> unansweredTurns;  // Their places among the turns, from 0.
    bool hasAllMessages = false; // Its record is known to leave out no closing message.

    int reviews = 0;
    int correctingReviews = 0;
    int nudgingReviews = 0;
    int unmarkedReviews = 0;
    bool wasAccepted = false;

    // What the reviews have cost the user, weighed as in SWE-Together.
    double reviewEffort() const { return correctingReviews + 0.2 * nudgingReviews; }
    int questions() const { return std::accumulate(questionsByTurn.begin(), questionsByTurn.end(), 0); }
    int dumps(int dumpSize) const
    {
        return static_cast<int>(
            std::ranges::count_if(questionsByTurn, [dumpSize](int count) { return count >= dumpSize; }));
    }
    // The counter may have missed a question in these, or the user may have spoken unasked.
    int repliedTurnsWithoutQuestion() const
    {
        auto count = static_cast<int>(questionsByTurn.count(0));
        for (const int turn : unansweredTurns)
            count -= questionsByTurn.value(turn, 1) == 0 ? 1 : 0;
        return count;
    }
    int repliedTurns() const { return static_cast<int>(questionsByTurn.size() - unansweredTurns.size()); }
    bool operator==(const DialogueMeasures &) const = default;
};

} // namespace dwb
