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

    void withdraw() { ++*m_generation; }

private:
    friend class Session;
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
        const auto isCurrent = [generation = question.m_generation, asked = ++*question.m_generation] {
            return *generation == asked;
        };
        QMetaObject::invokeMethod(
            m_reader, [this, isCurrent, work = std::move(work), answer = std::move(answer)] {
                if (!isCurrent())
                    return;
                const Result<T> result =
                    database().and_then([&](Database *database) { return work(*m_workspace, *database); });
                QMetaObject::invokeMethod(this, [isCurrent, answer, result] {
                    if (isCurrent())
                        answer(result);
                });
            });
    }

signals:
    // This process or another has written, or an experiment has started or stopped.
    void changed();

private:
    // These run on the reader's thread.
    Result<Database *> database();
    Result<void> poll();

    std::shared_ptr<Workspace> m_workspace;
    QThread m_thread;
    QObject *m_reader;
    std::unique_ptr<Database> m_database;
    QList<qint64> m_lastSeen;
};

} // namespace dwb
