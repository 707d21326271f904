#pragma once

#include "base/result.h"
#include "core/experiment.h"
#include "core/prompts.h"

namespace dwb {

// One combination of an experiment's user settings, and so one of its runs.
struct UserVariant
{
    QJsonObject settings; // Those that are not as usual.
    QMap<QString, QString> axisValues;
};

QList<UserVariant> userVariantsOf(const UserSettings &settings);
Result<void> checkUserSettings(const Experiment &experiment, const Prompts &prompts);

// For an experiment as someone has written it. A setting without effect would still be paid for, and would
// stand in the names of the runs.
Result<void> checkUserSettingsTakeEffect(const Experiment &experiment);

} // namespace dwb
