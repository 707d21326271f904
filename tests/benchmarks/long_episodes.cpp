// Times the real window on a very long episode, patch and log, and on a long list.

#include "benchmarks/measuring.h"
#include "store/episodes.h"
#include "store/verdicts.h"
#include "support/bench.h"
#include "ui/code/code_view.h"
#include "ui/episode/dialogue_view.h"
#include "ui/episode/episode_view.h"
#include "ui/episodes/episodes_page.h"
#include "ui/robot.h"
#include "ui/shell/main_window.h"

#include <QScrollBar>
#include <QTabWidget>

namespace dwb::test {
namespace {

QString codeLine(int number)
{
    return withArgs("    result_%1 = compute(values[%1], scale=%2, name=\"item %1\")  # keep", number,
                    number % 97);
}

// Every fifth step is a turn.
QList<Event> longEpisode()
{
    constexpr qsizetype size = 10000;
    QString output;
    for (int line = 0; line < 28; ++line)
        output += codeLine(line) + '\n';
    QList<Event> events{event::UserMessage{"It is broken."}};
    for (int step = 0; events.size() < size; ++step) {
        const ToolCall call{QString::number(step), "bash",
                            withArgs(R"({"command": "sed -n %1p module.py"})", step)};
        events << event::Request()
               << event::Response{.message = {.text = "Next, this.", .toolCalls = {call}},
                                  .costUsd = 0.01,
                                  .milliseconds = 900};
        if (step % 5 != 4) {
            events << event::ToolStarted{call} << event::ToolFinished{call.id, output, false, 20};
            continue;
        }
        events << event::
                AgentMessage{"I have **two** questions:\n\n1. Is `scale` right?\n2. And this?\n\n```python\n"
                             + codeLine(step) + "\n```"}
               << event::UserMessage{"Yes, and no. The second should be rounded.", UserSource::Simulator};
    }
    return events;
}

QString longPatch()
{
    QString patch;
    for (int file = 0; file < 10; ++file) {
        patch += withArgs("diff --git a/m%1.py b/m%1.py\n--- a/m%1.py\n+++ b/m%1.py\n@@ -1,1500 +1,1500 @@\n",
                          file);
        for (int line = 0; line < 1500; ++line)
            patch += line % 3 != 0
                         ? ' ' + codeLine(line) + '\n'
                         : '-' + codeLine(line) + "\n+" + codeLine(line).replace("scale", "factor") + '\n';
    }
    return patch;
}

Verdict longLog()
{
    Verdict verdict{.outcome = Outcome::TestsFailed};
    while (verdict.log.size() < 3000000) {
        verdict.passToPass.success << withArgs("tests/test_m.py::test_%1", verdict.passToPass.success.size());
        verdict.log += "\x1b[32mPASSED\x1b[0m " + verdict.passToPass.success.last()
                       + ('\n' + codeLine(7)).repeated(20) + '\n';
    }
    return verdict;
}

// The first episode is empty, and the next three are the long ones.
void fill(Bench &bench)
{
    bench.import(copiesOf(bench.task(), 60));
    const ScriptedEndpoint unused({finishes()});
    Experiment experiment = Bench::experiment(unused, unused);
    experiment.repeats = 100;
    const Plan plan = must(planExperiment(*bench.workspace(), experiment));
    must(bench.workspace()->write([&](Database &database) -> Result<void> {
        DWB_TRY(storePlan(database, newKey(), plan));
        for (qint64 id = 2; const QList<Event> &events : {longEpisode(), {event::Patch{longPatch()}}, {}}) {
            const qint64 attempt = DWB_TRY(beginAttempt(database, id));
            for (const Event &event : events)
                DWB_TRY(insertEvent(database, attempt, event));
            DWB_TRY(appendEvent(database, attempt, event::Ended()));
            DWB_TRY(appendVerdict(database, attempt, id++ == 4 ? longLog() : Verdict()));
        }
        return {};
    }));
}

// Opening lasts until the view has been painted. Scrolling starts at once, while the rest may still be
// coming.
QJsonObject measureView(QAbstractScrollArea *view, const std::function<void()> &open,
                        const std::function<bool()> &isOpen)
{
    QElapsedTimer opening;
    opening.start();
    const StallMeter whileOpening;
    open();
    waitFor(isOpen);
    view->viewport()->repaint();
    const qint64 opened = opening.elapsed();
    const qint64 openingStall = whileOpening.longest();
    const StallMeter whileScrolling;
    QScrollBar *bar = view->verticalScrollBar();
    for (int move = 0; move < 400; ++move) {
        bar->setValue(move < 200 ? bar->value() + bar->pageStep()
                                 : static_cast<int>(qint64(bar->maximum()) * (move * 37 % 101) / 100));
        view->viewport()->repaint();
        waitFor([frame = QDeadlineTimer(5)] { return frame.hasExpired(); });
    }
    return {{"open", opened}, {"stall", std::max(openingStall, whileScrolling.longest())}};
}

} // namespace

QJsonObject measureLongEpisodes(const QStringList & /*arguments*/)
{
    Bench bench;
    fill(bench);
    MainWindow window(bench.workspace());
    window.resize(1280, 800);
    window.show();
    QTest::qWait(1000);
    auto *page = find<EpisodesPage>(&window, "episodesPage");
    const auto *episode = find<EpisodeView>(page, "episode");
    const auto show = [&](qint64 id) {
        return [page, id] {
            find<QTreeView>(page, "list")
                ->setCurrentIndex(find<QTreeView>(page, "list")->model()->index(static_cast<int>(id) - 1, 0));
        };
    };
    const auto shows = [&](qint64 id) {
        return [episode, id] { return episode->detail().episode.id == id; };
    };
    auto *lines = find<CodeView>(find<QWidget>(episode, "patch"), "lines");

    QJsonObject figures;
    figures["List of 6,100 episodes"] = measureView(
        find<QTreeView>(page, "list"), [&] { find<QAction>(&window, "showEpisodes")->trigger(); },
        [&] { return !cell(page, "list", 0, 0).isEmpty(); });
    figures["Episode of 10,000 events"] =
        measureView(find<DialogueView>(episode, "dialogue"), show(2), shows(2));
    figures["Diff of 20,000 lines"] = measureView(lines, show(3), shows(3));
    figures["Diff of 20,000 lines, side by side"] = measureView(
        lines, [&] { find<QAction>(find<QWidget>(episode, "patch"), "sideBySide")->trigger(); }, shows(3));
    find<QTabWidget>(episode, "tabs")->setCurrentIndex(1);
    figures["Log of 3 MB"] = measureView(find<CodeView>(episode, "log"), show(4), shows(4));
    return figures;
}

} // namespace dwb::test
