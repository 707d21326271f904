#pragma once

#include "store/workspace.h"
#include "ui/session/shared_selection.h"

#include <QObject>
#include <QThread>
#include <QThreadPool>

#include <QPointer>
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

// The window's way to its workspace. One background thread reads and another makes changes, so that pages go
// on loading while a change waits for the disk or for another program.
class Session : public QObject
{
    Q_OBJECT

public:
    explicit Session(std::shared_ptr<Workspace> workspace);
    ~Session() override;

    const std::shared_ptr<Workspace> &workspace() const { return m_workspace; }

    const SharedSelection &selection() const { return m_selection; }
    void select(const SharedSelection &selection);

    // `work` runs in the background, so it may capture only values. `answer` runs on the GUI thread.
    template <typename T>
    void ask(Question &question, std::function<Result<T>(const Workspace &, Database &)> work,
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

    // For a change to the workspace. Changes are made in order, and are never dropped, not even when the
    // window closes. `done` runs on the GUI thread, unless `asker` is gone. Only a question that is asked
    // from then on is sure to see the change.
    template <typename T = void>
    void perform(QObject *asker, std::type_identity_t<std::function<Result<T>(Workspace &)>> work,
                 std::type_identity_t<std::function<void(const Result<T> &)>> done)
    {
        m_changes.start([this, guard = QPointer(asker), work = std::move(work), done = std::move(done)] {
            QMetaObject::invokeMethod(this, [guard, done, result = work(*m_workspace)] {
                if (guard)
                    done(result);
            });
        });
    }

signals:
    // This process or another has written, or an experiment has started or stopped.
    void changed();
    void selectionChanged();
    // The workspace's files were deleted, moved or replaced, and nothing more can be stored. It comes once.
    void displaced(const QString &message);

private:
    // These run on the reader's thread.
    Result<Database *> database();
    Result<void> poll();

    std::shared_ptr<Workspace> m_workspace;
    SharedSelection m_selection;
    QThreadPool m_changes; // It has one thread.
    QThread m_thread;
    QObject *m_reader;
    std::unique_ptr<Database> m_database;
    QList<qint64> m_lastSeen;
    bool m_isDisplaced = false;
};

} // namespace dwb
