#include "formats/stored/exhibit_json.h"
#include "base/json_fields.h"

#include <QRegularExpression>

namespace dwb {

template <>
constexpr auto jsonFields<Contrast> = [](auto &contrast, auto field) {
    field("factor", contrast.factor);
    field("a", contrast.a);
    field("b", contrast.b);
};

template <>
constexpr auto jsonFields<AxisChoice> = [](auto &axis, auto field) {
    field("low", axis.low);
    field("high", axis.high);
    field("log", axis.isLogarithmic);
};

template <>
constexpr auto jsonFields<Mapping> = [](auto &mapping, auto field) {
    field("x", mapping.x);
    field("hue", mapping.hue);
    field("facet", mapping.facet);
    field("marks", mapping.marks);
    field("sort_by_value", mapping.sortsByValue);
    field("hatch", mapping.hatches);
    field("x_axis", mapping.xAxis);
    field("y_axis", mapping.yAxis);
};

template <>
constexpr auto jsonFields<TableShape> = [](auto &shape, auto field) {
    field("rows", shape.rows);
    field("columns", shape.columns);
    field("against", shape.against);
    field("show", shape.shown);
};

// All but the colours, which are written by name.
template <>
constexpr auto jsonFields<Selection> = [](auto &selection, auto field) {
    field("runs", selection.runs);
    field("group_by", selection.groupBy);
    field("difficulty", selection.difficulty);
    field("repo", selection.repo);
    field("tag", selection.tag);
    field("missing_as_unresolved", selection.countsMissing);
    field("published", selection.showsPublished);
    field("split_hardest", selection.splitsHardest);
    field("by_difficulty", selection.byDifficulty);
    field("count", selection.unit);
    field("dump_size", selection.dumpSize);
    field("axis", nullUnless(!selection.axis.isEmpty(), selection.axis));
    field("full_issue", selection.fullIssueOf);
    field("first_message_only", selection.firstMessageOf);
    field("order", selection.order);
    field("labels", selection.labels);
    field("set_aside_broken", selection.setsAsideBroken);
    field("shared_tasks", selection.keepsSharedTasks);
    field("corrected", nullUnless(selection.corrects, selection.corrects));
    field("reference", nullUnless(!selection.referenceRuns.isEmpty(), selection.referenceRuns));
    field("contrast", selection.contrast);
    field("by", selection.by);
    field("measure", selection.measure);
    field("gate", selection.gate);
    jsonFields<Mapping>(selection.mapping, field);
    jsonFields<TableShape>(selection.shape, field);
};

template <>
constexpr auto jsonFields<Look> = [](auto &look, auto field) {
    field("size", look.size);
    field("height_cm", look.heightCm);
    field("font", look.font);
    field("font_size", look.fontPoints);
    field("legend", look.legend);
    field("dpi", look.dpi);
};

template <>
constexpr auto jsonFields<Exhibit> = [](auto &exhibit, auto field) {
    field("name", exhibit.name);
    field("kind", exhibit.kind);
    field("table", exhibit.isTable);
    jsonFields<Selection>(exhibit.selection, field);
    jsonFields<Look>(exhibit.look, field);
    field("caption", exhibit.caption);
    field("panels", exhibit.panels);
};

namespace {

QJsonObject coloursToJson(const QMap<QString, quint32> &colours)
{
    QJsonObject object;
    for (const auto &[name, colour] : colours.asKeyValueRange())
        object[name] = colourName(colour);
    return object;
}

QMap<QString, quint32> coloursFromJson(const QJsonValue &json)
{
    QMap<QString, quint32> colours;
    const auto names = fromJson<QMap<QString, QString>>(json);
    for (const auto &[name, colour] : names.asKeyValueRange())
        colours[name] = colourNamed(colour).value_or(0);
    return colours;
}

} // namespace

QJsonObject toJson(const Exhibit &exhibit)
{
    QJsonObject object = encodeJson(exhibit).toObject();
    object["colours"] = coloursToJson(exhibit.selection.colours);
    return object;
}

Exhibit exhibitFromJson(const QJsonObject &json)
{
    auto exhibit = fromJson<Exhibit>(json);
    exhibit.selection.colours = coloursFromJson(json["colours"]);
    return exhibit;
}

QJsonObject toJson(const DisplayNames &names)
{
    return {{"order", encodeJson(names.order)},
            {"labels", encodeJson(names.labels)},
            {"colours", coloursToJson(names.colours)}};
}

DisplayNames displayNamesFromJson(const QJsonObject &json)
{
    return {fromJson<QStringList>(json["order"]), fromJson<QMap<QString, QString>>(json["labels"]),
            coloursFromJson(json["colours"])};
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
