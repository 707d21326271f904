#include "base/files.h"
#include "exchange/sharing/run_export.h"
#include "labels/comparisons.h"
#include "labels/label_exchange.h"
#include "labels/sampling.h"
#include "store/labels.h"
#include "support/imports.h"
#include "support/scripted_judge.h"

using namespace dwb;
using namespace dwb::test;

class LabelsTest : public QObject
{
    Q_OBJECT

    static void addRuns(const Desk &desk)
    {
        desk.import(desk.write("a.jsonl", dialogueRows("alpha-1", 12)), {.name = "a"});
        desk.import(desk.write("b.jsonl", dialogueRows("beta-2", 12)), {.name = "b"});
    }

    static QStringList draw(const Desk &desk, const Sample &sample)
    {
        QStringList drawn;
        for (const SampleItem &item : must(drawSample(desk.workspace(), sample, idsOf(desk.runs()))).items) {
            const Origin origin = must(loadOrigin(*must(desk.workspace().reader()), item.attemptId));
            drawn << origin.run + ' ' + origin.taskId;
        }
        return drawn;
    }

    Result<LabelImport> import(const QByteArray &rows, const LabelDefaults &defaults = {}) const
    {
        return importLabels(m_desk->workspace(), m_desk->write("labels.csv", rows), defaults);
    }

    static QByteArray exported(const Desk &desk)
    {
        must(exportLabels(*must(desk.workspace().reader()), 0, desk.path("out.csv")));
        return must(readFile(desk.path("out.csv")));
    }

    std::unique_ptr<Desk> m_desk;

private slots:
    void init()
    {
        m_desk = std::make_unique<Desk>();
        addRuns(*m_desk);
    }

    void aSampleIsSeededStratifiedAndShuffled()
    {
        const QStringList drawn = draw(*m_desk, {.name = "one", .perRun = 5});
        QCOMPARE(drawn.size(), 10);
        for (const QString &item : drawn.filter("a task"))
            QVERIFY(drawn.contains('b' + item.mid(1)));
        QVERIFY(drawn.mid(0, 5).filter("a task").size() % 5 != 0);
        const Desk elsewhere;
        addRuns(elsewhere);
        QCOMPARE(draw(elsewhere, {.name = "same", .perRun = 5}), drawn);
        QVERIFY(draw(elsewhere, {.name = "other", .seed = 2, .perRun = 5}) != drawn);

        const QList<qint64> ids = idsOf(m_desk->runs());
        VERIFY_CONTAINS(must(drawSample(m_desk->workspace(), {.name = "all"}, ids)).warnings.join(' '),
                        "b has only 12");
        VERIFY_CONTAINS(errorOf(drawSample(m_desk->workspace(), {.name = "one"}, ids)), "already");
        VERIFY_CONTAINS(
            errorOf(drawSample(m_desk->workspace(), {.name = "x", .kind = SampleKind::Audit}, ids)),
            "whose issue is here");
    }

    void labelsSurviveARoundTrip()
    {
        const QByteArray file =
            "run,instance_id,repeat,reply,rater,rater_kind,naturalness,coherence,faithful,on_goal,possible\n"
            "a,task-0,1,,'=first,person,1,3,,,\n"
            "a,task-0,1,1,bot,model,,,true,false,true\n";
        QCOMPARE(must(import(file)).added, 5);
        QCOMPARE(exported(*m_desk), file);
        QCOMPARE(must(import(file)).unchanged, 5);
        const LabelImport again = must(import("Instance ID;Naturalness;note\ntask-0;2,0;x\ntask-1;;\n",
                                              {"a", "=FIRST", RaterKind::Person}));
        QVERIFY(again.changed == 1 && again.added == 0 && again.warnings.size() == 2);
        VERIFY_CONTAINS(exported(*m_desk), "person,2,3");
    }

    void aFaultyFileStoresNothing_data()
    {
        QTest::addColumn<QByteArray>("row");
        QTest::addColumn<QString>("error");
        const auto add = [](const char *row, const char *error) {
            QTest::newRow(row) << QByteArray(row) << error;
        };
        add("a,task-1,,r,,2,", "person or model");
        add("a,task-1,,R,model,2,", "as a person");
        add("a,task-1,,,person,2,", "rater is missing");
        add("a,task-1,,r,person,4,", "1, 2 or 3");
        add("a,task-1,,r,person,2.5,", "naturalness");
        add("a,task-0,,r,person,2,", "than at line 2");
        add("a,task-99,,r,person,2,", "Did you mean");
        add("c,task-1,,r,person,2,", "no run \"c\"");
        add("a,task-1,,r,person,,yes", "reply must");
        add("a,task-1,2,r,person,,yes", "none is number 2");
    }

    void aFaultyFileStoresNothing()
    {
        QFETCH(QByteArray, row);
        QFETCH(QString, error);
        const QString message = errorOf(
            import("run,instance_id,reply,rater,rater_kind,naturalness,faithful\na,task-0,,r,person,1,\n"
                   + row + '\n'));
        VERIFY_CONTAINS(message, "line 3");
        VERIFY_CONTAINS(message, error);
        QVERIFY(must(listLabels(*must(m_desk->workspace().reader()))).isEmpty());
    }

    void peopleArePooledWithoutModels()
    {
        must(import("run,instance_id,rater,rater_kind,coherence\n"
                    "a,task-0,one,person,1\nb,task-0,one,person,3\n"
                    "a,task-0,two,person,1\nb,task-0,two,person,2\nb,task-1,two,person,2\n"
                    "a,task-0,bot,model,3\nb,task-0,bot,model,1\n"));
        QStringList lines;
        for (const PartyComparison &found : must(compareParties(*must(m_desk->workspace().reader()), 0)))
            lines << withArgs("%1, %2: %3 %4", describe(found.first), describe(found.second),
                              found.agreement.count, describeRanking(found.agreement));
        QCOMPARE(lines,
                 (QStringList{"All people, bot (model): 4 0/1", "one (person), two (person): 2 1/1",
                              "one (person), bot (model): 2 0/1", "two (person), bot (model): 2 0/1"}));
    }

    void aColleaguesLabelsComeBackWithTheirWorkspace()
    {
        const auto send = [](const Desk &from, const Desk &to) {
            const QString path = from.path(newKey());
            must(exportRuns(from.workspace(),
                            {.runs = {"a", "b"}, .format = ExportFormat::Workspace, .path = path}));
            to.import(path);
        };
        draw(*m_desk, {.name = "one", .perRun = 2});
        const Desk colleague;
        send(*m_desk, colleague);
        const auto theirs = must(colleague.workspace().reader());
        const QList<SampleItem> items = must(listSampleItems(*theirs, must(findSample(*theirs, "one")).id));
        QCOMPARE(items.size(), 4);
        for (const int value : {3, 2})
            must(storeLabel(colleague.workspace(), {{items[0].attemptId}, {"far"}, value}));
        send(colleague, *m_desk);
        VERIFY_CONTAINS(exported(*m_desk), "far,person,2");
        QCOMPARE(exported(*m_desk), exported(colleague));
        QCOMPARE(must(listSamples(*must(m_desk->workspace().reader()))).size(), 1);

        must(import("instance_id,coherence\ntask-0,1\n", {"a", "Near", RaterKind::Person}));
        must(import("instance_id,coherence\ntask-0,1\n", {"a", "both", RaterKind::Person}));
        must(storeLabel(colleague.workspace(), {{items[0].attemptId}, {"near"}, 1}));
        must(storeLabel(colleague.workspace(), {{items[0].attemptId}, {"both", RaterKind::Model}, 1}));
        send(colleague, *m_desk);
        QCOMPARE(must(listRaters(*must(m_desk->workspace().reader()))),
                 (QList<Rater>{{"Near"}, {"both"}, {"both-model", RaterKind::Model}, {"far"}}));
    }
};

DWB_TEST(LabelsTest)
#include "tst_labels.moc"
