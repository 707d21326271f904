#include "ui/session/live_query.h"

#include <QEvent>
#include <QWidget>

namespace dwb {

void LiveQuery::attach(Session &session, QWidget *widget, const std::function<void()> &load, Changes changes)
{
    m_session = &session;
    m_widget = widget;
    m_load = load;
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &LiveQuery::loadIfDue);
    if (changes == Changes::Followed)
        connect(&session, &Session::changed, this, &LiveQuery::refresh);
    widget->installEventFilter(this);
    refresh();
}

void LiveQuery::refresh()
{
    m_isStale = true;
    loadIfDue();
}

void LiveQuery::restart()
{
    m_question.withdraw();
    m_pause.stop();
    m_isAsking = false;
    m_hasMoreParts = false;
    refresh();
}

void LiveQuery::continueAfter(std::chrono::milliseconds delay)
{
    m_hasMoreParts = true;
    m_pause.start(delay);
}

void LiveQuery::change(const std::function<Result<void>(Workspace &)> &work,
                       const std::function<void(const Result<void> &)> &done)
{
    ++m_changesUnderWay;
    restart();
    m_session->perform(this, work, [this, done](const Result<void> &changed) {
        --m_changesUnderWay;
        done(changed);
        loadIfDue();
    });
}

// Files outside the workspace may have changed as well, so a widget that appears is always loaded.
bool LiveQuery::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::Show)
        refresh();
    return false;
}

void LiveQuery::loadIfDue()
{
    const bool isWaiting = m_isAsking || m_pause.isActive() || m_changesUnderWay > 0;
    if (m_widget == nullptr || !m_widget->isVisible() || isWaiting)
        return;
    if (m_hasMoreParts) {
        m_hasMoreParts = false;
        m_load();
    } else if (m_isStale) {
        m_isStale = false;
        m_load();
    }
}

} // namespace dwb
