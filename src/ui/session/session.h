#pragma once

#include "store/workspace.h"

#include <QObject>
#include <QThread>

#include <atomic>

namespace dwb {

// One kind of question that a widget asks again and again. Only the answer to the latest is
// delivered, and none once the widget, and this with it, is gone.
class Question
{
public:
    Question() = default;
    ~Question() { withdraw(); }
    Q_DISABLE_COPY_MOVE(Question)

    void withdraw()
    {
        ++*m_generation;
        m_isPending = m_isPostponed = false;
    }

    // For a question that is put at every change. A busy workspace changes faster than it can be read, so
    // asking at once would starve it. True if an answer is still to come, whose receiver then finds
    // isPostponed().
    bool postponeIfPending() { return m_isPostponed = m_isPending; }
    bool isPostponed() const { return m_isPostponed; }

private:
    friend class Session;
    bool m_isPending = false;
    bool m_isPostponed = false;
    std::shared_ptr<std::atomic<quint64>> m_generation = std::make_shared<std::atomic<quint64>>(0);
};

// The window's way to its workspace. All reading happens on one background thread.
class Session : public QObject
{
    Q_OBJECT

public:
    explicit Session(std::shared_ptr<Workspace> workspace);
    ~Session() override;

    const std::shared_ptr<Workspace> &workspace() const { return m_workspace; }

    // `work` runs in the background, so it may capture only values. `answer` runs on the GUI thread.
    template <typename T>
    void ask(Question &question, std::function<Result<T>(Workspace &, Database &)> work,
             std::function<void(const Result<T> &)> answer)
    {
        question.m_isPending = true;
        const auto isCurrent = [generation = question.m_generation, asked = ++*question.m_generation] {
            return *generation == asked;
        };
        QMetaObject::invokeMethod(
            m_reader, [this, &question, isCurrent, work = std::move(work), answer = std::move(answer)] {
                if (!isCurrent())
                    return;
                const Result<T> result =
                    database().and_then([&](Database *database) { return work(*m_workspace, *database); });
                QMetaObject::invokeMethod(this, [&question, isCurrent, answer, result] {
                    if (!isCurrent())
                        return;
                    question.m_isPending = false;
                    answer(result);
                });
            });
    }

    // For a change to the workspace. Unlike a question it is never dropped, not even when the window closes.
    // `done` runs on the GUI thread, unless `asker` is gone.
    void perform(QObject *asker, const std::function<Result<void>(Workspace &)> &work,
                 const std::function<void(const Result<void> &)> &done);

signals:
    // This process or another has written, or an experiment has started or stopped.
    void changed();
    // The workspace's files were deleted, moved or replaced, and nothing more can be stored. It comes once.
    void displaced(const QString &message);

private:
    // These run on the reader's thread.
    Result<Database *> database();
    Result<void> poll();

    std::shared_ptr<Workspace> m_workspace;
    QThread m_thread;
    QObject *m_reader;
    std::unique_ptr<Database> m_database;
    QList<qint64> m_lastSeen;
    bool m_isDisplaced = false;
};

} // namespace dwb
