#include "formats/documents/latex_macros.h"
#include "reports/display_names.h"
#include "reports/kinds.h"
#include "support/imports.h"
#include "support/studies.h"

using namespace dwb;
using namespace dwb::test;

// How the factors of many runs become colours, shapes, panels and rows.
class ArrangementTest : public QObject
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

    static QString categoriesOf(const Axis &axis)
    {
        QStringList labels;
        for (const Category &category : axis.categories)
            labels << category.label;
        return labels.join(' ');
    }

    static QString headingsOf(const Chart &chart)
    {
        QStringList headings;
        for (const Panel &panel : chart.panels)
            headings << panel.heading;
        return headings.join(' ');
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
        for (const char *kind : {"cost", "questions-across"})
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
            QCOMPARE(legendOf(chart), "a b c Stock Schema");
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

    void eachHabitIsAPanelAndEachModelARow()
    {
        const Desk desk;
        const Chart chart = load(desk, "asking", importMatrix(desk)).chart;
        QCOMPARE(chart.panels.size(), 3);
        QCOMPARE(legendOf(chart), "Stock Schema");
        const Panel &panel = chart.panels.first();
        QCOMPARE(panel.heading, "Episodes without a question");
        QCOMPARE(categoriesOf(panel.y), "Dialogue a b c Full issue a b c");
        for (const Mark &mark : panel.marks) {
            QVERIFY(mark.description.startsWith(panel.y.categories[qRound(mark.y.value)].label));
            QCOMPARE(mark.y.value > 4, mark.description.contains("Full issue"));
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

    void aSmallBinIsPaleAndOnNoLine()
    {
        const Desk desk;
        desk.import(desk.write("rows.jsonl", outcomeRows("m", QString(29, 'y'))), {"m"});
        const Report report = load(desk, "questions", {{"m"}});
        VERIFY_CONTAINS(report.caveats.join(' '), "under 10 episodes, or with under 30 and under 10%");
        const Panel panel = report.chart.panels.first();
        QCOMPARE(panel.marks.size(), 3);
        QVERIFY(panel.marks.last().isPale);
        QCOMPARE(panel.lines.first().points, (QList<QPointF>{{0, 1}, {1, 1}}));
    }

    void aRareBinIsCountedButNotDrawn()
    {
        const Desk desk;
        QString outcomes = "nny";
        outcomes += QString("nn ").repeated(20);
        desk.import(desk.write("rows.jsonl", outcomeRows("m", outcomes)), {"m"});
        const Report report = load(desk, "questions", {{"m"}});
        QCOMPARE(report.chart.panels.first().marks.size(), 2);
        QCOMPARE(report.chart.panels.first().x.categories[2].note, "1");
        QCOMPARE(must(report.data.last().value), 1.0);
        VERIFY_CONTAINS(report.caveats.join(' '), "are not drawn");
    }

    void aConditionLooksTheSameInEveryChart()
    {
        const Desk desk;
        Selection all = importMatrix(desk);
        const Style fullIssue = load(desk, "gap", all).chart.series[2].style;
        QCOMPARE(load(desk, "cost", {all.runs.first(2)}).chart.series[1].style, fullIssue);
        QCOMPARE(load(desk, "difficulty", all).chart.series[1].style, fullIssue);
        const Selection twoModels{{"a.stock.dialogue", "a.stock.full-issue", "b.stock.dialogue"}};
        QCOMPARE(load(desk, "cost", twoModels).chart.series[1].style.shape, fullIssue.shape);
        all.groupBy = GroupBy::Condition;
        QCOMPARE(load(desk, "cost", all).chart.series[1].style, fullIssue);
    }

    void theRatesHaveARowForEachModelAndOneForTheirMean()
    {
        const Desk desk;
        const Chart chart = load(desk, "leaderboard", importMatrix(desk)).chart;
        QCOMPARE(headingsOf(chart), "Stock Schema");
        QCOMPARE(categoriesOf(chart.panels[1].y), "a b c Mean of 3");
        VERIFY_CONTAINS(chart.panels[1].marks[1].description, "a · Schema · Full issue\n3 of 4");
    }

    void aFactorTakesTheRoleThatItIsGiven()
    {
        const Desk desk;
        Selection all = importMatrix(desk);
        all.mapping = {.x = "condition", .hue = "model", .facet = "scaffold"};
        const Chart chart = load(desk, "custom", all).chart;
        QCOMPARE(categoriesOf(chart.panels.first().x), "Dialogue Full issue");
        QCOMPARE(legendOf(chart), "a b c");
        QCOMPARE(headingsOf(chart), "Stock Schema");
    }

    // Whatever the mapping, each number is drawn once, with its own value, and at a place of its own.
    void noMappingHidesOrPoolsARun()
    {
        const Desk desk;
        const Selection all = importMatrix(desk);
        QVERIFY(rc::check([&] {
            const auto factor = rc::gen::element<QString>("", "none", "run", "model", "scaffold", "condition",
                                                          "difficulty", "repo", "persona");
            Selection selection{all.runs.mid(*rc::gen::inRange(0, 12), *rc::gen::inRange(1, 13))};
            selection.mapping = {*factor, *factor, *factor,
                                 *rc::gen::element(Marks::Auto, Marks::Bars, Marks::Lines),
                                 *rc::gen::arbitrary<bool>()};
            const Report report =
                load(desk, *rc::gen::element<QString>("custom", "difficulty", "leaderboard"), selection,
                     loadReport);
            QSet<QString> places;
            for (const Panel &panel : report.chart.panels) {
                for (const Mark &mark : panel.marks) {
                    const Datum &datum = report.data[mark.datum];
                    RC_ASSERT((panel.hasRows() ? mark.x : mark.y).value == must(datum.value));
                    places << withArgs("%1 %2", datum.placement["axes"].toInt(),
                                       datum.placement["place"].toDouble());
                }
            }
            RC_ASSERT(places.size() == report.data.size());
        }));
    }

    void everyKindTakesAnyMapping()
    {
        const Desk desk;
        const Selection all = importMatrix(desk);
        QVERIFY(rc::check([&] {
            const auto factor =
                rc::gen::element<QString>("", "none", "run", "model", "condition", "difficulty", "repo");
            Selection selection{.runs = all.runs.first(*rc::gen::inRange(1, 13)),
                                .showsPublished = *rc::gen::arbitrary<bool>()};
            const QString kind =
                kindNames(false).at(*rc::gen::inRange<qsizetype>(0, kindNames(false).size()));
            const bool isEmpty = load(desk, kind, selection).isEmpty();
            selection.mapping = {*factor, *factor, *factor};
            if (must(findKind(kind, false)).offers(Kind::TaskFactors))
                selection.groupBy = *rc::gen::element(GroupBy::Run, GroupBy::Model, GroupBy::Condition);
            RC_ASSERT(load(desk, kind, selection).isEmpty() == isEmpty);
        }));
    }

    void aMeasureHasTheMeanOfTheTableOfResults()
    {
        const Desk desk;
        Selection selection{.runs = importMatrix(desk).runs.first(1), .measure = "cost_usd"};
        const Datum whole = load(desk, "custom", selection).data.first();
        QCOMPARE(must(whole.value), 0.025);
        QCOMPARE(whole.interval, load(desk, "cost", selection).data.first().interval);
        selection.mapping.x = "difficulty";
        const Datum easy = load(desk, "custom", selection).data.first();
        QCOMPARE(easy.levels["difficulty"], "<15 min fix");
        QCOMPARE(must(easy.value), 0.02);
    }

    void orderedLevelsGoFromPaleToDark()
    {
        const Desk desk;
        Selection selection{importMatrix(desk).runs.first(1)};
        selection.mapping.hue = "difficulty";
        const Chart chart = load(desk, "custom", selection).chart;
        QCOMPARE(legendOf(chart), "<15 min >1 h");
        const auto greenOf = [&](qsizetype series) {
            return (chart.series[series].style.colour >> 8U) & 0xffU;
        };
        QVERIFY(greenOf(0) > 2 * greenOf(1));
    }

    void barsAreHatchedOnlyOnRequest()
    {
        const Desk desk;
        Selection all = importMatrix(desk);
        QCOMPARE(load(desk, "difficulty", all, loadReport).chart.series[1].style.hatch, 0);
        all.mapping.hatches = true;
        QVERIFY(load(desk, "difficulty", all, loadReport).chart.series[1].style.hatch > 0);
    }

    void whatAnAxisCutsOffIsSaidInTheCaption()
    {
        const Desk desk;
        Selection selection{importMatrix(desk).runs.first(2)};
        selection.mapping.yAxis = {10, 50};
        const Report report = load(desk, "custom", selection, loadReport);
        const Panel &panel = report.chart.panels.first();
        QCOMPARE(panel.marks.size(), 1);
        QCOMPARE(panel.marks.first().y, (Estimate{0.25, 0.1, 0.5}));
        QVERIFY(!hasForm(report.chart, Form::Bar));
        QCOMPARE(report.data.size(), 2);
        VERIFY_CONTAINS(report.caveats.join(' '), "1 mark");
        VERIFY_CONTAINS(report.caveats.join(' '), "cut off");
    }

    void displayNamesReachEveryChartAndLeaveTheKeysAlone()
    {
        const Desk desk;
        const Selection all = importMatrix(desk);
        const QList<Quotable> before = quotablesOf("f", load(desk, "leaderboard", all, loadReport));
        must(saveDisplayNames(desk.workspace(),
                              {{"c"}, {{"a", "Alpha"}, {"schema", "Ours"}}, {{"a", 0x123456}}}));
        const Chart cost = load(desk, "cost", all, loadReport).chart;
        QCOMPARE(legendOf(cost), "c Alpha b Stock Ours");
        QCOMPARE(cost.series[2].style.colour, 0x123456U);
        QVERIFY(categoriesOf(load(desk, "grid", all, loadReport).chart.panels.first().y)
                    .contains("Alpha · Ours"));
        const QList<Quotable> after = quotablesOf("f", load(desk, "leaderboard", all, loadReport));
        QVERIFY(std::ranges::equal(before, after, {}, &Quotable::key, &Quotable::key));
    }

    void aBarBeyondTheAxisIsDrawnToItsEnd()
    {
        const Desk desk;
        Selection selection{importMatrix(desk).runs.first(2)};
        selection.mapping.yAxis = {0, 50};
        const Report report = load(desk, "custom", selection, loadReport);
        QCOMPARE(report.chart.panels.first().marks.last().y.value, 0.5);
        QVERIFY(report.chart.panels.first().y.isCut);
        VERIFY_CONTAINS(report.caveats.join(' '), "go on beyond");
    }

    void pooledRunsCountTheirTasks()
    {
        const Desk desk;
        const Selection pooled{importMatrix(desk).runs, GroupBy::Model};
        QCOMPARE(load(desk, "difficulty", pooled).chart.panels.first().x.categories.first().note, "2 tasks");
    }

    void aLevelGivesWayIfItsColourIsGivenToAnother()
    {
        const Desk desk;
        Selection all = importMatrix(desk);
        all.mapping.hue = "model";
        must(saveDisplayNames(desk.workspace(), {.colours = {{"b", colours::blue}}}));
        const QList<Series> series = load(desk, "difficulty", all).chart.series;
        QCOMPARE(series[1].style.colour, colours::blue);
        QCOMPARE(series[0].style.colour, colours::purple);
    }

    void aPartHasTheColourThatItsChartGivesIt()
    {
        const Desk desk;
        Selection all = importMatrix(desk);
        QStringList coloured;
        for (const Part &part : load(desk, "difficulty", all, loadReport).parts)
            coloured << (part.showsColour ? part.name : QString());
        QCOMPARE(coloured.join(' ').simplified(), "dialogue full-issue");
        const Report published = load(desk, "cost", {.showsPublished = true}, loadReport);
        QCOMPARE(published.parts.first().name, "GPT-5 mini");
        QCOMPARE(must(published.parts.first().style).colour, published.chart.series.first().style.colour);
    }

    void scaffoldsShareNoColourWithAFewModels()
    {
        const Desk desk;
        Selection all = importMatrix(desk);
        QSet<quint32> colours;
        for (const char *hue : {"model", "scaffold"}) {
            all.mapping.hue = hue;
            for (const Series &series : load(desk, "custom", all).chart.series)
                colours << series.style.colour;
        }
        QCOMPARE(colours.size(), 5);
    }

    void aGroupPoolsOnlyWhatHasNoRole()
    {
        const Desk desk;
        Selection pooled{importMatrix(desk).runs, GroupBy::Model};
        pooled.mapping.hue = "condition";
        const Report report = load(desk, "custom", pooled);
        QCOMPARE(legendOf(report.chart), "Dialogue Full issue");
        QCOMPARE(categoriesOf(report.chart.panels.first().x), "a b c");
        QCOMPARE(report.data.size(), 6);
        QCOMPARE(must(report.data[1].value), 0.75);
        QCOMPARE(report.data[1].n, 8);
    }

    void aSplitByTasksSaysHowManyEachPartHas()
    {
        const Desk desk;
        Selection all = importMatrix(desk);
        all.mapping.facet = "difficulty";
        for (const char *kind : {"cost", "quality", "asking"})
            VERIFY_CONTAINS(load(desk, kind, all, loadReport).caption.join(' '), "2 (<15 min), 2 (>1 h)");
    }

    void publishedResultsShareNoColourWithOwnRuns()
    {
        const Desk desk;
        const Selection selection{.runs = importMatrix(desk).runs, .showsPublished = true};
        QHash<bool, QSet<quint32>> colours;
        for (const Series &series : load(desk, "cost", selection).chart.series) {
            if (!series.isOnlyKey && series.form == Form::Point)
                colours[series.style.isHollow] << series.style.colour;
        }
        QCOMPARE(colours[true].size(), 4);
        QVERIFY(!colours[true].intersects(colours[false]));
    }

    void twoModelsCannotHaveOneDisplayName()
    {
        const Desk desk;
        importMatrix(desk);
        QVERIFY(!saveDisplayNames(desk.workspace(), {.labels = {{"a", "b"}}}));
    }

    void importsGoByTheirOwnNamesWithoutWhatTheyShare()
    {
        const Desk desk;
        desk.import(desk.write("a/rows.jsonl", outcomeRows("m1", "yn")), {"paper_ours_v2"});
        desk.import(desk.write("b/rows.jsonl", outcomeRows("m2", "yy")), {"paper_theirs_v2"});
        const Selection both{{"paper_ours_v2", "paper_theirs_v2"}};
        QCOMPARE(legendOf(load(desk, "difficulty", both, loadReport).chart), "ours theirs");
    }

    void aLabelForAnAxissFormerTitleStillHolds()
    {
        const Desk desk;
        Selection all = importMatrix(desk);
        all.labels["Resolve rate (%)"] = "Solved";
        QCOMPARE(load(desk, "difficulty", all, loadReport).chart.panels.first().y.title, "Solved");
    }

    void whatIsLackingStaysOutOfTheCaption()
    {
        const Desk desk;
        const Report report = load(desk, "asking", importMatrix(desk), loadReport);
        VERIFY_CONTAINS(report.missing.last().text, "until a judge reads");
        VERIFY_LACKS(report.caption.join(' '), "until a judge reads");
    }

    void aGroupIsNamedByItsLevel()
    {
        const Desk desk;
        Selection all = importMatrix(desk);
        all.groupBy = GroupBy::Condition;
        QCOMPARE(legendOf(load(desk, "cost", all).chart), "Dialogue Full issue");
    }
};

DWB_TEST(ArrangementTest)
#include "tst_arrangement.moc"
