#include "formats/documents/latex_macros.h"
#include "formats/documents/table_writers.h"
#include "reports/comparing/comparison.h"
#include "reports/finishing.h"
#include "support/imports.h"
#include "support/studies.h"

using namespace dwb;
using namespace dwb::test;

class FactorTablesTest : public QObject
{
    Q_OBJECT

    void add(const QString &name, const QByteArray &rows) const
    {
        m_desk->import(m_desk->write(name + "/rows.jsonl", rows), {name});
    }

    void add(const QString &model, const QString &outcomes, const QString &condition,
             const QByteArray &scaffold) const
    {
        add(withArgs("%1.%2.%3", model, QString(scaffold), condition),
            outcomeRows(model, outcomes, condition).replace("plain", scaffold));
    }

    // Dialogue helps the model "big" on the easy tasks, which are the even ones, and "small" on one.
    void addTwoModels() const
    {
        const QString none = QString("n").repeated(24);
        add("big", outcomeRows("big", QString("yn").repeated(12)));
        add("big-first", outcomeRows("big", none, "first-message-only"));
        add("small", outcomeRows("small", 'y' + none.mid(1)));
        add("small-first", outcomeRows("small", none, "first-message-only"));
    }

    void addTwoScaffolds() const
    {
        for (const QString model : {"a", "b"}) {
            add(model, model == "a" ? "yyyn" : "nnnn", "dialogue", "schema");
            add(model, "ynnn", "dialogue", "stock");
            add(model, "nnnn", "first-message-only", "schema");
            add(model, "nnnn", "first-message-only", "stock");
        }
    }

    Study study(Selection selection) const
    {
        const auto database = must(m_desk->workspace().reader());
        for (const RunOverview &run : m_desk->runs())
            selection.runs << run.run.name;
        return must(loadStudy(*database, selection, must(loadFilterChoices(*database))));
    }

    static Report reportOf(const Study &study, const QString &kind = "factors")
    {
        return reportOn(must(findKind(kind, true)), study);
    }

    Report report(const TableShape &shape, const QString &kind = "factors") const
    {
        return reportOf(study({.shape = shape}), kind);
    }

    // A line for each row, with bold numbers in angle brackets, and a heading before its block.
    static QStringList linesOf(const Report &report)
    {
        QStringList lines;
        for (const Table::Row &row : report.table.rows) {
            QStringList cells;
            for (const Table::Column &column : report.table.columns) {
                const Table::Detail detail = row.details.value(column.key);
                const QString cell = row.cells[cells.size()];
                cells << (detail.isBold ? '<' + cell + '>' : cell) + detail.marks;
            }
            lines << (row.heading.isEmpty() ? QString() : row.heading + ": ") + cells.join(' ');
        }
        return lines;
    }

    static QString titlesOf(const Report &report)
    {
        QStringList titles;
        for (const Table::Column &column : report.table.columns)
            titles << column.title;
        return titles.join('|');
    }

    static QMap<QString, QString> macrosOf(const Report &report)
    {
        QMap<QString, QString> macros;
        for (const auto &[key, text] : quotablesOf("t", report))
            macros[key] = text;
        macros.remove("t/caption");
        return macros;
    }

    static QList<double> correctedPsOf(const Report &report)
    {
        QList<double> ps;
        for (const QJsonObject &record : report.table.records) {
            if (record["p_holm"].isDouble())
                ps << record["p_holm"].toDouble();
        }
        return ps;
    }

    // As `dwb compare --contrast` has them.
    static QList<double> comparedPsOf(Study study, const QString &by = {})
    {
        study.selection.contrast = Contrast{"condition", "dialogue", "first-message-only"};
        study.selection.by = by;
        const SystemComparison rate = must(chosenComparisons(study)).first();
        QList<double> ps;
        for (const Difference &difference : rate.differences)
            ps << must(difference.holmP);
        return ps;
    }

    // The first system's later half of tasks has no verdicts.
    Study cutShort(EpisodeState state) const
    {
        addTwoModels();
        Study cut = study({});
        for (Episode &episode : cut.systems.first().episodes) {
            if (episode.taskId.mid(1).toInt() < 12)
                continue;
            episode.state = state;
            episode.resolved.reset();
            episode.isImported = false;
        }
        return cut;
    }

    std::unique_ptr<Desk> m_desk;

private slots:
    void init() { m_desk = std::make_unique<Desk>(); }

    void conditionsGoAcrossByThemselves()
    {
        addTwoModels();
        const Report table = report({});
        QCOMPARE(titlesOf(table), "Model|First message only|Dialogue");
        QCOMPARE(linesOf(table), (QStringList{"big 0.0 <50.0>*", "small 0.0 4.2"}));
        VERIFY_CONTAINS(table.caption.join(' '), "Bold marks the highest resolve rate in each column.");
        VERIFY_CONTAINS(table.caption.join(' '), "from “First message only” for the same model.");
        VERIFY_CONTAINS(table.caption.join(' '), "Holm's method over the table's 2 tests");
    }

    void aFactorThatIsNotNamedMakesBlocks()
    {
        addTwoScaffolds();
        QCOMPARE(
            linesOf(report({"scaffold", "condition"})),
            (QStringList{"a: Schema 0.0 <75.0>", "Stock 0.0 25.0", "b: Schema 0.0 0.0", "Stock 0.0 <25.0>"}));
    }

    void scaffoldsAcrossCompeteInEachRowAgainstStock()
    {
        addTwoScaffolds();
        const Report table = report({"model", "scaffold"});
        QCOMPARE(linesOf(table).mid(2), (QStringList{"Dialogue: a <75.0> 25.0", "b 0.0 <25.0>"}));
        VERIFY_CONTAINS(table.caption.join(' '), "from “Stock” for the same condition and model.");
    }

    void runsOfTheSameLevelsAreNotPooled()
    {
        add("one", outcomeRows("m", "yy"));
        add("two", outcomeRows("m", "nn"));
        QCOMPARE(linesOf(report({.columns = "condition"})), (QStringList{"one <100.0>", "two 0.0"}));
    }

    void groupsPoolOnlyWhatTheTableDoesNotShow()
    {
        addTwoScaffolds();
        const Report table = reportOf(study({.groupBy = GroupBy::Model, .shape = {.columns = "condition"}}));
        QCOMPARE(linesOf(table), (QStringList{"a 0.0 <50.0>", "b 0.0 12.5"}));
    }

    void aFactorThatChangesWithTheColumnsIsToldOf()
    {
        add("m", "yy", "dialogue", "schema");
        add("m", "nn", "first-message-only", "stock");
        QCOMPARE(report({"model", "condition"}).warnings,
                 QStringList{"The columns also differ in their scaffold (Schema, Stock)."});
    }

    void aBaselineThatNamesNoScaffoldServesEach()
    {
        add("m", "yyyyyyyy", "dialogue", "schema");
        add("m", "yyyyyyyy", "dialogue", "stock");
        add("m", "nnnnnnnn", "first-message-only", "");
        QCOMPARE(linesOf(report({"scaffold", "condition"})),
                 (QStringList{"Not recorded 0.0 –", "Schema – 100.0*", "Stock – 100.0*"}));
    }

    void theTestsAreThoseOfTheContrast()
    {
        addTwoModels();
        QCOMPARE(correctedPsOf(report({})), comparedPsOf(study({})));
    }

    void tasksAcrossAreTestedAgainstARow()
    {
        addTwoModels();
        const Report table = report({"condition", "difficulty"});
        QCOMPARE(linesOf(table).mid(0, 2),
                 (QStringList{"big: First message only 0.0 0.0", "Dialogue <100.0>* 0.0"}));
        QCOMPARE(correctedPsOf(table), comparedPsOf(study({}), "difficulty"));
    }

    void anUnfinishedRunGetsTheTestThatAllowsForLooking()
    {
        const Study unfinished = cutShort(EpisodeState::Planned);
        const Report table = reportOf(unfinished);
        QCOMPARE(valuesOf(table.table.records[1], "run test interim"), "big anytime true");
        QCOMPARE(correctedPsOf(table), comparedPsOf(unfinished));
    }

    void aStoppedRunIsMarked()
    {
        const Report table = reportOf(cutShort(EpisodeState::Skipped));
        QCOMPARE(linesOf(table).first(), "big 0.0 <50.0>†");
        QCOMPARE(toCsv(table.table).count("stopped_early"), 1);
        QCOMPARE(macrosOf(table)["t/big/dialogue/resolve-rate"], "50.0");
    }

    void anotherReferenceCanBeChosen()
    {
        addTwoModels();
        QCOMPARE(linesOf(report({.against = "big"})), (QStringList{"big 0.0 <50.0>", "small 0.0 4.2*"}));
        QCOMPARE(correctedPsOf(report({.against = "none"})).size(), 0);
    }

    void theLowestCostIsBestAndNoNumberOfTurnsIs()
    {
        add("a", outcomeRows("a", "yn"));
        add("b", outcomeRows("b", "ynnn"));
        QCOMPARE(linesOf(report({.shown = {"cost_usd", "turns"}})),
                 (QStringList{"a <0.015> 1.00", "b 0.025 1.00"}));
    }

    void aLowerBoundThatMayBeLowestLeavesNoBest()
    {
        add("a", outcomeRows("a", "yn").replace(R"("cost_usd":0.02)", R"("cost_usd":null)"));
        add("b", outcomeRows("b", "yn"));
        QCOMPARE(linesOf(report({.shown = {"cost_usd"}})), (QStringList{"a ≥0.0050", "b 0.015"}));
    }

    void measuresStandUnderTheirLevel()
    {
        addTwoModels();
        const Table table = report({.shown = {"resolved", "cost_usd"}}).table;
        const QString latex = toLatex(table, 455).latex.text;
        VERIFY_CONTAINS(latex, R"(\multicolumn{2}{c}{First message only})");
        VERIFY_CONTAINS(latex, R"(\cmidrule(lr){2-3})");
        VERIFY_CONTAINS(latex, R"(\textbf{50.0}\rlap{$^{*}$})");
        VERIFY_CONTAINS(toMarkdown(table), "| Dialogue: Resolved (%) |");
        VERIFY_CONTAINS(toMarkdown(table), R"(| **50.0**\* |)");
    }

    void intervalsGoBelowWhereTheWidthIsShort()
    {
        addTwoModels();
        const Table table = report({}).table;
        QVERIFY(!toLatex(table, 455).stacksIntervals);
        QVERIFY(toLatex(table, 130).stacksIntervals);
    }

    void macrosKeepTheirKeysWhenTheTableIsTurnedAndRenamed()
    {
        addTwoModels();
        Study renamed = study({.shape = {"condition", "model", "first-message-only"}});
        renamed.displayNames = {.order = {"small"}, .labels = {{"big", "Large"}}};
        const Report turned = reportOf(renamed);
        QCOMPARE(titlesOf(turned), "Condition|small|Large");
        QCOMPARE(macrosOf(turned), macrosOf(report({})));
        QCOMPARE(macrosOf(turned)["t/big/dialogue/resolve-rate/low"], "31.4");
    }

    void otherKindsShowTheChosenColumns()
    {
        addTwoModels();
        QCOMPARE(titlesOf(report({.shown = {"cost_usd", "resolved"}}, "leaderboard")),
                 "System|Scaffold|Cost ($)|Resolved (%)");
    }

    void anIntervalBringsItsEstimate()
    {
        addTwoModels();
        QCOMPARE(titlesOf(report({.shown = {"turns", "ci"}}, "leaderboard")),
                 "System|Scaffold|Turns|Resolved (%)|95% CI");
    }

    void aBadShapeIsRefused_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QStringList>("shape");
        QTest::addColumn<QString>("reason");
        QTest::newRow("factor") << "factors" << QStringList{"colour"} << "There is no factor \"colour\"";
        QTest::newRow("twice") << "factors" << QStringList{"model", "model"} << "cannot both be";
        QTest::newRow("no level") << "factors" << QStringList{"max_turns"}
                                  << "None of these runs has a level";
        QTest::newRow("reference") << "factors" << QStringList{"", "", "huge"}
                                   << "first-message-only, dialogue, big, small, none";
        QTest::newRow("measure") << "factors" << QStringList{"", "", "", "fun"}
                                 << "The measures are: resolved, turns";
        QTest::newRow("column") << "leaderboard" << QStringList{"", "", "", "fun"}
                                << "It has: graded, resolve_rate, ci";
        QTest::newRow("row") << "reproducibility" << QStringList{"", "", "", "fun"}
                             << "It has: models, scaffolds";
    }

    void aBadShapeIsRefused()
    {
        QFETCH(const QString, kind);
        QFETCH(const QStringList, shape);
        QFETCH(const QString, reason);
        addTwoModels();
        const Report refused = report({shape.value(0), shape.value(1), shape.value(2), shape.mid(3)}, kind);
        QVERIFY(refused.isEmpty());
        VERIFY_CONTAINS(refused.missing.value(0).text, reason);
    }
};

DWB_TEST(FactorTablesTest)
#include "tst_factor_tables.moc"
