#include "analysis/means.h"
#include "base/files.h"
#include "base/json.h"
#include "core/model_identity.h"
#include "exchange/sharing/run_export.h"
#include "formats/documents/latex_macros.h"
#include "reports/comparing/phrases.h"
#include "reports/kinds.h"
#include "support/checks.h"
#include "support/imports.h"
#include "support/studies.h"

#include <rapidcheck.h>

using namespace dwb;
using namespace dwb::test;

// Which episodes a number covers, and what its caption claims of it.
class CoverageTest : public QObject
{
    Q_OBJECT

    static void add(const Desk &desk, const QString &name, const QByteArray &rows)
    {
        desk.import(desk.write(name + "/rows.jsonl", rows), {name});
    }

    static QByteArray rowsFrom(const QList<QJsonObject> &rows)
    {
        QByteArray text;
        for (const QJsonObject &row : rows)
            text += compactJson(row) + '\n';
        return text;
    }

    static Report report(const Desk &desk, const QString &kind, bool isTable, const Selection &selection)
    {
        const auto database = must(desk.workspace().reader());
        return must(
            loadReport(*database, {{}, kind, isTable, selection}, must(loadFilterChoices(*database))));
    }

    static Datum datumOf(const Report &report, const QString &run, const QString &group)
    {
        for (const Datum &datum : report.data) {
            if (datum.run == run && datum.group == group)
                return datum;
        }
        throw TestFailure("There is no number " + group);
    }

    static QString macroOf(const Report &report, const QString &keyEnding)
    {
        for (const Quotable &quotable : quotablesOf("x", report)) {
            if (quotable.key.endsWith(keyEnding))
                return quotable.text;
        }
        throw TestFailure("There is no macro " + keyEnding);
    }

    // Letters for outcomeRows(). The first task always has a verdict, so that any two runs share one.
    static QString anyOutcomes(int tasks)
    {
        const auto letter = rc::gen::weightedElement<char>({{8, 'y'}, {8, 'n'}, {1, '?'}, {1, ' '}});
        return 'y' + QString::fromStdString(*rc::gen::container<std::string>(tasks - 1, letter));
    }

    static Study launchedStudy(const QList<std::array<QString, 3>> &runs)
    {
        QList<StudiedRun> studied;
        for (const auto &[experiment, nickname, modelId] : runs)
            studied.append({{.id = studied.size() + 1,
                             .name = experiment,
                             .model = nickname,
                             .agent = "stock",
                             .condition = "dialogue",
                             .provenance = {{"model", QJsonObject{{"model", modelId}}}},
                             .experimentName = experiment}});
        return studyOf(studied);
    }

private slots:
    void theFiguresOfARowAddUp()
    {
        QVERIFY(rc::check([] {
            const Desk desk;
            const QStringList conditions = allNames<Condition>();
            for (const QString &condition : conditions)
                add(desk, condition, outcomeRows("m", anyOutcomes(20), condition));
            const QStringList chosen = conditions.first(*rc::gen::inRange(1, 4));
            const QJsonObject row = report(desk, "gap", true, {chosen}).table.rows.first().values;
            for (const auto &[difference, more, less] :
                 {std::array{"gap", "full_issue", "dialogue"}, {"gain", "dialogue", "first_message_only"}}) {
                if (row[difference].isNull())
                    continue;
                RC_ASSERT(std::abs(row[more].toDouble() - row[less].toDouble() - row[difference].toDouble())
                          < 1e-9);
                RC_ASSERT(row[QString(more) + "_graded"].toInt() == row[QString(less) + "_graded"].toInt());
            }
            for (const Table::Row &pair : report(desk, "differences", true, {conditions}).table.rows) {
                const double difference = pair.values["mean_a"].toDouble() - pair.values["mean_b"].toDouble();
                RC_ASSERT(std::abs(difference - pair.values["difference"].toDouble()) < 1e-9);
            }
        }));
    }

    void aRunThatIsNeitherChosenNorDrawnChangesNothing()
    {
        QVERIFY(rc::check([] {
            const Desk desk;
            add(desk, "dialogue", outcomeRows("m", anyOutcomes(12)));
            add(desk, "full", outcomeRows("m", anyOutcomes(12), "full-issue"));
            const QList<Kind> kinds = allKinds();
            const Kind &kind = kinds[*rc::gen::inRange<qsizetype>(0, kinds.size())];
            const Report before = report(desk, kind.name, kind.isTable, {{"dialogue", "full"}});

            // It lacks the first task, so as a baseline it would cut the others.
            const QString outcomes = ' ' + anyOutcomes(11);
            add(desk, "other",
                outcomeRows(*rc::gen::element<QString>("m", "x"), outcomes,
                            allNames<Condition>().at(*rc::gen::inRange(0, 3))));
            const Report after = report(desk, kind.name, kind.isTable, {{"dialogue", "full"}});
            const bool isDrawn = after.caption.join(' ').contains(kind.name == "gain" ? "set against other"
                                                                                      : "baselines: other");
            RC_ASSERT(isDrawn || after == before);
        }));
    }

    void aLaterImportDoesNotSwapTheBaseline()
    {
        const Desk desk;
        add(desk, "dialogue", outcomeRows("m", "ynnn"));
        add(desk, "mine", outcomeRows("m", "yynn", "full-issue"));
        add(desk, "theirs", outcomeRows("m", "yyyy", "full-issue"));
        const Report gap = report(desk, "gap", true, {{"dialogue"}});
        QCOMPARE(gap.table.rows.first().values["gap"].toDouble(), 0.25);
        VERIFY_CONTAINS(gap.caption.join(' '), "m is set against mine.");
    }

    void theGapHasTheIntervalOfItsComparison()
    {
        const Desk desk;
        add(desk, "full", outcomeRows("m", "yyyynyyn", "full-issue"));
        add(desk, "dialogue", outcomeRows("m", "yynynynn"));
        const QJsonObject gap = report(desk, "gap", true, {{"dialogue"}}).table.rows.first().values;
        const QJsonObject pair =
            report(desk, "differences", true, {{"full", "dialogue"}}).table.rows.first().values;
        QCOMPARE(gap["gap_ci_low"], pair["ci_low"]);
        QCOMPARE(gap["gap_ci_high"], pair["ci_high"]);
    }

    void aPooledRunDoesNotWeighByItsRepeats()
    {
        const Desk desk;
        const QJsonArray silent{QJsonObject{{"role", "user"}, {"content", "Help."}}};
        const QJsonArray asks = silent + QJsonObject{{"role", "assistant"}, {"content", "With what?"}};
        QList<QJsonObject> often;
        for (int repeat = 1; repeat <= 9; ++repeat)
            often.append({{"instance_id", "t"},
                          {"repeat", repeat},
                          {"model", "m"},
                          {"agent", "a"},
                          {"resolved", true},
                          {"steps", 10},
                          {"messages", asks}});
        add(desk, "often", rowsFrom(often));
        add(desk, "once",
            rowsFrom({{{"instance_id", "t"},
                       {"model", "m"},
                       {"agent", "b"},
                       {"resolved", false},
                       {"steps", 30},
                       {"messages", silent}}}));
        const Selection pooled{{"often", "once"}, GroupBy::Model};
        const QJsonObject row = report(desk, "leaderboard", true, pooled).table.rows.first().values;
        QCOMPARE(row["resolve_rate"].toDouble(), 0.5);
        QCOMPARE(row["steps"].toDouble(), 20);
        QCOMPARE(must(datumOf(report(desk, "asking", false, pooled), "m", "never_asked").value), 0.5);
    }

    void countingMissingTouchesOnlyTheRate()
    {
        const Desk desk;
        add(desk, "a", outcomeRows("m", "yy??"));
        QJsonObject usual = report(desk, "leaderboard", true, {{"a"}}).table.rows.first().values;
        const QJsonObject strict = report(desk, "leaderboard", true, {.runs = {"a"}, .countsMissing = true})
                                       .table.rows.first()
                                       .values;
        QCOMPARE(strict["resolve_rate"].toDouble(), 0.5);
        for (const char *measure : {"cost_usd", "turns", "naturalness"})
            QCOMPARE(strict[measure], usual[measure]);
    }

    void aSumThatIsPartlyUnknownIsALowerBound()
    {
        const Desk desk;
        add(desk, "a",
            rowsFrom({{{"instance_id", "t0"}, {"resolved", true}, {"cost_usd", 0.5}},
                      {{"instance_id", "t1"}, {"resolved", true}}}));
        const Report table = report(desk, "leaderboard", true, {{"a"}});
        QCOMPARE(macroOf(table, "cost-usd"), "≥0.250");
        QCOMPARE(macroOf(report(desk, "cost", false, {{"a"}}), "cost-usd"), "≥0.250");
        VERIFY_CONTAINS(table.caption.join(' '), "Cost is a lower bound");
    }

    void aCallWithoutUsageKeepsItsEpisodeInTheMean()
    {
        const QList<Episode> episodes{{.taskId = "short", .resolved = true, .agentSpend = {1, 0}},
                                      {.taskId = "long", .resolved = true, .agentSpend = {9, 1}}};
        const Mean mean = meanOf(measureNamed("cost_usd"), episodes);
        QCOMPARE(must(mean.values.average()), 5);
        QVERIFY(mean.isLowerBound);
    }

    void aScoreThatIsPartlyUnknownHasItsBounds()
    {
        const Desk desk;
        add(desk, "a",
            rowsFrom({{{"instance_id", "t0"}, {"resolved", true}, {"naturalness", 3}},
                      {{"instance_id", "t1"}, {"resolved", false}}}));
        const QString caption = report(desk, "quality", false, {{"a"}}).caption.join(' ');
        VERIFY_CONTAINS(caption, QString("lies in: a [2.00,\u00a03.00] (1/2)"));
        VERIFY_CONTAINS(caption, "n = 1 dialogues");
        VERIFY_LACKS(caption, "n = 2");
        VERIFY_CONTAINS(caption, "checked against people");
    }

    void onePHasOneRounding()
    {
        const Desk desk;
        add(desk, "a", outcomeRows("a", QString("y").repeated(42) + QString("n").repeated(25)));
        add(desk, "b", outcomeRows("b", QString("n").repeated(42) + QString("y").repeated(25)));
        const Report chart = report(desk, "differences", false, {{"a", "b"}});
        QCOMPARE(macroOf(chart, "p-holm"), "0.049");
        QCOMPARE(macroOf(report(desk, "differences", true, {{"a", "b"}}), "a-vs-b/p"), "0.049");
        VERIFY_CONTAINS(chart.caption.join(' '), "Agresti");
    }

    void aChartRoundsItsLabelsAsItsMacros()
    {
        const Desk desk;
        add(desk, "full", outcomeRows("m", QString(27, 'y') + "nnn", "full-issue"));
        add(desk, "talk", outcomeRows("m", QString(20, 'y') + QString(10, 'n'), "dialogue"));
        add(desk, "blind", outcomeRows("m", QString(3, 'y') + QString(27, 'n'), "first-message-only"));
        const Report bars = report(desk, "difficulty", false, {{"talk"}});
        QCOMPARE(bars.chart.panels.first().marks.first().label, "66.7");

        const Report gap = report(desk, "gap", false, {{"talk"}});
        QCOMPARE(macroOf(gap, "/recovered"), "70.8");
        const QString note = gap.chart.panels.first().y.categories.first().note;
        VERIFY_CONTAINS(note, "70.8%\n[" + macroOf(gap, "/recovered/low"));
    }

    void noIntervalHasNoWidth()
    {
        const Desk desk;
        add(desk, "a", outcomeRows("m", "yyyy"));
        const Report quality = report(desk, "quality", false, {{"a"}});
        QVERIFY(!datumOf(quality, "a", "naturalness").interval);
        QCOMPARE(quality.chart.panels.first().y.categories[0].note, "3.00");
    }

    void onlyTheAskingShareStandsBesideRealUse()
    {
        const Desk desk;
        const auto said = [](const char *role, const char *text) {
            return QJsonObject{{"role", role}, {"content", text}};
        };
        const QJsonArray asks{said("user", "Help."), said("assistant", "With what?"), said("user", "This."),
                              said("assistant", "Done.")};
        const QJsonArray offers{said("user", "Help."), said("assistant", "Want me to add tests?"),
                                said("user", "No."), said("assistant", "Done.")};
        add(desk, "closes",
            rowsFrom({{{"instance_id", "t0"}, {"messages", asks}},
                      {{"instance_id", "t1"}, {"messages", offers}}}));
        add(desk, "open", outcomeRows("m", "yyy"));
        const Report asking = report(desk, "asking", false, {{"closes", "open"}});
        QCOMPARE(must(datumOf(asking, "closes", "asking_share").value), 0.25);
        QVERIFY(!datumOf(asking, "open", "asking_share").value);
        QCOMPARE(std::ranges::count(asking.data, "published/SWE-chat", &Datum::run), 1);
        QCOMPARE(must(datumOf(asking, "published/SWE-chat", "asking_share").value), 0.015);
    }

    void eachBinOfQuestionsHasTheSameTasksWithoutDialogue()
    {
        const Desk desk;
        add(desk, "dialogue", outcomeRows("m", "yyyyyy"));
        add(desk, "first", outcomeRows("m", "yynynn", "first-message-only"));
        const Report chart = report(desk, "questions", false, {{"dialogue"}});
        for (const auto &[bin, rate] : {std::pair("0", 1.0), {"1", 0.5}, {"2", 0.0}})
            QCOMPARE(must(datumOf(chart, "dialogue", QString(bin) + ", first-message-only").value), rate);
        VERIFY_CONTAINS(chart.caption.join(' '), "baselines: first");
    }

    void aDoubtOfTheImportReachesTheCaptionsOfACopy()
    {
        const Desk desk;
        const auto board = [](int headline) {
            return withArgs(
                       R"({"leaderboards": [{"results": [{"name": "boast", "resolved": %1, "per_instance_details": )"
                       R"({"t0": {"resolved": true}, "t1": {"resolved": false}, "t2": {"resolved": false}, "t3": {"resolved": false}}}]}]})",
                       headline)
                .toUtf8();
        };
        desk.import(desk.write("board.json", board(90)));
        must(exportRuns(
            desk.workspace(),
            {.runs = {"boast"}, .format = ExportFormat::Workspace, .path = desk.path("copy.dwb")}));
        const Desk other;
        other.import(desk.path("copy.dwb"));
        VERIFY_CONTAINS(report(other, "leaderboard", true, {{"boast"}}).caption.join(' '),
                        "boast: the headline says 90%");

        desk.import(desk.write("board.json", board(25)));
        QCOMPARE(report(desk, "leaderboard", true, {{"boast"}}).warnings, QStringList());
    }

    void namesakesAreToldApart()
    {
        const Study study = launchedStudy({{"one", "small", "weak"}, {"two", "small", "strong"}});
        QCOMPARE(study.systems[1].label, "small (two) · stock");
        VERIFY_CONTAINS(caveatsOf(study).join(' '), "“small” is the name of different models (weak, strong)");
    }

    void twoNicknamesOfOneModelAreOneModel()
    {
        const Study study = launchedStudy({{"one", "small", "same"}, {"two", "tiny", "same"}});
        QCOMPARE(modelNames({study.studiedRuns[0].run, study.studiedRuns[1].run}),
                 (QStringList{"small", "small"}));
    }
};

DWB_TEST(CoverageTest)
#include "tst_coverage.moc"
