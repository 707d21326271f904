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
            if (value != userAxisWithKey(axis).usualValue() || axis == userModelAxis)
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

Result<void> checkUserSettingsTakeEffect(const Experiment &experiment)
{
    const auto isUsed = [&](const QString &axis) {
        const QStringList unused{noSetting, "0", "false"};
        return std::ranges::any_of(experiment.userSettings.value(axis).values,
                                   [&](const QString &value) { return !unused.contains(value); });
    };
    for (const QString axis : {reviewDiffAxis, unfoldShareAxis}) {
        if (isUsed(axis) && !isUsed(reviewRoundsAxis))
            return badInput(Tr::tr("user.%1 needs a user who reviews. Set review_rounds too."), axis);
    }
    const auto isAlways = [&](const QString &axis, const QString &value) {
        return experiment.userSettings.value(axis).values == QStringList{value};
    };
    for (const QString axis : {likePeopleAxis, maxWordsAxis, checkRewriteAxis}) {
        if (isUsed(axis) && isAlways(factsOnlyAxis, "true"))
            return badInput(
                Tr::tr("user.%1 does nothing with facts_only, since that user has no words of its own."),
                axis);
    }
    if (isUsed(checkRewriteAxis)
        && (isAlways(selfRevisionAxis, "false") || (!experiment.selfRevision && !isUsed(selfRevisionAxis))))
        return badInput(Tr::tr("user.check_rewrite needs self_revision, since nothing else is rewritten."));
    if (!experiment.referenceRun.isEmpty() && !isUsed(likePeopleAxis))
        return badInput(Tr::tr("user.reference is for a user who writes like people. Set like_people too."));
    for (const QString &agent : experiment.agents) {
        const bool isCommand = experiment.agentPrograms.contains(agent)
                               && experiment.agentPrograms[agent].kind == AgentKind::Command;
        if (isCommand && isUsed(reviewRoundsAxis))
            return badInput(Tr::tr("user.review_rounds: the command \"%1\" has ended once it finishes, so it "
                                   "cannot go on after a review."),
                            agent);
    }
    return {};
}

} // namespace dwb
