#include "reading/factor_names.h"
#include "reports/gallery.h"
#include "support/imports.h"
#include "support/studies.h"

using namespace dwb;
using namespace dwb::test;

// How the window lists the kinds, and names and arranges runs by their factors.
class GalleryTest : public QObject
{
    Q_OBJECT

    // Each run is given as "MODEL CONDITION".
    static Selection importRuns(const Desk &desk, const QStringList &runs, bool isScored = true)
    {
        Selection selection;
        for (const QString &run : runs) {
            const QString name = QString(run).replace(' ', '.');
            const QString outcomes = run.endsWith("dialogue") ? "yyynyn" : "ynnnyn";
            const QByteArray rows =
                outcomeRows(run.section(' ', 0, 0), outcomes, run.section(' ', 1), isScored);
            desk.import(desk.write(name + "/rows.jsonl", rows), {name});
            selection.runs << name;
        }
        return selection;
    }

    static FilterChoices choicesOf(const Desk &desk)
    {
        return must(loadFilterChoices(*must(desk.workspace().reader())));
    }

    static Report shown(const Desk &desk, const Exhibit &exhibit)
    {
        return must(loadShownReport(*must(desk.workspace().reader()), exhibit, choicesOf(desk)));
    }

    static QStringList twoByTwo()
    {
        return {"a dialogue", "a first-message-only", "b dialogue", "b first-message-only"};
    }

private slots:
    void everyKindHasAView()
    {
        for (const Kind &kind : allKinds()) {
            const Exhibit exhibit{.kind = kind.name, .isTable = kind.isTable};
            QVERIFY2(viewOf(exhibit).shows(exhibit), qPrintable(kind.name));
        }
    }

    void aPairHasOneSignInChartAndTable()
    {
        const Desk desk;
        const Selection selection = importRuns(desk, {"a dialogue", "b first-message-only"}, false);
        const Mark mark =
            shown(desk, {{}, "differences", false, selection}).chart.panels.first().marks.first();
        const Table::Row row = shown(desk, {{}, "differences", true, selection}).table.rows.first();
        QCOMPARE(mark.x.value, -1.0 / 3);
        QCOMPARE(row.values["difference"].toDouble(), mark.x.value);
        QCOMPARE(row.heading, "Against a · Dialogue");
        QCOMPARE(row.cells.mid(0, 4), QStringList({"b · First message only", "6", "0 : 2", "−33.3"}));
        QCOMPARE(row.episodeIds.size(), 4);
        VERIFY_CONTAINS(row.episodesName, "Only where they differ");
        QVERIFY(mark.description.startsWith("Only where they differ"));
    }

    void aMarkForPartOfARunNamesThatPart()
    {
        const Desk desk;
        const Selection selection = importRuns(desk, twoByTwo());
        for (const char *kind : {"questions", "asking", "quality", "difficulty"}) {
            const Report report = shown(desk, {{}, kind, false, selection});
            QVERIFY2(!report.isEmpty(), kind);
            QHash<QString, QList<qint64>> named;
            for (const Panel &panel : report.chart.panels) {
                for (const Mark &mark : panel.marks) {
                    const QString name = mark.description.section('\n', 0, 0);
                    QVERIFY2(named.value(name, mark.episodeIds) == mark.episodeIds, qPrintable(name));
                    named[name] = mark.episodeIds;
                }
            }
        }
    }

    void aHollowMarkLeadsToTheEpisodesThatItCounts()
    {
        const Desk desk;
        const Selection both = importRuns(desk, {"a dialogue", "a first-message-only"});
        const Chart rates = shown(desk, {{}, "leaderboard", false, both}).chart;
        const QList<qint64> ofBaseline = rates.panels.first().marks[0].episodeIds;
        const Mark hollow =
            shown(desk, {{}, "questions", false, {{"a.dialogue"}}}).chart.panels.first().marks[3];
        QVERIFY(hollow.description.startsWith("From the first message only"));
        QCOMPARE(hollow.episodeIds, (QList{ofBaseline[0], ofBaseline[3]}));
    }

    void aGroupsBinIsSetAgainstTheBaselinesOfItsOwnEpisodes()
    {
        // Only the weak model asks a question, so the strong one's baseline has no place in that bin.
        const Desk desk;
        const auto add = [&](const QString &name, const QByteArray &rows) {
            desk.import(desk.write(name + "/rows.jsonl", rows), {name});
        };
        add("weak", outcomeRows("w", "nn"));
        add("strong", outcomeRows("s", "yy").replace("Which file is it?", ""));
        add("weak-first", outcomeRows("w", "nn", "first-message-only"));
        add("strong-first", outcomeRows("s", "yy", "first-message-only"));
        const Report report = shown(desk, {{}, "questions", false, {{"weak", "strong"}, GroupBy::Condition}});
        const auto hollow = std::ranges::find(report.data, "1, first-message-only", &Datum::group);
        QVERIFY(hollow != report.data.end());
        QCOMPARE(hollow->n, 1);
        QCOMPARE(must(hollow->value), 0.0);
    }

    void aRateThatIsNotThePlainShareSaysWhy()
    {
        const Desk desk;
        desk.import(desk.write("a/rows.jsonl", outcomeRows("a", "yn")), {"a"});
        desk.import(desk.write("b/rows.jsonl", outcomeRows("b", "y")), {"b"});
        const auto tipOf = [&](const Selection &selection) {
            return shown(desk, {{}, "leaderboard", false, selection})
                .chart.panels.first()
                .marks.first()
                .description;
        };
        VERIFY_LACKS(tipOf({{"a"}}), "weighing");
        const QString pooled = tipOf({{"a", "b"}, GroupBy::Condition});
        VERIFY_CONTAINS(pooled, "each task weighing the same");
    }

    void aMeanOverConditionsSaysSo()
    {
        const Desk desk;
        Selection selection = importRuns(desk, twoByTwo());
        selection.groupBy = GroupBy::Model;
        VERIFY_CONTAINS(shown(desk, {{}, "leaderboard", false, selection}).warnings.join(' '),
                        "several conditions");
        selection.groupBy = GroupBy::Condition;
        VERIFY_LACKS(shown(desk, {{}, "leaderboard", false, selection}).warnings.join(' '),
                     "several conditions");
    }

    void aVerdictSaysWhenItsIntervalReachesZero()
    {
        // With four tries, each of seven tasks differs by a quarter, which the exact test finds.
        const Desk desk;
        for (const QString &model : QStringList{"a", "b"}) {
            QByteArray rows;
            for (int repeat = 1; repeat <= 4; ++repeat) {
                const QString outcomes(7, model == "a" && repeat == 1 ? 'y' : 'n');
                rows +=
                    outcomeRows(model, outcomes)
                        .replace("{\"agent\"", "{\"repeat\":" + QByteArray::number(repeat) + ",\"agent\"");
            }
            desk.import(desk.write(model + "/rows.jsonl", rows), {model});
        }
        const Report report = shown(desk, {{}, "differences", true, {{"b", "a"}}});
        const Table::Row row = report.table.rows.first();
        QVERIFY(row.values["ci_low"].toDouble() < 0 && row.values["p_holm"].toDouble() < 0.05);
        QCOMPARE(row.cells.last(), "Higher, size unclear");
        VERIFY_CONTAINS(report.findings.first(), "too few to settle the size");
    }

    void theCountOfTasksIsThatOfTheNumbers()
    {
        const Desk desk;
        desk.import(desk.write("a/rows.jsonl", outcomeRows("a", "yyyn")), {"a"});
        desk.import(desk.write("b/rows.jsonl", outcomeRows("b", "yyn")), {"b"});
        QCOMPARE(shown(desk, {{}, "leaderboard", false, {{"a", "b"}}}).taskCount, 4);
        QCOMPARE(
            shown(desk, {{}, "leaderboard", false, {.runs = {"a", "b"}, .keepsSharedTasks = true}}).taskCount,
            3);
        const Report paired = shown(desk, {{}, "differences", false, {{"a", "b"}}});
        QVERIFY(paired.taskCount == 0 && !paired.hasUnsharedTasks);
    }

    void aCorrelationAcrossConditionsWarns()
    {
        const Desk desk;
        Selection selection;
        for (const auto &[model, outcomes] :
             {std::pair("a", "y"), {"b", "yn"}, {"c", "nny"}, {"d", "yyyny"}}) {
            QByteArray rows = outcomeRows(model, outcomes);
            if (QString(model) == "d")
                rows.replace("dialogue", "full-issue");
            desk.import(desk.write(QString(model) + "/rows.jsonl", rows), {model});
            selection.runs << model;
        }
        const auto report = [&] { return shown(desk, {{}, "questions-across", false, selection}); };
        VERIFY_CONTAINS(report().warnings.join(' '), "mixes conditions");
        selection.runs.removeLast();
        VERIFY_CONTAINS(report().chart.panels.first().heading, "ρ");
        VERIFY_LACKS(report().warnings.join(' '), "mixes conditions");
    }

    void aViewIsMarkedJustWhenItIsEmpty_data()
    {
        QTest::addColumn<QStringList>("runs");
        QTest::addColumn<bool>("isScored");
        QTest::newRow("nothing") << QStringList() << false;
        QTest::newRow("no dialogue") << QStringList{"a full-issue"} << false;
        QTest::newRow("unscored") << QStringList{"a dialogue", "a full-issue"} << false;
        QTest::newRow("scored") << QStringList{"a dialogue", "a full-issue", "b dialogue"} << true;
    }

    void aViewIsMarkedJustWhenItIsEmpty()
    {
        QFETCH(const QStringList, runs);
        QFETCH(const bool, isScored);
        const Desk desk;
        const Selection selection = importRuns(desk, runs, isScored);
        const Study study = must(loadStudy(*must(desk.workspace().reader()), selection, choicesOf(desk)));
        QStringList empty;
        for (const GalleryView &view : galleryViews()) {
            if (shown(desk, {{}, view.kind, view.isTable, selection}).isEmpty())
                empty << view.kind;
        }
        empty.sort();
        empty.removeDuplicates();
        QCOMPARE(missingDataByKind(study, choicesOf(desk)).keys().join(' '), empty.join(' '));
    }

    void runsAreNamedByWhatDiffers()
    {
        const Desk desk;
        importRuns(desk, {"a dialogue", "a full-issue"});
        QStringList titles = runTitles(choicesOf(desk).runs);
        titles.sort();
        QCOMPARE(titles, QStringList({"Dialogue", "Full issue"}));
    }

    void runsOfTheSameFactorsKeepDifferentNames()
    {
        const Run run{.model = "m", .agent = "plain", .condition = "dialogue", .isImported = true};
        QList<Run> runs{run, run};
        runs[0].name = "monday";
        runs[1].name = "tuesday";
        QCOMPARE(runTitles(runs), QStringList({"monday", "tuesday"}));
    }

    void eachModelGetsAPanelAndEachConditionAColour()
    {
        const Desk desk;
        const Chart chart = shown(desk, {{}, "difficulty", false, importRuns(desk, twoByTwo())}).chart;
        QCOMPARE(chart.panels.size(), 2);
        QCOMPARE(chart.panels[1].heading, "b");
        QCOMPARE(chart.series.size(), 2);
        const Mark first = chart.panels[1].marks[1];
        QCOMPARE(chart.series[first.series].label, "Dialogue");
        VERIFY_CONTAINS(first.description, "b · Dialogue, <15 min\n3 of 3 resolved");
    }

    void aRunsOwnLabelKeepsItsPlaceInTheLegend()
    {
        const Desk desk;
        Selection selection = importRuns(desk, twoByTwo());
        selection.labels["a.dialogue"] = "Ours";
        const Chart chart = shown(desk, {{}, "difficulty", false, selection}).chart;
        QCOMPARE(chart.panels.size(), 1);
        QCOMPARE(chart.series.first().label, "Ours");
    }

    void manyRunsGetALegendOfTheirFactors()
    {
        const Desk desk;
        const QStringList more{"a full-issue", "b full-issue"};
        const Chart chart = shown(desk, {{}, "cost", false, importRuns(desk, twoByTwo() + more)}).chart;
        QStringList labels;
        for (const Series &series : chart.series)
            labels << series.label;
        labels.removeAll(QString());
        QCOMPARE(labels, QStringList({"a", "b", "First message only", "Dialogue", "Full issue"}));
        QCOMPARE(chart.series[0].style.colour, chart.series[2].style.colour);
        QCOMPARE(chart.series[0].style.shape, chart.series[3].style.shape);
    }

    void theUsualContrastIsTheGainFromDialogue()
    {
        const Desk desk;
        importRuns(desk, twoByTwo());
        QCOMPARE(must(usualContrast(choicesOf(desk).runs)).text(), "condition=dialogue,first-message-only");
    }

    void theWindowsTablesHaveTheNumbersOfTheFiles()
    {
        const Desk desk;
        Exhibit exhibit{.isTable = true, .selection = importRuns(desk, twoByTwo())};
        exhibit.selection.contrast = usualContrast(choicesOf(desk).runs);
        for (const auto &[kind, key] :
             {std::pair("leaderboard", "resolve_rate"), {"differences", "difference"}}) {
            exhibit.kind = kind;
            const Table inWindow = shown(desk, exhibit).table;
            const Table inFile =
                must(loadReport(*must(desk.workspace().reader()), exhibit, choicesOf(desk))).table;
            QCOMPARE(inWindow.rows.size(), inFile.rows.size());
            for (qsizetype row = 0; row < inFile.rows.size(); ++row) {
                QCOMPARE(inWindow.rows[row].values[key], inFile.rows[row].values[key]);
                QCOMPARE(inWindow.rows[row].cells.size(), inWindow.columns.size());
            }
        }
    }
};

DWB_TEST(GalleryTest)
#include "tst_gallery.moc"
