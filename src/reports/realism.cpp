#include "reports/realism.h"

#include "base/json.h"
#include "core/user_axes.h"
#include "reports/charting/parts.h"
#include "reports/comparing/measures.h"
#include "reports/comparing/phrases.h"
#include "reports/kinds.h"

namespace dwb {
namespace {

QString titleOfGroup(FeatureGroup group)
{
    const EnumArray<FeatureGroup, QString> titles{
        {Tr::tr("Style"), Tr::tr("Information"), Tr::tr("Clarification"), Tr::tr("Reaction")}};
    return titles[group];
}

Realism halvesOf(const Study &study)
{
    return realismCeilingOf(study.referenceHabits, study.referenceHabits.size());
}

struct MeasuredUsers
{
    Report report;
    QList<System> systems;
    QList<SystemRealism> results;
};

MeasuredUsers measureUsers(const Study &study)
{
    MeasuredUsers measured;
    Report &report = measured.report;
    if (const Result<void> usable = checkReference(study); !usable) {
        report.missing.append({usable.error().message, Remedy::Import});
        return measured;
    }
    QList<int> sizes;
    for (const System &system : study.systems) {
        if (const std::optional<SystemRealism> result = realismOf(study, system)) {
            measured.systems << system;
            measured.results << *result;
            sizes << static_cast<int>(result->episodes.size());
        }
    }
    noteLack(
        report, study.systems,
        [&](const System &system) {
            return std::ranges::count(measured.systems, system.name, &System::name) > 0;
        },
        Tr::tr("No reply of the user is on record: %1."), Remedy::None);
    report.caption << withArgs(Tr::tr("How much each user's replies, in n = %1 conversations, are like those "
                                      "in the %2 conversations of %3."),
                               rangeText(sizes), study.referenceHabits.size(),
                               listOf(study.selection.referenceRuns))
                   << Tr::tr("A feature matches by twice the smaller mean over the sum of both, and the "
                             "score averages the four groups of features.")
                   << Tr::tr("Counts are averaged on a logarithmic scale.");
    report.caveats << Tr::tr(
        "The features are counted by rule, for English, and the work differs as well as the users.");
    const auto isSteered = [](const StudiedRun &studied) {
        return userSetupOf(studied.run).writesLikePeople;
    };
    if (std::ranges::any_of(study.studiedRuns, isSteered))
        report.caveats << Tr::tr(
            "A user who writes like people is told its length and habits, which are among the features.");
    return measured;
}

} // namespace

Result<void> checkReference(const Study &study)
{
    if (study.selection.referenceRuns.isEmpty())
        return badInput(Tr::tr("Realism needs real conversations as its reference. Import some, such as your "
                               "own agent's logs."));
    if (study.referenceHabits.size() < 2)
        return badInput(Tr::tr("The reference needs at least two conversations in which the user replies."));
    return {};
}

std::optional<SystemRealism> realismOf(const Study &study, const System &system)
{
    const QList<Episode> episodes = episodesWhere(
        system.episodes, [&](const Episode &episode) { return study.habits.contains(episode.id); });
    if (episodes.isEmpty() || !checkReference(study))
        return std::nullopt;
    QList<Habits> habits;
    for (const Episode &episode : episodes)
        habits << study.habits[episode.id];
    const Realism ceiling = realismCeilingOf(study.referenceHabits, habits.size());
    const bool isReference = system.runNames() == study.selection.referenceRuns;
    return SystemRealism{episodes, isReference ? ceiling : realismOf(habits, study.referenceHabits),
                         ceiling.score};
}

Report realismChart(const Study &study)
{
    auto [report, systems, results] = measureUsers(study);
    if (systems.isEmpty())
        return report;
    report.chart.series = {{Tr::tr("The user"), firstStyles(1).first(), Form::Bar},
                           {Tr::tr("As many real conversations"), {colours::darkGrey}, Form::Point},
                           {{}, {colours::grey}, Form::Bar}};
    Panel panel{.x = {Tr::tr("Realism (0–100)"), Scale::Share}, .y = rowAxis("n")};
    const auto addBar = [&](const Category &row, double score, Mark mark) {
        mark.x = exactly(score);
        mark.y = slotIn(addRow(panel, row), 0, 1, Form::Bar);
        mark.description = withArgs("%1\n%2", row.label, numberText(study, 100 * score, 0));
        panel.marks << mark;
    };
    for (qsizetype index = 0; index < systems.size(); ++index) {
        const SystemRealism &result = results[index];
        const auto count = static_cast<int>(result.episodes.size());
        addBar({systems[index].label, QString::number(count)}, result.realism.score,
               {.episodeIds = idsWhere(result.episodes, &Episode::id), .datum = report.data.size()});
        panel.marks.append({.series = 1,
                            .x = exactly(result.ceiling),
                            .y = exactly(static_cast<double>(index)),
                            .description = withArgs("%1\n%2", report.chart.series[1].label,
                                                    numberText(study, 100 * result.ceiling, 0)),
                            .datum = report.data.size() + 1});
        report.data << datumOf(systems[index], "score", exactly(result.realism.score), count)
                    << datumOf(systems[index], "ceiling", exactly(result.ceiling), count);
    }
    const auto people = static_cast<int>(study.referenceHabits.size());
    const double halves = halvesOf(study).score;
    addBar({Tr::tr("Reference, half against half"), QString::number(people)}, halves,
           {.series = 2, .datum = report.data.size()});
    report.data << datumOf({.name = "reference"}, "score", exactly(halves), people);
    report.chart.panels << panel;
    report.caption << Tr::tr("Few conversations score lower by chance, so a dot gives what as many of the "
                             "reference's own, up to half, score against its others.");
    return report;
}

Report realismTable(const Study &study)
{
    auto [report, systems, results] = measureUsers(study);
    if (systems.isEmpty())
        return report;
    report.caption << Tr::tr("Each cell has the mean, and in brackets the match from 0 to 100. The reference "
                             "is matched half against half.");
    QStringList names{"reference"};
    QStringList titles{Tr::tr("Reference")};
    QList<Realism> columns{halvesOf(study)};
    for (qsizetype index = 0; index < systems.size(); ++index) {
        names << systems[index].name;
        titles << systems[index].label;
        columns << results[index].realism;
    }
    Table &table = report.table;
    table.columns = {{"feature", Tr::tr("Mean (match)"), true}};
    table.valueKeys = {"run", "feature", "mean", "match"};
    for (qsizetype index = 0; index < names.size(); ++index)
        table.columns.append({names[index], titles[index]});

    // A row for the score, or else for the feature at this place.
    const auto addRowOf = [&](std::optional<qsizetype> place) {
        const ReplyFeature feature = place ? replyFeatures()[*place] : ReplyFeature{.key = "score"};
        Table::Row row{.name = feature.key,
                       .cells = {place ? Tr::tr(feature.title) : Tr::tr("Overall match")}};
        for (qsizetype index = 0; index < columns.size(); ++index) {
            const std::optional<double> mean =
                place ? std::optional(columns[index].means[*place]) : std::nullopt;
            const double match = place ? columns[index].matches[*place] : columns[index].score;
            const QString meanText =
                feature.isShare ? percentText(study, mean) + '%' : numberText(study, mean, 1);
            const QString matchText = numberText(study, 100 * match, 0);
            row.cells << (place ? withArgs("%1 (%2)", meanText, matchText) : matchText);
            table.records.append(
                {{"run", names[index]}, {"feature", feature.key}, {"mean", orNull(mean)}, {"match", match}});
            table.numbers.append({{names[index], feature.key}, matchText});
        }
        if (place && (*place == 0 || replyFeatures()[*place - 1].group != feature.group))
            row.heading = titleOfGroup(feature.group);
        table.rows << row;
    };
    addRowOf(std::nullopt);
    for (qsizetype place = 0; place < replyFeatures().size(); ++place)
        addRowOf(place);
    return report;
}

} // namespace dwb
