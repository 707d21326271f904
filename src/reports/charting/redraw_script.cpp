#include "reports/charting/redraw_script.h"

#include "base/files.h"
#include "base/json.h"
#include "formats/stored/exhibit_json.h"
#include "reports/charting/placement.h"

#include <QJsonArray>
#include <QtMath>

namespace dwb {
namespace {

double unitOf(const Axis &axis)
{
    return axis.scale == Scale::Share ? 100 : 1;
}

double briefly(double number)
{
    return QString::number(number, 'g', 5).toDouble();
}

QJsonObject lookOf(const Series &series)
{
    const QStringList markers{"o", "s", "^", "D", "v", "P", "X", "*", "<", ">", "p", "d", "h"};
    const QStringList hatches{"", "///", "---", R"(\\\)", "xxx"};
    const QStringList forms{"point", "bar", "box", "line", "line"};
    const Style &style = series.style;
    const QString colour = colourName(style.colour == 0 ? 0x2b2b2b : style.colour);
    return {{"label", series.label},
            {"form", forms[static_cast<int>(series.form)]},
            {"colour", colour},
            {"fill", style.isHollow ? "white" : colour},
            {"marker", series.form == Form::Point ? markers.value(style.shape) : "s"},
            {"hatch", hatches.value(style.hatch)}};
}

// As matplotlib's Axes.set() takes it. `name` is "x" or "y".
void addAxis(QJsonObject &settings, const QString &name, const Axis &axis)
{
    if (axis.scale != Scale::Categories) {
        settings[name + "label"] = axis.title;
        settings[name + "lim"] =
            QJsonArray{briefly(axis.low * unitOf(axis)), briefly(axis.high * unitOf(axis))};
        if (axis.isLogarithmic)
            settings[name + "scale"] = "log";
        return;
    }
    const double end = static_cast<double>(axis.categories.size()) - 0.5;
    settings[name + "lim"] = name == "y" ? QJsonArray{end, -0.5} : QJsonArray{-0.5, end};
    if (name == "x")
        settings["xlabel"] = axis.title;
}

QJsonArray namesAlong(const Axis &axis, bool withNotes)
{
    QJsonArray names;
    for (const Category &category : axis.categories) {
        const QString note = withNotes && !category.note.isEmpty() ? '\n' + category.note : QString();
        names << category.label + (category.isHeading ? ":" : note);
    }
    return names;
}

bool namesAreCrowded(const Panel &panel, double panelPoints, double fontPoints)
{
    qsizetype longest = 0;
    for (const Category &category : panel.x.categories)
        longest = std::max(longest, category.label.size());
    return 0.6 * fontPoints * static_cast<double>(longest * panel.x.categories.size()) > panelPoints;
}

QJsonArray guidesOf(const Chart &chart, const Panel &panel)
{
    QJsonArray guides;
    for (const Line &line : panel.lines) {
        if (joinsMarks(chart, panel, line))
            continue;
        QJsonArray xs;
        QJsonArray ys;
        for (const QPointF &point : line.points) {
            xs << briefly(point.x() * unitOf(panel.x));
            ys << briefly(point.y() * unitOf(panel.y));
        }
        guides << QJsonArray{xs, ys};
    }
    if (panel.hasRows() && panel.x.low < 0)
        guides << QJsonArray{QJsonArray{0, 0}, QJsonArray{-1, panel.y.categories.size()}};
    else if (!panel.hasRows() && panel.y.low < 0)
        guides << QJsonArray{QJsonArray{-1, panel.x.categories.size()}, QJsonArray{0, 0}};
    return guides;
}

QJsonObject settingsOf(const Chart &chart, const Look &look, qsizetype columns)
{
    const Panel &first = chart.panels.first();
    const bool isSideways = first.hasRows() || first.isScatter();
    const double width = findPrintSize(look.size).value_or(PrintSize()).points / 72;
    const qsizetype rows = (chart.panels.size() + columns - 1) / columns;
    const auto lines =
        static_cast<double>(first.y.categories.size()) * std::max(1.0, 0.55 * chart.marksInRow);
    const double panelHeight = first.hasRows() ? 0.7 + 0.15 * lines : rows == 1 ? 2.1 : 1.4;
    const double height = look.heightCm > 0 ? look.heightCm / 2.54 : panelHeight * static_cast<double>(rows);
    QJsonObject settings{
        {"font", look.font == "sans" ? "sans-serif" : look.font},
        {"font_size", look.fontPoints},
        {"inches", QJsonArray{briefly(width), briefly(height)}},
        {"grid", QJsonArray{rows, columns}},
        {"slants_names",
         namesAreCrowded(first, 62 * width / static_cast<double>(columns), look.fontPoints) ? 1 : 0},
        {"key_columns", width > 4 ? 4 : 2},
        {"values_along_x", isSideways ? 1 : 0},
        {"unit_boxes", first.x.scale == Scale::Count ? 1 : 0},
        {"value_unit", unitOf(isSideways ? first.x : first.y)},
        {"place_unit", first.isScatter() ? unitOf(first.y) : 1}};
    if (first.right) {
        settings["right"] = QJsonArray{first.right->low, first.right->high};
        settings["right_title"] = first.right->title;
        settings["top"] = briefly(100 * first.y.high);
    }
    return settings;
}

// JSON without true, false and null is also Python.
QByteArray listed(const char *name, const QList<QJsonObject> &items)
{
    QByteArray text = "    \"" + QByteArray(name) + "\": [\n";
    for (const QJsonObject &item : items)
        text += "        " + compactJson(item) + ",\n";
    return text + "    ],\n";
}

} // namespace

QByteArray redrawScript(const Chart &chart, const Look &look)
{
    const bool isWide = findPrintSize(look.size).value_or(PrintSize()).points > 300;
    const qsizetype count = chart.panels.size();
    const qsizetype columns = std::min<qsizetype>(count, count % 3 == 0 && isWide ? 3 : isWide ? 4 : 2);
    QList<QJsonObject> panels;
    for (const Panel &panel : chart.panels) {
        QJsonObject axes{{"title", panel.heading.trimmed()}};
        addAxis(axes, "x", panel.x);
        addAxis(axes, "y", panel.y);
        if (panels.size() % columns != 0)
            axes.remove("ylabel");
        panels << QJsonObject{{"axes", axes},
                              {"guides", guidesOf(chart, panel)},
                              {"x_names", namesAlong(panel.x, true)},
                              {"y_names", namesAlong(panel.y, false)}};
    }
    QList<QJsonObject> looks;
    for (const Series &series : chart.series)
        looks << lookOf(series);

    const QByteArray figure = "{\n    **" + compactJson(settingsOf(chart, look, columns)) + ",\n"
                              + listed("series", looks) + listed("panels", panels) + '}';
    return resourceText("scripts/redraw.py").toUtf8().replace("Any] = {}", "Any] = " + figure);
}

} // namespace dwb
