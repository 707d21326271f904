// Makes a workspace of many experiments of the paper's size, and times the window on it.

#include "base/files.h"
#include "base/json.h"
#include "benchmarks/measuring.h"
#include "figures/chart_view.h"
#include "formats/experiment/experiment_file.h"
#include "formats/experiment/prompt_folder.h"
#include "runner/planner.h"
#include "store/episodes.h"
#include "store/search.h"
#include "store/suites.h"
#include "store/verdicts.h"
#include "support/bench.h"
#include "ui/episode/episode_view.h"
#include "ui/episodes/episodes_model.h"
#include "ui/episodes/episodes_page.h"
#include "ui/robot.h"
#include "ui/shell/main_window.h"
#include "upkeep/workspaces.h"

#include <QAction>
#include <QComboBox>

namespace dwb::test {
namespace {

constexpr int tasksOfPaper = 500;

QList<EventRow> episodeOn(int task, const QString &text)
{
    constexpr int steps = 50;
    constexpr qsizetype outputSize = 2000;
    const auto passage = [&](int step, qsizetype size) {
        return text.mid(qsizetype(task * steps + step) * 1009 % (text.size() - size), size);
    };
    QList<Event> events{
        event::UserMessage{withArgs("Ticket %1 is about this: %2", task, passage(0, 80)), UserSource::Task}};
    for (int step = 0; step < steps; ++step) {
        const ToolCall call{QString::number(step), "bash",
                            jsonText({{"command", "grep -rn '" + passage(step, 40) + "' ."}})};
        events << event::Request()
               << event::Response{.message = {.text = passage(step, 150), .toolCalls = {call}},
                                  .costUsd = 0.01}
               << event::ToolStarted{call} << event::ToolFinished{call.id, passage(step, outputSize)};
        if (step % 20 == 5)
            events << event::AgentMessage{"Is this right? " + passage(step, 300)}
                   << event::UserMessage{passage(step + 1, 150), UserSource::Simulator};
    }
    events << event::Patch{"--- a/m.py\n+++ b/m.py\n@@ -1 +1 @@\n-" + passage(1, 400).remove('\n') + "\n+"
                           + passage(2, 400).remove('\n') + '\n'}
           << event::Ended();
    QList<EventRow> rows;
    for (const Event &event : std::as_const(events))
        rows << eventRowOf(event);
    return rows;
}

// Four models and three scaffolds. A task's transcript is the same in each, which packs cannot profit from.
Result<void> addExperiment(Database &database, int number, const QList<EventPack> &packs)
{
    Experiment experiment{.name = withArgs("study-%1", number),
                          .suite = "large",
                          .models = {"a", "b", "c", "d"},
                          .agents = {"stock", "interactive", "schema"}};
    for (const QString &name : std::as_const(experiment.models))
        experiment.endpoints[name] = {.name = name, .baseUrl = QUrl("http://127.0.0.1:1/v1"), .model = name};
    const Suite suite = DWB_TRY(findSuite(database, "large"));
    const Prompts prompts = DWB_TRY(readPrompts("/nonexistent"));
    const Plan plan = DWB_TRY(makePlan(experiment, suite, DWB_TRY(loadTasks(database, suite.id)), prompts));
    const qint64 id = DWB_TRY(storePlan(database, newKey(), plan)).id;
    for (const Episode &episode : DWB_TRY(listEpisodes(database, id))) {
        const qint64 attempt = DWB_TRY(beginAttempt(database, episode.id));
        DWB_TRY(insertPack(database, attempt, packs[episode.taskId.section('-', -1).toInt()]));
        DWB_TRY(database.execute("UPDATE episodes SET ending = 'finished', steps = 50, turns = 3, "
                                 "user_replies = 3, agent_usd = 0.5, measured_by = 0 WHERE id = ?",
                                 {episode.id}));
        const bool isResolved = qHash(episode.id) % 10 < size_t(3 + episode.runId % 3);
        DWB_TRY(appendVerdict(database, attempt,
                              {.outcome = isResolved ? Outcome::Resolved : Outcome::TestsFailed}));
    }
    return {};
}

// One opening is too brief to time alone, so this is the median of rows from all over the list.
double millisecondsToOpenEpisode(MainWindow &window, const EpisodesPage &page)
{
    constexpr int openings = 15;
    auto *list = find<QTreeView>(&page, "list");
    const auto *episode = find<EpisodeView>(&page, "episode");
    QList<double> times;
    for (int opening = 1; opening <= openings; ++opening) {
        const int row = list->model()->rowCount() * opening / (openings + 1);
        times << millisecondsOf([&, before = episode->detail().episode.id] {
            list->setCurrentIndex(list->model()->index(row, 0));
            waitFor([&] {
                return episode->detail().episode.id != before && !episode->detail().events.isEmpty();
            });
            window.repaint();
        });
        QTest::qWait(100);
    }
    std::ranges::sort(times);
    return times[openings / 2];
}

QJsonObject browseEpisodes(MainWindow &window)
{
    auto *page = find<EpisodesPage>(&window, "episodesPage");
    const auto *list = find<QTreeView>(page, "list");
    const auto *finder = page->findChild<EpisodeFinder *>();
    bool isNew = false;
    const QObject listener;
    QObject::connect(list->model(), &QAbstractItemModel::modelReset, &listener, [&] { isNew = true; });
    bool isSummarized = false;
    QObject::connect(finder, &EpisodeFinder::summarized, &listener, [&] { isSummarized = true; });
    QJsonObject figures;
    const auto time = [&](const QString &name, int column, const std::function<void()> &act) {
        QTest::qWait(1000);
        isNew = false;
        isSummarized = false;
        figures[name] = millisecondsOf([&] {
            act();
            waitFor([&] { return isNew && !cell(page, "list", 0, column).isEmpty(); });
            window.repaint();
        });
        figures[name + "_whole"] = figures[name].toDouble() + millisecondsOf([&] {
                                       waitFor([&] { return !finder->found().listing.hasMoreParts(); });
                                   });
        figures[name + "_summary"] = figures[name + "_whole"].toDouble() + millisecondsOf([&] {
                                         waitFor([&] { return isSummarized; });
                                         window.repaint();
                                     });
    };
    time("list", 0, [&] {
        page->showQuery("in:workspace");
        find<QAction>(&window, "showEpisodes")->trigger();
    });
    time("list_filter", 0, [&] { page->showQuery("in:workspace verdict:resolved"); });
    QTest::qWait(1000);
    figures["episode"] = millisecondsToOpenEpisode(window, *page);
    time("list", 0, [&] { page->showQuery("in:workspace"); });
    for (const auto &[name, terms] : {std::pair("rare_search", R"("ticket 123 is")"),
                                      std::pair("common_search", R"("is this right?")")}) {
        time(name, static_cast<int>(listColumns(builtInScales()).size()) - 1,
             [page, query = QString("in:workspace ") + terms] { page->showQuery(query); });
    }
    return figures;
}

} // namespace

// Given the workspace, the number of experiments, and a file of text.
QJsonObject fillWorkspace(const QStringList &arguments)
{
    const QString text = QString::fromUtf8(must(readFile(arguments[2])));
    QList<Task> tasks = copiesOf(Bench().task(), tasksOfPaper);
    QList<EventPack> packs;
    for (int index = 0; index < tasksOfPaper; ++index) {
        tasks[index].difficulty = QStringList{"<15 min fix", "15 min - 1 hour", "1-4 hours"}[index % 3];
        packs << must(packOf(episodeOn(index, text)));
    }
    const auto empty = must(openWorkspace(arguments[0]));
    must(empty->writeFor<Suite>(
        [&](Database &database) { return storeSuite(database, {.name = "large"}, tasks); }));
    for (int number = 1; number <= arguments[1].toInt(); ++number)
        must(empty->write([&](Database &database) { return addExperiment(database, number, packs); }));
    const auto measured = must(openWorkspace(arguments[0]));
    while (must(countUnindexed(*must(measured->reader()))) > 0)
        must(indexBacklog(*measured, QDeadlineTimer(2000)));
    return {};
}

// Given such a workspace. Each time lasts until the result is painted.
QJsonObject measureBrowsing(const QStringList &arguments)
{
    QElapsedTimer opening;
    opening.start();
    MainWindow window(must(openWorkspace(arguments[0])));
    window.resize(1280, 800);
    window.show();
    find<QAction>(&window, "showCompare")->trigger();
    const auto *compare = find<QWidget>(&window, "comparePage");
    clickRow(compare, "gallery", "By difficulty");
    const auto marks = [chart = compare->findChild<ChartView *>()] {
        const Panel panel = chart->chart().panels.value(0);
        return panel.hasRows() ? 0 : panel.marks.size();
    };
    waitFor([&] { return marks() > 0; });
    window.repaint();
    const qint64 firstChart = opening.elapsed();
    QTest::qWait(1000);
    const double chartFilter = millisecondsOf([&, before = marks()] {
        window.findChild<Session *>()->select({.difficulty = "<15 min fix"});
        waitFor([&] { return marks() != before; });
        window.repaint();
    });
    window.findChild<Session *>()->select({});
    QTest::qWait(1000);
    const double facetedChart = millisecondsOf([&] {
        auto *facet = find<QComboBox>(compare, "facet");
        facet->setCurrentIndex(facet->findData("scaffold"));
        emit facet->activated(facet->currentIndex());
        waitFor([chart = compare->findChild<ChartView *>()] { return chart->chart().panels.size() == 3; });
        window.repaint();
    });
    QJsonObject figures = browseEpisodes(window);
    figures["faceted_chart"] = facetedChart;
    figures["first_chart"] = firstChart;
    figures["chart_filter"] = chartFilter;
    return figures;
}

// Given a workspace and an experiment file. The window's own process runs it.
QJsonObject measureWindowDuringRun(const QStringList &arguments)
{
    const auto workspace = must(openWorkspace(arguments[0]));
    MainWindow window(workspace);
    window.resize(1280, 800);
    window.show();
    const Plan plan = must(planExperiment(*workspace, must(readExperimentFile(arguments[1]))));
    Launcher launcher(workspace);
    QTest::qWait(1000);
    const StallMeter meter;
    launcher.launch(plan, &window, [](const Result<qint64> &started) { must(started); });
    waitFor([&] { return !launcher.isBusy(); });
    const qint64 stall = meter.longest();
    return {{"stall", stall},
            {"graded", must(loadOverview(*workspace, *must(workspace->reader()), plan.experiment.name))
                           .total()
                           .rate.graded}};
}

} // namespace dwb::test
