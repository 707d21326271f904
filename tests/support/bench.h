#pragma once

#include "services/launch.h"
#include "services/queries.h"
#include "support/checks.h"
#include "support/scripted_endpoint.h"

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
