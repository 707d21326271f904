#include "base/files.h"
#include "base/json.h"
#include "formats/experiment/experiment_file.h"
#include "support/bench.h"
#include "support/print.h"
#include "support/studies.h"

#include <QDate>

using namespace dwb;
using namespace dwb::test;

class MethodsTest : public QObject
{
    Q_OBJECT

    ProcessResult dwb(const QStringList &arguments) const
    {
        return must(runProcess(m_bench->dwb(arguments), {}, Cancellation()));
    }

    QString output(const QStringList &arguments) const
    {
        const ProcessResult result = dwb(arguments);
        if (result.exitCode != 0)
            throw TestFailure(withArgs("Status %1: %2", result.exitCode, QString(result.errors)));
        return result.output;
    }

    QJsonArray rowsOf(const QStringList &arguments, const QString &field = "rows") const
    {
        return must(parseJson(output(arguments + QStringList{"--json"}).toUtf8()))[field].toArray();
    }

    // A line for each row, as "item / applies to / value".
    QString setupOf(const QStringList &runs) const
    {
        QString lines;
        for (const auto &entry : rowsOf(QStringList{"table", "--kind", "reproducibility"} + runs)) {
            const QJsonObject row = entry.toObject();
            lines += withArgs("%1 / %2 / %3\n", row["item"].toString(), row["applies_to"].toString(),
                              row["value"].toString());
        }
        return lines;
    }

    std::unique_ptr<Bench> m_bench;
    QString m_dayOfStart;

private slots:
    void initTestCase()
    {
        m_bench = std::make_unique<Bench>();
        m_bench->import(copiesOf(m_bench->task(), 2));
        const ScriptedEndpoint model(solves);
        Experiment experiment = Bench::experiment(model, model);
        experiment.name = "main";
        experiment.filter.ids = {"task-*"};
        experiment.conditions = {Condition::Dialogue, Condition::FirstMessageOnly};
        Endpoint warm = experiment.endpoints[experiment.models.first()];
        warm.name = "warm";
        warm.model = "/home/MARKER/weights/llama_8b";
        warm.temperature = 0.7;
        warm.extraBody = {{"reasoning_effort", "low"}, {"account", "MARKER"}};
        experiment.endpoints[warm.name] = warm;
        experiment.models << warm.name;
        m_dayOfStart = QDateTime::currentDateTimeUtc().date().toString(Qt::ISODate);
        output({"run", m_bench->write("main.toml", experimentToToml(experiment).toUtf8())});
        output({"import", m_bench->write("rows.jsonl", outcomeRows("other", "yn")), "--name", "theirs"});
    }

    void whatRunsShareIsSaidOnce()
    {
        const QString setup = setupOf({"main"});
        QCOMPARE(setup.count("limits /"), 1);
        VERIFY_CONTAINS(setup, "tasks /  / 2\n");
        VERIFY_CONTAINS(setup, "dates /  / " + m_dayOfStart);
    }

    void whatDiffersIsSaidByLevel()
    {
        const QString setup = setupOf({"main"});
        VERIFY_CONTAINS(setup, "models / warm / llama_8b\n");
        VERIFY_CONTAINS(
            setup,
            "model_settings / warm / account (value withheld), reasoning_effort=low, temperature=0.7\n");
    }

    void whatAnImportLacksIsSaidOfIt()
    {
        VERIFY_CONTAINS(setupOf({"main", "theirs"}), "not_recorded / other / model settings, user, seed");
        const QString paragraph = output({"methods", "theirs"});
        VERIFY_CONTAINS(paragraph, "imported from files that do not record");
        VERIFY_LACKS(paragraph, "Dialogue Workbench");
    }

    void nothingPrivateIsPublished()
    {
        const QString all =
            output({"table", "main", "--kind", "reproducibility"}) + output({"methods", "main"});
        VERIFY_LACKS(all, "MARKER");
        VERIFY_LACKS(all, "127.0.0.1");
        VERIFY_LACKS(all, m_bench->path({}));
    }

    void theParagraphTellsWhatWasRecorded()
    {
        const QString paragraph = output({"methods", "main"});
        QCOMPARE(paragraph.count('\n'), 1);
        for (const char *part :
             {"We report 4 runs", "warm (llama_8b)", "Each covers 2 tasks of the suite own",
              "without self-revision", "reconstructions", "95% Wilson intervals"})
            VERIFY_CONTAINS(paragraph, part);
        VERIFY_LACKS(paragraph, "judge");
    }

    void anUnknownFormatWritesNothing()
    {
        const QString good = m_bench->path("unwritten.txt");
        QCOMPARE(dwb({"methods", "main", "--out", good, "--out", m_bench->path("a.doc")}).exitCode, 2);
        QVERIFY(!QFile::exists(good));
    }

    void rowsAreOnlyForATableOfFactors()
    {
        const ProcessResult result = dwb({"table", "main", "--kind", "gap", "--rows", "model"});
        QCOMPARE(result.exitCode, 2);
        VERIFY_CONTAINS(result.errors, "--rows is only for the kind \"factors\"");
    }

    void theTableAgreesWithCompare()
    {
        const QJsonObject cell = rowsOf({"table", "main", "--rows", "model"})[1].toObject();
        const QJsonObject pair =
            rowsOf({"compare", "main", "--contrast", "condition=dialogue,first-message-only"}, "pairs")[0]
                .toObject();
        QCOMPARE(cell["run"], pair["a"]);
        QCOMPARE(cell["against"], pair["b"]);
        QCOMPARE(cell["p_holm"], pair["p_holm"]);
    }

    void allOfItIsTypesetWithinItsWidth()
    {
        const QStringList table{"table", "main", "--size", "acl-column", "--save"};
        output(table + QStringList{"rates", "--columns", "condition", "--label", "dialogue=Q&A_1"});
        output(table + QStringList{"costs", "--kind", "factors", "--show", "resolved,cost_usd"});
        output(table + QStringList{"setup", "--kind", "reproducibility"});
        const QString folder = m_bench->path("paper");
        output({"paper", "build", folder});
        output({"methods", "main", "--out", folder + "/paragraph.tex"});
        QCOMPARE(typesetPaper(folder, R"({\raggedright\input{paragraph}\par})"), QStringList());
        VERIFY_CONTAINS(textOfPdf(folder + "/paper.pdf"), "Q&A");
    }
};

DWB_TEST(MethodsTest)
#include "tst_methods.moc"
