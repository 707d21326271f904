#pragma once

#include "exchange/sharing/experiment_copy.h"

namespace dwb {

// Two copies of an experiment may each have been extended, and one name may then stand for two systems. A run
// that does not fit the experiment here goes into a sibling of it. An experiment and its siblings are a
// family.
QString familyOf(const ExperimentRecord &record);

// storeExperimentCopy() for such a copy. It pools a run only with an equal system, and brings its prompts
// along.
Result<QList<qint64>> mergeExperimentCopy(Database &database, const ExperimentCopy &copy,
                                          QStringList &warnings);

// If one side added a repeat and the other a scaffold, the merged definition has episodes that neither
// planned. This plans them, in those of the `known` experiments and their siblings that have one of the runs.
Result<void> planWhatIsMissing(Database &database, const QList<ExperimentRecord> &known,
                               const QList<qint64> &runIds, QStringList &warnings);

} // namespace dwb
