#include "support/imports.h"
#include "support/studies.h"

using namespace dwb;
using namespace dwb::test;

// How the factors of many runs become colours, shapes, panels and rows.
class FactorStylesTest : public QObject
{
    Q_OBJECT

    // Three models, two scaffolds and two conditions. All have dialogues, and the full issue resolves more.
    static Selection importMatrix(const Desk &desk)
    {
        Selection selection;
        for (const QString &model : QStringList{"a", "b", "c"}) {
            for (const char *scaffold : {"stock", "schema"}) {
                for (const char *condition : {"dialogue", "full-issue"}) {
                    const QString name = withArgs("%1.%2.%3", model, QString(scaffold), QString(condition));
                    QByteArray rows = outcomeRows(model, name.endsWith("dialogue") ? "ynnn" : "yyyn");
                    rows.replace("plain", scaffold).replace("dialogue", condition);
                    desk.import(desk.write(name + "/rows.jsonl", rows), {name});
                    selection.runs << name;
                }
            }
        }
        return selection;
    }

    static Report load(const Desk &desk, const QString &kind, const Selection &selection,
                       decltype(loadReport) *loader = loadShownReport)
    {
        const auto database = must(desk.workspace().reader());
        return must(loader(*database, {{}, kind, false, selection}, must(loadFilterChoices(*database))));
    }

    static QString legendOf(const Chart &chart)
    {
        QStringList labels;
        for (const Series &series : chart.series)
            labels << series.label;
        return labels.join(' ').simplified();
    }

    static quint32 lastColourOf(const Chart &chart)
    {
        return chart.series[chart.panels.first().marks.last().series].style.colour;
    }

private slots:
    void aModelKeepsItsColourInEveryChartAndSelection()
    {
        const Desk desk;
        Selection all = importMatrix(desk);
        for (const char *kind : {"cost", "asking", "questions-across"})
            QCOMPARE(lastColourOf(load(desk, kind, all).chart), colours::green);
        QCOMPARE(load(desk, "parallel", all).chart.series[5].style.colour, colours::green);
        QCOMPARE(lastColourOf(load(desk, "cost", {{"b.stock.dialogue", "c.stock.dialogue"}}).chart),
                 colours::green);
        QCOMPARE(lastColourOf(load(desk, "cost", {all.runs.mid(4)}).chart), colours::green);
        all.groupBy = GroupBy::Model;
        QCOMPARE(lastColourOf(load(desk, "leaderboard", all).chart), colours::green);
    }

    void aThirdFactorGetsPanelsWithTheirOwnFrontiers()
    {
        const Desk desk;
        const Selection all = importMatrix(desk);
        for (const auto loader : {loadShownReport, loadReport}) {
            const Chart chart = load(desk, "cost", all, loader).chart;
            QCOMPARE(legendOf(chart), "Frontier a b c Stock Schema");
            QCOMPARE(chart.panels.size(), 2);
            QCOMPARE(chart.panels[1].heading, "Full issue");
            QCOMPARE(chart.panels[1].marks.size(), 6);
            QCOMPARE(chart.panels[0].lines.first().points.last().y(), 0.25);
            QCOMPARE(chart.panels[1].lines.first().points.last().y(), 0.75);
        }
    }

    void aRunWithItsOwnLabelIsNamedInOnePanel()
    {
        const Desk desk;
        Selection all = importMatrix(desk);
        all.labels["a.stock.dialogue"] = "Ours";
        const Chart chart = load(desk, "cost", all).chart;
        QCOMPARE(chart.panels.size(), 1);
        QCOMPARE(chart.series[0].label, "Ours");
        QVERIFY(chart.series[0].style.shape != chart.series[1].style.shape);
    }

    void eachHabitIsAPanelAndEachRunARow()
    {
        const Desk desk;
        const Chart chart = load(desk, "asking", importMatrix(desk)).chart;
        QCOMPARE(chart.panels.size(), 3);
        const Panel &panel = chart.panels.first();
        QCOMPARE(panel.heading, "Episodes without a question");
        QCOMPARE(panel.y.categories[7], (Category{.label = "Full issue", .isHeading = true}));
        for (const Mark &mark : panel.marks) {
            QVERIFY(mark.description.startsWith(panel.y.categories[qRound(mark.y.value)].label));
            QCOMPARE(mark.y.value > 7, mark.description.contains("Full issue"));
            QCOMPARE(mark.x.value, 0.5);
        }
    }

    void theGridNamesEachTaskAboveItsCells()
    {
        const Desk desk;
        const Panel panel = load(desk, "grid", importMatrix(desk)).chart.panels.first();
        QCOMPARE(panel.marks.size(), 48);
        for (const Mark &mark : panel.marks)
            QCOMPARE(panel.x.categories[qRound(mark.x.value)].label, mark.description.section('\n', 0, 0));
    }

    void aLineLeavesOutSmallBins()
    {
        const Desk desk;
        desk.import(desk.write("rows.jsonl", outcomeRows("m", QString(14, 'y'))), {"m"});
        const Panel panel = load(desk, "questions", {{"m"}}).chart.panels.first();
        QCOMPARE(panel.marks.size(), 3);
        QCOMPARE(panel.lines.first().points, (QList<QPointF>{{0, 1}, {1, 1}}));
    }

    void aConditionLooksTheSameInEveryChart()
    {
        const Desk desk;
        Selection all = importMatrix(desk);
        const Style fullIssue = load(desk, "gap", all).chart.series[2].style;
        QCOMPARE(load(desk, "cost", {all.runs.first(2)}).chart.series[1].style, fullIssue);
        QCOMPARE(load(desk, "difficulty", all).chart.series[1].style.colour, fullIssue.colour);
        const Selection twoModels{{"a.stock.dialogue", "a.stock.full-issue", "b.stock.dialogue"}};
        QCOMPARE(load(desk, "cost", twoModels).chart.series[1].style.shape, fullIssue.shape);
        all.groupBy = GroupBy::Condition;
        QCOMPARE(load(desk, "cost", all).chart.series[1].style, fullIssue);
    }

    void theRatesStandInABlockForEachCondition()
    {
        const Desk desk;
        const Panel panel = load(desk, "leaderboard", importMatrix(desk)).chart.panels.first();
        QCOMPARE(panel.y.categories[7].label, "Full issue");
        QCOMPARE(panel.y.categories[9].label, "a · Schema");
        QCOMPARE(panel.marks[7].y.value, 9);
        VERIFY_CONTAINS(panel.marks[7].description, "a · Schema · Full issue\n3 of 4");
    }

    void aGroupIsNamedByItsLevel()
    {
        const Desk desk;
        Selection all = importMatrix(desk);
        all.groupBy = GroupBy::Condition;
        QCOMPARE(legendOf(load(desk, "cost", all).chart), "Dialogue Full issue Frontier");
    }
};

DWB_TEST(FactorStylesTest)
#include "tst_factor_styles.moc"
