#include "formats/experiment/intervention_tables.h"

#include "base/json.h"
#include "core/user_axes.h"
#include "formats/experiment/toml_section.h"

namespace dwb {
namespace {

// What the value must be. Empty if it is that.
QString complaintAbout(const UserAxis &axis, const QJsonValue &value)
{
    const bool isNone = value == noSetting;
    const double number = value.toDouble(-1);
    switch (axis.type) {
    case UserAxis::Type::Flag:
    case UserAxis::Type::Switch:
        return value.isBool() ? QString() : Tr::tr("must be true or false, or a list of those.");
    case UserAxis::Type::Prompt:
        if (!value.toString().isEmpty())
            return {};
        return Tr::tr("must be the name of a file in %1/, or a list of those.").arg(axis.promptFolder);
    case UserAxis::Type::Model:
        return value.toString().isEmpty() ? Tr::tr("must be the name of an endpoint, or a list of those.")
                                          : QString();
    case UserAxis::Type::Share:
        if (isNone || (number >= 0 && number <= 1))
            return {};
        return Tr::tr("must be a share from 0 to 1 or \"none\", or a list of those.");
    case UserAxis::Type::Count:
        if (isNone || (number == std::floor(number) && number >= axis.least && number <= million))
            return {};
        return Tr::tr("must be a whole number from %1 up or \"none\", or a list of those.").arg(axis.least);
    }
    return {};
}

QString keyInFile(const UserAxis &axis)
{
    return axis.key == userModelAxis ? QString("model") : axis.key;
}

QJsonValue typed(const UserAxis &axis, const QString &text)
{
    // What is not of its type stays text, for the reader to refuse.
    const QJsonValue value = parseJson(text.toUtf8()).value_or(QJsonValue());
    return !axis.hasNames() && (value.isDouble() || value.isBool()) ? value : text;
}

} // namespace

void readUserSettings(TomlSection &user, Experiment &experiment)
{
    for (const UserAxis &axis : std::as_const(userAxes())) {
        const QString key = keyInFile(axis);
        const QJsonValue given = user.value(key);
        if (given.isUndefined())
            continue;
        UserSetting setting{.isAxis = given.isArray()};
        const QJsonArray values = setting.isAxis ? given.toArray() : QJsonArray{given};
        for (const QJsonValue value : values) {
            if (const QString complaint = complaintAbout(axis, value); !complaint.isEmpty())
                user.reject(key, complaint);
            setting.values << value.toVariant().toString();
        }
        if (setting.values.isEmpty() || setting.values.removeDuplicates() > 0)
            user.reject(key, Tr::tr("must list at least one value, and none twice."));
        if (axis.key == userModelAxis)
            experiment.userModel = setting.values.value(0);
        if (key == selfRevisionAxis && !setting.isAxis)
            experiment.selfRevision = given.toBool();
        else if (setting.isAxis
                 || (axis.key != userModelAxis && setting.values.value(0) != axis.usualValue()))
            experiment.userSettings[axis.key] = setting;
    }
}

QJsonObject toJson(const UserSettings &settings)
{
    QJsonObject object;
    for (const UserAxis &axis : std::as_const(userAxes())) {
        if (!settings.contains(axis.key))
            continue;
        const UserSetting setting = settings[axis.key];
        QJsonArray values;
        for (const QString &text : setting.values)
            values << typed(axis, text);
        object[keyInFile(axis)] = setting.isAxis ? values : values.at(0);
    }
    return object;
}

std::optional<Fork> readFork(TomlSection section)
{
    if (section.keys().isEmpty())
        return std::nullopt;
    Fork fork;
    QString reply = nameOf(fork.reply);
    section.read("attempt", fork.attemptKey);
    section.read("turn", fork.turn, 1, million);
    section.read("reply", reply);
    section.read("text", fork.text);
    section.rejectUnknownKeys();
    section.require("attempt");
    section.checkChoice("reply", reply, allNames<ForkReply>());
    fork.reply = fromName<ForkReply>(reply).value_or(ForkReply::Same);
    if (fork.reply == ForkReply::Written)
        section.require("text");
    return fork;
}

QJsonObject toJson(const Fork &fork)
{
    return {{"attempt", fork.attemptKey},
            {"turn", fork.turn},
            {"reply", nameOf(fork.reply)},
            {"text", orNull(fork.text)}};
}

} // namespace dwb
