#include "reports/parts.h"

namespace dwb {
namespace {

// A share of episodes, turns or questions.
struct Habit
{
    QString key;
    QString title;
    // The part and the whole in one dialogue. A system has no value if that is unknown for any of its own.
    std::function<std::optional<std::pair<int, int>>(const DialogueMeasures &, const Episode &)> count;
    std::optional<Interval> inRealUse;
};

int turnsIn(const DialogueMeasures &measures)
{
    return static_cast<int>(measures.questionsByTurn.size());
}

QList<Habit> allHabits(int dumpSize)
{
    using Counts = std::pair<int, int>;
    using Measures = const DialogueMeasures &;
    const auto judged = [](int Scores::*part, int Scores::*whole) {
        return [=](Measures, const Episode &episode) {
            const Scores scores = episode.scores.value_or(Scores());
            return Counts(scores.*part, scores.*whole);
        };
    };
    return {
        {"never_asked", Tr::tr("Episodes without a question"),
         [](Measures measures, const Episode &) { return Counts(measures.questions() == 0 ? 1 : 0, 1); }},
        {"clarification", Tr::tr("Turns that seek information"),
         [](Measures measures, const Episode &) { return Counts(measures.seekingTurns, turnsIn(measures)); }},
        {"dumped", Tr::tr("Turns that are dumps"),
         [dumpSize](Measures measures, const Episode &) {
             return Counts(measures.dumps(dumpSize), turnsIn(measures));
         }},
        {"dropped", Tr::tr("Questions that were dropped"),
         judged(&Scores::droppedQuestions, &Scores::repliedQuestions)},
        {"asking_share", Tr::tr("Asking share"),
         [](Measures measures, const Episode &episode) {
             const std::optional<int> handOvers = handOversIn(episode);
             return handOvers ? std::optional(Counts(measures.seekingTurns, *handOvers)) : std::nullopt;
         },
         realAskingShare},
        {"correction", Tr::tr("Replies that correct"), judged(&Scores::correctedTurns, &Scores::repliedTurns),
         Interval(realCorrectionRate, realCorrectionRate)}};
}

void addHabit(Report &report, Panel &panel, const Study &study, const Habit &habit, Counter counter,
              const QHash<qsizetype, qsizetype> &rows)
{
    for (qsizetype index = 0; index < study.systems.size(); ++index) {
        const System &system = study.systems[index];
        PartsByTask parts;
        QList<qint64> showing;
        QList<qint64> all;
        for (const Episode &episode : system.episodes) {
            const std::optional<DialogueMeasures> measures = measuresBy(counter, episode);
            if (!measures || !episode.hasWholeDialogue())
                continue;
            const std::optional<std::pair<int, int>> counts = habit.count(*measures, episode);
            if (!counts) {
                parts = {};
                break;
            }
            parts.add(episode, counts->first, counts->second);
            (counts->first > 0 ? showing : all) << episode.id;
        }
        const std::optional<Estimate> share = parts.share();
        report.data << datumOf(system.name, habit.key, share, parts.whole());
        const QString opened = showing.isEmpty() ? system.label : system.label + ", " + habit.title;
        if (share)
            panel.marks.append({index,
                                *share,
                                slotIn(rows[index], 0, 1),
                                {},
                                withArgs("%1\n%2: %3, n = %4", opened, habit.title,
                                         estimateText(study, *share), parts.whole()),
                                showing.isEmpty() ? all : showing});
    }
}

QStringList realUseSentences(const Study &study, const QList<Datum> &data)
{
    const auto isDrawn = [&](const char *key) {
        return std::ranges::any_of(data,
                                   [&](const Datum &datum) { return datum.group == key && datum.value; });
    };
    QStringList sentences;
    if (isDrawn("asking_share"))
        sentences << Tr::tr(
            "The asking share is that of information-seeking turns among all messages that hand control "
            "back, closings included. In real use it is 1–2% (SWE-chat; Baumann et al., 2026).");
    if (!isDrawn("correction"))
        return sentences;
    QList<int> read;
    for (const System &system : study.systems)
        read << valuesOf(system.episodes, measureNamed("corrections").compute).count();
    read.removeAll(0);
    return sentences << Tr::tr("Dropped questions and corrections are from the n = %1 dialogues per system "
                               "that a judge has read.")
                            .arg(rangeText(read))
                     << Tr::tr("Real users correct the agent in about 44% of replies (SWE-chat; Baumann et "
                               "al., 2026), but a simulator that holds the issue is not a real developer.");
}

// The heading gives it in words too, since a low line hides beside the axis.
void addRealUse(Report &report, Panel &panel, const QString &key, Interval rates)
{
    const auto [low, high] = rates;
    const double rate = (low + high) / 2;
    const auto lastRow = static_cast<double>(panel.y.categories.size() - 1);
    panel.lines.append({report.chart.series.size() - 1, {{rate, -0.49}, {rate, lastRow + 0.49}}});
    report.data.append({"published/SWE-chat", key, rate});
    panel.heading += '\n' + Tr::tr("real use: %1%").arg(rangeText({qRound(100 * low), qRound(100 * high)}));
}

} // namespace

Report askingChart(const Study &study)
{
    const Counter counter = bestCounter(study.episodes());
    Report report;
    for (const System &system : study.systems)
        report.chart.series.append({{}, system.style});
    report.chart.series.append({Tr::tr("Real use (Baumann et al., 2026)"), {.isHollow = true}, Form::Dashes});
    report.chart.narrowestPanel = 6.5;
    Panel blank{.x = {Tr::tr("Share (%)"), Scale::Share}, .y = rowAxis()};
    const QHash<qsizetype, qsizetype> rows = addSystemRows(blank, study, &System::hasDialogues);
    for (const Habit &habit : allHabits(study.selection.dumpSize)) {
        Panel &panel = report.chart.panels.emplaceBack(blank);
        panel.heading = habit.title;
        addHabit(report, panel, study, habit, counter, rows);
        if (habit.inRealUse && !panel.marks.isEmpty())
            addRealUse(report, panel, habit.key, *habit.inRealUse);
    }
    fitAxis(report.chart, &Panel::x);
    QList<int> dialogues;
    for (const System &system : study.systems)
        dialogues << static_cast<int>(std::ranges::count_if(system.episodes, &Episode::hasWholeDialogue));
    dialogues.removeAll(0);
    report.caption
        << Tr::tr("How the agents ask, in n = %1 recorded dialogues per system.").arg(rangeText(dialogues))
        << Tr::tr("A dump is a turn with %1 or more questions; a dropped question was neither answered nor "
                  "raised again.")
               .arg(study.selection.dumpSize)
        << counterSentence(study, counter)
        << Tr::tr("Intervals are 95%, from a bootstrap over tasks, widened to at least Wilson's.")
        << realUseSentences(study, report.data);
    noteLack(report, study.systems, &System::hasDialogues, Tr::tr("No recorded dialogues: %1."),
             Remedy::Import);
    noteLack(
        report, study.systems,
        [&](const System &system) { return !system.hasDialogues() || askingOf(system.episodes).askingShare; },
        Tr::tr("The asking share counts closing messages too, and is unknown where those were not recorded: "
               "%1."),
        Remedy::None);
    noteLack(
        report, study.systems,
        [&](const System &system) {
            return !system.hasDialogues() || std::ranges::any_of(system.episodes, [](const Episode &episode) {
                return episode.scores && episode.scores->has(turnsRubric);
            });
        },
        Tr::tr("Dropped questions and corrections are unknown until a judge reads the turns: %1."),
        Remedy::Score);
    return report;
}

} // namespace dwb
