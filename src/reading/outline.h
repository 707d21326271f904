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
    enum class Kind { Read, Run, Edit, Test, Ask, Tell, Reply, Facts, Finish, Stop };

    Kind kind = Kind::Read;
    qsizetype firstEntry = 0;
    qsizetype lastEntry = 0;
    int count = 1; // Of steps, questions or facts.

    bool operator==(const Phase &) const = default;
};

QList<Phase> phasesOf(const QList<TranscriptEntry> &entries);
// In a word or two, such as "read ×4".
QString describe(const Phase &phase);

} // namespace dwb
