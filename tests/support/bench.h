#pragma once

#include "base/process.h"
#include "executors/launch.h"
#include "experiments/planning.h"
#include "reading/queries.h"
#include "sandbox/sandbox_provider.h"
#include "support/checks.h"
#include "support/scripted_endpoint.h"

#include <QSemaphore>
#include <QTemporaryDir>

namespace dwb::test {

// Runs bash on the host, in a folder, and gives its output.
QString host(const QString &folder, const QString &script);

// A scratch folder with its own user settings, and a git repository in which greet() should say
// "Ahoy". The fix is in a later commit. Each secret of the task holds the word MARKER.
class Bench
{
public:
    Bench();

    QString path(const QString &name) const { return m_folder.filePath(name); }
    QString write(const QString &name, const QByteArray &content) const;

    Task task() const { return m_task; }
    std::unique_ptr<SandboxProvider> sandboxes() const;
    // Made on first use, with task() as the suite "own".
    const std::shared_ptr<Workspace> &workspace();
    void import(const QList<Task> &tasks);

    // One interactive dialogue on "own", without self-revision.
    static Experiment experiment(const ScriptedEndpoint &agent, const ScriptedEndpoint &user);
    DriveResult run(const Experiment &experiment, const Cancellation &cancellation = Cancellation());
    DriveResult resume(const Work &work = {});
    // dwb on this workspace, with no display, no locale and no key but SET_KEY.
    Command dwb(const QStringList &arguments) const;
    // Runs bash in the folder, where small/ is a disk of this size that nobody else sees. In the script, `d`
    // is dwb on small/w.dwb, which has the suite "own", and it prints its exit status.
    ProcessResult onSmallDisk(int megabytes, const QString &script);
    QString fileOf(const Experiment &experiment);
    QList<RunOverview> runs();
    EpisodeDetail episode(qsizetype run = 0, qsizetype index = 0);

private:
    QTemporaryDir m_folder;
    Task m_task;
    std::shared_ptr<Workspace> m_workspace;
};

// The agent's replies that fix Bench's task.
HttpReply editsGreeting(const QString &word);
HttpReply finishes();
HttpReply solves(const SeenRequest &request);
// Each reply waits for one release().
ScriptedEndpoint::Script solvesWhenReleased(QSemaphore &gate);

// Copies of the task, with the ids and first messages "task-0", "task-1" and so on.
QList<Task> copiesOf(const Task &task, int count);
// How many processes on this machine have the text in their command line.
int processesWith(const QString &text);

template <typename Kind>
QList<Kind> eventsOf(const QList<Event> &events)
{
    QList<Kind> found;
    for (const Event &event : events) {
        if (const auto *match = std::get_if<Kind>(&event))
            found << *match;
    }
    return found;
}

} // namespace dwb::test
