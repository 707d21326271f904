#include "ui/episodes/episode_columns.h"

#include "analysis/asking.h"
#include "analysis/measures.h"
#include "reading/wording.h"
#include "ui/runs/run_tables.h"

#include <QLocale>

namespace dwb {
namespace {

Cell taskCell(const ListedEpisode &listed)
{
    const Episode &episode = listed.episode;
    const QString task =
        episode.repeat > 1 ? withArgs("%1 #%2", episode.taskId, episode.repeat) : episode.taskId;
    return {.text = task, .toolTip = task};
}

Cell runCell(const ListedEpisode &listed)
{
    return {.text = listed.runName, .toolTip = listed.runName};
}

Cell verdictCell(const ListedEpisode &listed)
{
    return {.text = describeState(listed.episode), .tone = toneOf(listed.episode)};
}

Cell endingCell(const ListedEpisode &listed)
{
    const Episode &episode = listed.episode;
    if (!episode.ending || episode.hasOpenAttempt())
        return {};
    return {.text = titleOf(*episode.ending), .toolTip = describe(*episode.ending)};
}

Cell difficultyCell(const ListedEpisode &listed)
{
    return {listed.episode.difficulty};
}

Cell tagsCell(const ListedEpisode &listed)
{
    return {.text = listed.tags.join(", "), .tone = Tone::Good};
}

Cell foundCell(const ListedEpisode &listed)
{
    return {.text = listed.excerpt, .toolTip = listed.excerpt};
}

Cell measureCell(const Measure &measure, const Episode &episode)
{
    // A cost that is partly unknown has no value, but its known part is a bound.
    if (measure.key == "cost_usd" && episode.agentSpend.knownUsd > 0)
        return {describe(episode.agentSpend)};
    const std::optional<double> value = measure.of(episode);
    if (!value)
        return {};
    Cell cell{measure.kind == Measure::Kind::Money ? describe(Spend{*value}) : QLocale().toString(*value)};
    if (measure.key == "questions")
        cell.toolTip = bestCounter({episode}) == Counter::Judge ? Tr::tr("Counted by the judge")
                                                                : Tr::tr("Counted by rule");
    return cell;
}

ListColumn measureColumn(const Measure &measure)
{
    const bool isMoney = measure.kind == Measure::Kind::Money;
    const int characters = std::max(static_cast<int>(measure.heading().size()) + 3, isMoney ? 9 : 7);
    return {measure.key,
            {measure.heading(), Qt::AlignRight},
            characters,
            [measure](const ListedEpisode &listed) { return measureCell(measure, listed.episode); },
            measure.kind != Measure::Kind::Scale && measure.key != "questions"};
}

} // namespace

QList<ListColumn> listColumns(const QStringList &scales)
{
    QList<ListColumn> columns{{"task", {Tr::tr("Task")}, 29, taskCell},
                              {"run", {Tr::tr("Run")}, 35, runCell},
                              {"resolved", {Tr::tr("Verdict")}, 12, verdictCell},
                              {"ending", {Tr::tr("Ending")}, 18, endingCell, true},
                              {"difficulty", {Tr::tr("Difficulty")}, 16, difficultyCell, true}};
    QList<ListColumn> costs;
    for (const Measure &measure : measuresFor(Measure::InList, scales)) {
        if (measure.kind == Measure::Kind::Money)
            costs << measureColumn(measure);
        else
            columns << measureColumn(measure);
    }
    columns << costs;
    columns.append({"tags", {Tr::tr("Tags"), Qt::AlignHCenter}, 13, tagsCell});
    columns.append({{}, {Tr::tr("Found")}, 13, foundCell});
    return columns;
}

} // namespace dwb
