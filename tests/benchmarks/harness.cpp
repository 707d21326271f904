// Times parts of the harness that dwb's own start would drown.

#include "base/files.h"
#include "base/json.h"
#include "benchmarks/measuring.h"
#include "formats/input/task_file.h"
#include "grading/log_grading.h"
#include "support/bench.h"

namespace dwb::test {

// Given the tasks, and a JSON list of logs. Reading each log is timed too.
QJsonObject measureGrading(const QStringList &arguments)
{
    QHash<QString, Task> tasks;
    for (const Task &task : must(readTaskFile(arguments[0])).tasks)
        tasks[task.id] = task;
    const QJsonArray logs = must(parseJson(must(readFile(arguments[1])))).toArray();
    int resolved = 0;
    QJsonArray times;
    for (int round = 0; round < 5; ++round) {
        resolved = 0;
        times << millisecondsOf([&] {
            for (const QJsonValue log : logs) {
                const QString text = QString::fromUtf8(must(readFile(log["path"].toString())));
                resolved += must(gradeLog(tasks[log["instance_id"].toString()], text)).resolved() ? 1 : 0;
            }
        });
    }
    return {{"milliseconds", times}, {"resolved", resolved}};
}

// Given a repository. Each episode changes a few files, and starting lasts until its shell has answered.
QJsonObject measureStarting(const QStringList &arguments)
{
    const Bench bench;
    const Task task{.id = "large", .baseCommit = "HEAD", .repoUrl = arguments[0]};
    const Cancellation never;
    const auto sandboxes = bench.sandboxes();
    const QString original = must(sandboxes->prepare(task, never)).folder + "/repo";
    const auto startEpisode = [&] {
        std::unique_ptr<Sandbox> sandbox;
        const double time = millisecondsOf([&] {
            sandbox = must(sandboxes->createKept(task, "episode", never));
            must(runChecked(sandbox->wrap({"/bin/bash", "-c", "true"}), {}, never, "start"));
        });
        must(runChecked(
            sandbox->wrap({"/bin/bash", "-ec", "sed -i 1d part-1?/module-1.py; mv part-2 moved; git status"}),
            {}, never, "edit"));
        sandboxes->discard(task, "episode");
        return time;
    };
    QJsonArray copies;
    QJsonArray first;
    QJsonArray later;
    for (int round = 0; round < 5; ++round) {
        // Nothing is deleted in between, since ext4 is slow to reuse inodes that have just been freed.
        host(bench.path({}), "sync");
        copies << millisecondsOf(
            [&] { host(bench.path({}), withArgs("cp -a %1 copy-%2", original, round)); });
        host(bench.path({}), "sync");
        first << startEpisode();
        later << startEpisode();
        must(sandboxes->createKept(task, QString::number(round), never));
    }
    return {{"cp", copies}, {"first", first}, {"later", later}};
}

} // namespace dwb::test
