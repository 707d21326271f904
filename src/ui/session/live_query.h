#pragma once

#include "ui/session/session.h"

#include <QTimer>

class QWidget;

namespace dwb {

// Keeps what a widget shows up to date with the workspace. It calls the widget's `load` function, which calls
// ask(), whenever the widget appears or the workspace has changed. A hidden widget is never loaded. A busy
// workspace changes faster than it can be read, so a load waits for the answer to the one before it.
class LiveQuery : public QObject
{
public:
    enum class Changes { Followed, Ignored };

    // With Changes::Ignored, the widget calls refresh() when it knows that its data has changed.
    void attach(Session &session, QWidget *widget, const std::function<void()> &load,
                Changes changes = Changes::Followed);

    // The answer may have changed.
    void refresh();
    // The question has changed, so the answer to the last one is dropped.
    void restart();
    // For an answer that comes in parts: load is called again for the next. Changes wait for the last part.
    void continueAfter(std::chrono::milliseconds delay);

    // Only for the load function. The arguments are as for Session::ask().
    template <typename T>
    void ask(std::function<Result<T>(const Workspace &, Database &)> work,
             std::function<void(const Result<T> &)> answer)
    {
        m_isAsking = true;
        m_session->ask<T>(m_question, std::move(work),
                          [this, answer = std::move(answer)](const Result<T> &result) {
                              m_isAsking = false;
                              answer(result);
                              loadIfDue();
                          });
    }

    // Makes a change, and loads nothing until `done` has run. An answer in between could undo what the widget
    // shows already, or lack what the widget still knows by an old name.
    void change(const std::function<Result<void>(Workspace &)> &work,
                const std::function<void(const Result<void> &)> &done);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void loadIfDue();

    Session *m_session = nullptr;
    QWidget *m_widget = nullptr;
    std::function<void()> m_load;
    Question m_question;
    QTimer m_pause; // Before the next part.
    bool m_isAsking = false;
    bool m_isStale = false;
    bool m_hasMoreParts = false;
    int m_changesUnderWay = 0;
};

} // namespace dwb
