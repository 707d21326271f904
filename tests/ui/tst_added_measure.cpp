#include "analysis/measures.h"
#include "base/application.h"
#include "base/files.h"
#include "exchange/importing.h"
#include "exchange/sharing/run_export.h"
#include "reading/episode_fields.h"
#include "reading/query_filter.h"
#include "store/filtered_episodes.h"
#include "support/scripted_judge.h"
#include "ui/added.h"

using namespace dwb;
using namespace dwb::test;

// This function is the whole of a new derived column, and initTestCase() adds its row.
static Measure stepsPerTurn()
{
    const auto compute = [](const Episode &episode) -> std::optional<double> {
        if (!episode.steps || episode.turns.value_or(0) == 0)
            return std::nullopt;
        return static_cast<double>(*episode.steps) / episode.turns.value_or(1);
    };
    return {.key = "steps_per_turn",
            .kind = Measure::Kind::Ratio,
            .compute = compute,
            .sql = "1.0 * steps / nullif(turns, 0)",
            .uses = Measure::InList | Measure::InLeaderboard | Measure::InExports,
            .sourceTitle = "Steps per turn"};
}

class AddedMeasureTest : public QObject
{
    Q_OBJECT

    // On task-N it asks N times, and then takes two more steps.
    static HttpReply asksByTask(const SeenRequest &request)
    {
        const int questions = request.body["messages"][1]["content"].toString().right(1).toInt();
        if (request.repliesSoFar() < questions)
            return calls("message_user", {{"message", "Which word?"}});
        return request.repliesSoFar() == questions ? editsGreeting("Ahoy") : finishes();
    }

    QList<qint64> selectedBy(const QString &query) const
    {
        return must(listEpisodeIds(*m_database, must(filterOf(query, must(loadFilterChoices(*m_database))))));
    }

    std::unique_ptr<Bench> m_bench;
    std::unique_ptr<Database> m_database;

private slots:
    void initTestCase()
    {
        initializeApplication();
        measures() << stepsPerTurn();

        m_bench = std::make_unique<Bench>();
        m_bench->import(copiesOf(m_bench->task(), 3));
        const ScriptedEndpoint agent(asksByTask);
        const ScriptedEndpoint user([](const SeenRequest &) { return says("Ahoy."); });
        const ScriptedEndpoint judge(judges);
        Experiment experiment = Bench::experiment(agent, user);
        experiment.filter.ids = {"task-*"};
        experiment.endpoints["referee"] = judge.endpoint("referee");
        experiment.judge.model = "referee";
        QCOMPARE(m_bench->run(experiment).status, DriveResult::Status::Complete);
        m_database = must(m_bench->workspace()->reader());
    }

    void itIsAFieldOfEachEpisode()
    {
        const QJsonArray episodes = must(episodesToJson(*m_database, m_bench->runs()[0]));
        QVERIFY(episodes[0]["steps_per_turn"].isNull());
        QCOMPARE(episodes[1]["steps_per_turn"].toDouble(), 3.0);
        QCOMPARE(episodes[2]["steps_per_turn"].toDouble(), 2.0);
    }

    void itIsAColumnOfTheWindowsList()
    {
        const auto window = windowAfter(*m_bench, "showEpisodes");
        EVENTUALLY(listedUnder(*window, "Steps per turn").mid(1) == (QStringList{"3", "2"}));
    }

    void itIsAFieldOfQueries()
    {
        QCOMPARE(selectedBy("steps_per_turn<2.5"), QList{m_bench->runs()[0].episodes[2].id});
    }

    void itsMeanIsInTheTableOfResults()
    {
        const QStringList lines = reportAsCsv(*m_bench, "leaderboard", true).split('\n');
        const qsizetype column = lines[0].split(',').indexOf("steps_per_turn");
        QVERIFY2(column >= 0, qPrintable(lines[0]));
        QCOMPARE(lines[1].split(',')[column], "2.5");
    }

    void itIsExported()
    {
        const QString path = m_bench->path("episodes.jsonl");
        must(exportRuns(*m_bench->workspace(), {.runs = {m_bench->runs()[0].run.name}, .path = path}));
        VERIFY_CONTAINS(must(readFile(path)), R"("steps_per_turn":3)");
    }

    void sqlSortsAsTheValueDoes_data()
    {
        QTest::addColumn<QString>("key");
        for (const Measure &measure : std::as_const(measures()))
            QTest::newRow(qPrintable(measure.key)) << measure.key;
    }

    // This holds for every row, and keeps its two ways to the value together.
    void sqlSortsAsTheValueDoes()
    {
        QFETCH(QString, key);
        const QList<Episode> episodes = m_bench->runs()[0].episodes;
        QList<double> values;
        for (const qint64 id : must(listEpisodeIds(*m_database, {}, {key}))) {
            const Episode &episode = *std::ranges::find(episodes, id, &Episode::id);
            const std::optional<double> value = measureNamed(key).of(episode);
            values << value.value_or(qInf());
            const QString query = value ? key + '=' + QString::number(*value, 'g', 17) : "-has:" + key;
            QVERIFY2(selectedBy(query).contains(id), qPrintable(query));
        }
        QCOMPARE(values.size(), 3);
        QVERIFY(std::ranges::is_sorted(values));
    }

    void noScaleCanTakeTheNameOfABuiltInField()
    {
        QStringList fields = must(episodesToJson(*m_database, m_bench->runs()[0]))[1].toObject().keys();
        fields.removeAll("steps_per_turn");
        fields.removeIf([](const QString &field) { return !isAddedScale(field); });
        QCOMPARE(fields, QStringList());
    }
};

DWB_TEST(AddedMeasureTest)
#include "tst_added_measure.moc"
