#include "cli/command.h"

#include "base/json.h"
#include "cli/output.h"
#include "cli/selecting.h"
#include "reports/comparing/phrases.h"
#include "reports/realism.h"

namespace dwb::cli {
namespace {

QJsonArray featuresToJson(const Realism &realism)
{
    QJsonArray items;
    for (qsizetype index = 0; index < replyFeatures().size(); ++index) {
        const ReplyFeature &feature = replyFeatures()[index];
        items << QJsonObject{{"name", feature.key},
                             {"group", nameOf(feature.group)},
                             {"mean", realism.means[index]},
                             {"reference_mean", realism.referenceMeans[index]},
                             {"match", realism.matches[index]}};
    }
    return items;
}

Result<Exit> reportRealism(const Invocation &call)
{
    const FilterChoices choices = DWB_TRY(loadFilterChoices(call.database));
    const Selection selection = DWB_TRY(selectionOf(call, choices));
    const Study study =
        DWB_TRY(loadStudy(call.database, selection, choices, {.leastSystems = 1, .habits = true}));
    DWB_TRY(checkReference(study));

    QJsonArray items;
    QList<QStringList> rows{{Tr::tr("RUN"), Tr::tr("SCORE"), Tr::tr("STYLE"), Tr::tr("INFORMATION"),
                             Tr::tr("CLARIFICATION"), Tr::tr("REACTION"), Tr::tr("CEILING"), "N"}};
    for (const System &system : study.systems) {
        QJsonObject item{{"name", system.name},    {"score", QJsonValue()},    {"ceiling", QJsonValue()},
                         {"groups", QJsonValue()}, {"features", QJsonArray()}, {"conversations", 0}};
        const std::optional<SystemRealism> result = realismOf(study, system);
        if (!result) {
            printWarnings({Tr::tr("No reply of the user is on record: %1.").arg(system.name)});
            items << item;
            continue;
        }
        const auto points = [&](double share) { return numberText(study, 100 * share, 0); };
        QStringList row{system.name, points(result->realism.score)};
        QJsonObject groups;
        for (const FeatureGroup group : allOf<FeatureGroup>()) {
            groups[nameOf(group)] = result->realism.groups[group];
            row << points(result->realism.groups[group]);
        }
        rows << row + QStringList{points(result->ceiling), QString::number(result->episodes.size())};
        item["score"] = result->realism.score;
        item["ceiling"] = result->ceiling;
        item["groups"] = groups;
        item["features"] = featuresToJson(result->realism);
        item["conversations"] = result->episodes.size();
        items << item;
    }
    printJsonOrTable(call.json, items, rows);
    printNote(Tr::tr("The ceiling is what as many of the reference's own conversations, up to half, score "
                     "against its others. A larger run can pass it. "
                     "For each feature, use dwb table --kind realism."));
    return Exit::Done;
}

} // namespace

Subcommand realismCommand()
{
    return {"realism",
            Tr::tr("Say how much the runs' users write like real people"),
            {runsOption(Option::Kind::OneOrMore),
             {"--reference", Tr::tr("The real conversations that realism is measured against"),
              Option::Kind::OneOrMore}},
            reportRealism};
}

} // namespace dwb::cli
