#include "base/text.h"
#include "cli/output.h"
#include "cli/selecting.h"
#include "formats/stored/exhibit_json.h"
#include "reports/display_names.h"

namespace dwb::cli {
namespace {

Result<DisplayNames> changedNames(const Invocation &call, const FilterChoices &choices)
{
    const QStringList known = displayKeysOf(choices);
    const DisplayNames given = DWB_TRY(displayNamesOf(call, known));
    const QStringList reset = call.given.value("--reset");
    for (const QString &name : given.labels.keys() + given.colours.keys() + given.order + reset) {
        const DisplayNames &stored = choices.displayNames;
        const bool wasSet =
            stored.labels.contains(name) || stored.colours.contains(name) || stored.order.contains(name);
        if (!known.contains(name) && !wasSet)
            return badInput(Tr::tr("No level or imported run is called \"%1\". Did you mean \"%2\"?"), name,
                            nearest(name, known));
    }

    DisplayNames names = choices.displayNames;
    for (const QString &name : reset) {
        names.labels.remove(name);
        names.colours.remove(name);
        names.order.removeAll(name);
    }
    names.labels.insert(given.labels);
    names.colours.insert(given.colours);
    names.order = given.order + names.order;
    names.order.removeDuplicates();
    return names;
}

Result<Exit> nameLevels(const Invocation &call)
{
    FilterChoices choices = DWB_TRY(loadFilterChoices(call.database));
    const DisplayNames names = DWB_TRY(changedNames(call, choices));
    if (names != choices.displayNames)
        DWB_TRY(saveDisplayNames(*call.workspace, names));
    choices.displayNames = names;

    QJsonArray items;
    QList<QStringList> rows{{Tr::tr("FACTOR"), Tr::tr("NAME"), Tr::tr("SHOWN AS"), Tr::tr("COLOUR")}};
    for (const NameGroup &group : nameGroupsOf(choices)) {
        for (const Part &part : group.parts) {
            const QString colour = colourName(part.style.value_or(Style()).colour);
            items << QJsonObject{
                {"factor", group.factor}, {"name", part.name}, {"label", part.label}, {"colour", colour}};
            rows.append({group.factor, part.name, part.label, colour});
        }
    }
    if (call.json)
        printJson(items);
    else
        printTable(rows);
    return Exit::Done;
}

} // namespace

Subcommand namesCommand()
{
    using enum Option::Kind;
    return {
        "names",
        Tr::tr("List or set the labels, colours and order that levels have in all figures and tables"),
        {{"--label", Tr::tr("NAME=TEXT: how a model, another level or an imported run is shown"), Repeated},
         {"--colour", Tr::tr("NAME=#RRGGBB: its colour"), Repeated},
         {"--order", Tr::tr("NAME,NAME,…: these come first"), Repeated},
         {"--reset", Tr::tr("Give this name its usual label, colour and place"), Repeated}},
        nameLevels};
}

} // namespace dwb::cli
