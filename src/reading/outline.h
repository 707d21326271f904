#pragma once

#include "reading/transcript.h"

namespace dwb {

// A transcript at a glance.

// "Read 2 files, searched twice · 4 steps". Each tool call counts as a step here, and a thought does not.
QString describeSteps(const QList<TranscriptEntry> &steps);

// A message, or steps of one kind in a row.
struct Phase
{
    // Tell is a message of the agent's without a question. Facts is a reply that gives new ones.
    enum class Kind { Read, Run, Edit, Test, Ask, Tell, Reply, Facts, Review, Finish, Stop };

    Kind kind = Kind::Read;
    qsizetype firstEntry = 0;
    qsizetype lastEntry = 0;
    int count = 1;                    // Of steps, questions or facts.
    std::optional<bool> treeResolves; // At a message of the agent's, where that has been graded.

    bool operator==(const Phase &) const = default;
};

QList<Phase> phasesOf(const QList<TranscriptEntry> &entries);
// In a word or two, such as "read ×4". A tick or a cross says whether the tree resolves.
QString describe(const Phase &phase);

} // namespace dwb
