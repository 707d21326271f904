#include "formats/stored/exhibit_json.h"

#include "base/json.h"

#include <QRegularExpression>

namespace dwb {

QJsonObject toJson(const Exhibit &exhibit)
{
    const Selection &selection = exhibit.selection;
    QJsonObject colours;
    for (const auto &[name, colour] : selection.colours.asKeyValueRange())
        colours[name] = colourName(colour);
    return {{"name", exhibit.name},
            {"kind", exhibit.kind},
            {"table", exhibit.isTable},
            {"runs", QJsonArray::fromStringList(selection.runs)},
            {"group_by", nameOf(selection.groupBy)},
            {"difficulty", selection.difficulty},
            {"repo", selection.repo},
            {"tag", selection.tag},
            {"missing_as_unresolved", selection.countsMissing},
            {"published", selection.showsPublished},
            {"split_hardest", selection.splitsHardest},
            {"by_difficulty", selection.byDifficulty},
            {"count", nameOf(selection.unit)},
            {"dump_size", selection.dumpSize},
            {"axis", orNull(selection.axis)},
            {"full_issue", toJsonObject(selection.fullIssueOf)},
            {"first_message_only", toJsonObject(selection.firstMessageOf)},
            {"order", QJsonArray::fromStringList(selection.order)},
            {"labels", toJsonObject(selection.labels)},
            {"colours", colours},
            {"size", exhibit.look.size},
            {"height_cm", exhibit.look.heightCm},
            {"font", exhibit.look.font},
            {"font_size", exhibit.look.fontPoints},
            {"legend", nameOf(exhibit.look.legend)},
            {"dpi", exhibit.look.dpi}};
}

Exhibit exhibitFromJson(const QJsonObject &json)
{
    const Look usual;
    Exhibit exhibit{json["name"].toString(), json["kind"].toString(), json["table"].toBool()};
    exhibit.selection = {.runs = json["runs"].toVariant().toStringList(),
                         .groupBy = fromName<GroupBy>(json["group_by"].toString()).value_or(GroupBy::Run),
                         .difficulty = json["difficulty"].toString(),
                         .repo = json["repo"].toString(),
                         .tag = json["tag"].toString(),
                         .countsMissing = json["missing_as_unresolved"].toBool(),
                         .showsPublished = json["published"].toBool(),
                         .splitsHardest = json["split_hardest"].toBool(),
                         .byDifficulty = json["by_difficulty"].toBool(),
                         .unit =
                             fromName<AskingUnit>(json["count"].toString()).value_or(AskingUnit::Questions),
                         .dumpSize = json["dump_size"].toInt(usualDumpSize),
                         .axis = json["axis"].toString(),
                         .fullIssueOf = toTextMap(json["full_issue"].toObject()),
                         .firstMessageOf = toTextMap(json["first_message_only"].toObject()),
                         .order = json["order"].toVariant().toStringList(),
                         .labels = toTextMap(json["labels"].toObject())};
    const QMap<QString, QString> colours = toTextMap(json["colours"].toObject());
    for (const auto &[name, colour] : colours.asKeyValueRange())
        exhibit.selection.colours[name] = colourNamed(colour).value_or(0);
    exhibit.look = {json["size"].toString(usual.size),
                    json["height_cm"].toDouble(),
                    json["font"].toString(usual.font),
                    json["font_size"].toDouble(usual.fontPoints),
                    fromName<LegendPlace>(json["legend"].toString()).value_or(usual.legend),
                    json["dpi"].toInt(usual.dpi)};
    return exhibit;
}

QString colourName(quint32 colour)
{
    return '#' + QString::number(colour, 16).rightJustified(6, '0');
}

std::optional<quint32> colourNamed(const QString &name)
{
    static const QRegularExpression hex(R"(\A#?[0-9a-fA-F]{6}\z)");
    return name.contains(hex) ? std::optional(name.right(6).toUInt(nullptr, 16)) : std::nullopt;
}

} // namespace dwb
