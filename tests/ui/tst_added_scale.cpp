#include "base/application.h"
#include "base/files.h"
#include "exchange/sharing/run_export.h"
#include "formats/experiment/experiment_file.h"
#include "support/scripted_judge.h"
#include "ui/added.h"

using namespace dwb;
using namespace dwb::test;

// A new scale is one file among the prompts, and no code at all.
class AddedScaleTest : public QObject
{
    Q_OBJECT

    // The scripted judge gives any scale but coherence the score that the dialogue names.
    const ScriptedEndpoint m_agent{[](const SeenRequest &request) {
        return QList{calls("message_user", {{"message", "Which word, of quality 2?"}}), editsGreeting("Ahoy")}
            .value(request.repliesSoFar(), finishes());
    }};
    const ScriptedEndpoint m_user{[](const SeenRequest &) { return says("Ahoy."); }};
    std::unique_ptr<ScriptedEndpoint> m_judge;
    std::unique_ptr<Bench> m_bench;
    QString m_file;
    QString m_judgeBefore;

    QByteArray dwb(const QStringList &arguments) const
    {
        return must(runChecked(m_bench->dwb(arguments), {}, Cancellation(), arguments[0]));
    }

    QString judgeKey() const
    {
        return must(must(m_bench->workspace()->reader())->column<QString>("SELECT key FROM judges"))
            .join(' ');
    }

    void writeRubric(const QByteArray &text) const
    {
        must(writeFile(m_bench->workspace()->promptFolder() + "/rubrics/tact.md", "# Tact\n\n" + text));
    }

    QStringList rubricsAskedSince(qsizetype requests) const
    {
        QStringList names;
        for (const SeenRequest &request : m_judge->requests().sliced(requests))
            names << rubricOf(request);
        return names;
    }

private slots:
    void initTestCase()
    {
        initializeApplication();
        m_bench = std::make_unique<Bench>();
        m_judge = std::make_unique<ScriptedEndpoint>(judges);
        Experiment experiment = Bench::experiment(m_agent, m_user);
        experiment.agents << "schema";
        experiment.endpoints["referee"] = m_judge->endpoint("referee");
        experiment.judge.model = "referee";
        QCOMPARE(m_bench->run(experiment).status, DriveResult::Status::Complete);
        m_file = m_bench->fileOf(experiment);
        m_judgeBefore = judgeKey();
        QVERIFY(QDir().mkpath(m_bench->workspace()->promptFolder() + "/rubrics"));
    }

    void onlyANewOrEditedScaleIsPaidFor_data()
    {
        QTest::addColumn<QByteArray>("rubric");
        QTest::addColumn<bool>("isAsked");
        QTest::newRow("new") << QByteArray("3 is tactful.") << true;
        QTest::newRow("unchanged") << QByteArray("3 is tactful.") << false;
        QTest::newRow("edited") << QByteArray("3 is tactful, and 1 is rude.") << true;
    }

    void onlyANewOrEditedScaleIsPaidFor()
    {
        QFETCH(QByteArray, rubric);
        QFETCH(bool, isAsked);
        const qsizetype before = m_judge->requests().size();
        writeRubric(rubric);
        dwb({"score", "trial", "--with", m_file});
        QCOMPARE(rubricsAskedSince(before), QStringList(isAsked ? 2 : 0, "tact"));
        QCOMPARE(judgeKey(), m_judgeBefore);
    }

    void itShowsWhereverNaturalnessDoes_data()
    {
        QTest::addColumn<QStringList>("command");
        const QString run = m_bench->runs()[0].run.name;
        const QString other = m_bench->runs()[1].run.name;
        const QList<QStringList> commands{{"runs"},
                                          {"episodes", run},
                                          {"scores", run},
                                          {"show", run, "--task", m_bench->task().id},
                                          {"compare", run, other},
                                          {"table", run, other}};
        for (const QStringList &command : commands) {
            QTest::newRow(qPrintable(command[0])) << command;
            QTest::newRow(qPrintable(command[0] + " as JSON")) << command + QStringList{"--json"};
        }
    }

    void itShowsWhereverNaturalnessDoes()
    {
        QFETCH(QStringList, command);
        const QString output = dwb(command).toLower();
        QCOMPARE(output.contains("tact"), output.contains("naturalness"));
    }

    void itIsInTheChartOfQuality()
    {
        VERIFY_CONTAINS(reportAsCsv(*m_bench, "quality", false).toLower(), "tact");
    }

    void itIsAColumnOfTheWindowsList()
    {
        const auto window = windowAfter(*m_bench, "showEpisodes");
        EVENTUALLY(listedUnder(*window, "Tact") == (QStringList{"2", "2"}));
    }

    void itIsAFieldOfQueries()
    {
        QCOMPARE(dwb({"find", "tact=2", "--json"}).count("instance_id"), 2);
        QCOMPARE(dwb({"find", "tact>2", "--json"}).count("instance_id"), 0);
    }

    void itsScoresReachAnotherWorkspace_data()
    {
        QTest::addColumn<QString>("format");
        QTest::addColumn<QString>("file");
        QTest::newRow("episodes") << "episodes" << "shared.jsonl";
        QTest::newRow("csv") << "csv" << "shared.csv";
        QTest::newRow("workspace") << "workspace" << "shared.dwb";
    }

    void itsScoresReachAnotherWorkspace()
    {
        QFETCH(QString, format);
        QFETCH(QString, file);
        dwb({"export", m_bench->runs()[0].run.name, "--format", format, "--out", m_bench->path(file)});
        Bench other;
        must(runChecked(other.dwb({"import", m_bench->path(file)}), {}, Cancellation(), format));
        const auto database = must(other.workspace()->reader());
        const QList<RunOverview> runs = must(loadAllRuns(*other.workspace(), *database));
        QCOMPARE(must(runs.at(0).episodes.at(0).score("tact")), 2);
    }

    void theOverviewNamesIt()
    {
        const auto window = windowAfter(*m_bench, "showOverview");
        const QAbstractItemModel *runs = find<QTreeView>(window.get(), "runs")->model();
        EVENTUALLY(runs->headerData(3, Qt::Horizontal).toString().endsWith("Tact"));
    }

    void scoresOfTwoTextsAreNeverPooledSilently()
    {
        const QString first = m_bench->runs()[0].run.name;
        const QString second = m_bench->runs()[1].run.name;
        writeRubric("3 is kind.");
        dwb({"score", first, "--with", m_file});

        const ExportRequest request{{first, second}, ExportFormat::Csv, m_bench->path("mixed.csv")};
        VERIFY_CONTAINS(must(exportRuns(*m_bench->workspace(), request)).warnings.join(' '),
                        "different texts");

        const QString labels =
            withArgs("run,instance_id,rater,rater_kind,tact\n%1,%3,me,person,2\n%2,%3,me,person,3\n", first,
                     second, m_bench->task().id);
        dwb({"labels", "import", m_bench->write("labels.csv", labels.toUtf8())});
        const QJsonArray rows = must(parseJson(dwb({"labels", "agreement", "--json"}))).toArray();
        QCOMPARE(rows.size(), 2);
        QCOMPARE(rows[0]["n"].toInt(), 1);
        QVERIFY(rows[0]["b"]["scale_version"] != rows[1]["b"]["scale_version"]);
    }

    void aDeletedScaleGoesAndComesBackUnpaid()
    {
        writeRubric("3 is kind.");
        dwb({"score", "trial", "--with", m_file});
        const qsizetype before = m_judge->requests().size();

        QVERIFY(QFile::remove(m_bench->workspace()->promptFolder() + "/rubrics/tact.md"));
        VERIFY_LACKS(dwb({"score", "trial", "--with", m_file, "--json"}), "tact");
        writeRubric("3 is kind.");
        dwb({"score", "trial", "--with", m_file});
        QCOMPARE(must(m_bench->episode().episode.score("tact")), 2);
        QCOMPARE(m_judge->requests().size(), before);
    }
};

DWB_TEST(AddedScaleTest)
#include "tst_added_scale.moc"
