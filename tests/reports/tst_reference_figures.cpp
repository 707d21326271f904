#include "base/files.h"
#include "base/json.h"
#include "reports/kinds.h"
#include "reports/paper/paper.h"
#include "reports/paper/saved_exhibits.h"
#include "support/bench.h"
#include "support/checks.h"
#include "support/imports.h"
#include "support/print.h"
#include "tasks/task_import.h"

using namespace dwb;
using namespace dwb::test;

// Real runs, against statistics from SciPy and statsmodels, and in print.
class ReferenceFiguresTest : public QObject
{
    Q_OBJECT

    Report report(const QString &kind, bool isTable, const Selection &selection) const
    {
        return must(
            loadReport(*must(m_desk.workspace().reader()), {{}, kind, isTable, selection}, m_choices));
    }

    static QJsonObject rowWith(const Report &report, const QJsonObject &wanted)
    {
        for (const Table::Row &row : report.table.rows) {
            if (std::ranges::all_of(wanted.keys(),
                                    [&](const QString &key) { return row.values[key] == wanted[key]; }))
                return row.values;
        }
        throw TestFailure("No row has " + jsonText(wanted));
    }

    static bool isNear(const QJsonValue &value, const QJsonValue &expected, double margin = 1e-6)
    {
        return std::abs(value.toDouble(qQNaN()) - expected.toDouble(qQNaN())) <= margin;
    }

    bool isUnderHalfAColumn(const QString &name) const
    {
        constexpr double halfOfAclsPoints = 350;
        const QString info = host(m_desk.path("paper"), "pdfinfo " + name + ".pdf");
        return QRegularExpression(R"( x (\d+) pts)").match(info).captured(1).toInt() < halfOfAclsPoints
               && info.contains(" pts");
    }

    QStringList runsLike(const QString &part) const
    {
        QStringList names;
        for (const Run &run : m_choices.runs)
            names << run.name;
        return names.filter(part);
    }

    QString m_data = qEnvironmentVariable("DWB_REFERENCE_DATA") + '/';
    Desk m_desk;
    FilterChoices m_choices;
    QJsonObject m_expected;

private slots:
    void initTestCase()
    {
        if (!QFile::exists(m_data + "results/statistics.json"))
            QSKIP("DWB_REFERENCE_DATA does not hold the results and dialogues.");
        m_expected = must(parseJson(must(readFile(m_data + "results/statistics.json")))).toObject();
        must(importTasks(m_desk.workspace(), m_data + "tasks/verified.jsonl", "verified"));
        m_desk.import(m_data + "results/leaderboard/leaderboards.json");
        m_desk.import(m_data + "dialogues");
        m_choices = must(loadFilterChoices(*must(m_desk.workspace().reader())));
    }

    void ratesAndClusteredErrors()
    {
        const QJsonObject systems = m_expected["systems"].toObject();
        const Report table = report("reliability", true, {systems.keys()});
        const Report chart = report("difficulty", false, {.runs = systems.keys(), .splitsHardest = true});
        for (const QString &name : systems.keys()) {
            const QJsonObject row = rowWith(table, {{"run", name}});
            QVERIFY(isNear(row["ci_low"], systems[name]["wilson"][0])
                    && isNear(row["ci_high"], systems[name]["wilson"][1]));
            QVERIFY(isNear(row["clustered_se"], systems[name]["standard_error_clustered_by_repository_cr1"]));
        }
        QCOMPARE(chart.data.size(), 16);
        for (const Datum &datum : chart.data) {
            const QJsonValue expected = systems[datum.run]["by_difficulty"][datum.group];
            QCOMPARE(datum.n, expected["graded"].toInt());
            QVERIFY(isNear(must(datum.value) * datum.n, expected["resolved"]));
            QVERIFY(isNear(must(datum.interval).first, expected["wilson"][0])
                    && isNear(must(datum.interval).second, expected["wilson"][1]));
        }
    }

    void pairedTests()
    {
        const QJsonArray pairs = m_expected["pairs"].toArray();
        const Report table = report("differences", true,
                                    {{pairs[0]["a"].toString(), pairs[0]["b"].toString(),
                                      pairs[1]["b"].toString(), pairs[2]["b"].toString()}});
        QCOMPARE(table.table.rows.size(), pairs.size());
        for (const QJsonValue pair : pairs) {
            const QJsonObject row = rowWith(
                table,
                {{"a", pair["a"]}, {"b", pair["b"]}, {"only_a", pair["only_a"]}, {"only_b", pair["only_b"]}});
            QVERIFY(isNear(row["difference"], pair["difference"]));
            QVERIFY(isNear(row["ci_low"], pair["bootstrap_within_0.004"][0], 0.004001));
            QVERIFY(isNear(row["ci_high"], pair["bootstrap_within_0.004"][1], 0.004001));
            QVERIFY(isNear(row["p"].toDouble() / pair["mcnemar_exact_p"].toDouble(), 1));
            QVERIFY(isNear(row["p_holm"].toDouble() / pair["holm_p"].toDouble(), 1));
        }
    }

    void theDialogueGap()
    {
        const Report gap = report("gap", true, {runsLike(".dialogue")});
        const QMap<QString, QList<double>> counts{{"claude-3.5-sonnet", {198, 121, 247, 418}},
                                                  {"claude-3.5-haiku", {134, 77, 169, 530}},
                                                  {"deepseek-v2", {36, 28, 61, 487}},
                                                  {"llama-3.1-70b", {24, 16, 44, 555}}};
        for (const auto &[model, count] : counts.asKeyValueRange()) {
            const QJsonObject row = rowWith(gap, {{"run", model + ".dialogue"}, {"dialogue_graded", 497}});
            // All are on the 497 tasks that the three share, and the counts of the baselines are of 500.
            QVERIFY(isNear(row["dialogue"], count[0] / 497));
            QVERIFY(isNear(row["first_message_only"], count[1] / 497, 3.0 / 497));
            QVERIFY(isNear(row["full_issue"], count[2] / 497, 3.0 / 497));
            QCOMPARE(row["full_issue_graded"].toInt(), 497);
            QVERIFY(isNear(row["recovered"],
                           (count[0] / 497 - count[1] / 500) / ((count[2] - count[1]) / 500), 0.03));
            const Datum turns =
                report("questions-across", false, {.runs = {model + ".dialogue"}, .unit = AskingUnit::Turns})
                    .data.first();
            QVERIFY(isNear(must(turns.value) * turns.n, count[3]));
        }
        VERIFY_CONTAINS(gap.warnings.join(' '), "497 of 500 are in all of them");
    }

    void theGainByDifficultyIsThatOfTheContrast()
    {
        const Selection selection{.runs = runsLike(".dialogue") + runsLike("-only"),
                                  .contrast = Contrast::fromText("condition=dialogue,first-message-only"),
                                  .by = "difficulty"};
        const Report pairs = report("differences", true, selection);
        const QList<Datum> gains = report("gain", false, {selection.runs}).data;
        QCOMPARE(gains.size(), 12);
        for (const Datum &gain : gains) {
            const QJsonObject pair = rowWith(pairs, {{"a", gain.run}, {"by", gain.group}});
            QCOMPARE(gain.n, pair["tasks"].toInt());
            QCOMPARE(must(gain.value), pair["difference"].toDouble());
            QCOMPARE(must(gain.interval), Interval(pair["ci_low"].toDouble(), pair["ci_high"].toDouble()));
        }
    }

    void thePublishedTable()
    {
        const Report table = report("leaderboard", true, {.showsPublished = true});
        const QList<QByteArray> lines = must(readFile(m_data + "published.csv")).trimmed().split('\n');
        QCOMPARE(table.table.rows.size(), lines.size() - 1 + 3);
        for (qsizetype line = 1; line < lines.size(); ++line) {
            const QStringList cells = QString(lines[line].trimmed()).split(',');
            const QJsonObject row = table.table.rows[line - 1].values;
            for (int column = 3; const char *key : {"resolved", "graded", "turns", "steps", "cost_usd"})
                QCOMPARE(row[key].toDouble(), cells[column++].toDouble());
            VERIFY_CONTAINS(row["run"].toString(), cells[0]);
        }
        QList<int> means;
        for (const Table::Row &row : table.table.rows.last(3))
            means << qRound(1000 * row.values["resolve_rate"].toDouble());
        QCOMPARE(means, (QList{329, 441, 469}));
    }

    void everyKindFitsAColumn()
    {
        for (const Kind &kind : allKinds()) {
            const bool needsDialogues =
                kind.name.contains(QRegularExpression("questions|asking|gap|gain|parallel|need"));
            const QStringList runs = needsDialogues
                                         ? runsLike(".dialogue") + runsLike("-only") + runsLike(".full-issue")
                                         : runsLike("mini-v");
            for (const int count : {1, 4, scenarioSize(12, 2)}) {
                // No real run has scores, scans or probes or varies its user, one run has no pair, and 66
                // pairs outgrow a page. The need for a question takes the baselines of two systems.
                const bool isOfPairs = kind.name == "differences" || kind.name == "gate";
                const bool isUnfit = (isOfPairs && (count == 1 || (count == 12 && kind.isTable)))
                                     || (kind.name == "need" && count == 1);
                if (!kind.name.contains(
                        QRegularExpression("quality|facts|failures|sweep|categories|payoff|corrected|review|"
                                           "beliefs|turns|worth|knock-outs|simulators|realism"))
                    && !isUnfit)
                    must(saveExhibit(m_desk.workspace(),
                                     {withArgs("%1-%2%3", kind.name, count, kind.isTable ? "-table" : ""),
                                      kind.name,
                                      kind.isTable,
                                      {runs.first(count)},
                                      {.size = usualLook(kind.isTable).size, .dpi = 50}}));
            }
        }
        const Paper paper =
            must(buildPaper(m_desk.workspace(), m_desk.path("paper"), false, unwatched, Cancellation()));
        for (const PaperItem &item : paper.items) {
            const QStringList flaws = item.exhibit.isTable
                                          ? QStringList()
                                          : flawsOfPdf(m_desk.path("paper/" + item.exhibit.name + ".pdf"));
            QVERIFY2(item.exhibit.isTable || isUnderHalfAColumn(item.exhibit.name),
                     qPrintable(item.exhibit.name));
            QCOMPARE(item.exhibit.name + item.problem + (item.warnings + flaws).join('\n'),
                     item.exhibit.name);
        }
        QCOMPARE(
            typesetPaper(paper.folder, R"(It resolves \dwb{gap-4/claude-3.5-sonnet.dialogue/dialogue}\%.)")
                .join('\n'),
            "");
        VERIFY_CONTAINS(textOfPdf(paper.folder + "/paper.pdf"), "Itresolves39.8%.");
    }
};

DWB_TEST(ReferenceFiguresTest)
#include "tst_reference_figures.moc"
