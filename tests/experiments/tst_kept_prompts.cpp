#include "formats/experiment/prompt_folder.h"
#include "store/run_copies.h"
#include "support/bench.h"
#include "support/scripted_judge.h"

using namespace dwb;
using namespace dwb::test;

// What happens to an experiment that exists when prompts come or change.
class KeptPromptsTest : public QObject
{
    Q_OBJECT

    Result<Plan> planAgain() const { return planExperiment(*m_bench->workspace(), m_experiment); }
    static QJsonValue hashesOf(const Plan &plan) { return plan.runs.first().provenance["prompts_sha256"]; }

    ScriptedEndpoint m_model{
        [](const SeenRequest &request) { return isFromJudge(request) ? judges(request) : solves(request); }};
    std::unique_ptr<Bench> m_bench;
    Experiment m_experiment;
    Plan m_first;

private slots:
    void init()
    {
        m_bench = std::make_unique<Bench>();
        m_experiment = Bench::experiment(m_model, m_model);
        m_experiment.judge.model = "talker";
        m_first = must(planAgain());
        must(prepareDriver(m_bench->workspace(), m_first))->drive(Cancellation());
    }

    void aPromptThatNoRunUsesChangesNothing_data()
    {
        QTest::addColumn<QString>("path");
        for (const char *path :
             {"notes/idea.md", "README.md", "user/review.md", "variants/new.md", "judge/new.md",
              "agents/stock.md", "agents/ours.md", "acp/first-prompt.md", "user/unavailable.md"})
            QTest::newRow(path) << path;
    }

    void aPromptThatNoRunUsesChangesNothing()
    {
        QFETCH(QString, path);
        m_bench->write("test.dwb.prompts/" + path, "Some text: {{first_message}}");
        const Plan again = must(planAgain());
        QCOMPARE(again.warnings, QStringList());
        QCOMPARE(again.judgings.first().judge.key, m_first.judgings.first().judge.key);
        m_experiment.name = "new";
        QCOMPARE(hashesOf(must(planAgain())), hashesOf(m_first));
    }

    void aFurtherPersonaIsOnlyForNewExperiments()
    {
        m_bench->write("test.dwb.prompts/personas/pirate.md", "You talk like a pirate.");
        const Plan again = must(planAgain());
        QCOMPARE(hashesOf(again), hashesOf(m_first));
        VERIFY_CONTAINS(again.warnings.join(' '), "It keeps its own");
    }

    void itKeepsItsPromptsWhenTheBuiltInOnesChange_data()
    {
        QTest::addColumn<bool>("hasCopies");
        QTest::newRow("no prompt folder") << false;
        QTest::newRow("unedited copies") << true;
    }

    void itKeepsItsPromptsWhenTheBuiltInOnesChange()
    {
        QFETCH(bool, hasCopies);
        Prompts ofEarlierVersion = m_first.prompts;
        ofEarlierVersion.files["workplace.md"] = "As it once was.";
        must(m_bench->workspace()->write(
            [&](Database &database) { return storePrompts(database, 1, ofEarlierVersion); }));
        if (hasCopies)
            must(copyBuiltInPrompts(m_bench->workspace()->promptFolder()));
        const Plan again = must(planAgain());
        QCOMPARE(again.prompts.text("workplace.md"), "As it once was.");
        VERIFY_CONTAINS(again.warnings.join(' '), "It keeps its own");
    }

    void anEditedRubricMakesANewJudge()
    {
        m_bench->write("test.dwb.prompts/rubrics/naturalness.md", "# Naturalness\nBe strict.");
        VERIFY_CONTAINS(must(planAgain()).warnings.join(' '), "will count in place of");
    }
};

DWB_TEST(KeptPromptsTest)
#include "tst_kept_prompts.moc"
