#pragma once

#include "reports/comparing/study.h"
#include "store/run_history.h"

namespace dwb {

// How runs were set up, in words that are fit to publish: no key, address or path of this machine is in them.
// Each is empty for a run that does not record it, or to which it does not apply.

// A model may be named by the path of its weights, of which this keeps the last part.
QString publicName(const QString &name);
QString publicTitle(const Study &study, const QString &factor, const QString &level);
QHash<QString, int> episodesPerTask(const StudiedRun &studied);
// Those of single runs, also where the study pools them.
QStringList levelsOfRunsIn(const Study &study, const QString &factor);
QString shortHash(const QString &hash);

QString modelIdOf(const StudiedRun &studied);
QString modelSettingsOf(const StudiedRun &studied);
// The simulator's id and settings, or that a person answered.
QString answererOf(const StudiedRun &studied);
QString judgeModelOf(const StudiedRun &studied);
QString rubricVersionsOf(const StudiedRun &studied);
QString suiteVersionOf(const StudiedRun &studied);
QString taskCountTextOf(const StudiedRun &studied);
QString repeatsTextOf(const StudiedRun &studied);
QString seedTextOf(const StudiedRun &studied);
QString limitsTextOf(const StudiedRun &studied);
QString sandboxTextOf(const StudiedRun &studied);
QString graderTextOf(const StudiedRun &studied);

using SetupTrait = std::function<QString(const StudiedRun &)>;

// One value of a trait, and who has it.
struct SetupVariant
{
    QString value;
    QString scope; // Levels of the factor that decides it, or else runs. Empty if there is no other value.
};

QList<SetupVariant> setupVariantsOf(const Study &study, const SetupTrait &trait);
// One for each axis of the user that some run has set, with its key as the scope and its levels as the value.
QList<SetupVariant> userSettingVariantsOf(const Study &study);

// The first and the last day on which an episode began. Empty if none is known.
QStringList periodOf(const RunHistories &histories);
QStringList programVersionsOf(const RunHistories &histories);
// Over all attempts. It is empty if nothing was spent, and says so if it is unknown.
QString spendTextOf(const Study &study, Spend Episode::*payer);
// What must be said of these runs wherever they are described, as that some were stopped early.
QStringList setupCaveatsOf(const Study &study);

} // namespace dwb
