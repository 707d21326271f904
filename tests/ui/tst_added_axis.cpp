#include "base/application.h"
#include "core/user_axes.h"
#include "formats/experiment/experiment_file.h"
#include "ui/added.h"
#include "ui/experiment/user_editor.h"

using namespace dwb;
using namespace dwb::test;

// This function is the whole of a new axis, and initTestCase() adds its row.
static UserAxis wordsPerReply()
{
    const auto apply = [](UserSetup &user, const QString &value, const Prompts &) {
        user.instructions << withArgs("Answer in at most %1 words.", value);
    };
    return {.key = "most_words", .least = 1, .apply = apply, .title = "Words per reply", .label = "Words"};
}

class AddedAxisTest : public QObject
{
    Q_OBJECT

    // It uses whatever word it is told.
    const ScriptedEndpoint m_agent{[](const SeenRequest &request) {
        return QList{calls("message_user", {{"message", "Which word?"}}),
                     editsGreeting(request.lastMessage())}
            .value(request.repliesSoFar(), finishes());
    }};
    const ScriptedEndpoint m_user{[](const SeenRequest &request) {
        return says(request.bytes.contains("Answer in at most 10 words.") ? "Ahoy" : "No");
    }};

    Result<Experiment> experimentWith(const QString &setting) const
    {
        QString file = experimentToToml(Bench::experiment(m_agent, m_user));
        return parseExperiment(file.replace("[user]\n", "[user]\n" + setting + '\n'));
    }

private slots:
    void initTestCase()
    {
        initializeApplication();
        userAxes() << wordsPerReply();
    }

    void eachValueMakesARunThatTheSweepDraws()
    {
        Bench bench;
        QCOMPARE(bench.run(must(experimentWith("most_words = [10, 2]"))).status,
                 DriveResult::Status::Complete);

        const QList<RunOverview> runs = bench.runs();
        QCOMPARE(runs.size(), 2);
        QCOMPARE(runs[0].run.name, "trial/coder/interactive/dialogue/most_words=10");
        QCOMPARE(runs[0].summary.rate.resolved, 1);
        QCOMPARE(runs[1].summary.rate.resolved, 0);

        const QStringList lines = reportAsCsv(bench, "sweep", false).split('\n');
        VERIFY_CONTAINS(lines[1], ",2,");
        VERIFY_CONTAINS(lines[2], ",10,");
    }

    void aWrongValueIsRefused() { VERIFY_CONTAINS(errorOf(experimentWith("most_words = 0")), "most_words"); }

    void theWindowHasAFieldForIt()
    {
        UserEditor editor;
        Experiment experiment = must(experimentWith("most_words = 5"));
        editor.load(experiment);
        QCOMPARE(find<QLineEdit>(&editor, "most_words")->text(), "5");
        type(&editor, "most_words", "3, 30");
        editor.saveTo(experiment);
        const Experiment saved = must(parseExperiment(experimentToToml(experiment)));
        QCOMPARE(saved.userSettings["most_words"].values, (QStringList{"3", "30"}));
    }
};

DWB_TEST(AddedAxisTest)
#include "tst_added_axis.moc"
