#include "ui/episodes/episode_columns.h"

#include "analysis/asking.h"
#include "analysis/measures.h"
#include "base/text.h"
#include "reading/factor_names.h"
#include "reading/query_fields.h"
#include "reading/scan_wording.h"
#include "reading/wording.h"
#include "ui/kit/chip.h"

#include <QFontMetrics>
#include <QLocale>

#include <QRegularExpression>
#include <cmath>

namespace dwb {
namespace {

// The icon says the same as the colour, for those who cannot tell the colours apart.
std::pair<QString, Tone> signOfState(const Episode &episode)
{
    if (episode.resolved)
        return *episode.resolved ? std::pair("check-circle-fill", Tone::Good)
                                 : std::pair("x-circle", Tone::Bad);
    if (episode.isActive())
        return {"play-circle", Tone::Active};
    if (episode.state == EpisodeState::Error)
        return {"exclamation-triangle", Tone::Warning};
    return {episode.isPersonal ? "chat-left-text" : "dash-circle", Tone::Quiet};
}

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
    const auto [iconName, tone] = signOfState(listed.episode);
    return {.text = describeState(listed.episode), .tone = tone, .iconName = iconName};
}

Cell endingCell(const ListedEpisode &listed)
{
    const Episode &episode = listed.episode;
    if (!episode.ending || episode.hasOpenAttempt())
        return {};
    return {.text = titleOfEndingOf(episode), .toolTip = describeEndingOf(episode)};
}

Cell difficultyCell(const ListedEpisode &listed)
{
    return {levelTitle(difficultyFactor, listed.episode.difficulty)};
}

Cell tagsCell(const ListedEpisode &listed)
{
    return {.text = listed.tags.join(", "), .tone = Tone::Active};
}

// An excerpt starts at a fixed distance before what was found, which may be within a word.
QString fromWholeWord(const ListedEpisode &listed)
{
    const qsizetype space = listed.excerpt.indexOf(' ');
    const bool isCut =
        listed.excerpt.startsWith(u'…') && space > 0 && space < listed.excerpt.indexOf(listed.found);
    return isCut ? u'…' + listed.excerpt.sliced(space + 1) : listed.excerpt;
}

Cell foundCell(const ListedEpisode &listed)
{
    return {.text = fromWholeWord(listed), .toolTip = listed.excerpt};
}

Cell measureCell(const Measure &measure, const Episode &episode)
{
    // A cost that is partly unknown has no value, but its known part is a bound.
    if (measure.key == "cost_usd" && episode.agentSpend.knownUsd > 0)
        return {describe(episode.agentSpend)};
    const std::optional<double> value = measure.of(episode);
    if (!value)
        return {};
    Cell cell{measure.kind == Measure::Kind::Money
                  ? describe(Spend{*value})
                  : QLocale().toString(std::round(*value * 100) / 100, 'f', QLocale::FloatingPointShortest)};
    if (measure.key == "questions")
        cell.toolTip = bestCounter({episode}) == Counter::Judge ? Tr::tr("Counted by the judge")
                                                                : Tr::tr("Counted by rule");
    return cell;
}

Cell scanCell(const QString &name, const Episode &episode)
{
    const ScanValue value = episode.scans.value(name);
    if (value.level.isEmpty())
        return value.missing && value.items > 0
                   ? Cell{.text = describe(*value.missing), .tone = Tone::Warning}
                   : Cell();
    return {.text = titleOfAnswer(value.level), .tone = value.level == noAnswer ? Tone::Quiet : Tone::Active};
}

ListColumn scanColumn(const Scan &scan)
{
    const int characters =
        std::max(static_cast<int>(scan.name.size()) + 5, scan.categories.isEmpty() ? 9 : 20);
    return {scan.name, {titleOfScan(scan.name)}, characters, [name = scan.name](const ListedEpisode &listed) {
                return scanCell(name, listed.episode);
            }};
}

ListColumn measureColumn(const Measure &measure)
{
    const bool isMoney = measure.kind == Measure::Kind::Money;
    const int characters = std::max(static_cast<int>(measure.heading().size()) + 5, isMoney ? 11 : 9);
    return {measure.key,
            {measure.heading(), Qt::AlignRight},
            characters,
            [measure](const ListedEpisode &listed) { return measureCell(measure, listed.episode); }};
}

} // namespace

QList<ListColumn> listColumns(const QStringList &scales, const QString &sortKey, const QList<Scan> &scans)
{
    QList<ListColumn> columns{{"task", {Tr::tr("Task")}, 33, taskCell},
                              {"run", {Tr::tr("Run")}, 16, runCell},
                              {"resolved", {Tr::tr("Verdict")}, 17, verdictCell},
                              {"ending", {Tr::tr("Ending")}, 16, endingCell},
                              {"difficulty", {Tr::tr("Difficulty")}, 17, difficultyCell}};
    QList<ListColumn> costs;
    for (const Measure &measure : measuresWith(scales)) {
        const bool isSortedBy = measure.key == sortKey && measure.key != "resolved";
        if (!measure.uses.testFlag(Measure::InList) && !isSortedBy)
            continue;
        if (measure.kind == Measure::Kind::Money)
            costs << measureColumn(measure);
        else
            columns << measureColumn(measure);
    }
    columns << costs;
    for (const Scan &scan : scans)
        columns << scanColumn(scan);
    columns.append({"tags", {Tr::tr("Tags")}, 13, tagsCell});
    columns.append({{}, {Tr::tr("Found")}, 30, foundCell});
    return columns;
}

ListRow listRowOf(const ListedEpisode &listed, const QString &sortKey, int subtitleWidth, bool namesRun)
{
    const Episode &episode = listed.episode;
    QStringList parts;
    if (namesRun)
        parts << listed.runName;
    // The random end of a conversation's name would crowd out its project.
    const auto [project, day] = projectAndDayOf(episode);
    if (episode.isPersonal && !day.isEmpty())
        parts << day;
    if (!episode.resolved)
        parts << describeState(episode);
    else if (const std::optional<double> questions = measureNamed("questions").of(episode);
             questions > 0 || (questions && episode.turns > 0))
        parts << Tr::tr("%n question(s)", nullptr, qRound(questions.value_or(0)));
    else if (episode.turns == 0)
        parts << Tr::tr("never asked");
    if (parts.isEmpty())
        parts << describeState(episode);
    const QString subtitle = parts.join(QStringLiteral(" · "));
    const QFontMetrics metrics(fontOf(TextStyle::Small));
    const bool fits = metrics.horizontalAdvance(subtitle) <= subtitleWidth;
    const auto [iconName, tone] = signOfState(episode);
    // The owner of the repository, as in "django__django-11790", tells no two tasks apart.
    static const QRegularExpression owner(R"(\A[\w.-]+?__(?=[\w.-]+-\d+( #\d+)?\z))");
    ListRow row{.title = episode.isPersonal ? project : taskCell(listed).text.remove(owner),
                .subtitle = fits || !namesRun
                                ? subtitle
                                : metrics.elidedText(listed.runName, Qt::ElideMiddle, subtitleWidth),
                .detail = fromWholeWord(listed),
                .iconName = iconName,
                .iconTone = tone,
                .chip = excerpt(listed.tags.join(", "), 14),
                .chipTone = Tone::Active};
    // The end of a task's name tells it from its neighbours, so a tag gives way to it.
    const int ofTitle = QFontMetrics(fontOf(TextStyle::Strong)).horizontalAdvance(row.title);
    if (!row.chip.isEmpty() && ofTitle + space::small + chipSize(row.chip).width() > subtitleWidth)
        row.chip = "#";
    const std::optional<Measure> measure = findMeasure(sortKey);
    if (episode.scans.contains(sortKey)) {
        row.chip = scanCell(sortKey, episode).text;
        row.chipTone = Tone::Quiet;
    } else if (measure && !measure->isShare()) {
        row.chip = measureCell(*measure, episode).text;
        row.chipTone = Tone::Quiet;
    }
    return row;
}

} // namespace dwb
