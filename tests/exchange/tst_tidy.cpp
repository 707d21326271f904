#include "base/files.h"
#include "base/folders.h"
#include "base/json.h"
#include "exchange/sharing/run_export.h"
#include "experiments/score_planning.h"
#include "formats/input/records.h"
#include "formats/table_files.h"
#include "reading/episode_fields.h"
#include "store/episodes.h"
#include "support/bench.h"
#include "support/imports.h"
#include "support/scripted_judge.h"

#include <QDir>

using namespace dwb;
using namespace dwb::test;

class TidyTest : public QObject
{
    Q_OBJECT

    using Rows = QList<QJsonObject>;

    // The user speaks first, and then the two take turns.
    static QJsonObject talk(const QString &task, const QStringList &texts)
    {
        QJsonArray messages;
        for (const QString &text : texts)
            messages << QJsonObject{{"role", messages.size() % 2 == 0 ? "user" : "assistant"},
                                    {"content", text}};
        return {{"instance_id", task}, {"messages", messages}};
    }

    static QJsonObject twoTurns(const QString &task)
    {
        return talk(task, {"It is wrong.", "I looked. Which `word` is it? Where is it kept?", "Ahoy.",
                           "Shall I go on?"});
    }

    static HttpReply asksTwice(const SeenRequest &request)
    {
        if (request.repliesSoFar() < 2)
            return calls("message_user", {{"message", "What should it say?"}});
        return request.repliesSoFar() == 2 ? editsGreeting("Ahoy") : finishes();
    }

    void import(const Rows &rows, const QString &name = "run") const
    {
        QByteArray lines;
        for (const QJsonObject &row : rows)
            lines += compactJson(row) + '\n';
        must(importRuns(*m_bench->workspace(), {m_bench->write(name + ".jsonl", lines)}, {name}));
    }

    // The experiment "trial", whose user answers once in one run and never in the other.
    Plan planTrial(const ScriptedEndpoint &agent, const ScriptedEndpoint &user) const
    {
        Experiment experiment = Bench::experiment(agent, user);
        experiment.userSettings["max_turns"] = {{"0", "1"}, true};
        return must(planExperiment(*m_bench->workspace(), experiment));
    }

    void drive(const Plan &plan) const
    {
        must(prepareDriver(m_bench->workspace(), plan))->drive(Cancellation());
    }

    void runTrial() const
    {
        const ScriptedEndpoint agent(asksTwice);
        const ScriptedEndpoint user({says("Ahoy.")});
        drive(planTrial(agent, user));
    }

    void storeTrialWithoutRunning() const
    {
        const ScriptedEndpoint unasked({finishes()});
        must(prepareDriver(m_bench->workspace(), planTrial(unasked, unasked)));
    }

    void judgeLastRun() const
    {
        const ScriptedEndpoint judge(judges);
        const ScoringRequest request{.runIds = {m_bench->runs().last().run.id},
                                     .endpoint = judge.endpoint("judge")};
        drive(must(planScoring(*m_bench->workspace(), request)));
    }

    Result<Export> exportTidy(const QStringList &runs = {"run"}, const QString &folder = "out",
                              const Watcher &watcher = unwatched) const
    {
        return exportRuns(*m_bench->workspace(),
                          {.runs = runs, .format = ExportFormat::Tidy, .path = m_bench->path(folder)},
                          watcher);
    }

    Rows parquet(const QString &table) const
    {
        Rows rows;
        const auto records = parquetRecords(m_bench->path(withArgs("out/%1.parquet", table)), {});
        must(records->forEach([&](const Record &record) -> Result<void> {
            rows << record.value.toQt().toObject();
            return {};
        }));
        return rows;
    }

    QStringList cells(const QString &table, const QString &columns) const
    {
        QStringList lines;
        for (const QJsonObject &row : parquet(table))
            lines << valuesOf(row, columns);
        return lines;
    }

    // What the script prints, with the three CSV files read as the manual says.
    QString pandas(const QString &script) const
    {
        const QString opening = R"(
import os, sys, pandas as pd
os.chdir(sys.argv[1])
episodes, turns, questions = (pd.read_csv(f"{name}.csv", keep_default_na=False, na_values=[""])
                              for name in ("episodes", "turns", "questions"))
keys = ["run", "instance_id", "repeat"]
)";
        const Command python{"/usr/bin/python3",
                             {"-X", "utf8", "-c", opening + script, m_bench->path("out")}};
        return QString::fromUtf8(must(runChecked(python, {}, Cancellation(), "pandas failed."))).trimmed();
    }

    QStringList entries(const QString &folder, const QString &pattern = "*") const
    {
        return QDir(m_bench->path(folder))
            .entryList({pattern}, QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

    static Result<void> cancelsAtTheEnd(const QString & /*activity*/, qint64 done, qint64 total)
    {
        return done == total ? Result<void>(cancelled()) : Result<void>();
    }

    std::unique_ptr<Bench> m_bench;

private slots:
    void init() { m_bench = std::make_unique<Bench>(); }

    void episodesHaveTheValuesOfTheEpisodesCommand()
    {
        runTrial();
        judgeLastRun();
        const RunOverview run = m_bench->runs().last();
        must(exportTidy({run.run.name}));
        const QJsonObject row = parquet("episodes").value(0);
        const QJsonObject listed =
            must(episodesToJson(*must(m_bench->workspace()->reader()), run))[0].toObject();
        QStringList keys{
            "instance_id", "repeat", "difficulty",           "state",       "ending",   "outcome",
            "failure",     "judge",  "questions_counted_by", "naturalness", "coherence"};
        for (const Measure &measure : std::as_const(measures()))
            keys << measure.key;
        for (const QString &key : std::as_const(keys))
            QCOMPARE(QJsonObject({{key, row[key]}}), QJsonObject({{key, listed[key]}}));
        QCOMPARE(valuesOf(row, "resolved coherence questions"), "true 2 4");
    }

    void episodesHaveEveryFactor()
    {
        storeTrialWithoutRunning();
        import({{{"instance_id", "psf__requests-1"}, {"model", "m"}, {"difficulty", ">4 hours"}}});
        must(exportTidy({"trial", "run"}));
        QCOMPARE(cells("episodes", "model scaffold condition max_turns persona self_revision"),
                 QStringList({"coder interactive dialogue 0 none false",
                              "coder interactive dialogue 1 none false", "m ? ? ? ? ?"}));
        QCOMPARE(cells("episodes", "repo difficulty").last(), "psf/requests >4 hours");
    }

    void aScaleDoesNotDisplaceTheFactorOfItsName()
    {
        import({{{"instance_id", "a"},
                 {"resolved", true},
                 {"scales", "persona tact"},
                 {"persona", 3},
                 {"tact", 2}}});
        must(exportTidy());
        QCOMPARE(cells("episodes", "persona scale.persona tact"), QStringList{"? 3 2"});
    }

    void whatIsUnknownIsNull()
    {
        storeTrialWithoutRunning();
        import({{{"instance_id", "a"}, {"turns", 3}}});
        must(exportTidy({"trial", "run"}));
        QCOMPARE(cells("episodes", "state resolved turns recorded_turns questions cost_usd"),
                 QStringList({"planned ? ? ? ? ?", "planned ? ? ? ? ?", "ungraded ? 3 ? ? ?"}));
    }

    void theRuleGivesQuestionsAsTheyWereWritten()
    {
        import({twoTurns("a"), talk("b", {"Hello.", "What fails, and which version is it?"})});
        must(exportTidy());
        QCOMPARE(
            cells("questions", "instance_id turn question counted_by fate text"),
            QStringList({"a 1 1 rule ? Which `word` is it?", "a 1 2 rule ? Where is it kept?",
                         "a 2 1 rule ? Shall I go on?", "b 1 1 rule ? What fails, and which version is it?",
                         "b 1 2 rule ? What fails, and which version is it?"}));
    }

    void aTurnHasItsReply()
    {
        runTrial();
        must(exportTidy({"trial"}));
        QCOMPARE(cells("turns", "turn reply_is_automatic user_replies"),
                 QStringList({"1 true 0", "2 true 0", "1 false 1", "2 true 0"}));
        QCOMPARE(cells("turns", "text reply").at(2), "What should it say? Ahoy.");
    }

    void repliesBeforeTheFirstTurnAreAccountedFor()
    {
        const auto user = [](const QString &text) {
            return QJsonObject{{"role", "user"}, {"content", text}};
        };
        const QJsonObject question{{"role", "assistant"}, {"content", "Why?"}};
        const QJsonArray messages{user("Fix it."), user("Quickly."), question, user("One."), user("Two.")};
        import({{{"instance_id", "a"}, {"messages", messages}}});
        must(exportTidy());
        QCOMPARE(cells("episodes", "user_replies replies_before_first_turn"), QStringList{"3 1"});
        QCOMPARE(cells("turns", "user_replies reply"), QStringList{"2 One.\n\nTwo."});
    }

    void theJudgeSaysWhatItKnows()
    {
        runTrial();
        judgeLastRun();
        must(exportTidy({"trial"}));
        QCOMPARE(
            cells("turns", "questions questions_by_rule kind dropped_questions corrected reply_possible"),
            QStringList(
                {"1 1 ? ? ? ?", "1 1 ? ? ? ?", "2 1 information 1 true true", "2 1 information 0 ? ?"}));
        QCOMPARE(cells("questions", "counted_by fate text").mid(1, 4),
                 QStringList({"rule ? What should it say?", "judge answered Which word?",
                              "judge dropped Which file?", "judge no-reply Which word?"}));
    }

    void sumsAgreeInPandas()
    {
        runTrial();
        judgeLastRun();
        import({twoTurns("a")});
        must(exportTidy({"trial", "run"}));
        const QString printed = pandas(R"(
episodes = episodes.set_index(keys, verify_integrity=True).sort_index()
by_episode = turns.groupby(keys)
assert by_episode.size().equals(episodes.turns)
assert questions.groupby(keys).size().equals(episodes.questions)
assert by_episode.seeks_information.sum().equals(episodes.information_seeking_turns)
for name in "questions", "questions_by_rule", "user_replies", "dropped_questions", "defective_replies":
    assert by_episode[name].sum(min_count=1).equals(episodes[name]), name
print(list(episodes.questions), episodes.cost_usd.dtype, turns.seeks_information.dtype)
)");
        QCOMPARE(printed, "[3, 2, 4] float64 bool");
    }

    void pandasReadsAwkwardText()
    {
        import({talk("a", {"Hello.", "\"a\",\r\nb; 😀", "NA", "=1+1?"})});
        must(exportTidy());
        QCOMPARE(pandas("print(list(turns.text), turns.reply[0])"), "['\"a\",\\r\\nb; 😀', \"'=1+1?\"] NA");
    }

    void parquetTextIsExact_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("formula") << "=1+1";
        QTest::newRow("quotes and line ends") << " \"a\",\r\n\\b\n";
        QTest::newRow("NUL") << QString("a") + QChar(0) + "b";
        QTest::newRow("emoji") << "😀 中文";
        QTest::newRow("empty") << "";
        QTest::newRow("longer than a row group") << QString(5 << 20, 'x');
    }

    void parquetTextIsExact()
    {
        QFETCH(const QString, text);
        must(makeFolder(m_bench->path("out")));
        TableFiles table(m_bench->path("out/table"), {{"text"}});
        must(table.open());
        const Rows rows{{{"text", text}}, {{"text", QJsonValue()}}};
        for (const QJsonObject &row : rows)
            must(table.add(row));
        must(table.finish());
        QCOMPARE(parquet("table"), rows);
    }

    void parquetColumnsHaveTheirDeclaredTypes()
    {
        using enum TypedColumn::Type;
        must(makeFolder(m_bench->path("out")));
        TableFiles table(m_bench->path("out/table"),
                         {{"b", Bool}, {"i", Integer}, {"d", Double}, {"s", String}});
        must(table.open());
        must(table.add({{"b", 1}, {"i", "1"}, {"d", 0.1 + 0.2}, {"s", 1}}));
        must(table.finish());
        QCOMPARE(parquet("table").value(0),
                 QJsonObject({{"b", true}, {"i", 1}, {"d", 0.1 + 0.2}, {"s", "1"}}));
    }

    void tablesWithoutRowsCanBeRead()
    {
        import({{{"instance_id", "a"}}});
        must(exportTidy());
        QCOMPARE(parquet("turns"), Rows());
        QCOMPARE(pandas("print(len(questions), *questions.columns)"),
                 "0 run instance_id repeat turn question text counted_by fate");
    }

    void theSameDataGivesTheSameBytes()
    {
        import({twoTurns("a"), twoTurns("b")});
        must(exportTidy({"run"}, "first"));
        must(exportTidy({"run"}, "second"));
        for (const QString &name : tidyFileNames())
            QCOMPARE(must(readFile(m_bench->path("first/" + name))),
                     must(readFile(m_bench->path("second/" + name))));
    }

    void otherFilesInTheFolderStay()
    {
        import({twoTurns("a")});
        m_bench->write("out/notes.txt", "Mine.");
        m_bench->write("out/turns.parquet", "Old.");
        must(exportTidy());
        QStringList expected = tidyFileNames() << "notes.txt";
        expected.sort();
        QCOMPARE(entries("out"), expected);
        QCOMPARE(parquet("turns").size(), 2);
    }

    void aCancelLeavesNoFolder()
    {
        import({twoTurns("a")});
        QVERIFY(!exportTidy({"run"}, "out", cancelsAtTheEnd));
        QCOMPARE(entries("", "out*"), QStringList());
    }

    void aFullDiskIsNamedAndLeavesNoFolder()
    {
        import({talk("a", {"Hello.", "Why?", QString(3 << 20, 'x')})});
        const QString script = withArgs(R"("$0" -w '%1' export run --format tidy --out small/out; ls small)",
                                        m_bench->workspace()->path());
        const ProcessResult result = m_bench->onSmallDisk(2, script);
        VERIFY_CONTAINS(result.errors, "Cannot write the table turns: No space left");
        VERIFY_LACKS(result.output, "out");
    }

    void aFileThatCannotBeReplacedLeavesTheOthersAlone()
    {
        import({twoTurns("a")});
        m_bench->write("out/turns.parquet/part-0", "Mine.");
        VERIFY_CONTAINS(errorOf(exportTidy()), "turns.parquet is a folder");
        QCOMPARE(entries("out"), QStringList{"turns.parquet"});
    }

    void aFileIsNoFolder()
    {
        import({twoTurns("a")});
        m_bench->write("out", "Mine.");
        VERIFY_CONTAINS(errorOf(exportTidy()), "out is a file, not a folder.");
    }

    void anUnfinishedRunIsWarnedOf()
    {
        storeTrialWithoutRunning();
        VERIFY_CONTAINS(must(exportTidy({"trial"})).warnings.join('\n'), "no verdict yet");
    }

    void aStoppedRunIsWarnedOf()
    {
        storeTrialWithoutRunning();
        const Run run = m_bench->runs().first().run;
        must(m_bench->workspace()->write(
            [&](Database &database) { return skipOnlyRuns(database, run.experimentId, {run.id}); }));
        VERIFY_CONTAINS(must(exportTidy({run.name})).warnings.join('\n'), "was stopped early");
    }

    void twoCountersAreWarnedOf()
    {
        runTrial();
        QCOMPARE(must(exportTidy({"trial"})).warnings, QStringList());
        judgeLastRun();
        VERIFY_CONTAINS(must(exportTidy({"trial"})).warnings.join('\n'), "questions_by_rule");
    }

    void anExperimentStandsForItsRuns_data()
    {
        QTest::addColumn<QString>("format");
        for (const char *format : {"episodes", "csv", "tidy", "atif", "leaderboard", "workspace"})
            QTest::newRow(format) << format;
    }

    void anExperimentStandsForItsRuns()
    {
        QFETCH(const QString, format);
        import({{{"instance_id", "a"}, {"model", "one"}, {"resolved", true}},
                {{"instance_id", "a"}, {"model", "two"}, {"resolved", false}}});
        const Run run = m_bench->runs().first().run;
        const ExportRequest request{.runs = {run.experimentName, run.name},
                                    .format = must(fromName<ExportFormat>(format)),
                                    .path = m_bench->path("out")};
        QCOMPARE(must(exportRuns(*m_bench->workspace(), request)).episodes, 2);
    }
};

DWB_TEST(TidyTest)
#include "tst_tidy.moc"
