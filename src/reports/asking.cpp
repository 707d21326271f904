#include "reports/parts.h"

namespace dwb {
namespace {

// A share of episodes, turns or questions.
struct Habit
{
    QString key;
    QString title;
    QString unit;
    // The part and the whole in one dialogue.
    std::function<std::pair<int, int>(const DialogueMeasures &, const Scores &)> count;
};

int turnsIn(const DialogueMeasures &measures)
{
    return static_cast<int>(measures.questionsByTurn.size());
}

QList<QList<Habit>> habitsByPanel(int dumpSize)
{
    using Counts = std::pair<int, int>;
    using Measures = const DialogueMeasures &;
    return {
        {{"never_asked", Tr::tr("Never asked"), Tr::tr("of episodes"),
          [](Measures measures, const Scores &) { return Counts(measures.questions() == 0 ? 1 : 0, 1); }},
         {"dumped", Tr::tr("Dumped"), Tr::tr("of turns"),
          [dumpSize](Measures measures, const Scores &) {
              return Counts(std::ranges::count_if(measures.questionsByTurn,
                                                  [dumpSize](int count) { return count >= dumpSize; }),
                            turnsIn(measures));
          }},
         {"dropped", Tr::tr("Dropped"), Tr::tr("of questions"),
          [](Measures, const Scores &scores) {
              return Counts(scores.droppedQuestions, scores.repliedQuestions);
          }}},
        {{"clarification", Tr::tr("Clarification"), Tr::tr("of turns"),
          [](Measures measures, const Scores &) { return Counts(measures.seekingTurns, turnsIn(measures)); }},
         {"correction", Tr::tr("Correction"), Tr::tr("of replies"), [](Measures, const Scores &scores) {
              return Counts(scores.correctedTurns, scores.repliedTurns);
          }}}};
}

// Whether any system has it.
bool addHabit(Report &report, Panel &panel, const Study &study, const Habit &habit, Counter counter)
{
    const qsizetype marksBefore = panel.marks.size();
    for (qsizetype index = 0; index < study.systems.size(); ++index) {
        const System &system = study.systems[index];
        PartsByTask parts;
        QList<qint64> showing;
        QList<qint64> all;
        for (const Episode &episode : system.episodes) {
            const std::optional<DialogueMeasures> measures = measuresBy(counter, episode);
            if (!measures || !episode.hasWholeDialogue())
                continue;
            const auto [part, whole] = habit.count(*measures, episode.scores.value_or(Scores()));
            parts.add(episode.taskId, part, whole);
            (part > 0 ? showing : all) << episode.id;
        }
        const std::optional<Estimate> share = parts.share();
        report.data << datumOf(system.name, habit.key, share, parts.whole());
        if (share)
            panel.marks.append({index,
                                slotIn(panel.x.categories.size(), index, study.systems.size(),
                                       report.chart.series[index].form),
                                *share, percentText(study, share->value, 0),
                                withArgs("%1\n%2: %3 %4, n = %5", system.label, habit.title,
                                         estimateText(study, *share), habit.unit, parts.whole()),
                                showing.isEmpty() ? all : showing});
    }
    return panel.marks.size() > marksBefore;
}

// Gives it in words too, since a low line hides beside the axis.
QString addRealUse(Report &report, Panel &panel, const QString &key)
{
    const auto [low, high] =
        key == "correction" ? std::pair(realCorrectionRate, realCorrectionRate) : realClarificationRate;
    const auto place = static_cast<double>(panel.x.categories.size());
    const double rate = (low + high) / 2;
    panel.lines.append({report.chart.series.size() - 1, {{place - 0.47, rate}, {place + 0.47, rate}}});
    report.data.append({"published/SWE-chat", key, rate});
    return Tr::tr("real use: %1%").arg(rangeText({qRound(100 * low), qRound(100 * high)}));
}

} // namespace

Report askingChart(const Study &study)
{
    const Counter counter = bestCounter(study.episodes());
    Report report{.chart = {seriesOf(study, columnForm(study.systems.size()))}};
    report.chart.series.append({Tr::tr("Real use (Baumann et al., 2026)"), {.isHollow = true}, Form::Dashes});
    report.chart.narrowestPanel = 20;
    for (const QList<Habit> &habits : habitsByPanel(study.selection.dumpSize)) {
        Panel panel{.x = {.scale = Scale::Categories}, .y = {Tr::tr("Share (%)"), Scale::Share}};
        for (const Habit &habit : habits) {
            if (!addHabit(report, panel, study, habit, counter))
                continue;
            const QString realUse =
                report.chart.panels.isEmpty() ? QString() : addRealUse(report, panel, habit.key);
            panel.x.categories.append({habit.title, habit.unit + '\n' + realUse});
        }
        report.chart.panels << panel;
    }
    fitAxis(report.chart, &Panel::y);
    QList<int> dialogues;
    for (const System &system : study.systems)
        dialogues << static_cast<int>(std::ranges::count_if(system.episodes, &Episode::hasWholeDialogue));
    dialogues.removeAll(0);
    report.caption
        << Tr::tr("How the agents ask, in n = %1 recorded dialogues per system.").arg(rangeText(dialogues))
        << Tr::tr("A dump is a turn with %1 or more questions; a dropped question was neither answered nor "
                  "raised again.")
               .arg(study.selection.dumpSize)
        << counterSentence(counter)
        << Tr::tr("Intervals are 95%, from a bootstrap over tasks, widened to at least Wilson's.")
        << Tr::tr("In real use (SWE-chat; Baumann et al., 2026) agents seek clarification in 1–2% of turns, "
                  "and users "
                  "correct them in about 44%; a simulator that holds the issue is not a real developer.");
    const auto talks = [](const System &system) {
        return std::ranges::any_of(system.episodes, &Episode::hasWholeDialogue);
    };
    noteLack(report, study.systems, talks, Tr::tr("No recorded dialogues: %1."), Remedy::Import);
    noteLack(
        report, study.systems,
        [&](const System &system) {
            return !talks(system) || std::ranges::any_of(system.episodes, [](const Episode &episode) {
                return episode.scores && episode.scores->has(turnsRubric);
            });
        },
        Tr::tr("Dropped questions and corrections are unknown until a judge reads the turns: %1."),
        Remedy::Score);
    return report;
}

} // namespace dwb
