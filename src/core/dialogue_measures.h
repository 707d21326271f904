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

    int questions() const { return std::accumulate(questionsByTurn.begin(), questionsByTurn.end(), 0); }
    int dumps(int dumpSize) const
    {
        return static_cast<int>(
            std::ranges::count_if(questionsByTurn, [dumpSize](int count) { return count >= dumpSize; }));
    }
    bool operator==(const DialogueMeasures &) const = default;
};

} // namespace dwb
