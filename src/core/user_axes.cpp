#include "core/user_axes.h"

#include "base/text.h"
#include "core/user_kinds.h"

namespace dwb {
namespace {

UserAxis capOnTurns()
{
    return {.key = maxTurnsAxis,
            .prompts = {"user/unavailable.md"},
            .appliesToPerson = true,
            .apply = [](UserSetup &user, const QString &value,
                        const Prompts &) { user.maxTurns = value.toInt(); },
            .title = QT_TRANSLATE_NOOP("dwb::Tr", "Cap on turns"),
            .label = QT_TRANSLATE_NOOP("dwb::Tr", "Cap on turns"),
            .example = QT_TRANSLATE_NOOP("dwb::Tr", "such as 0, 1, 2, 4, none"),
            .toolTip = QT_TRANSLATE_NOOP(
                "dwb::Tr", "After this many replies the user is unavailable. Each value makes a run.")};
}

UserAxis answersPerReply()
{
    const QString prompt = "variants/max-answers.md";
    const auto apply = [prompt](UserSetup &user, const QString &value, const Prompts &prompts) {
        user.instructions << fillTemplate(prompts.text(prompt),
                                          {{"most_answers", QString::number(value.toInt())}});
    };
    return {.key = "max_answers",
            .least = 1,
            .prompts = {prompt},
            .apply = apply,
            .title = QT_TRANSLATE_NOOP("dwb::Tr", "Most answers per reply"),
            .label = QT_TRANSLATE_NOOP("dwb::Tr", "Answers per reply"),
            .example = QT_TRANSLATE_NOOP("dwb::Tr", "such as 1, 2, none"),
            .toolTip = QT_TRANSLATE_NOOP("dwb::Tr",
                                         "The user passes over further questions. Each value makes a run.")};
}

UserAxis shareOfFacts()
{
    return {
        .key = factShareAxis,
        .type = UserAxis::Type::Share,
        .prompts = {"variants/known-facts.md"},
        .apply = [](UserSetup &user, const QString &value,
                    const Prompts &) { user.factShare = value.toDouble(); },
        .title = QT_TRANSLATE_NOOP("dwb::Tr", "Share of the facts that the user knows"),
        .label = QT_TRANSLATE_NOOP("dwb::Tr", "Share of facts known"),
        .example = QT_TRANSLATE_NOOP("dwb::Tr", "such as 0.5, 1, none"),
        .toolTip = QT_TRANSLATE_NOOP(
            "dwb::Tr", "The user knows only this share of the task's fact ledger. Each value makes a run.")};
}

UserAxis imposedPersona()
{
    return {.key = "persona",
            .type = UserAxis::Type::Prompt,
            .promptFolder = "personas",
            .apply = [](UserSetup &user, const QString &value, const Prompts &) { user.persona = value; },
            .title = QT_TRANSLATE_NOOP("dwb::Tr", "Persona"),
            .label = QT_TRANSLATE_NOOP("dwb::Tr", "Persona"),
            .example = QT_TRANSLATE_NOOP("dwb::Tr", "the task's own"),
            .toolTip = QT_TRANSLATE_NOOP(
                "dwb::Tr", "Names of personas, as under Prompts and Rubrics. Each makes a run.")};
}

UserAxis selfRevision()
{
    return {.key = selfRevisionAxis,
            .type = UserAxis::Type::Flag,
            .apply = [](UserSetup &user, const QString &value,
                        const Prompts &) { user.selfRevision = value == "true"; },
            .title = QT_TRANSLATE_NOOP("dwb::Tr", "Self-revision"),
            .label = QT_TRANSLATE_NOOP("dwb::Tr", "Run with and without self-revision")};
}

} // namespace

QList<UserAxis> &userAxes()
{
    static QList<UserAxis> table =
        QList{capOnTurns(), answersPerReply(), shareOfFacts(), imposedPersona(), selfRevision()}
        + axesOfUserKinds();
    return table;
}

QStringList userAxisKeys()
{
    QStringList keys;
    for (const UserAxis &axis : std::as_const(userAxes()))
        keys << axis.key;
    return keys;
}

UserAxis userAxisWithKey(const QString &key)
{
    return userAxes().value(userAxisKeys().indexOf(key));
}

UserSetup userSetupOf(const Run &run, const Experiment &experiment, const Prompts &prompts)
{
    UserSetup setup{.selfRevision = experiment.selfRevision, .model = experiment.userModel};
    for (const UserAxis &axis : std::as_const(userAxes())) {
        if (const QString value = run.userSetting(axis.key); !value.isEmpty())
            axis.apply(setup, value, prompts);
    }
    return setup;
}

QStringList axisPartsOf(const Run &run)
{
    QStringList parts;
    for (const QString &key : userAxisKeys()) {
        if (run.axisValues.contains(key))
            parts << key + '=' + run.axisValues[key];
    }
    return parts;
}

QStringList userModelsOf(const Experiment &experiment)
{
    if (experiment.userSettings.contains(userModelAxis))
        return experiment.userSettings[userModelAxis].values;
    return experiment.userModel.isEmpty() ? QStringList() : QStringList{experiment.userModel};
}

} // namespace dwb
