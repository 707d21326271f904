#include "analysis/asking.h"
#include "base/files.h"
#include "base/json.h"
#include "exchange/imports/run_import.h"
#include "exchange/sharing/run_export.h"
#include "store/episodes.h"
#include "support/bench.h"
#include "support/imports.h"
#include "tasks/task_import.h"

#include <rapidcheck.h>

using namespace dwb;
using namespace dwb::test;

namespace {

QString anyText()
{
    static const std::vector<QString> pieces{"a",    " ",       "\n",  "\r\n", "\"", "'",   ",", ";",  "\t",
                                             "=1+1", "--- a/x", "é😀", "\\",   "%1", "../", "?", "<b>"};
    QString text;
    for (int count = *rc::gen::inRange(0, 7); count > 0; --count)
        text += pieces[*rc::gen::inRange<size_t>(0, pieces.size())];
    return text;
}

QJsonValue maybe(const QJsonValue &value)
{
    return *rc::gen::arbitrary<bool>() ? value : QJsonValue();
}

QJsonValue oneOf(const QStringList &names)
{
    return maybe(names[*rc::gen::inRange<qsizetype>(0, names.size())]);
}

QByteArray anyRun()
{
    const QJsonObject system{{"model", maybe(anyText())},
                             {"agent", maybe(anyText())},
                             {"condition", oneOf(allNames<Condition>())}};
    const auto number = [](int most) { return *rc::gen::resize(100, rc::gen::inRange(0, most)); };
    QByteArray rows;
    for (int index = *rc::gen::inRange(0, 6); index >= 0; --index) {
        QJsonArray messages;
        for (int count = number(6); count > 0; --count)
            messages << QJsonObject{{"role", number(2) == 0 ? "user" : "assistant"}, {"content", anyText()}};
        QJsonObject row = system;
        row["instance_id"] = anyText() + QString::number(index);
        row["repeat"] = 1 + number(2);
        row["resolved"] = maybe(number(2) == 0);
        row["ending"] = oneOf(allNames<Ending>());
        row["difficulty"] = maybe(anyText());
        row["steps"] = maybe(number(2000));
        row["cost_usd"] = maybe(number(100000) / 7.0);
        row["naturalness"] = maybe(1 + number(3));
        row["model_patch"] = maybe(number(3) == 0 ? QString() : "--- a/x\n" + anyText());
        row["messages"] = maybe(messages);
        rows += compactJson(row) + '\n';
    }
    return rows;
}

// What a format has a place for.
QList<QJsonObject> keptBy(ExportFormat format, QList<QJsonObject> rows)
{
    for (QJsonObject &row : rows) {
        if (format == ExportFormat::Csv)
            row.remove("messages");
        else if (format == ExportFormat::Predictions)
            row = {{"instance_id", row.value("instance_id")}, {"model_patch", row.value("model_patch")}};
    }
    return rows;
}

QString exported(const Workspace &workspace, const QString &run, ExportFormat format, const QString &path)
{
    must(exportRuns(workspace, {.runs = {run}, .format = format, .path = path}));
    return path;
}

} // namespace

class ExchangeTest : public QObject
{
    Q_OBJECT

private slots:
    void exportThenImportGivesTheSameRun()
    {
        QVERIFY(rc::check([] {
            const Desk from;
            from.import(from.write("run.jsonl", anyRun()));
            const auto format =
                *rc::gen::element(ExportFormat::Episodes, ExportFormat::Csv, ExportFormat::Atif,
                                  ExportFormat::Workspace, ExportFormat::Predictions);
            QList<QJsonObject> expected = from.rows();
            if (format == ExportFormat::Predictions) {
                const QList<Episode> episodes = from.runs().first().episodes;
                expected.removeIf([first = std::ranges::min(episodes, {}, &Episode::repeat).repeat](
                                      const QJsonObject &row) {
                    return row["repeat"] != first || row["model_patch"].isNull()
                           || row["ending"] == "cancelled" || row["ending"] == "infrastructure-error";
                });
            }
            const Desk to;
            const QString path = from.path(*rc::gen::arbitrary<bool>() ? "out.json" : "out");
            RC_ASSERT(exportRuns(from.workspace(),
                                 {.runs = {from.runs().first().run.name}, .format = format, .path = path})
                          .has_value()
                      == !expected.isEmpty());
            if (expected.isEmpty())
                return;
            to.import(path);
            RC_ASSERT(to.runs().size() == 1);
            const auto text = [&](const QList<QJsonObject> &rows) {
                std::string lines;
                for (const QJsonObject &row : keptBy(format, rows))
                    lines += compactJson(row).toStdString() + '\n';
                return lines;
            };
            RC_ASSERT(text(to.rows()) == text(expected));
        }));
    }

    void launchedAndForeignRunsRoundTrip()
    {
        Bench bench;
        const ScriptedEndpoint agent({calls("message_user", {{"message", "Which word?"}}, "I should ask."),
                                      says("Only that?"), editsGreeting("Ahoy"), finishes()});
        const ScriptedEndpoint user({says("Ahoy.")});
        bench.run(Bench::experiment(agent, user));
        must(importRuns(*bench.workspace(), {sample("runs")}));
        QCOMPARE(valuesOf(rowsOf(*bench.workspace(), bench.runs().first()).first(),
                          "resolved steps turns user_replies"),
                 "true 4 2 2");
        QCOMPARE(must(bench.runs().first().episodes.first().measures),
                 (DialogueMeasures{{1, 1}, 2, 2, 21, 10, 1}));
        for (const RunOverview &run : bench.runs()) {
            for (const auto format : {ExportFormat::Episodes, ExportFormat::Atif, ExportFormat::Workspace}) {
                const Desk to;
                const auto done = exportRuns(
                    *bench.workspace(), {.runs = {run.run.name}, .format = format, .path = to.path("out")});
                QCOMPARE(done.has_value(), !run.run.awaitsSuite || format == ExportFormat::Workspace);
                if (!done)
                    continue;
                to.import(to.path("out"));
                QCOMPARE(to.runs().first().run.name, run.run.name);
                QCOMPARE(to.runs().first().summary.rate, run.summary.rate);
                QCOMPARE(askingOf(to.runs().first().episodes).questions, askingOf(run.episodes).questions);
                QCOMPARE(to.rows(), rowsOf(*bench.workspace(), run));
            }
        }
    }

    void theLeaderboardRowLeavesUnknownsEmpty()
    {
        const Desk desk;
        desk.import(sample("runs/plain.csv"));
        Run run = desk.runs().first().run;
        run.openWeights = true;
        must(editRun(desk.workspace(), run));
        const Export done = must(exportRuns(
            desk.workspace(),
            {.runs = {"plain"}, .format = ExportFormat::Leaderboard, .path = desk.path("row.csv")}));
        QCOMPARE(must(readFile(desk.path("row.csv"))),
                 "model_name,agent_name,open_weights,resolved_pct,avg_turns,avg_steps,avg_cost\nmodèle,stock,"
                 "true,50,,9.5,0.875\n");
        VERIFY_CONTAINS(done.warnings.join('\n'),
                        "left empty: avg_turns.\nplain: the figures are over the 2 graded of its 3");
        VERIFY_CONTAINS(
            errorOf(exportRuns(desk.workspace(), {.runs = {"plain"}, .path = desk.workspace().path()})),
            "will not be overwritten");
    }

    void atifDoesNotOverwriteAnotherRun()
    {
        const Desk desk;
        desk.import(sample("runs/mini"));
        desk.import(sample("runs/list.json"));
        for (int times = 0; times < 2; ++times)
            exported(desk.workspace(), "mini", ExportFormat::Atif, desk.path("out"));
        VERIFY_CONTAINS(
            errorOf(exportRuns(desk.workspace(),
                               {.runs = {"list"}, .format = ExportFormat::Atif, .path = desk.path("out")})),
            "another run's");
    }

    void aSharedWorkspaceHasOnlyTheChosenRunsAndNoSecrets()
    {
        qputenv("SHARED_KEY", "secret-of-the-endpoint");
        Bench bench;
        Task other = bench.task();
        other.id = other.issue = "UNSHARED_TASK";
        bench.import({other});
        const QString gossip =
            "secret-of-the-endpoint sk-abcdefghijklmnopqrstuvwxyz /home/someone/x " + bench.path("project");
        const ScriptedEndpoint agent(
            {says("Is it?\n" + gossip),
             calls("bash", {{"command", "true\n" + QString(gossip).replace(' ', '\n')}}),
             editsGreeting("Ahoy"), finishes()});
        const ScriptedEndpoint user({says("Ahoy.")});
        Experiment experiment = Bench::experiment(agent, user);
        experiment.tasks = QStringList{"greeting"};
        experiment.agents << "gold";
        experiment.endpoints.first().apiKeyEnv = "SHARED_KEY";
        experiment.endpoints.first().extraBody = {{"api_key", "inline-secret"}};
        bench.run(experiment);
        const RunOverview run = bench.runs().first();
        const Desk desk;
        const QString path =
            exported(*bench.workspace(), run.run.name, ExportFormat::Workspace, desk.path("shared/file.dwb"));
        QCOMPARE(QDir(desk.path("shared")).entryList(QDir::NoDotAndDotDot | QDir::AllEntries),
                 QStringList{"file.dwb"});
        const QByteArray bytes = must(readFile(path));
        for (const QString &secret :
             gossip.split(' ') + QStringList{"inline-secret", "UNSHARED_TASK", "none/gold", bench.path({})})
            QVERIFY2(!bytes.contains(secret.toUtf8()), qPrintable(secret));

        const auto opened = must(Workspace::open(path));
        const QList<RunOverview> runs = must(loadAllRuns(*opened, *must(opened->reader())));
        QCOMPARE(runs.size(), 1);
        QCOMPARE(runs.first().summary, run.summary);
        QCOMPARE(must(planResume(*opened, experiment.name)).runs.size(), 1);
        const RunImport back = must(importRuns(*bench.workspace(), {path}));
        QCOMPARE(back.newRuns + back.newEpisodes + back.changedEpisodes, 0);
    }

    void mergingIsAUnion()
    {
        Bench bench;
        bench.import(copiesOf(bench.task(), 2));
        const ScriptedEndpoint agent(solves);
        Experiment experiment = Bench::experiment(agent, agent);
        experiment.tasks = QStringList{"task-0"};
        bench.run(experiment);
        const Desk desk;
        must(importTasks(desk.workspace(), sample("tasks/tasks.jsonl"), "own"));
        const QString name = bench.runs().first().run.name;
        desk.import(exported(*bench.workspace(), name, ExportFormat::Workspace, desk.path("first.dwb")));
        QCOMPARE(must(previewTasks(*must(desk.workspace().reader()),
                                   must(readTasks({sample("tasks/tasks.jsonl")})), "own"))
                     .added,
                 0);

        experiment.tasks << "task-1";
        experiment.agents << "empty";
        must(prepareDriver(bench.workspace(),
                           must(planExperiment(*bench.workspace(), experiment, Growth::Allowed))))
            ->drive(Cancellation());
        bench.resume(Work::regrading());
        const RunImport second = desk.import(bench.workspace()->path());
        QCOMPARE(std::tuple(second.newRuns, second.newEpisodes, second.changedEpisodes), std::tuple(1, 3, 1));
        const QList<qint64> size = desk.size();
        desk.import(desk.path("first.dwb"));
        QCOMPARE(desk.size(), size);
        for (const qsizetype run : {0, 1})
            QCOMPARE(desk.runs()[run].summary, bench.runs()[run].summary);
        QCOMPARE(must(planResume(desk.workspace(), experiment.name)).episodeCount(), 4);

        Bench namesake;
        namesake.run(Bench::experiment(agent, agent));
        VERIFY_CONTAINS(desk.import(namesake.workspace()->path()).warnings.join(' '),
                        "is called \"" + experiment.name + "-2\"");
        QCOMPARE(desk.runs().size(), 3);
    }

    void anAttemptThatWentTwoWaysKeepsBoth()
    {
        Bench bench;
        const ScriptedEndpoint agent(solves);
        must(prepareDriver(bench.workspace(),
                           must(planExperiment(*bench.workspace(), Bench::experiment(agent, agent)))));
        const auto append = [](Workspace &workspace, const Event &event) {
            must(workspace.write([&](Database &database) {
                return appendEvent(database, must(database.value<qint64>("SELECT max(id) FROM attempts")),
                                   event);
            }));
        };
        must(bench.workspace()->writeFor<qint64>(
            [](Database &database) { return beginAttempt(database, 1); }));
        append(*bench.workspace(), event::UserMessage{"Start"});
        const Desk desk;
        desk.import(bench.workspace()->path());
        append(desk.workspace(), event::Ended{Ending::InfrastructureError});
        append(*bench.workspace(), event::AgentMessage{"Which?"});
        append(*bench.workspace(), event::Ended{Ending::StepLimit});
        for (int times = 0; times < 2; ++times) {
            desk.import(bench.workspace()->path());
            QCOMPARE(valuesOf(desk.rows().first(), "ending turns"), "step-limit 1");
            QCOMPARE(desk.size()[4], 2);
        }
    }
};

DWB_TEST(ExchangeTest)
#include "tst_exchange.moc"
