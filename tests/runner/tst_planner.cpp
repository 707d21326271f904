#include "formats/experiment/prompt_folder.h"
#include "runner/planner.h"
#include "runner/task_selection.h"
#include "support/checks.h"

#include <rapidcheck.h>

using namespace dwb;
using namespace dwb::test;

class PlannerTest : public QObject
{
    Q_OBJECT

    static Result<Plan> plan(const Experiment &experiment, const QString &firstMessage = "Help.")
    {
        const Task task{
            .id = "only-task", .repo = "psf/requests", .firstMessage = firstMessage, .goldPatch = "diff"};
        return makePlan(experiment, {}, {task}, must(readPrompts("/nonexistent")));
    }

    static QMap<QString, Endpoint> twoEndpoints() { return {{"a", {.name = "a"}}, {"b", {.name = "b"}}}; }

private slots:
    void crossesModelsScaffoldsAndConditions()
    {
        const Plan made = must(plan({.name = "x",
                                     .models = {"b", "a"},
                                     .agents = {"gold", "schema"},
                                     .conditions = {Condition::FullIssue, Condition::Dialogue},
                                     .endpoints = twoEndpoints()}));
        QStringList names;
        for (const Run &run : made.runs)
            names << run.name;
        QCOMPARE(names, (QStringList{"x/b/schema/full-issue", "x/b/schema/dialogue", "x/a/schema/full-issue",
                                     "x/a/schema/dialogue", "x/none/gold/full-issue"}));
        VERIFY_CONTAINS(made.warnings.join('\n'), "\"b\" plays the user too");
    }

    void guessesTheModelOnlyWhereThereIsOne()
    {
        VERIFY_CONTAINS(errorOf(plan({.agents = {"stock"}, .endpoints = twoEndpoints()})),
                        "models: name the endpoints");
        QCOMPARE(must(plan({.agents = {"stock"}, .userModel = "a", .endpoints = twoEndpoints()}))
                     .experiment.models,
                 QStringList{"b"});
    }

    void filtersByRepositoryDifficultyAndId()
    {
        const QList<Task> suite{{.id = "a/1", .repo = "a", .difficulty = "easy"},
                                {.id = "a/2", .repo = "a", .difficulty = "hard"},
                                {.id = "b.1", .repo = "b", .difficulty = "hard"}};
        const auto chosen = [&](const TaskFilter &filter) { return selectTasks({.filter = filter}, suite); };
        QCOMPARE(must(chosen({.repos = {"a"}, .difficulties = {"hard"}})), suite.mid(1, 1));
        QCOMPARE(must(chosen({.ids = {"*2", "b.?"}})), suite.mid(1));
        VERIFY_CONTAINS(errorOf(chosen({.difficulties = {"easy", "hrad"}})), "Did you mean \"hard\"?");
        VERIFY_CONTAINS(errorOf(chosen({.repos = {"b"}, .difficulties = {"easy"}})),
                        "no task fits all of it");
    }

    void refusesWhatCannotRun()
    {
        VERIFY_CONTAINS(errorOf(plan({.agents = {"shema"}})), "Did you mean \"schema\"?");
        VERIFY_CONTAINS(errorOf(plan({.tasks = {"only"}, .agents = {"gold"}})),
                        "Did you mean \"only-task\"?");
        VERIFY_CONTAINS(errorOf(plan({.sample = 2, .agents = {"gold"}})), "cannot draw 2 from 1");
        VERIFY_CONTAINS(
            errorOf(plan({.models = {"a"}, .agents = {"stock"}, .endpoints = twoEndpoints()}, {})),
            "Task only-task: It has no first_message");
        VERIFY_CONTAINS(
            errorOf(plan({.agents = {"stock"}, .endpoints = {{"a", {.name = "a", .api = "morse"}}}})),
            "cannot speak");
    }

    void samplesKeepTheSharesOfDifficulties()
    {
        QVERIFY(rc::check([](qint64 seed) {
            QList<Task> tasks(*rc::gen::inRange(1, 80));
            for (int number = 0; Task & task : tasks)
                task = {.id = QString::number(number++),
                        .difficulty = QString::number(*rc::gen::inRange(0, 4))};
            const int size = *rc::gen::inRange(1, static_cast<int>(tasks.size()) + 1);
            const QList<Task> sample = must(selectTasks({.sample = size, .seed = seed}, tasks));
            RC_ASSERT(sample.size() == size);
            for (const Task &task : std::as_const(tasks)) {
                const auto count = [&](const QList<Task> &among) {
                    return std::ranges::count(among, task.difficulty, &Task::difficulty);
                };
                RC_ASSERT(std::abs(count(sample) * tasks.size() - count(tasks) * size) < tasks.size());
            }
            std::ranges::reverse(tasks);
            RC_ASSERT(std::ranges::is_permutation(sample,
                                                  must(selectTasks({.sample = size, .seed = seed}, tasks))));
        }));
    }
};

DWB_TEST(PlannerTest)
#include "tst_planner.moc"
