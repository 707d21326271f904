#include "base/files.h"
#include "base/json.h"
#include "formats/experiment/experiment_file.h"
#include "formats/experiment/prompt_folder.h"
#include "formats/input/starter_suite.h"
#include "scoring/judging.h"
#include "store/fact_lists.h"
#include "store/judges.h"
#include "support/bench.h"
#include "support/imports.h"
#include "upkeep/workspaces.h"

#include <QDir>

using namespace dwb;
using namespace dwb::test;

// What a release has stored or printed must stay. Each NAME.dwb.xz has in NAME.json what that release of dwb
// printed for it, and the lines of the files that it wrote. NAME.corrections.json has the right values of
// those that were wrong, by their places.
class ReleasedTest : public QObject
{
    Q_OBJECT

    // Fields may be added, and so may warnings and the columns of a CSV file. A caption may be reworded.
    static QStringList lossesOf(const QJsonValue &then, const QJsonValue &now, const QString &place,
                                QJsonObject &corrections)
    {
        if (corrections.contains(place))
            return lossesOf(corrections.take(place), now, place, corrections);
        QStringList losses;
        if (place.endsWith(".warnings")) {
            for (const QJsonValue warning : then.toArray()) {
                if (!now.toArray().contains(warning))
                    losses << place;
            }
        } else if (then.isObject() && now.isObject()) {
            for (const QString &key : then.toObject().keys())
                losses << lossesOf(then[key], now[key], place + '.' + key, corrections);
        } else if (then.isArray() && now.isArray() && then.toArray().size() == now.toArray().size()) {
            for (qsizetype index = 0; index < then.toArray().size(); ++index)
                losses << lossesOf(then[index], now[index], withArgs("%1[%2]", place, index), corrections);
        } else if (!isKept(then, now, place)) {
            losses << place;
        }
        return losses;
    }

    static bool isKept(const QJsonValue &then, const QJsonValue &now, const QString &place)
    {
        if (then.isDouble() && now.isDouble())
            return std::abs(then.toDouble() - now.toDouble()) <= 1e-9;
        if (place.endsWith(".caption"))
            return !now.toString().isEmpty();
        return then == now || (place.contains(" > csv") && now.toString().startsWith(then.toString() + ','));
    }

    static QFileInfoList released(const QString &pattern)
    {
        return QDir(sample("released")).entryInfoList({pattern});
    }

    static void unpack(const Bench &bench, const QString &name)
    {
        host(bench.path({}), withArgs("xz -dc '%1' > test.dwb", sample("released/" + name + ".dwb.xz")));
    }

    static QByteArray dwb(const Bench &bench, const QStringList &arguments)
    {
        return must(runChecked(bench.dwb(arguments), {}, Cancellation(), arguments[0]));
    }

    static void addRecordedExperiments()
    {
        QTest::addColumn<QString>("workspace");
        QTest::addColumn<QString>("name");
        QTest::newRow("pilot") << "format_10" << "pilot";
        QTest::newRow("study") << "format_10_study" << "study";
        QTest::newRow("axes") << "format_10_study" << "axes";
        QTest::newRow("probed") << "format_16" << "probed";
    }

private slots:
    void outputIsAsRecorded_data()
    {
        QTest::addColumn<QString>("name");
        QVERIFY(!released("*.dwb.xz").isEmpty());
        for (const QFileInfo &file : released("*.dwb.xz"))
            QTest::newRow(qPrintable(file.baseName())) << file.baseName();
    }

    void outputIsAsRecorded()
    {
        QFETCH(QString, name);
        const Bench bench;
        unpack(bench, name);
        const QJsonArray calls =
            must(parseJson(must(readFile(sample("released/" + name + ".json"))))).toArray();
        QJsonObject corrections =
            storedObject(must(readFile(sample("released/" + name + ".corrections.json"))));
        QStringList losses;
        for (const QJsonValue call : calls) {
            const QStringList command = call["command"].toVariant().toStringList();
            const QString file = bench.path("written." + call["writes"].toString());
            const bool writes = call["writes"].isString();
            QStringList arguments = command + QStringList{"--json"};
            if (writes)
                arguments << "--out" << file;
            losses << lossesOf(call["output"], must(parseJson(dwb(bench, arguments))), command.join(' '),
                               corrections);
            if (!writes)
                continue;
            const QStringList lines = QString::fromUtf8(must(readFile(file))).split('\n');
            losses << lossesOf(call["lines"], QJsonArray::fromStringList(lines),
                               command.join(' ') + " > " + call["writes"].toString(), corrections);
        }
        QCOMPARE(losses.join('\n'), QString());
        QCOMPARE(corrections.keys(), QStringList());
    }

    void savedFiguresBuild_data()
    {
        QTest::addColumn<QString>("workspace");
        QTest::addColumn<QStringList>("files");
        QTest::newRow("format_10") << "format_10" << QStringList{"board.tex"};
        QTest::newRow("format_16") << "format_16"
                                   << QStringList{"rates.tex", "kinds.pdf", "worth.pdf", "both.pdf"};
    }

    void savedFiguresBuild()
    {
        QFETCH(QString, workspace);
        QFETCH(QStringList, files);
        const Bench bench;
        unpack(bench, workspace);
        dwb(bench, {"paper", "build", bench.path("paper")});
        for (const QString &file : std::as_const(files))
            QVERIFY2(QFile::exists(bench.path("paper/" + file)), qPrintable(file));
    }

    void patchesAreGradedAgain()
    {
        const Bench bench;
        unpack(bench, "format_10");
        dwb(bench, {"regrade", "pilot"});
        VERIFY_CONTAINS(dwb(bench, {"runs"}), "50.0%");
    }

    void anExperimentsFileRunsAgain_data() { addRecordedExperiments(); }

    // Nothing is left to do, so no model is called, although the built-in rubrics have changed since.
    void anExperimentsFileRunsAgain()
    {
        QFETCH(QString, workspace);
        QFETCH(QString, name);
        const Bench bench;
        unpack(bench, workspace);
        bench.write("test.dwb.prompts/notes/ideas.md", "No run uses this.");
        bench.write("test.dwb.prompts/NOTES.md", "");
        bench.write("test.dwb.prompts/agents/sketch.png", "\x89PNG\xff");
        const QByteArray ledger = dwb(bench, {"ledger", name});
        const QByteArray scores = dwb(bench, {"scores", name});
        VERIFY_CONTAINS(dwb(bench, {"run", sample("released/" + name + ".toml")}), name + '/');
        QCOMPARE(dwb(bench, {"ledger", name}), ledger);
        QCOMPARE(dwb(bench, {"scores", name}), scores);
    }

    void aPausedExperimentGoesOn_data()
    {
        QTest::addColumn<QString>("sampleName");
        QTest::addColumn<QString>("name");
        QTest::newRow("format_10") << "format_10_study" << "budget";
        QTest::newRow("format_16") << "format_16" << "paused";
    }

    void aPausedExperimentGoesOn()
    {
        QFETCH(QString, sampleName);
        QFETCH(QString, name);
        const Bench bench;
        unpack(bench, sampleName);
        VERIFY_CONTAINS(dwb(bench, {"status", name}), "The budget of $0.01 is spent");

        const ScriptedEndpoint model([](const SeenRequest &) { return finishes(); });
        Experiment experiment = must(readExperimentFile(sample("released/" + name + ".toml")));
        experiment.endpoints["small"].baseUrl = model.endpoint("small").baseUrl;
        experiment.limits.totalUsd = 1;
        dwb(bench, {"run", bench.write("budget.toml", experimentToToml(experiment).toUtf8())});
        const auto workspace = must(openWorkspace(bench.path("test.dwb")));
        QCOMPARE(must(loadOverview(*workspace, *must(workspace->reader()), name)).total().rate.graded, 3);
    }

    void keptLedgersGetTheirFalseBeliefs()
    {
        const Bench bench;
        unpack(bench, "format_10");
        const auto workspace = must(openWorkspace(bench.path("test.dwb")));
        const QHash<QString, FactList> kept = must(loadFactLists(*must(workspace->reader())));
        const QHash<QString, FactList> builtIn = starterFactLists();
        QVERIFY(kept != builtIn);
        for (const QString &key : builtIn.keys())
            QCOMPARE(kept[key].falseBeliefs, builtIn[key].falseBeliefs);
    }

    void judgesKeepTheirKeys()
    {
        const Bench bench;
        unpack(bench, "format_10");
        const auto workspace = must(openWorkspace(bench.path("test.dwb")));
        const Judge stored = must(listJudges(*must(workspace->reader()))).at(0);
        QCOMPARE(makeJudge(stored.endpoint, stored.prompts).key, stored.key);
        // Scores of one edition are comparable only while its texts stay as they are.
        QCOMPARE(makeJudge(stored.endpoint, inRubricEdition(builtInPrompts(), 1)).name(), "scripted@b07a4f");
        QCOMPARE(makeJudge(stored.endpoint, inRubricEdition(builtInPrompts(), 2)).name(), "scripted@d3fb29");
    }

    void aNewWorkspacePlansTheSameRuns_data() { addRecordedExperiments(); }

    // Otherwise old and new results of one experiment file could be neither merged nor compared.
    void aNewWorkspacePlansTheSameRuns()
    {
        QFETCH(QString, workspace);
        QFETCH(QString, name);
        const Bench bench;
        unpack(bench, workspace);
        const auto old = must(openWorkspace(bench.path("test.dwb")));
        const auto database = must(old->reader());
        const QList<Run> runs = must(listRuns(*database, must(loadExperiment(*database, name)).id));

        const Experiment experiment = must(readExperimentFile(sample("released/" + name + ".toml")));
        const Plan plan = must(planExperiment(*must(openWorkspace(bench.path("new.dwb"))), experiment));
        QCOMPARE(plan.runs.size(), runs.size());
        for (qsizetype index = 0; index < runs.size(); ++index) {
            const Run &run = plan.runs[index];
            QCOMPARE(run.name, runs[index].name);
            QJsonObject provenance = runs[index].provenance;
            for (const char *ofTheMachine : {"sandbox", "grader", "program_version"})
                provenance.remove(ofTheMachine);
            QJsonObject none;
            QCOMPARE(lossesOf(provenance, run.provenance, run.name, none), QStringList());
            QCOMPARE(run.provenance["prompts_sha256"].toObject(), provenance["prompts_sha256"].toObject());
        }
    }

    void experimentFilesAreRead()
    {
        QVERIFY(released("*.toml").size() >= 3);
        for (const QFileInfo &file : released("*.toml")) {
            const Experiment experiment = must(readExperimentFile(file.filePath()));
            QCOMPARE(experiment.name, file.baseName().replace('_', '-'));
            QVERIFY(must(parseExperiment(experimentToToml(experiment))) == experiment);
        }
    }
};

DWB_TEST(ReleasedTest)
#include "tst_released.moc"
