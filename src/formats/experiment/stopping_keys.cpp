#include "formats/experiment/stopping_keys.h"

namespace dwb {
namespace {

QMap<QString, double> readPercentages(TomlSection section)
{
    QMap<QString, double> percentages;
    for (const QString &measure : section.keys())
        section.read(qUtf8Printable(measure), percentages[measure], 0.0);
    return percentages;
}

std::optional<Gate> readGate(TomlSection section)
{
    if (section.keys().isEmpty())
        return std::nullopt;
    Gate gate;
    section.read("baseline", gate.baseline);
    section.read("max_drop", gate.maxDrop, 0.0);
    gate.maxRise = readPercentages(section.section("max_rise"));
    gate.maxFall = readPercentages(section.section("max_fall"));
    section.rejectUnknownKeys();
    section.require("baseline");
    return gate;
}

} // namespace

void readStopping(TomlSection &root, Experiment &experiment)
{
    QString stop = nameOf(Stop::Never);
    root.read("stop", stop);
    root.checkChoice("stop", stop, allNames<Stop>());
    experiment.stop = fromName<Stop>(stop).value_or(Stop::Never);

    QStringList contrasts;
    root.read("contrasts", contrasts);
    for (const QString &text : std::as_const(contrasts)) {
        if (const std::optional<Contrast> contrast = Contrast::fromText(text))
            experiment.contrasts << *contrast;
        else
            root.reject("contrasts",
                        Tr::tr("must each have the form FACTOR=A,B, such as \"scaffold=schema,stock\"."));
    }
    experiment.gate = readGate(root.section("gate"));
}

QString stoppingLines(const Experiment &experiment)
{
    QJsonArray contrasts;
    for (const Contrast &contrast : experiment.contrasts)
        contrasts << contrast.text();
    return tomlLine("stop", experiment.stop == Stop::Never ? QJsonValue() : nameOf(experiment.stop))
           + tomlLine("contrasts", contrasts.isEmpty() ? QJsonValue() : contrasts);
}

QString gateToToml(const Gate &gate)
{
    QJsonObject table = toJson(gate);
    for (const char *key : {"max_rise", "max_fall"}) {
        if (table.value(key).toObject().isEmpty())
            table.remove(key);
    }
    return tomlTable("gate", table);
}

} // namespace dwb
