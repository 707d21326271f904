#include "runner/user_variants.h"

#include "core/user_axes.h"

namespace dwb {
namespace {

QList<UserVariant> crossed(const QList<UserVariant> &variants, const QString &axis,
                           const UserSetting &setting)
{
    QList<UserVariant> product;
    for (const UserVariant &before : variants) {
        for (const QString &value : setting.values) {
            UserVariant &variant = product.emplaceBack(before);
            if (value != noSetting)
                variant.settings[axis] = value;
            if (setting.isAxis)
                variant.axisValues[axis] = value;
        }
    }
    return product;
}

Result<void> checkPromptNames(const UserAxis &axis, const UserSetting &setting, const Prompts &prompts)
{
    const QStringList names = prompts.namesIn(axis.promptFolder);
    for (const QString &name : setting.values) {
        if (name != noSetting && (!names.contains(name) || name.contains('/')))
            return badInput(Tr::tr("user.%1: there is no \"%2\". The choices are: %3."), axis.key, name,
                            names.join(", "));
    }
    return {};
}

} // namespace

QList<UserVariant> userVariantsOf(const UserSettings &settings)
{
    QList<UserVariant> variants(1);
    for (const QString &axis : userAxisKeys()) {
        if (settings.contains(axis))
            variants = crossed(variants, axis, settings[axis]);
    }
    return variants;
}

Result<void> checkUserSettings(const Experiment &experiment, const Prompts &prompts)
{
    for (const UserAxis &axis : std::as_const(userAxes())) {
        if (!experiment.userSettings.contains(axis.key))
            continue;
        if (axis.type == UserAxis::Type::Prompt)
            DWB_TRY(checkPromptNames(axis, experiment.userSettings[axis.key], prompts));
        if (!experiment.person.isEmpty() && !axis.appliesToPerson)
            return badInput(Tr::tr("user.%1 is for a simulated user, and a person answers here."), axis.key);
    }
    return {};
}

} // namespace dwb
