#pragma once

#include "base/cancellation.h"
#include "core/plan.h"

namespace dwb {

// The key of a run's provenance that holds fingerprintOf() its agent. An agent with a version has none, nor
// has one that started under an earlier release.
inline constexpr QLatin1String fingerprintKey("agent_sha256");

bool takesFingerprint(const AgentProgram &program);

// A hash for each of its folders: of the names, contents and links in it, but not of times, git's records or
// Python's caches. The files are read again only once one of them has been touched.
Result<QStringList> fingerprintOf(const AgentProgram &program, const Cancellation &cancellation);

// Refuses if the folders are not as the run's provenance has them.
Result<void> checkAgentUnchanged(const Run &run, const AgentProgram &program,
                                 const Cancellation &cancellation);

// Gives the run the fingerprint that one of the others has of its agent, if any has.
void copyFingerprint(const QList<Run> &others, Run &run);

// Planning does not know of fingerprints, so a plan gets them back before it replaces the stored one.
Plan withStoredFingerprints(const QList<Run> &storedRuns, Plan plan);

} // namespace dwb
